"""Seals the named mistakes' hints for a kit, which holds none of the mistakes' code."""

from collections import defaultdict
from dataclasses import replace

from grader.assignment.mistakes import Mistake
from grader.assignment.suite import Suite
from grader.grading.check_plan import CheckPlan
from grader.grading.diagnosis.sealed_hints import outputs_key, property_key, seal
from grader.runners.notebook import check_in_process


def sealed_hints(suite: Suite) -> dict[str, str]:
    """Each hint that the public checks can tell from all others. `suite` is the staff's."""
    public = replace(suite, hidden=[])
    hints = defaultdict[str, set[str]](set)
    for mistake in suite.mistakes:
        hints[_key_of(mistake, public)].add(mistake.hint)
    entries = (seal(key, *own) for key, own in hints.items() if key and len(own) == 1)
    return dict(sorted(entries))


def _key_of(mistake: Mistake, public: Suite) -> str:
    """Nothing, if the public checks do not lead to this mistake."""
    if mistake.breaks:
        return property_key(mistake.subject, mistake.breaks)
    name = mistake.subject
    solution = {other: public.reference(other) for other in public.asks} | {name: mistake.function}
    select = [check.name for check in public.public if check.subject == name]
    runs = check_in_process(CheckPlan(public, select=select), solution).runs
    is_named = any(run.result.mistake == mistake.name for run in runs)
    return outputs_key(name, runs) if is_named else ""

"""Seals the named mistakes' hints for a kit, which holds none of the mistakes' code."""

from collections import defaultdict
from dataclasses import replace

from grader.assignment.mistakes import Mistake
from grader.assignment.suite import Suite
from grader.grading.check_plan import CheckPlan
from grader.grading.diagnosis.sealed_hints import outputs_key, property_key, seal
from grader.grading.student_code.in_process import InProcessCode
from grader.grading.submission_run import SubmissionRun


def sealed_hints(suite: Suite) -> dict[str, str]:
    """The encrypted hints for a kit, by label. `suite` is the staff's.

    A hint is left out unless the public checks can tell its mistake from those with other hints.
    """
    public = replace(suite, hidden=[])
    hints_by_key = defaultdict[str, set[str]](set)
    for mistake in suite.mistakes:
        if key := _key_of(mistake, public):
            hints_by_key[key].add(mistake.hint)
    entries = (seal(key, *hints) for key, hints in hints_by_key.items() if len(hints) == 1)
    return dict(sorted(entries))


def _key_of(mistake: Mistake, public: Suite) -> str:
    """The key that a student who makes this mistake holds, if the public checks show it."""
    if mistake.breaks:
        return property_key(mistake.subject, mistake.breaks)
    name = mistake.subject
    its_checks = [check.name for check in public.public if check.subject == name]
    plan = CheckPlan(public, select=its_checks)
    with public.beside_data():
        submission_run = SubmissionRun(plan, InProcessCode(public.namespace(mistake), public))
        submission_run.run_all()
    is_named = any(run.result.mistake == mistake.name for run in submission_run.runs)
    return outputs_key(name, submission_run.runs, public) if is_named else ""

"""Matches a function's failures with the assignment's named mistakes."""

from collections.abc import Sequence
from typing import Any

from grader.assignment.checks.check import copies_of
from grader.assignment.checks.comparisons import Comparison
from grader.assignment.mistakes import Mistake
from grader.assignment.suite import Suite
from grader.grading.check_run import Call, CheckRun
from grader.grading.diagnosis.transcripts import (
    RunMistake,
    needs_transcripts,
    with_same_transcripts,
)
from grader.sandbox.conversation import Raised
from grader.values.expectations import unpack
from grader.values.floats import as_floats
from grader.values.optional_libraries import is_table
from grader.values.tolerance import DEFAULT_TOLERANCE
from grader.values.type_table import VALUE_TYPES
from grader.values.value_type import Expectation
from grader.verdicts import Failure


def matching_mistakes(
    name: str, runs: Sequence[CheckRun], suite: Suite, run_mistake: RunMistake
) -> list[Mistake]:
    """The named mistakes that explain a graded name's failures.

    Those that give the student's outputs come first. Failing that, it is those whose `matches`
    test the outputs pass, and then those that break the same property.
    """
    wrong = [run for run in runs if run.is_wrong]
    failed_subjects = {subject for run in wrong for subject in run.check.subjects}
    candidates = [mistake for mistake in suite.mistakes if mistake.subject in failed_subjects]
    exact = [mistake for mistake in candidates if not (mistake.breaks or mistake.matches)]
    with_test = [mistake for mistake in candidates if mistake.matches]
    if needs_transcripts(name, runs, suite):
        by_outputs = with_same_transcripts(runs, exact, run_mistake)
    else:
        by_outputs = _by_outputs(name, runs, wrong, exact)
    return (
        by_outputs
        or _by_outputs(name, runs, wrong, with_test)
        or _by_broken_property(wrong, candidates)
    )


def _by_outputs(
    name: str, runs: Sequence[CheckRun], wrong: Sequence[CheckRun], mistakes: Sequence[Mistake]
) -> list[Mistake]:
    calls = [call for run in runs for call in run.calls if call.target == name]
    # A match says nothing unless the calls that failed are among those compared.
    if not all(run.failing in calls for run in wrong):
        return []
    comparisons = [run.check for run in runs if isinstance(run.check, Comparison)]
    rules = Expectation(None, "", DEFAULT_TOLERANCE)
    if comparisons:
        rules = comparisons[0].expecting(None, "")
    return [mistake for mistake in mistakes if _explains_all(mistake, calls, wrong, rules)]


def _by_broken_property(wrong: Sequence[CheckRun], mistakes: Sequence[Mistake]) -> list[Mistake]:
    for run in wrong:
        broken = run.result.evidence.broken_property if run.result.evidence else ""
        matching = [mistake for mistake in mistakes if mistake.breaks == broken]
        if broken and matching:
            return matching
    return []


def _explains_all(
    mistake: Mistake, calls: Sequence[Call], wrong: Sequence[CheckRun], rules: Expectation
) -> bool:
    """Whether no call contradicts a mistake, and a failing one agrees with it."""
    explained = set()
    for call in calls:
        verdict = _explains(mistake, call, rules)
        if verdict:
            explained.add(call)
        elif verdict is not None:
            return False
    return any(run.failing in explained for run in wrong)


def _explains(mistake: Mistake, call: Call, rules: Expectation) -> bool | None:
    """Whether a mistake accounts for what a call gave. None if the call says nothing of it."""
    problem = call.reply.problem
    try:
        arguments = copies_of(call.arguments)
        keywords = dict(zip(call.keywords, copies_of([*call.keywords.values()]), strict=True))
        if mistake.matches:
            return not problem and mistake.matches(call.reply.value, *arguments, **keywords)
        mistaken = mistake(*arguments, **keywords)
    except Exception as error:  # raising may be the mistake itself
        raised = (problem.kind, problem.message) if isinstance(problem, Raised) else None
        return not mistake.matches and raised == (type(error).__name__, str(error))
    return not problem and _same(call.reply.value, mistaken, rules)


def _same(value: Any, mistaken: Any, rules: Expectation) -> bool:
    """Whether two outputs agree. Unlike a check, this lets any axes of length 1 differ."""
    if isinstance(mistaken, tuple):
        try:
            items = unpack(value, [""] * len(mistaken))
        except Failure:
            return False
        return all(_same(*pair, rules) for pair in zip(items, mistaken, strict=True))
    got, wrong = as_floats(value), as_floats(mistaken)
    if got is not None and wrong is not None and not is_table(mistaken):
        if got.squeeze().shape != wrong.squeeze().shape:
            return False
        value, mistaken = got.squeeze(), wrong.squeeze()
    try:
        return VALUE_TYPES.agrees(value, rules.of_item(mistaken, ""))
    except TypeError:  # the mistake gives an object
        return False

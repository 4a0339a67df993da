"""Matches a function's failures with the assignment's named mistakes."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from grader.assignment.checks.check import copies_of
from grader.assignment.checks.comparisons import Comparison
from grader.assignment.mistakes import Mistake
from grader.grading.check_run import Call, CheckRun
from grader.sandbox.conversation import Raised
from grader.values.expectations import unpack
from grader.values.floats import as_floats
from grader.values.tolerance import DEFAULT_TOLERANCE, Tolerance
from grader.verdicts import Failure


def matching_mistakes(
    name: str, runs: Sequence[CheckRun], mistakes: Sequence[Mistake]
) -> list[Mistake]:
    """The named mistakes that explain a function's failures.

    Those that give the student's outputs come first. Failing that, it is those whose `matches`
    test the outputs pass, and then those that break the same property.
    """
    wrong = [run for run in runs if run.is_wrong]
    failed_subjects = {subject for run in wrong for subject in run.check.subjects}
    candidates = [mistake for mistake in mistakes if mistake.subject in failed_subjects]
    return _by_outputs(name, runs, wrong, candidates) or _by_broken_property(wrong, candidates)


def _by_outputs(
    name: str, runs: Sequence[CheckRun], wrong: Sequence[CheckRun], mistakes: Sequence[Mistake]
) -> list[Mistake]:
    calls = [call for run in runs for call in run.calls if call.target == name]
    # A match says nothing unless the calls that failed are among those compared.
    if not all(run.failing in calls for run in wrong):
        return []
    comparisons = [run.check for run in runs if isinstance(run.check, Comparison)]
    tolerance = comparisons[0].tolerance if comparisons else DEFAULT_TOLERANCE

    def explaining(group: list[Mistake]) -> list[Mistake]:
        return [mistake for mistake in group if _explains_all(mistake, calls, wrong, tolerance)]

    exact = [mistake for mistake in mistakes if not (mistake.breaks or mistake.matches)]
    with_test = [mistake for mistake in mistakes if mistake.matches]
    return explaining(exact) or explaining(with_test)


def _by_broken_property(wrong: Sequence[CheckRun], mistakes: Sequence[Mistake]) -> list[Mistake]:
    for run in wrong:
        broken = run.result.evidence.broken_property if run.result.evidence else ""
        matching = [mistake for mistake in mistakes if mistake.breaks == broken]
        if broken and matching:
            return matching
    return []


def _explains_all(
    mistake: Mistake, calls: Sequence[Call], wrong: Sequence[CheckRun], tolerance: Tolerance
) -> bool:
    """Whether no call contradicts a mistake, and a failing one agrees with it."""
    explained = set()
    for call in calls:
        verdict = _explains(mistake, call, tolerance)
        if verdict:
            explained.add(call)
        elif verdict is not None:
            return False
    return any(run.failing in explained for run in wrong)


def _explains(mistake: Mistake, call: Call, tolerance: Tolerance) -> bool | None:
    """Whether a mistake accounts for what a call gave. None if the call says nothing of it."""
    problem = call.reply.problem
    try:
        if mistake.matches:
            return not problem and mistake.matches(call.reply.value, *copies_of(call.arguments))
        mistaken = mistake(*copies_of(call.arguments))
    except Exception as error:  # raising may be the mistake itself
        raised = (problem.kind, problem.message) if isinstance(problem, Raised) else None
        return not mistake.matches and raised == (type(error).__name__, str(error))
    return not problem and _same(call.reply.value, mistaken, tolerance)


def _same(value: Any, other: Any, tolerance: Tolerance) -> bool:
    """Whether two outputs agree. Unlike a check, this holds NaN equal to NaN, and None to None."""
    if value is None or other is None:
        return value is other
    if isinstance(other, tuple):
        try:
            items = unpack(value, [""] * len(other))
        except Failure:
            return False
        return all(_same(*pair, tolerance) for pair in zip(items, other, strict=True))
    got, mistaken = as_floats(value), as_floats(other)
    if got is None or mistaken is None or got.squeeze().shape != mistaken.squeeze().shape:
        return False
    allowed = tolerance.around(mistaken[np.isfinite(mistaken)])
    return np.allclose(got.squeeze(), mistaken.squeeze(), rtol=0, atol=allowed, equal_nan=True)

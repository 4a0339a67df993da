"""Matches a function's failures with the assignment's named mistakes."""

from collections.abc import Sequence
from itertools import chain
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
    """Those with the same outputs; else those whose test they pass; else by the broken property."""
    wrong = [run for run in runs if run.is_wrong]
    mistakes = [m for m in mistakes if any(m.subject in a.check.subjects for a in wrong)]
    calls = [call for run in runs for call in run.calls if call.target == name]
    comparisons = [a.check for a in runs if isinstance(a.check, Comparison)]
    tolerance = comparisons[0].tolerance if comparisons else DEFAULT_TOLERANCE
    # A match says nothing unless the calls that failed are among those compared.
    replayable = all(run.failing in calls for run in wrong)
    broken = [a.result.evidence.broken_property for a in wrong if a.result.evidence]

    exact = [m for m in mistakes if not (m.breaks or m.matches)] if replayable else []
    families = [m for m in mistakes if m.matches] if replayable else []
    by_outputs = (
        [m for m in candidates if _explains_all(m, calls, wrong, tolerance)]
        for candidates in (exact, families)
    )
    by_property = ([m for m in mistakes if m.breaks == name] for name in broken if name)
    return next(filter(None, chain(by_outputs, by_property)), [])


def _explains_all(
    mistake: Mistake, calls: Sequence[Call], wrong: Sequence[CheckRun], tolerance: Tolerance
) -> bool:
    explained = set()
    for call in calls:
        verdict = _explains(mistake, call, tolerance)
        if verdict:
            explained.add(call)
        elif verdict is not None:
            return False
    return any(run.failing in explained for run in wrong)


def _explains(mistake: Mistake, call: Call, tolerance: Tolerance) -> bool | None:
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
    """Unlike a check, this holds NaN equal to NaN, and None to None."""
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

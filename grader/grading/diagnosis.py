"""Names what is wrong with a function. A wrong diagnosis is worse than none, so doubt is silent."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Any

import numpy as np

from grader.assignment.comparisons import Comparison, fresh
from grader.assignment.display import show
from grader.assignment.mistakes import Mistake
from grader.assignment.values import DEFAULT_TOLERANCE, Tolerance, as_floats, unpack
from grader.assignment.verdicts import Failure
from grader.grading.patterns import find_pattern
from grader.grading.trial import Attempt, Call
from grader.sandbox.conversation import Raised


@dataclass(frozen=True)
class Diagnosis:
    hint: str = ""
    mistake: str | None = None


def diagnose(name: str, attempts: Sequence[Attempt], mistakes: Sequence[Mistake]) -> Diagnosis:
    """`attempts` are all of the function's so far, passed or not."""
    wrong = [attempt for attempt in attempts if attempt.is_wrong]
    if not wrong:
        return Diagnosis()
    mistakes = [m for m in mistakes if any(m.subject in a.check.subjects for a in wrong)]
    calls = [call for attempt in attempts for call in attempt.calls if call.target == name]
    comparisons = [a.check for a in attempts if isinstance(a.check, Comparison)]
    tolerance = comparisons[0].tolerance if comparisons else DEFAULT_TOLERANCE
    # A match says nothing unless the calls that failed are among those compared.
    replayable = all(attempt.failing in calls for attempt in wrong)
    broken = [a.result.evidence.broken_property for a in wrong if a.result.evidence]

    with np.errstate(all="ignore"):
        exact = [m for m in mistakes if not (m.breaks or m.matches)] if replayable else []
        families = [m for m in mistakes if m.matches] if replayable else []
        by_outputs = (
            [m for m in candidates if _explains_all(m, calls, wrong, tolerance)]
            for candidates in (exact, families)
        )
        by_property = ([m for m in mistakes if m.breaks == name] for name in broken if name)
        if matched := next(filter(None, chain(by_outputs, by_property)), None):
            return Diagnosis(matched[0].hint, matched[0].name) if len(matched) == 1 else Diagnosis()
        if not comparisons or not replayable or any(call.reply.problem for call in calls):
            return Diagnosis()
        known = [call for call in calls if call.expected is not None]
        if any(c.judge for c in comparisons) or any(a.failing not in known for a in wrong):
            return Diagnosis()
        outputs = [(call.reply.value, call.expected) for call in known]
        return Diagnosis(find_pattern(outputs, comparisons[0].returns, tolerance))


def _explains_all(
    mistake: Mistake, calls: Sequence[Call], wrong: Sequence[Attempt], tolerance: Tolerance
) -> bool:
    explained = set()
    for call in calls:
        verdict = _explains(mistake, call, tolerance)
        if verdict:
            explained.add(call)
        elif verdict is not None:
            return False
    return any(attempt.failing in explained for attempt in wrong)


def _explains(mistake: Mistake, call: Call, tolerance: Tolerance) -> bool | None:
    problem = call.reply.problem
    try:
        if mistake.matches:
            return not problem and mistake.matches(call.reply.value, *fresh(call.arguments))
        mistaken = mistake(*fresh(call.arguments))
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


def output_digest(attempts: Sequence[Attempt]) -> str:
    """Equal for students whose function goes wrong in the same way."""
    readings = [
        _reading(call.reply.value) if not call.reply.problem else str(call.reply.problem)
        for attempt in attempts
        for call in attempt.calls
    ]
    readings += [attempt.result.message for attempt in attempts if not attempt.calls]
    readings += [attempt.result.status for attempt in attempts]
    return hashlib.sha256(ascii(readings).encode()).hexdigest()[:12]


def _reading(value: Any) -> str:
    if (array := as_floats(value)) is not None:
        return show((array.ravel().round(5) + 0.0).tolist())  # adding zero turns -0.0 into 0.0
    if isinstance(value, list | tuple):
        return " ".join(map(_reading, value[:24]))
    return show(value)

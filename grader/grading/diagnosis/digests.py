"""A digest of a function's outputs, by which the class page groups students."""

import hashlib
from collections.abc import Sequence
from typing import Any

from grader.assignment.display import show
from grader.assignment.values import as_floats
from grader.grading.trial import Attempt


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

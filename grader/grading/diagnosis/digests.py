"""A digest of a function's outputs, by which the class page groups students."""

import hashlib
from collections.abc import Sequence
from typing import Any

from grader.grading.check_run import CheckRun
from grader.values.floats import as_floats
from grader.values.table import show


def output_digest(runs: Sequence[CheckRun]) -> str:
    """Equal for students whose function goes wrong in the same way."""
    readings = [
        _reading(call.reply.value) if not call.reply.problem else str(call.reply.problem)
        for run in runs
        for call in run.calls
    ]
    readings += [run.result.message for run in runs if not run.calls]
    readings += [run.result.status for run in runs]
    return hashlib.sha256(ascii(readings).encode()).hexdigest()[:12]


def _reading(value: Any) -> str:
    if (array := as_floats(value)) is not None:
        return show((array.ravel().round(5) + 0.0).tolist())  # adding zero turns -0.0 into 0.0
    if isinstance(value, list | tuple):
        return " ".join(map(_reading, value[:24]))
    return show(value)

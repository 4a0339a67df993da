"""A digest of a function's outputs, by which the class page groups students."""

import hashlib
from collections.abc import Sequence
from typing import Any

import numpy as np

from grader.grading.check_run import CheckRun
from grader.values.floats import as_floats
from grader.values.type_table import show

_DECIMALS = 5
_MAX_ITEMS = 24  # of a list or tuple that is not all numbers


def output_digest(runs: Sequence[CheckRun]) -> str:
    """A digest of a function's runs, equal for students who go wrong in the same way."""
    texts = [
        str(call.reply.problem) if call.reply.problem else _as_text(call.reply.value)
        for run in runs
        for call in run.calls
    ]
    texts += [run.result.message for run in runs if not run.calls]
    texts += [run.result.status for run in runs]
    return hashlib.sha256(ascii(texts).encode()).hexdigest()[:12]


def _as_text(value: Any) -> str:
    """A value as text, without the differences that rounding errors make."""
    if (array := as_floats(value)) is not None:
        with np.errstate(over="ignore"):
            rounded = array.ravel().round(_DECIMALS) + 0.0  # adding zero turns -0.0 into 0.0
        return show(rounded.tolist())
    if isinstance(value, list | tuple):
        return " ".join(map(_as_text, value[:_MAX_ITEMS]))
    return show(value)

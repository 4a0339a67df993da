"""A digest of a function's outputs, by which the class page groups students."""

import hashlib
from collections.abc import Sequence
from itertools import islice
from typing import Any

from grader.grading.check_run import CheckRun
from grader.values.type_table import VALUE_TYPES, show

_DECIMALS = 5
_MAX_SCALARS = 40  # that are read of one value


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
    scalars = islice(VALUE_TYPES.scalars(value), _MAX_SCALARS)
    return " ".join(show(_rounded(scalar)) for scalar in scalars)


def _rounded(scalar: Any) -> Any:
    if isinstance(scalar, bool | float):
        return round(scalar, _DECIMALS) + 0.0  # adding zero turns -0.0 into 0.0
    return scalar

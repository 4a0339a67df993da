"""A mistake costs once: right functions stand in for the wrong ones that another builds on."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from grader.assignment.suite import Suite
from grader.assignment.values import as_floats
from grader.grading.check_run import CheckRun
from grader.grading.student_code.loaded import LoadedCode
from grader.values.remote import Callback, count_values

_MAX_VALUES = 200_000
_FEW_VALUES = 16


class StandIns:
    """The reference's functions as callbacks, and a record of how they were used."""

    def __init__(self, suite: Suite, names: Sequence[str]) -> None:
        self.used: set[str] = set()
        self.bulk_calls = 0  # those that were handed whole arrays
        self.callbacks = {name: self._callback(name, suite.reference(name)) for name in names}

    def _callback(self, name: str, right: Any) -> Callback:
        def stand_in(*arguments: Any, **keywords: Any) -> Any:
            self.used.add(name)
            self.bulk_calls += count_values((arguments, keywords)) > _FEW_VALUES
            return right(*arguments, **keywords)

        return Callback(stand_in, max_values=_MAX_VALUES)


def is_attempted_but_wrong(name: str, runs: Sequence[CheckRun], code: LoadedCode) -> bool:
    """Attempted, and wrong. A function left empty is never filled in for the student."""
    if not any(run.is_wrong for run in runs):
        return False
    if name not in code.names or any(a.result.status == "missing" for a in runs):
        return False
    if any(statement.is_empty for statement in code.definitions(name)[-1:]):
        return False
    replies = [call.reply for run in runs for call in run.calls]
    if any(reply.problem for reply in replies) or not replies:
        return True
    return len({number for reply in replies for number in _numbers_in(reply.value)}) > 1


def _numbers_in(value: Any) -> list[float]:
    if (array := as_floats(value)) is not None:
        return list(np.unique(np.nan_to_num(array, nan=np.inf))[:2])
    items = value if isinstance(value, list | tuple) else ()
    return [number for item in items for number in _numbers_in(item)]

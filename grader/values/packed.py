"""The grader's side of encoding: a value as it is sent to student code."""

from typing import Any

import numpy as np

from grader.values import wire
from grader.values.remote import Callback, Handle, Reference


class Packed:
    """A value encoded once, with the functions in it that its receiver may then call."""

    def __init__(self, value: object, max_values: int = Callback.max_values) -> None:
        self.callbacks: dict[int, Callback] = {}
        self._max_values = max_values
        self.data = wire.encode(value, self._convert)

    def _convert(self, value: Any) -> Any:
        if isinstance(value, Handle):
            return value.reference
        if isinstance(value, np.generic):
            return value.item()
        if isinstance(value, tuple):
            return tuple(value)
        if not callable(value):
            return value
        callback = value if isinstance(value, Callback) else Callback(value, "", self._max_values)
        self.callbacks[id(callback)] = callback
        return Reference(in_grader=True, number=id(callback), kind="function")

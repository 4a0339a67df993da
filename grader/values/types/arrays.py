"""numpy's arrays, which also stand in for sparse matrices and all else that numpy can read."""

import math
from collections.abc import Callable
from typing import Any

# Bound now, so that replacing them in numpy does not spoil a student's other answers.
from numpy import asarray, dtype, nan, ndarray

from grader.values import limits
from grader.values.comparing import require_close
from grader.values.floats import Array
from grader.values.limits import WireError, require_sendable
from grader.values.value_type import (
    Decoder,
    Encoder,
    Expectation,
    NotConvertibleError,
    ValueType,
)

_MAX_AXES = 32
_MAX_SHOWN_NUMBERS = 300  # of a matrix; a larger one is only described
_DTYPES = {dtype(letter).str: dtype(letter) for letter in "?bhiqBHIQefdFD"}  # all that hold numbers
_DTYPE_NAMES = {known: name for name, known in _DTYPES.items()}


def is_numeric_array(value: object) -> bool:
    """Whether a value is a plain array of truth values or numbers, whose bytes can be sent."""
    return type(value) is ndarray and value.dtype in _DTYPE_NAMES


class ArrayType(ValueType):
    """Arrays of any shape. They are compared entry by entry, within a tolerance."""

    classes = (ndarray,)

    def convert(self, value: Any) -> Any:
        if hasattr(value, "shape") and isinstance(value.shape, tuple):
            require_sendable(math.prod(value.shape))
            if hasattr(value, "toarray"):  # a sparse matrix
                return self._with_plain_entries(value.toarray())
            if hasattr(value, "filled"):  # a masked array
                return self._with_plain_entries(value.astype(float).filled(nan))
        if hasattr(type(value), "__array__"):
            return self._with_plain_entries(asarray(value))
        return NotImplemented

    def _with_plain_entries(self, array: Array) -> Any:
        """The array, or the number or list that it amounts to."""
        kind = array.dtype.kind
        if kind == "f" and not is_numeric_array(array):
            array = array.astype(float)
        if array.ndim == 0 and kind in "biufU":  # one truth value, real number or text
            return array.item()
        if is_numeric_array(array):
            return array
        if array.ndim and kind in "OiuU":  # objects, text, or integers of another byte order
            return self.table.convert(array.tolist())
        raise NotConvertibleError

    def encode(self, value: Array, encoder: Encoder) -> Any:
        dtype_name = _DTYPE_NAMES.get(value.dtype)
        if dtype_name is None:
            return NotImplemented
        encoder.add_bytes(value.nbytes, value.tobytes)
        return [self.tag, dtype_name, *value.shape]

    def decode(self, fields: list[Any], decoder: Decoder) -> Array:
        dtype_name, *shape = fields
        entry_type = _DTYPES[dtype_name]
        if len(shape) > _MAX_AXES:
            raise WireError(limits.NOT_A_MESSAGE)
        for side in shape:
            if type(side) is not int or side < 0:
                raise WireError(limits.NOT_A_MESSAGE)
        size = math.prod(shape)
        # An empty array takes no bytes, yet a loop over its rows would never end.
        if not size and math.prod(side or 1 for side in shape) > limits.MAX_MESSAGE_BYTES:
            raise WireError(limits.TOO_LARGE)
        content = decoder.take_bytes(size * entry_type.itemsize)
        return ndarray(shape, entry_type, content).copy()

    def compare(self, value: Any, expectation: Expectation) -> None:
        require_close(self.table, value, expectation)

    def show(self, value: Array, depth: int) -> str:
        if value.ndim == 0:
            return self.table.show(value.item())
        if value.ndim > 1 and value.size > _MAX_SHOWN_NUMBERS:
            return f"<{self.describe(value)}>"
        return f"[{self.table.show_items(value, depth)}]"

    def describe(self, value: Array) -> str:
        return f"an array of shape {value.shape}" if value.ndim else super().describe(value)

    def as_code(self, value: Array, code_of: Callable[[Any], str]) -> str:
        return f"np.array({code_of(value.tolist())})"

    def size(self, value: Array) -> int:
        return value.size

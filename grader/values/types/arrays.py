"""numpy's arrays, which also stand in for sparse matrices and all else that numpy can read."""

import math
from collections.abc import Callable, Iterator
from typing import Any

# Bound now, so that replacing them in numpy does not spoil a student's other answers.
from numpy import array, asarray, dtype, fromiter, imag, nan, ndarray, real

from grader.values import limits
from grader.values.comparing import require_close, wrong_kind
from grader.values.floats import NUMBER_DTYPES, Array, as_floats, is_numeric_array, with_shape
from grader.values.limits import WireError, require_sendable
from grader.values.optional_libraries import as_array
from grader.values.packed_texts import are_texts, decode_texts, encode_texts
from grader.values.value_type import (
    Copying,
    Decoder,
    Encoder,
    Expectation,
    NotConvertibleError,
    ValueTable,
    ValueType,
)

_MAX_AXES = 32
_MAX_SHOWN_NUMBERS = 300  # of a matrix; a larger one is only described
_TIME_UNITS = ("Y", "M", "W", "D", "h", "m", "s", "ms", "us", "ns")
_TIME_DTYPES = {dtype(f"{kind}8[{unit}]") for kind in "Mm" for unit in _TIME_UNITS}
# Those whose bytes are sent as they are.
_DTYPE_NAMES = {known: known.str for known in NUMBER_DTYPES | _TIME_DTYPES}
_DTYPES = {name: known for known, name in _DTYPE_NAMES.items()}
_USUAL_DTYPES = (float, int, bool)  # what `np.array` chooses, as it does for text


class ArrayType(ValueType):
    """Arrays of any shape. They are compared entry by entry, and numbers within a tolerance."""

    classes = (ndarray,)
    is_mutable = True

    def needs_converting(self, value: Array) -> bool:
        return value.dtype not in _DTYPE_NAMES

    def convert(self, value: Any, copying: Copying) -> Any:
        if hasattr(value, "shape") and isinstance(value.shape, tuple):
            require_sendable(math.prod(value.shape))
            if hasattr(value, "toarray"):  # a sparse matrix
                return self._with_plain_entries(value.toarray(), copying)
            if hasattr(type(value), "filled"):  # a masked array
                return self._with_plain_entries(value.astype(float).filled(nan), copying)
        if hasattr(type(value), "__array__"):
            return self._with_plain_entries(asarray(value), copying)
        return NotImplemented

    def _with_plain_entries(self, array: Array, copying: Copying) -> Any:
        """The array, or the single value or list that it amounts to."""
        kind = array.dtype.kind
        if kind == "f" and not is_numeric_array(array):
            array = array.astype(float)
        if array.ndim == 0 and kind in "biufU":  # one truth value, real number or text
            return array.item()
        if array.dtype in _DTYPE_NAMES:
            return array
        if not array.ndim or kind not in "OiuUT":  # objects, integers of another byte order, text
            raise NotConvertibleError
        if copying.exact and kind in "OU":
            return array
        return self.table.convert(array.tolist(), copying)

    def encode(self, value: Array, encoder: Encoder) -> Any:
        if dtype_name := _DTYPE_NAMES.get(value.dtype):
            encoder.add_bytes(value.nbytes, value.tobytes)
            return [self.tag, dtype_name, value.shape]
        entries = value.ravel().tolist()
        if not are_texts(entries):
            return [self.tag, "objects", value.shape, *encoder.encode_items(entries)]
        form = "text" if value.dtype.kind == "U" else "text objects"
        return [self.tag, form, value.shape, *encode_texts(entries, encoder)]

    def decode(self, fields: list[Any], decoder: Decoder) -> Array:
        form, shape, *rest = fields
        if len(shape) > _MAX_AXES:
            raise WireError(limits.NOT_A_MESSAGE)
        for side in shape:
            if type(side) is not int or side < 0:
                raise WireError(limits.NOT_A_MESSAGE)
        size = math.prod(shape)
        # An empty array takes no bytes, yet a loop over its rows would never end.
        if not size and math.prod(side or 1 for side in shape) > limits.MAX_MESSAGE_BYTES:
            raise WireError(limits.TOO_LARGE)
        if form not in _DTYPES:
            return _decode_entries(form, rest, decoder).reshape(shape)
        entry_type = _DTYPES[form]
        content = decoder.take_bytes(size * entry_type.itemsize)
        return ndarray(shape, entry_type, content).copy()

    def compare(self, value: Any, expectation: Expectation) -> None:
        compare_arrays(self.table, value, expectation)

    def scalars(self, value: Array) -> Iterator[Any]:
        for entry in value.flat:
            yield from self.table.scalars(entry)

    def copy(self, value: Array) -> Array:
        return value.copy()

    def overwrite(self, value: Array, new: Array) -> bool:
        if value.size != new.size or value.dtype.kind != new.dtype.kind:
            return False
        is_writeable = value.flags.writeable
        try:
            value.flags.writeable = True
        except ValueError:  # it is a view of something that cannot change
            return False
        value[...] = new.reshape(value.shape)
        value.flags.writeable = is_writeable
        return True

    def show(self, value: Array, depth: int) -> str:
        if value.ndim == 0:
            return self.table.show(value.item())
        if value.ndim > 1 and value.size > _MAX_SHOWN_NUMBERS:
            return f"<{self.describe(value)}>"
        return f"[{self.table.show_items(value, depth)}]"

    def describe(self, value: Array) -> str:
        return f"an array of shape {value.shape}" if value.ndim else super().describe(value)

    def as_code(self, value: Array, code_of: Callable[[Any], str]) -> str:
        if value.dtype in _USUAL_DTYPES or value.dtype.kind == "U":
            return f"np.array({code_of(value.tolist())})"
        entries = value.astype(str) if value.dtype in _TIME_DTYPES else value
        return f"np.array({code_of(entries.tolist())}, dtype={str(value.dtype)!r})"

    def size(self, value: Array) -> int:
        return value.size


def _decode_entries(form: str, fields: list[Any], decoder: Decoder) -> Array:
    """The entries of an array of text or of objects, as a vector."""
    entries = decoder.decode_items(fields) if form == "objects" else decode_texts(fields, decoder)
    if form != "text":
        return fromiter(entries, object, len(entries))
    # numpy gives each entry the room of the longest, at four bytes a character.
    require_sendable(len(entries) * max(map(len, entries), default=0) // 8)
    return array(entries, dtype=str)


def compare_arrays(table: ValueTable, value: Any, expectation: Expectation) -> None:
    """Raise a Failure unless a value has the entries of an expected array or tensor."""
    expected = as_array(expectation.expected)
    if expected.dtype.kind in "biuf":
        require_close(table, value, expectation)
    elif expected.dtype.kind == "c":
        _compare_complex(table, value, expectation._replace(expected=expected))
    else:
        entries = as_array(value)
        if type(entries) is ndarray and expected.ndim == 1:  # a column will do for a vector
            shaped = with_shape(entries, expected.shape)
            value = value if shaped is None else shaped
        if expected.dtype.kind in "Mm":  # their `tolist` depends on their unit
            expected, value = _in_microseconds(expected), _in_microseconds(as_array(value))
        table.compare(value, expectation._replace(expected=expected.tolist()))


def _in_microseconds(times: Any) -> Any:
    is_time = type(times) is ndarray and times.dtype.kind in "Mm"
    return times.astype(f"{times.dtype.kind}8[us]") if is_time else times


def _compare_complex(table: ValueTable, value: Any, expectation: Expectation) -> None:
    expected, what = expectation.expected, expectation.what
    if as_floats(expected) is not None:
        require_close(table, value, expectation._replace(expected=expected.real))
        return
    try:
        got = asarray(as_array(value))
    except ValueError:  # it is ragged
        raise wrong_kind(table, value, "complex numbers", what) from None
    if not is_numeric_array(got):
        raise wrong_kind(table, value, "complex numbers", what)
    for name, part in (("real", real), ("imaginary", imag)):
        right = expectation.of_item(part(expected), f"the {name} part of {what}")
        require_close(table, part(got), right)

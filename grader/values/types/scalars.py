"""Single values: None, numbers, text, bytes and slices."""

import math
import sys
from collections.abc import Callable, Iterator
from decimal import Decimal
from itertools import takewhile
from numbers import Complex, Integral, Real
from typing import Any

# Bound now, so that replacing them in numpy does not spoil a student's other answers.
from numpy import asarray, floating, generic

from grader.values.comparing import on_difference, require_close, require_equal, wrong_kind
from grader.values.optional_libraries import is_missing
from grader.values.types.arrays import compare_arrays
from grader.values.value_type import Copying, Decoder, Encoder, Expectation, ValueType
from grader.verdicts import Failure

_MAX_SHOWN_CHARACTERS = 200
_WHOLE_NUMBERS = range(-(2**63), 2**64)  # those that MessagePack can hold
_MAX_SHOWN_BITS = 600
_CONTEXT = 20  # characters that are shown before the first at which two long texts differ


class NoneType(ValueType):
    """What a function without a `return` gives."""

    classes = (type(None),)

    def encode(self, value: None, encoder: Encoder) -> None:
        return value

    def compare(self, value: Any, expectation: Expectation) -> None:
        if value is not None:
            raise wrong_kind(self.table, value, "None", expectation.what)

    def describe(self, value: None) -> str:
        return "None"


class NumberType(ValueType):
    """Truth values, whole numbers and floats, whether Python's or numpy's."""

    classes = (bool, int, float)

    def covers(self, python_class: type) -> bool:
        return issubclass(python_class, (*self.classes, generic))

    def convert(self, value: Any, copying: Copying) -> Any:
        if isinstance(value, float):  # numpy's float64 is one
            return float(value)
        if isinstance(value, generic):
            return self.table.convert(asarray(value), copying)
        if isinstance(value, Integral):
            return int(value)
        if isinstance(value, Real | Decimal):
            return float(value)
        if isinstance(value, Complex):
            return asarray(complex(value))
        return NotImplemented

    def encode(self, value: float, encoder: Encoder) -> Any:
        if type(value) is not int or value in _WHOLE_NUMBERS:
            return value
        content = value.to_bytes(value.bit_length() // 8 + 1, "big", signed=True)
        return [self.tag, *encoder.encode_items([content])]

    def decode(self, fields: list[Any], decoder: Decoder) -> int:
        [content] = decoder.decode_items(fields)
        return int.from_bytes(content, "big", signed=True)

    def compare(self, value: Any, expectation: Expectation) -> None:
        expected = expectation.expected
        if isinstance(expected, generic) and not isinstance(expected, float):
            compare_arrays(self.table, value, expectation._replace(expected=asarray(expected)))
        elif isinstance(expected, int) and expected.bit_length() >= sys.float_info.max_exp:
            require_equal(self.table, value, expectation)  # no float can hold it
        elif not (is_missing(expected) and value is not None and is_missing(value)):
            require_close(self.table, value, expectation)

    def scalars(self, value: Any) -> Iterator[Any]:
        yield value.item() if isinstance(value, generic) else value

    def show(self, value: Any, depth: int) -> str:
        if isinstance(value, int) and value.bit_length() > _MAX_SHOWN_BITS:
            digits = math.floor(math.log10(abs(value))) + 1
            return f"<a number of {digits} digits, ending in {abs(value) % 10**9:09}>"
        if isinstance(value, float | floating):
            return _rounded(float(value))
        return repr(value.item() if isinstance(value, generic) else value)

    def as_code(self, value: Any, code_of: Callable[[Any], str]) -> str:
        number = value.item() if isinstance(value, generic) else value
        if isinstance(number, float) and not math.isfinite(number):
            return repr(number).replace("nan", "np.nan").replace("inf", "np.inf")
        return repr(number)


class TextType(ValueType):
    """Strings."""

    classes = (str,)

    def convert(self, value: Any, copying: Copying) -> Any:
        return _as_str(value) if isinstance(value, str) else NotImplemented

    def encode(self, value: str, encoder: Encoder) -> str:
        # MessagePack holds only valid Unicode, so half of a surrogate pair becomes "?".
        return value if value.isascii() else value.encode("utf-8", "replace").decode()

    def compare(self, value: Any, expectation: Expectation) -> None:
        expected, what = _as_str(expectation.expected), expectation.what
        if isinstance(value, str) and max(len(value), len(expected)) > _MAX_SHOWN_CHARACTERS:
            start = sum(takewhile(bool, map(str.__eq__, value, expected))) - _CONTEXT
            if value != expected and start > 0:
                mine, right = (self.show(text[start:], 0) for text in (value, expected))
                raise Failure(on_difference(f"{what}, from character {start} on,", mine, right))
        require_equal(self.table, value, expectation)

    def show(self, value: str, depth: int) -> str:
        return repr(_as_str(value)[:_MAX_SHOWN_CHARACTERS])

    def describe(self, value: str) -> str:
        return f"the text {self.show(value, 0)}"

    def as_code(self, value: str, code_of: Callable[[Any], str]) -> str:
        return repr(_as_str(value))


class BytesType(ValueType):
    """Raw bytes, such as compiled code or a picture."""

    classes = (bytes,)

    def encode(self, value: bytes, encoder: Encoder) -> list[Any]:
        encoder.add_bytes(len(value), lambda: value)
        return [self.tag, len(value)]

    def decode(self, fields: list[Any], decoder: Decoder) -> bytes:
        [length] = fields
        return bytes(decoder.take_bytes(length))

    def compare(self, value: Any, expectation: Expectation) -> None:
        require_equal(self.table, value, expectation)

    def show(self, value: bytes, depth: int) -> str:
        return repr(value[:_MAX_SHOWN_CHARACTERS])


class SliceType(ValueType):
    """The `1:3` with which a check takes items of a student's object."""

    classes = (slice,)

    def encode(self, value: slice, encoder: Encoder) -> list[Any]:
        return [self.tag, *encoder.encode_items([value.start, value.stop, value.step])]

    def decode(self, fields: list[Any], decoder: Decoder) -> slice:
        return slice(*decoder.decode_items(fields))

    def compare(self, value: Any, expectation: Expectation) -> None:
        if type(value) is not slice:
            raise wrong_kind(self.table, value, "a slice", expectation.what)
        got, right = ((each.start, each.stop, each.step) for each in (value, expectation.expected))
        self.table.compare(got, expectation._replace(expected=right))


def _rounded(value: float) -> str:
    """Six digits, or up to ten where those are all that it has: 1000.0125 is not 1000.01."""
    if value.is_integer() and abs(value) < 1e15:
        return f"{value:.0f}"
    exact = f"{value:.10g}"
    return exact if math.isclose(float(exact), value, rel_tol=1e-14) else f"{value:.6g}"


def _as_str(value: str) -> str:
    """The characters of a subclass's value, whatever its own `__str__` gives."""
    return str.__str__(value)

"""Single values: None, numbers, text and bytes."""

import math
from collections.abc import Callable
from decimal import Decimal
from numbers import Complex, Integral, Real
from typing import Any

# Bound now, so that replacing them in numpy does not spoil a student's other answers.
from numpy import asarray, floating, generic

from grader.values.value_type import Decoder, Encoder, ValueType

_MAX_SHOWN_CHARACTERS = 200
_WHOLE_NUMBERS = range(-(2**63), 2**64)  # those that MessagePack can hold


class NoneType(ValueType):
    """What a function without a `return` gives."""

    classes = (type(None),)

    def encode(self, value: None, encoder: Encoder) -> None:
        return value

    def describe(self, value: None) -> str:
        return "None"


class NumberType(ValueType):
    """Truth values, whole numbers and floats, whether Python's or numpy's."""

    classes = (bool, int, float)

    def covers(self, python_class: type) -> bool:
        return issubclass(python_class, (*self.classes, generic))

    def convert(self, value: Any) -> Any:
        if isinstance(value, float):  # numpy's float64 is one
            return float(value)
        if isinstance(value, generic):
            return self.table.convert(asarray(value))
        if isinstance(value, Integral) and abs(int(value)) < 2**63:
            return int(value)
        if isinstance(value, Real | Decimal):
            return float(value)
        if isinstance(value, Complex):
            return asarray(complex(value))
        return NotImplemented

    def encode(self, value: float, encoder: Encoder) -> Any:
        is_too_large = type(value) is int and value not in _WHOLE_NUMBERS
        return NotImplemented if is_too_large else value

    def show(self, value: Any, depth: int) -> str:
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

    def convert(self, value: Any) -> Any:
        return _as_str(value) if isinstance(value, str) else NotImplemented

    def encode(self, value: str, encoder: Encoder) -> str:
        # MessagePack holds only valid Unicode, so half of a surrogate pair becomes "?".
        return value if value.isascii() else value.encode("utf-8", "replace").decode()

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

    def show(self, value: bytes, depth: int) -> str:
        return repr(value[:_MAX_SHOWN_CHARACTERS])


def _rounded(value: float) -> str:
    """Six digits, or up to ten where those are all that it has: 1000.0125 is not 1000.01."""
    exact = f"{value:.10g}"
    return exact if math.isclose(float(exact), value, rel_tol=1e-14) else f"{value:.6g}"


def _as_str(value: str) -> str:
    """The characters of a subclass's value, whatever its own `__str__` gives."""
    return str.__str__(value)

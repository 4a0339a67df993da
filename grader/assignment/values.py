"""Validates what a student returned, and compares it in stages: kind, shape, then values."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from grader.assignment.display import describe, show
from grader.verdicts import Failure

Array = NDArray[Any]
Shape = tuple[int | None, ...]

_NOISE = 1e-4  # of the absolute tolerance
_NOT_FINITE = {
    "NaN": (
        "Run this input, and find the first step that gives NaN. It comes from 0 / 0, from 0 times "
        "infinity, from the mean of nothing, from the root or logarithm of a negative number, or "
        "from a NaN in the input."
    ),
    "infinite": (
        "Run this input, and find the first step that is infinite. It comes from dividing by 0, "
        "from the logarithm of 0, or from a starting value that is never replaced."
    ),
}


@dataclass(frozen=True)
class Tolerance:
    """The larger of `absolute`, and `relative` times the largest expected magnitude."""

    relative: float = 1e-8
    absolute: float = 1e-8

    def around(self, expected: Array) -> float:
        return self.at(float(np.abs(expected).max(initial=0)))

    def at(self, scale: float) -> float:
        return max(self.absolute, self.relative * scale)


DEFAULT_TOLERANCE = Tolerance()


def without_noise(right: Any, tolerance: Tolerance = DEFAULT_TOLERANCE) -> Any:
    """A right value as feedback shows it: a 0 that rounding left as 2e-16 is 0 again."""
    if isinstance(right, tuple):
        return tuple(without_noise(item, tolerance) for item in right)
    if isinstance(right, float | np.ndarray) and np.asarray(right).dtype == float:
        return np.where(np.abs(right) <= _NOISE * tolerance.absolute, 0.0, right)
    return right


def as_floats(value: Any) -> Array | None:
    """Any container of real numbers as a float array, or None for anything else."""
    if isinstance(value, np.ndarray | np.generic):
        if value.dtype.kind == "c" and not np.all(np.abs(value.imag) <= 1e-12):
            return None
        return np.asarray(value.real, dtype=float)
    if isinstance(value, int | float):
        return np.asarray(value, dtype=float)
    if not isinstance(value, list | tuple):
        return None
    if all(type(item) in (float, int, bool) for item in value):
        return np.array(value, dtype=float)
    rows = [row for item in value if (row := as_floats(item)) is not None]
    if len(rows) < len(value) or any(row.ndim > 8 for row in rows):
        return None
    if len({row.shape for row in rows}) == 1:
        return np.array(rows)
    if all(row.size == 1 for row in rows):  # numbers mixed with one-element arrays
        return np.array([row.item() for row in rows])
    return None


def numbers(value: Any, shape: Shape, what: str = "the result", *, broke: str = "") -> Array:
    """`value` as finite floats of that shape, or a Failure. None stands for any length.

    A one-element array counts as a number, and a row or a column as a vector. `broke` names
    the property that a NaN or an infinity breaks.
    """
    array = as_floats(value)
    if array is None:
        hint = " Is a return statement missing?" if value is None else ""
        found = describe(value)
        if isinstance(value, list | tuple | np.ndarray):
            found += " that is ragged, or does not hold real numbers"
        raise Failure(f"{_sentence(what)} should be {_wanted(shape)}, but is {found}.{hint}")
    fitted = _fit(array, shape)
    if fitted is None:
        found = describe(array if array.ndim else value)
        message = f"{_sentence(what)} should be {_wanted(shape)}, but is {found}."
        raise Failure(message, hint=_hint_on_shape(array, shape))
    if not np.isfinite(fitted).all():
        index = np.unravel_index(np.argmin(np.isfinite(fitted)), fitted.shape)
        found = "NaN" if np.isnan(fitted[index]) else "infinite"
        message = f"{_sentence(_entry(what, index))} is {found}."
        raise Failure(message, broke=broke, hint=_NOT_FINITE[found])
    return fitted


def unpack(value: Any, names: Sequence[str], what: str = "the result") -> list[Any]:
    """The items of a returned tuple, one for each name, or a Failure."""
    if isinstance(value, np.ndarray) and value.size == len(names):
        value = value.ravel()
    is_sequence = isinstance(value, list | tuple) or (isinstance(value, np.ndarray) and value.ndim)
    if not is_sequence or len(value) != len(names):
        hint = " Is a return statement missing?" if value is None else ""
        raise Failure(
            f"{_sentence(what)} should be ({', '.join(names)}), but is {describe(value)}.{hint}"
        )
    return list(value)


def expect(
    value: Any,
    expected: Any,
    what: str = "the result",
    tolerance: Tolerance = DEFAULT_TOLERANCE,
    names: Sequence[str] = (),
) -> None:
    """Fail unless `value` holds the expected numbers. A tuple's items are compared in turn."""
    try:
        if isinstance(expected, tuple):
            labels = names or [f"item {index}" for index in range(len(expected))]
            items = unpack(value, labels, what)
            for item, wanted, label in zip(items, expected, labels, strict=True):
                expect(item, wanted, f"`{label}`" if names else f"{label} of {what}", tolerance)
        else:
            _expect_array(value, np.asarray(expected, dtype=float), what, tolerance)
    except Failure as failure:
        failure.expected = expected
        raise


def _expect_array(value: Any, expected: Array, what: str, tolerance: Tolerance) -> None:
    scale = float(abs(expected).max(initial=0))
    if not math.isfinite(scale):
        raise ValueError(f"the expected value is not finite: {show(expected)}")
    allowed = tolerance.at(scale)
    is_alike = type(value) is float or (type(value) is np.ndarray and value.dtype == float)
    if (
        is_alike
        and getattr(value, "shape", ()) == expected.shape
        and abs(value - expected).max(initial=0) <= allowed
    ):
        return  # the usual case, without the stages
    got = numbers(value, expected.shape, what)
    errors = np.abs(got - expected)
    if errors.max(initial=0) <= allowed:
        return
    worst = np.unravel_index(errors.argmax(), errors.shape)
    mine, right = show(got[worst]), show(without_noise(expected[worst], tolerance))
    if mine == right:
        mine, right = f"{got[worst]:.12g}", f"{expected[worst]:.12g}"
    message = f"{_sentence(_entry(what, worst))} is {mine}, but should be {right}."
    if (wrong := int((errors > allowed).sum())) > 1:
        message += f" That is the worst of {wrong} wrong entries out of {errors.size}."
    raise Failure(message)


def _fit(array: Array, shape: Shape) -> Array | None:
    if len(shape) == 0:
        return array.reshape(()) if array.size == 1 else None
    if len(shape) == 1:
        is_vector = sum(side != 1 for side in array.shape) <= 1
        return array.ravel() if is_vector and shape[0] in (None, array.size) else None
    while array.ndim > len(shape) and array.shape[-1] == 1:  # each entry a one-element array
        array = array[..., 0]
    if array.ndim < len(shape) and [side for side in shape if side != 1] == list(
        array.squeeze().shape
    ):
        return array.reshape([side or 0 for side in shape])
    fits = array.ndim == len(shape) and all(
        wanted in (None, side) for wanted, side in zip(shape, array.shape, strict=True)
    )
    return array if fits else None


def _hint_on_shape(array: Array, shape: Shape) -> str:
    if array.size > 1 and not shape:
        return "You give several numbers where one is wanted. Which step should combine them?"
    if array.squeeze().ndim > len(shape):
        return (
            "It has an axis too many. Is one left unsummed, or does a column meet a row and "
            "broadcast into a table?"
        )
    if array.ndim < len(shape):
        return "It has an axis too few. Does a step combine values that should stay apart?"
    return ""


def _wanted(shape: Shape) -> str:
    if len(shape) == 0:
        return "one number"
    if len(shape) == 1:
        return "a vector" if shape[0] is None else f"a vector of length {shape[0]}"
    return f"an array of shape ({', '.join('any' if n is None else str(n) for n in shape)})"


def _entry(what: str, index: tuple[Any, ...]) -> str:
    return f"entry [{', '.join(map(str, index))}] of {what}" if index else what


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]

"""Compares a returned value in stages, and says which failed: its kind, shape or numbers."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from grader.values.floats import Array, Shape, as_floats, with_shape
from grader.values.tolerance import without_noise
from grader.values.value_type import Expectation, ValueTable
from grader.verdicts import Failure

_HINTS_ON_NOT_FINITE = {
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


def require_items(table: ValueTable, value: Any, names: Sequence[str], what: str) -> list[Any]:
    """The items of a returned tuple, one for each name, or a Failure."""
    is_array = isinstance(value, np.ndarray)
    if is_array and value.size == len(names):
        value = value.ravel()
    is_sequence = isinstance(value, list | tuple) or (is_array and value.ndim)
    if not is_sequence or len(value) != len(names):
        message = _wrong_kind(what, f"({', '.join(names)})", table.describe(value))
        raise Failure(message + _on_missing_return(value))
    return list(value)


def require_numbers(
    table: ValueTable, value: Any, shape: Shape, what: str, broke: str = ""
) -> Array:
    """The value as finite floats of that shape, or a Failure."""
    array = as_floats(value)
    if array is None:
        found = table.describe(value)
        if isinstance(value, list | tuple | np.ndarray):
            found += " that is ragged, or does not hold real numbers"
        message = _wrong_kind(what, _shape_in_words(shape), found)
        raise Failure(message + _on_missing_return(value))

    shaped = with_shape(array, shape)
    if shaped is None:
        found = table.describe(array if array.ndim else value)
        message = _wrong_kind(what, _shape_in_words(shape), found)
        raise Failure(message, hint=_hint_on_shape(array, shape))

    is_finite = np.isfinite(shaped)
    if not is_finite.all():
        index = np.unravel_index(np.argmin(is_finite), shaped.shape)
        found = "NaN" if np.isnan(shaped[index]) else "infinite"
        message = f"{_capitalised(_entry(what, index))} is {found}."
        raise Failure(message, broke=broke, hint=_HINTS_ON_NOT_FINITE[found])
    return shaped


def require_close(table: ValueTable, value: Any, expectation: Expectation) -> None:
    """Raise a Failure, which names the worst entry, unless the value is near the expected array."""
    expected = np.asarray(expectation.expected, dtype=float)
    what, tolerance = expectation.what, expectation.tolerance
    scale = float(abs(expected).max(initial=0))
    if not math.isfinite(scale):
        raise ValueError(f"the expected value is not finite: {table.show(expected)}")
    allowed = tolerance.at(scale)
    if _is_floats_of_shape(value, expected.shape):  # most are, and need only the last stage
        largest_error = abs(value - expected).max(initial=0)
        if largest_error <= allowed:
            return

    got = require_numbers(table, value, expected.shape, what)
    errors = np.abs(got - expected)
    if errors.max(initial=0) <= allowed:
        return

    worst = np.unravel_index(errors.argmax(), errors.shape)
    mine = table.show(got[worst])
    right = table.show(without_noise(expected[worst], tolerance))
    if mine == right:
        mine, right = f"{got[worst]:.12g}", f"{expected[worst]:.12g}"
    message = f"{_capitalised(_entry(what, worst))} is {mine}, but should be {right}."
    wrong = int((errors > allowed).sum())
    if wrong > 1:
        message += f" That is the worst of {wrong} wrong entries out of {errors.size}."
    raise Failure(message)


def _is_floats_of_shape(value: Any, shape: Shape) -> bool:
    if type(value) is np.ndarray:
        return bool(value.dtype == float and value.shape == shape)
    return type(value) is float and shape == ()


def _wrong_kind(what: str, wanted: str, found: str) -> str:
    return f"{_capitalised(what)} should be {wanted}, but is {found}."


def _on_missing_return(value: Any) -> str:
    return " Is a return statement missing?" if value is None else ""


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


def _shape_in_words(shape: Shape) -> str:
    if len(shape) == 0:
        return "one number"
    if len(shape) == 1:
        return "a vector" if shape[0] is None else f"a vector of length {shape[0]}"
    sides = ", ".join("any" if side is None else str(side) for side in shape)
    return f"an array of shape ({sides})"


def _entry(what: str, index: tuple[Any, ...]) -> str:
    return f"entry [{', '.join(map(str, index))}] of {what}" if index else what


def _capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]

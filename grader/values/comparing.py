"""Compares a returned value in stages, and says which failed: its kind, shape or numbers."""

import math
from collections.abc import Sequence
from typing import Any

import numpy as np

from grader.values.floats import Array, Shape, as_floats, with_shape
from grader.values.labels import plain_label
from grader.values.optional_libraries import as_array
from grader.values.tolerance import SINGLE_PRECISION, Tolerance, is_single_precision, without_noise
from grader.values.value_type import Expectation, ValueTable
from grader.verdicts import Failure

_HALF = 0.5  # a smaller error cannot turn one whole number into another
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
    value = as_array(value)
    is_array = isinstance(value, np.ndarray)
    if is_array and value.size == len(names):
        value = value.ravel()
    is_sequence = isinstance(value, list | tuple) or (is_array and value.ndim)
    if not is_sequence or len(value) != len(names):
        raise wrong_kind(table, value, f"({', '.join(names)})", what)
    return list(value)


def require_numbers(
    table: ValueTable, value: Any, shape: Shape, what: str, broke: str = ""
) -> Array:
    """The value as finite floats of that shape, or a Failure."""
    shaped = _require_shape(table, value, shape, what)
    is_finite = np.isfinite(shaped)
    if not is_finite.all():
        index = np.unravel_index(np.argmin(is_finite), shaped.shape)
        found = "NaN" if np.isnan(shaped[index]) else "infinite"
        message = f"{capitalised(entry_of(what, index))} is {found}."
        raise Failure(message, broke=broke, hint=_HINTS_ON_NOT_FINITE[found])
    return shaped


def _require_shape(table: ValueTable, value: Any, shape: Shape, what: str) -> Array:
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
    return shaped


def require_close(table: ValueTable, value: Any, expectation: Expectation) -> None:
    """Raise a Failure, which names the worst entry, unless the value has the expected numbers.

    A NaN or an infinity agrees only with an expected one.
    """
    what, tolerance = expectation.what, expectation.tolerance
    if _is_plainly_close(value, expectation.expected, tolerance.absolute):  # as most are
        return

    expected = as_floats(expectation.expected)
    assert expected is not None
    scale = float(abs(expected).max(initial=0))
    is_finite = np.isfinite(expected)
    if math.isfinite(scale):
        got = require_numbers(table, value, expected.shape, what)
    else:
        got = _require_shape(table, value, expected.shape, what)
        scale = float(abs(expected[is_finite]).max(initial=0))
    errors = _errors(got, expected, is_finite)
    if errors.max(initial=0) > tolerance.at(scale):
        tolerance = tolerance.for_precision_of(value, expectation.expected, scale)
    allowed = tolerance.at(scale)
    if errors.max(initial=0) > allowed:
        message = _on_worst_entry(table, got, expected, errors, expectation, allowed)
        if errors.max() <= SINGLE_PRECISION * scale:
            message += _on_precision(value)
        raise Failure(message)
    if allowed >= _HALF and not tolerance.is_rough:
        _require_same_whole_numbers(table, value, expectation, expected.shape)


def _errors(got: Array, expected: Array, is_finite: Array) -> Array:
    """How far each entry is off. Where just one side is not finite, that is infinitely far."""
    if is_finite.all():
        return np.asarray(np.abs(got - expected))
    is_same = (got == expected) | (np.isnan(got) & np.isnan(expected))
    with np.errstate(invalid="ignore"):
        distances = np.nan_to_num(np.abs(got - expected), nan=np.inf, posinf=np.inf)
    return np.where(is_same, 0, distances)


def _on_worst_entry(
    table: ValueTable,
    got: Array,
    expected: Array,
    errors: Array,
    expectation: Expectation,
    allowed: float,
) -> str:
    worst = np.unravel_index(errors.argmax(), errors.shape)
    mine = table.show(got[worst])
    right = table.show(without_noise(expected[worst], expectation.tolerance))
    if mine == right:
        mine, right = f"{got[worst]:.12g}", f"{expected[worst]:.12g}"
    message = on_difference(entry_of(expectation.what, worst), mine, right)
    wrong = int((errors > allowed).sum())
    if wrong > 1:
        message += f" That is the worst of {wrong} wrong entries out of {errors.size}."
    return message


def _on_precision(value: Any) -> str:
    if is_single_precision(value):
        return " Yours is in single precision (float32), which is too coarse here. Use float64."
    return " The first digits agree. Does a step round, or work in single precision (float32)?"


def _require_same_whole_numbers(
    table: ValueTable, value: Any, expectation: Expectation, shape: tuple[int, ...]
) -> None:
    """Hold each expected whole number exact, where the tolerance would let its neighbour pass."""
    entries = zip(np.ndindex(shape), _entries(value), _entries(expectation.expected), strict=True)
    for index, mine, right in entries:
        if isinstance(right, int) and not _is_same_whole(mine, right, expectation.tolerance):
            entry = entry_of(expectation.what, index)
            raise Failure(on_difference(entry, table.show(mine), table.show(right)))


def _entries(value: Any) -> list[Any]:
    """The numbers in any container, in order. Whole ones keep every digit."""
    value = as_array(value)
    if isinstance(value, np.ndarray | np.generic):
        value = value.real.tolist()
    if isinstance(value, list | tuple):
        return [entry for item in value for entry in _entries(item)]
    return [value]


def _is_same_whole(number: float, whole: int, tolerance: Tolerance) -> bool:
    """Whether a number that is within the tolerance is also the expected whole number.

    A float may stand for one, by rounding to it. An author's own tolerance judges floats alone.
    """
    if isinstance(number, float) and not tolerance.is_default:
        return True
    return round(number) == whole


def require_equal(table: ValueTable, value: Any, expectation: Expectation) -> None:
    """Raise a Failure unless the value is exactly the expected single one, such as a text."""
    expected = expectation.expected
    if type(value) is np.ndarray and value.size == 1:
        value = value.item()
    if plain_label(value) != plain_label(expected):
        message = on_difference(expectation.what, table.show(value, 1), table.show(expected))
        raise Failure(message + _on_missing_return(value))


def on_difference(what: str, mine: str, right: str) -> str:
    """The sentence for a value of the right kind that is wrong."""
    return f"{capitalised(what)} is {mine}, but should be {right}."


def wrong_kind(table: ValueTable, value: Any, wanted: str, what: str) -> Failure:
    """The Failure for a value that is not the `wanted` kind of thing."""
    return Failure(_wrong_kind(what, wanted, table.describe(value)) + _on_missing_return(value))


def _is_plainly_close(value: Any, expected: Any, allowed: float) -> bool:
    """Whether both are floats, or float arrays of one shape, and differ by no more than this."""
    if type(value) is float and isinstance(expected, float):
        return abs(value - float(expected)) <= allowed
    are_arrays = type(value) is type(expected) is np.ndarray
    if not (
        are_arrays and value.dtype == expected.dtype == float and value.shape == expected.shape
    ):
        return False
    return bool(abs(value - expected).max(initial=0) <= allowed)


def _wrong_kind(what: str, wanted: str, found: str) -> str:
    return f"{capitalised(what)} should be {wanted}, but is {found}."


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


def entry_of(what: str, index: tuple[Any, ...]) -> str:
    """The words for one entry of an array, or for a single number itself."""
    return f"entry [{', '.join(map(str, index))}] of {what}" if index else what


def capitalised(text: str) -> str:
    """The words at the start of a sentence."""
    return text[:1].upper() + text[1:]

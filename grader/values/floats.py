"""Reads whatever container of numbers a student returned as an array of floats."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from grader.values.optional_libraries import as_array

Array = NDArray[Any]
Shape = tuple[int | None, ...]  # None stands for any length

NUMBER_DTYPES = {np.dtype(letter) for letter in "?bhiqBHIQefdFD"}
_ARRAY = np.ndarray  # bound now, in case a student replaces it in numpy
_MAX_AXES = 8
_NEGLIGIBLE_IMAGINARY_PART = 1e-12


def is_numeric_array(value: object) -> bool:
    """Whether a value is a plain array of truth values or numbers, whose bytes can be sent."""
    return type(value) is _ARRAY and value.dtype in NUMBER_DTYPES


def as_floats(value: Any) -> Array | None:
    """Any container of real numbers as a float array, or None for anything else."""
    try:
        return _as_floats(value)
    except OverflowError:  # a whole number beyond the largest float
        return None


def _as_floats(value: Any) -> Array | None:
    if isinstance(value, np.ndarray | np.generic):
        return _array_as_floats(value)
    if isinstance(value, int | float):
        return np.asarray(value, dtype=float)
    if not isinstance(value, list | tuple):
        array = as_array(value)
        return None if array is value else _array_as_floats(array)
    if all(type(item) in (float, int, bool) for item in value):
        return np.array(value, dtype=float)
    rows = [row for item in value if (row := as_floats(item)) is not None]
    if len(rows) < len(value) or any(row.ndim > _MAX_AXES for row in rows):
        return None
    if len({row.shape for row in rows}) == 1:
        return np.array(rows)
    if all(row.size == 1 for row in rows):  # numbers mixed with one-element arrays
        return np.array([row.item() for row in rows])
    return None


def _array_as_floats(array: Any) -> Array | None:
    kind = array.dtype.kind
    if kind == "O":
        return _as_floats(array.tolist())
    if kind not in "biufc":  # numpy would read the text "007" as 7
        return None
    if kind == "c" and not np.all(np.abs(array.imag) <= _NEGLIGIBLE_IMAGINARY_PART):
        return None
    return np.asarray(array.real, dtype=float)


def with_shape(array: Array, shape: Shape) -> Array | None:
    """The array in that shape, if only axes of length 1 stand in the way; otherwise None."""
    if len(shape) == 0:
        return array.reshape(()) if array.size == 1 else None
    if len(shape) == 1:
        is_vector = sum(side != 1 for side in array.shape) <= 1
        has_length = shape[0] in (None, array.size)
        return array.ravel() if is_vector and has_length else None
    while array.ndim > len(shape) and array.shape[-1] == 1:  # each entry a one-element array
        array = array[..., 0]
    long_sides = tuple(side for side in shape if side != 1)
    if array.ndim < len(shape) and array.squeeze().shape == long_sides:
        return array.reshape([side or 0 for side in shape])
    if array.ndim != len(shape):
        return None
    sides = zip(shape, array.shape, strict=True)
    return array if all(wanted in (None, side) for wanted, side in sides) else None

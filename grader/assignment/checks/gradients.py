"""Compares a gradient with the slopes of the function that it belongs to."""

from collections.abc import Callable
from typing import Any

import numpy as np

from grader.values.comparing import entry_of
from grader.values.expectations import numbers
from grader.values.floats import Array
from grader.values.optional_libraries import as_array, is_tensor
from grader.values.type_table import show
from grader.verdicts import Failure

_STEPS = (1e-6, 1e-4, 1e-3, 1e-2)  # a function that works in float32 needs the long ones
_MAX_ENTRIES = 200
_LEAST_ERROR = 1e-7  # what rounding leaves of a slope of 0


def expect_gradient(
    gradient: Any,
    function: Callable[[Any], Any],
    at: Any,
    what: str = "the gradient",
    tolerance: float = 1e-3,
) -> None:
    """Fail unless `gradient` is that of `function`, which gives one number, at the point `at`.

    Each entry may differ from a central difference by `tolerance` times the largest slope. Beyond
    200 entries, evenly spread ones are tried.
    """
    point = np.array(as_array(at), dtype=float)
    claimed = numbers(gradient, point.shape, what)

    def value_at(moved: Array) -> float:
        argument = at.new_tensor(moved) if is_tensor(at) else moved if moved.ndim else float(moved)
        return float(numbers(function(argument), (), "the function's value"))

    def slope(index: tuple[Any, ...], step: float) -> float:
        shift = np.zeros_like(point)
        shift[index] = step * max(1, abs(point[index]))
        return (value_at(point + shift) - value_at(point - shift)) / (2 * float(shift[index]))

    positions = np.linspace(0, point.size - 1, min(point.size, _MAX_ENTRIES)).round().astype(int)
    indices = [np.unravel_index(position, point.shape) for position in positions]
    given = np.array([claimed[index] for index in indices])
    nearest = np.full(len(indices), np.inf)
    for step in _STEPS:
        slopes = np.array([slope(index, step) for index in indices])
        if np.abs(slopes - given).max() <= max(tolerance * np.abs(slopes).max(), _LEAST_ERROR):
            return
        nearest = min(nearest, slopes, key=lambda found: float(np.abs(found - given).max()))

    worst = int(np.abs(nearest - given).argmax())
    entry = entry_of(what, indices[worst])
    raise Failure(
        f"The function's slope is {nearest[worst]:.4g}, but {entry} is {show(given[worst])}.",
        broke="the gradient is the function's",
        hint=_hint(given, nearest, tolerance),
    )


def _hint(given: Array, slopes: Array, tolerance: float) -> str:
    """Name the factor by which the whole gradient is off, if there is one."""
    if len(slopes) < 2 or not slopes.any():
        return ""
    factor = given @ slopes / (slopes @ slopes)
    if not factor or np.abs(given - factor * slopes).max() > tolerance * np.abs(given).max():
        return ""
    return f"Each entry is {factor:.3g} times the slope. Is a sign, a sum or a mean amiss?"

"""How close a student's numbers must be to the right ones."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.values.floats import Array

_NOISE = 1e-4  # of the absolute tolerance


@dataclass(frozen=True)
class Tolerance:
    """The error that is allowed in each number.

    It is the larger of `absolute`, and `relative` times the largest expected magnitude.
    """

    relative: float = 1e-8
    absolute: float = 1e-8

    def around(self, expected: Array) -> float:
        """The error that is allowed in each entry of an expected array."""
        return self.at(float(np.abs(expected).max(initial=0)))

    def at(self, scale: float) -> float:
        """The error that is allowed where the largest expected magnitude is `scale`."""
        return max(self.absolute, self.relative * scale)


DEFAULT_TOLERANCE = Tolerance()


def without_noise(right: Any, tolerance: Tolerance = DEFAULT_TOLERANCE) -> Any:
    """A right value as feedback shows it: a 0 that rounding left as 2e-16 is 0 again."""
    if isinstance(right, tuple):
        return tuple(without_noise(item, tolerance) for item in right)
    if isinstance(right, float | np.ndarray) and np.asarray(right).dtype == float:
        is_noise = np.abs(right) <= _NOISE * tolerance.absolute
        return np.where(is_noise, 0.0, right)
    return right

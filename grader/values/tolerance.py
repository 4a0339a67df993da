"""How close a student's numbers must be to the right ones."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np

from grader.values.floats import Array, as_floats
from grader.values.optional_libraries import as_array

SINGLE_PRECISION = 1e-5  # the relative error that a short computation in float32 stays within
SINGLE_NOISE = 1e-6  # what it leaves of a result that should be 0
_HALF_PRECISION = 1e-2
_NOISE = 1e-4  # of the absolute tolerance
_ROUGH = 0.01  # a relative tolerance this wide is meant for estimates, even of whole numbers
_NUMBERS_EXAMINED = 20


@dataclass(frozen=True)
class Tolerance:
    """The error that is allowed in each number.

    It is the larger of `absolute`, and `relative` times the largest expected magnitude.
    """

    relative: float = 1e-8
    absolute: float = 1e-8
    is_default: bool = field(default=False, repr=False, compare=False)  # no author chose it

    def around(self, expected: Array) -> float:
        """The error that is allowed in each entry of an expected array."""
        return self.at(float(np.abs(expected).max(initial=0)))

    def at(self, scale: float) -> float:
        """The error that is allowed where the largest expected magnitude is `scale`."""
        return max(self.absolute, self.relative * scale)

    @property
    def is_rough(self) -> bool:
        """Whether it is meant to let whole numbers differ."""
        return self.absolute >= 1 or self.relative >= _ROUGH

    def for_precision_of(self, value: Any, expected: Any, scale: float) -> "Tolerance":
        """The default widens where either side has fewer digits. An author's own never does."""
        if not self.is_default:
            return self
        if "float16" in str(getattr(expected, "dtype", "")):
            return Tolerance(_HALF_PRECISION, _HALF_PRECISION**2, is_default=True)
        if not (is_single_precision(value) or is_single_precision(expected)):
            return self
        is_tiny = self.absolute < scale < 100 * SINGLE_NOISE  # then 0 must not pass for it
        absolute = self.absolute if is_tiny else SINGLE_NOISE
        return Tolerance(SINGLE_PRECISION, absolute, is_default=True)


DEFAULT_TOLERANCE = Tolerance(is_default=True)


def is_single_precision(value: Any) -> bool:
    """Whether numbers are float32, or were until `.item()` or `.tolist()` made them floats."""
    value = as_array(value)
    if isinstance(value, np.ndarray | np.generic) and value.dtype in (np.float32, np.complex64):
        return True
    floats = as_floats(value)
    if floats is None:
        return False
    some = floats[np.isfinite(floats)][:_NUMBERS_EXAMINED]
    with np.errstate(over="ignore"):
        fits = np.array_equal(some.astype(np.float32), some)
    # 0.5 fits by chance, but not 0.10000000149011612.
    return fits and any(float(f"{number:.10g}") != number for number in some)


def without_noise(right: Any, tolerance: Tolerance = DEFAULT_TOLERANCE) -> Any:
    """A right value as feedback shows it: a 0 that rounding left as 2e-16 is 0 again."""
    if isinstance(right, tuple):
        return tuple(without_noise(item, tolerance) for item in right)
    if isinstance(right, float | np.ndarray) and np.asarray(right).dtype == float:
        is_noise = np.abs(right) <= _NOISE * tolerance.absolute
        return np.where(is_noise, 0.0, right)
    return right

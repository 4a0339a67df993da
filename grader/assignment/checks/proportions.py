"""Statistical checks that a right answer fails no more often than a stated risk."""

import math
from collections.abc import Sequence

import numpy as np
from numpy.typing import ArrayLike

from grader.plot import Plot
from grader.verdicts import Failure


def chance_margin(draws: float, risk: float, comparisons: int = 1) -> float:
    """How far shares of independent draws stray from their means, except with that risk.

    This is Hoeffding's inequality, with a union bound over the comparisons.
    """
    return math.sqrt(math.log(2 * comparisons / risk) / (2 * draws))


def expect_shares(
    observed: ArrayLike,
    expected: ArrayLike,
    labels: Sequence[str],
    *,
    draws: float,
    risk: float,
    broke: str = "",
    hint: str = "",
    plot: Plot | None = None,
) -> None:
    """Fail if a share is further from its expected value than chance explains.

    Each share must be a mean of at least `draws` independent values between 0 and 1. A right
    answer then fails with probability at most `risk`.
    """
    got, right = np.atleast_1d(observed), np.atleast_1d(expected)
    margin = chance_margin(draws, risk, len(labels))
    errors = np.abs(got - right)
    worst = int(errors.argmax())
    if not errors[worst] <= margin:
        raise Failure(
            f"The share of {labels[worst]} is {got[worst]:.3f}, but should be {right[worst]:.3f}; "
            f"chance explains a gap of {margin:.3f} at most.",
            broke=broke,
            hint=hint,
            plot=plot,
        )

"""Problem 3: the guess with the least expected squared loss."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]


def expected_squared_loss(values: Array, probs: Array, guess: float) -> float:
    return float(np.dot(probs, np.subtract(values, guess) ** 2))


def best_guess(x: Array, y: Array, p: Array, at: float) -> float:
    given = x == at
    return float(p[given] @ y[given] / p[given].sum())

"""Hidden checks of problem 3."""

from typing import Any

import numpy as np
from numpy.random import Generator

from grader import compare

from .asymmetric import SIZES, probabilities


@compare("expected_squared_loss", points=2, sizes=SIZES)
def expected_squared_loss_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """expected_squared_loss is right for other distributions and guesses"""
    return rng.integers(-8, 13, size) / 2, probabilities(rng, size), float(rng.integers(-4, 9) / 2)


@compare("best_guess", points=2, sizes=SIZES[1:])
def best_guess_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """best_guess is right for other joint tables"""
    x = rng.permutation(
        np.resize(rng.choice(np.arange(-2, 6) / 2, 1 + size // 3, replace=False), size)
    )
    y = rng.choice(np.arange(-8, 13) / 2, size, replace=False)
    return x, y, probabilities(rng, size), float(rng.choice(x))

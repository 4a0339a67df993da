"""Checks that only staff run, on inputs that derive from the seed."""

from typing import Any

import numpy as np

from grader import compare, short_answer

SEED = "NEW_SEED"
ANSWERS = [short_answer("SPREAD_COST", points=1)]


@compare("spread", points=3)
def spread_values(rng: np.random.Generator, size: int) -> tuple[Any, ...]:
    """spread is right for other vectors"""
    return (rng.uniform(-5, 5, size).round(1),)


@compare("standardise", points=2)
def standardise_values(rng: np.random.Generator, size: int) -> tuple[Any, ...]:
    """standardise is right for other vectors"""
    return (rng.choice(40, size, replace=False) / 2,)

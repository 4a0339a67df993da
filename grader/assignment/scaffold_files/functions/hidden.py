"""Checks that only staff run, on inputs that derive from the seed."""

from typing import Any

import numpy as np

from grader import Corner, Corners, compare, short_answer

SEED = "NEW_SEED"
ANSWERS = [short_answer("SPREAD_COST", points=1)]

# Every seed tries each of these. The last argument turns an ordinary input into such a one.
SPREAD_CORNERS = Corners(
    "spread",
    [
        Corner("a value is negative", lambda x: x.min() < 0),
        Corner(
            "a value repeats", lambda x: len(set(x)) < len(x), lambda rng, x: (np.append(x, x[0]),)
        ),
    ],
)


@compare("spread", points=3)
def spread_values(rng: np.random.Generator, size: int) -> tuple[Any, ...]:
    """spread is right for other vectors"""
    return (rng.uniform(-5, 5, size).round(1),)


@compare("standardise", points=2)
def standardise_values(rng: np.random.Generator, size: int) -> tuple[Any, ...]:
    """standardise is right for other vectors"""
    return (rng.choice(40, size, replace=False) / 2,)

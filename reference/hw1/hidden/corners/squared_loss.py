"""Corners of problem 3."""

from typing import Any

import numpy as np
from numpy.random import Generator

from grader import Corner, Corners

from ...solution.squared_loss import Array
from .asymmetric import with_impossible_row

UNEVEN = [0.1, 0.4, 0.2, 0.3]

EXPECTED_SQUARED_LOSS = Corners(
    "expected_squared_loss",
    [
        Corner("there is a single value", lambda values, probs, guess: len(values) == 1),
        Corner(
            "a value repeats",
            lambda values, probs, guess: len(set(values)) < len(values),
            lambda rng, values, probs, guess: (
                np.append(values[1:], values[-1]),
                probs,
                float(values[-1] + 2),
            ),
        ),
        Corner("a value is negative", lambda values, probs, guess: values.min() < 0),
        Corner(
            "a value is 0",
            lambda values, probs, guess: 0 in values,
            lambda rng, values, probs, guess: (values - values[0], probs, 1.5),
        ),
        Corner(
            "a value has probability 0",
            lambda values, probs, guess: 0 in probs,
            lambda rng, values, probs, guess: (values, with_impossible_row(probs), guess),
        ),
        Corner(
            "`guess` is 0",
            lambda values, probs, guess: guess == 0,
            lambda rng, values, probs, guess: (values, probs, 0.0),
        ),
        Corner(
            "`guess` is negative",
            lambda values, probs, guess: guess < 0,
            lambda rng, values, probs, guess: (values, probs, -2.5),
        ),
        Corner(
            "`guess` is one of the values",
            lambda values, probs, guess: guess in values,
            lambda rng, values, probs, guess: (values, probs, float(values[0])),
        ),
    ],
)


def four_rows(at: float, other: float, y: Array, p: list[float]) -> tuple[Any, ...]:
    """A table of four rows, in which only the second has another `x` than `at`."""
    return np.array([at, other, at, at]), np.resize(y, 4) + np.arange(4), np.array(p), at


def with_repeated_pair(rng: Generator, x: Array, y: Array, p: Array, at: float) -> tuple[Any, ...]:
    x, y, p, at = four_rows(at, at + 1, y, UNEVEN)
    return x, np.array([y[0], y[1], y[0] + 5, y[0]]), p, at


BEST_GUESS = Corners(
    "best_guess",
    [
        Corner(
            "a single row has this `x`",
            lambda x, y, p, at: np.sum(x == at) == 1,
            lambda rng, x, y, p, at: (np.append(x[1:], 7), y, p, 7.0),
        ),
        Corner("all rows have this `x`", lambda x, y, p, at: np.all(x == at)),
        Corner(
            "the table has a single row",
            lambda x, y, p, at: len(x) == 1,
            lambda rng, x, y, p, at: (np.array([at]), y[:1], np.ones(1), at),
        ),
        Corner(
            "`at` is 0",
            lambda x, y, p, at: at == 0,
            lambda rng, x, y, p, at: four_rows(0.0, 1, y, UNEVEN),
        ),
        Corner(
            "`at` is negative",
            lambda x, y, p, at: at < 0,
            lambda rng, x, y, p, at: four_rows(-1.0, 1, y, UNEVEN),
        ),
        Corner(
            "another `x` is close to `at`",
            lambda x, y, p, at: any(0 < gap < 0.01 for gap in np.abs(x - at)),
            lambda rng, x, y, p, at: four_rows(1000.001, 1000.002, y, UNEVEN),
        ),
        Corner(
            "a pair `(x, y)` repeats",
            lambda x, y, p, at: len(set(y[x == at])) < np.sum(x == at),
            with_repeated_pair,
        ),
        Corner(
            "a row has probability 0",
            lambda x, y, p, at: 0 in p,
            lambda rng, x, y, p, at: four_rows(at, at + 1, y, [0, 0.5, 0.2, 0.3]),
        ),
        Corner(
            "`at` is unlikely",
            lambda x, y, p, at: p[x == at].sum() <= 0.05,
            lambda rng, x, y, p, at: four_rows(at, at + 1, y, [0.01, 0.95, 0.03, 0.01]),
        ),
        Corner(
            "the best guess is negative",
            lambda x, y, p, at: p[x == at] @ y[x == at] < 0,
            lambda rng, x, y, p, at: (x, y - 9, p, at),
        ),
    ],
)

"""Corners of problem 3. Some value of a training table is always known."""

from typing import Any

import numpy as np
from numpy.random import Generator

from grader import Corner, Corners

from ...solution.splits import Array
from .splits import has_repeats

DEEP = 6  # enough to part any two rows of a small table


def has_inseparable_rows(X: Array, y: Array, through_holes: bool) -> bool:
    """Whether two rows with different labels agree wherever both are known."""
    gaps = np.abs(X[:, None] - X)
    agree = ~(gaps > 0).any(axis=2) & (y[:, None] != y)
    return bool((agree & (np.isnan(gaps).any(axis=2) == through_holes)).any())


def complete(rng: Generator, X: Array) -> Array:
    return np.where(np.isnan(X), rng.uniform(-1, 1, X.shape).round(2), X)


def with_equal_rows(rng: Generator, X: Array, y: Array, depth: int) -> tuple[Any, ...]:
    return np.resize(complete(rng, X[:2]), (5, X.shape[1])), np.array([1.0, 7, 2, 9, 4]), 3


def with_rows_hidden_by_holes(rng: Generator, X: Array, y: Array, depth: int) -> tuple[Any, ...]:
    """Three pairs of rows, each of which ends up in a node with nothing to split on."""
    X = np.array([[0, 0], [0, np.nan], [1, 1], [np.nan, 1], [2, np.nan], [2, np.nan]])
    return X + rng.integers(1, 4), np.array([1.0, 2, 11, 12, 21, 22]), 4


def with_holes_in(rng: Generator, X: Array, where: Any) -> Array:
    X = complete(rng, X)
    X[where] = np.nan
    return X


def with_no_gain(rng: Generator, X: Array, y: Array, depth: int) -> tuple[Any, ...]:
    X = rng.permutation(np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]]))
    return X, 3.0 + (X[:, 0] != X[:, 1]), 2


def no_split_gains(X: Array, y: Array, depth: int) -> bool:
    sides = (y[x <= cut] for x in X.T for cut in x[~np.isnan(x)])
    return all(np.isclose(side.mean(), y.mean()) for side in sides)


FIT_TREE = Corners(
    "fit_tree",
    [
        Corner("`X` has holes", lambda X, y, depth: np.isnan(X).any()),
        Corner(
            "equal rows have different labels",
            lambda X, y, depth: has_inseparable_rows(X, y, through_holes=False),
            with_equal_rows,
        ),
        Corner(
            "rows with different labels differ only in their holes",
            lambda X, y, depth: has_inseparable_rows(X, y, through_holes=True),
            with_rows_hidden_by_holes,
        ),
        Corner(
            "a column of `X` is empty",
            lambda X, y, depth: np.isnan(X).all(axis=0).any(),
            lambda rng, X, y, depth: (with_holes_in(rng, X, np.s_[:, rng.integers(2)]), y, depth),
        ),
        Corner(
            "a column of `X` has a single known value",
            lambda X, y, depth: len(X) > 1 and 1 in np.sum(~np.isnan(X), axis=0),
            lambda rng, X, y, depth: (with_holes_in(rng, X, np.s_[1:, 0]), y, depth),
        ),
        Corner(
            "a training row is empty",
            lambda X, y, depth: np.isnan(X).all(axis=1).any(),
            lambda rng, X, y, depth: (with_holes_in(rng, X, 0), y, depth),
        ),
        Corner(
            "a column of `X` is constant",
            lambda X, y, depth: 0 in np.ptp(X, axis=0),
            lambda rng, X, y, depth: (np.c_[np.ones(len(X)), complete(rng, X)], y, depth),
        ),
        Corner(
            "a column of `X` has ties",
            lambda X, y, depth: any(has_repeats(x[~np.isnan(x)]) for x in X.T),
            lambda rng, X, y, depth: (
                np.c_[np.arange(len(X)) % 2, np.arange(len(X)) // 2] * 1.0,
                y,
                depth,
            ),
        ),
        Corner(
            "there is a single training row",
            lambda X, y, depth: len(X) == 1,
            lambda rng, X, y, depth: (complete(rng, X[:1]), y[:1], depth),
        ),
        Corner(
            "there is a single feature",
            lambda X, y, depth: X.shape[1] == 1,
            lambda rng, X, y, depth: (complete(rng, X[:, :1]), y, depth),
        ),
        Corner("no first split lowers the loss", no_split_gains, with_no_gain),
        Corner(
            "all labels are equal",
            lambda X, y, depth: np.ptp(y) == 0,
            lambda rng, X, y, depth: (complete(rng, X), np.full(len(y), 4.0), depth),
        ),
        Corner(
            "all labels are 0",
            lambda X, y, depth: not y.any(),
            lambda rng, X, y, depth: (complete(rng, X), 0 * y, depth),
        ),
        Corner(
            "the labels are negative",
            lambda X, y, depth: y.max() < 0,
            lambda rng, X, y, depth: (complete(rng, X), -y, depth),
        ),
        Corner(
            "`max_depth` is 0",
            lambda X, y, depth: depth == 0,
            lambda rng, X, y, depth: (complete(rng, X), y, 0),
        ),
        Corner(
            "the rows run out before `max_depth`",
            lambda X, y, depth: len(X) <= depth,
            lambda rng, X, y, depth: (complete(rng, X[:3]), y[:3], DEEP),
        ),
    ],
)

PREDICT_TREE = Corners(
    "predict_tree",
    [
        Corner("`X` has holes", lambda tree, X: np.isnan(X).any()),
        Corner("a row of `X` is empty", lambda tree, X: np.isnan(X).all(axis=1).any()),
        Corner("a column of `X` is empty", lambda tree, X: np.isnan(X).all(axis=0).any()),
        Corner("`X` has a single row", lambda tree, X: len(X) == 1),
        Corner("a value lies far from the training rows", lambda tree, X: np.any(np.abs(X) > 50)),
    ],
)


def mostly_missing(rng: Generator, x: Array, w: Array, cut: float) -> tuple[Any, ...]:
    x = np.full(len(x), np.nan)
    x[-2:] = cut - 1, cut + 1
    return x, w, cut


ROUTE = Corners(
    "route",
    [
        Corner("a value is missing", lambda x, w, cut: np.isnan(x).any()),
        Corner("no value is missing", lambda x, w, cut: not np.isnan(x).any()),
        Corner("several values are missing", lambda x, w, cut: np.isnan(x).sum() > 1),
        Corner(
            "most values are missing", lambda x, w, cut: np.isnan(x).mean() > 0.5, mostly_missing
        ),
        Corner("`x` has ties", lambda x, w, cut: has_repeats(x[~np.isnan(x)])),
        Corner(
            "`cut` is negative",
            lambda x, w, cut: cut < 0,
            lambda rng, x, w, cut: (x - cut - 1.5, w, -1.5),
        ),
        Corner("`cut` is 0", lambda x, w, cut: cut == 0, lambda rng, x, w, cut: (x - cut, w, 0.0)),
        Corner(
            "a known value is 0",
            lambda x, w, cut: 0 in x,
            lambda rng, x, w, cut: (x - np.nanmin(x), w, float(cut - np.nanmin(x))),
        ),
    ],
)

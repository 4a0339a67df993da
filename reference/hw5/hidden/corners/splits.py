"""Corners of problem 2. No weight is 0 or tiny, and no label is far from 0."""

from typing import Any

import numpy as np
from numpy.random import Generator

from grader import Corner, Corners, from_recipe

from ...public.trees import unexplained
from ...solution.splits import Array, Sums, best_split
from ..splits import sums


def has_repeats(values: Array) -> bool:
    return len(np.unique(values, axis=0)) < len(values)


def with_last(values: Array, last: float) -> Array:
    return np.append(values[:-1], last)


def lopsided(w: Array) -> Array:
    """One point has nearly all the weight."""
    return with_last(np.full(len(w), 0.01), round(1 - 0.01 * (len(w) - 1), 2))


LEAF_VALUE = Corners(
    "leaf_value",
    [
        Corner("there is a single point", lambda y, w: len(y) == 1),
        Corner("the weights sum to more than 1", lambda y, w: w.sum() > 1 + 1e-9),
        Corner(
            "the weights sum to less than 1",
            lambda y, w: w.sum() < 1 - 1e-9,
            lambda rng, y, w: (y[:3], rng.permutation([0.1, 0.2, 0.4])[: len(y)]),
        ),
        Corner(
            "the result is negative",
            lambda y, w: w @ y < 0,
            lambda rng, y, w: (-np.abs(y) - 1, w),
        ),
        Corner("a label is 0", lambda y, w: 0 in y, lambda rng, y, w: (with_last(y, 0), w)),
        Corner(
            "a label repeats",
            lambda y, w: has_repeats(y),
            lambda rng, y, w: (with_last(y, y[0]), w),
        ),
        Corner(
            "all labels are equal",
            lambda y, w: np.ptp(y) == 0,
            lambda rng, y, w: (np.full(len(y), 2.5), w),
        ),
    ],
)

SPLIT_LOSS = Corners(
    "split_loss",
    [
        Corner("`x` has ties", lambda x, y, w, cut: has_repeats(x)),
        Corner("`x` is unsorted", lambda x, y, w, cut: np.any(np.diff(x) < 0)),
        Corner(
            "a side has a single point",
            lambda x, y, w, cut: 1 in (np.sum(x < cut), np.sum(x > cut)),
            lambda rng, x, y, w, cut: (with_last(x, x.max() + 1), y, w, float(x.max() + 0.5)),
        ),
        Corner("`cut` is negative", lambda x, y, w, cut: cut < 0),
        Corner(
            "`cut` is 0",
            lambda x, y, w, cut: cut == 0,
            lambda rng, x, y, w, cut: (x - cut, y, w, 0.0),
        ),
        Corner(
            "a label is 0",
            lambda x, y, w, cut: 0 in y,
            lambda rng, x, y, w, cut: (x, np.where(x == x.min(), 0, y), w, cut),
        ),
        Corner(
            "the labels on a side are all 0",
            lambda x, y, w, cut: not (y[x < cut].any() and y[x > cut].any()),
            lambda rng, x, y, w, cut: (x, np.where(x < cut, 0, y), w, cut),
        ),
        Corner(
            "all labels are equal",
            lambda x, y, w, cut: np.ptp(y) == 0,
            lambda rng, x, y, w, cut: (x, np.full(len(y), 3.0), w, cut),
        ),
    ],
)


def least_gap(x: Array) -> float:
    return float(np.diff(np.unique(x)).min())


CANDIDATE_CUTS = Corners(
    "candidate_cuts",
    [
        Corner("`x` has ties", has_repeats, lambda rng, x: (np.append(x, [x.min(), x.max()]),)),
        Corner(
            "a value stands three times or more",
            lambda x: np.unique(x, return_counts=True)[1].max() > 2,
            lambda rng, x: (np.append(x, [x[0], x[0]]),),
        ),
        Corner("`x` is unsorted", lambda x: np.any(np.diff(x) < 0)),
        Corner("there are only two distinct values", lambda x: len(np.unique(x)) == 2),
        Corner("a value is negative", lambda x: x.min() < 0, lambda rng, x: (x - x.max() - 1,)),
        Corner("a value is 0", lambda x: 0 in x, lambda rng, x: (x - x.min(),)),
        Corner(
            "a midpoint is 0",
            lambda x: 0 in np.unique(x)[:-1] + np.unique(x)[1:],
            lambda rng, x: (x - np.unique(x)[:2].mean(),),
        ),
        Corner(
            "two values are close together",
            lambda x: least_gap(x) < 0.01,
            lambda rng, x: ((1000 + np.append(x, x[0] + 0.5) / 1000).round(4),),
        ),
    ],
)


def side_with(labels: list[float], side: Sums) -> tuple[float, ...]:
    """The sums of a side of the same weight, which these labels share evenly."""
    return sums(np.array(labels), np.full(len(labels), side[0] / len(labels)))


LOSS_FROM_SUMS = Corners(
    "loss_from_sums",
    [
        Corner(
            "a side's labels are all equal",
            lambda *sides: any(abs(W * Q - P**2) < 1e-9 for W, P, Q in sides),
            lambda rng, left, right: (left, side_with([3], right)),
        ),
        Corner(
            "a side's $P$ is negative",
            lambda left, right: min(left[1], right[1]) < 0,
            lambda rng, left, right: (side_with([-4, 1], left), side_with([-3, -1], right)),
        ),
        Corner(
            "a side's $P$ is 0",
            lambda left, right: 0 in (left[1], right[1]),
            lambda rng, left, right: (side_with([-2, 2], left), side_with([-1, 1], right)),
        ),
        Corner(
            "a side's $Q$ is 0",
            lambda left, right: 0 in (left[2], right[2]),
            lambda rng, left, right: (side_with([0], left), right),
        ),
        Corner(
            "a side has little weight",
            lambda left, right: min(left[0], right[0]) <= 0.02,
            lambda rng, left, right: (
                side_with([1, 4], (0.02, 0, 0)),
                side_with([-1, 2], (0.98, 0, 0)),
            ),
        ),
    ],
)


def moving(label: float, left: Sums, right: Sums, w: float, y: float) -> tuple[Any, ...]:
    """The same move, had the point this label."""
    change = np.array([0, w * (label - y), w * (label**2 - y**2)])
    return left, tuple((right + change).round(6).tolist()), w, label


MOVE_POINT = Corners(
    "move_point",
    [
        Corner("`y` is 0", lambda left, right, w, y: y == 0, lambda rng, *move: moving(0.0, *move)),
        Corner(
            "`y` is negative",
            lambda left, right, w, y: y < 0,
            lambda rng, *move: moving(-2.0, *move),
        ),
        Corner(
            "a side's $P$ ends up negative",
            lambda left, right, w, y: min(left[1] + w * y, right[1] - w * y) < 0,
            lambda rng, left, right, w, y: (
                *((W, -P, Q) for W, P, Q in (left, right)),
                w,
                -y,
            ),
        ),
        Corner(
            "the point is heavier than the rest of its side",
            lambda left, right, w, y: 2 * w > right[0],
        ),
    ],
)

SPLIT_LOSSES = Corners(
    "split_losses",
    [
        Corner("there are only two points", lambda y, w: len(y) == 2),
        Corner("a label is negative", lambda y, w: y.min() < 0),
        Corner(
            "a label is 0",
            lambda y, w: 0 in y,
            lambda rng, y, w: (np.where(np.arange(len(y)) % 2, y, 0), w),
        ),
        Corner(
            "two neighbours have the same label",
            lambda y, w: 0 in np.diff(y),
            lambda rng, y, w: (np.append(y[0], y[:-1]), w),
        ),
        Corner(
            "all labels are equal",
            lambda y, w: np.ptp(y) == 0,
            lambda rng, y, w: (np.full(len(y), 3.0), w),
        ),
        Corner(
            "one point has nearly all the weight",
            lambda y, w: w.max() > 0.9,
            lambda rng, y, w: (y, lopsided(w)),
        ),
    ],
)


def plain_table(rng: Generator, rows: int, columns: int = 2) -> Array:
    """With no ties, so that a case made from it lies in few corners."""
    return np.array([rng.permutation(rows) for _ in range(columns)]).T + 1.0


def sizes_of_best_sides(X: Array, y: Array, w: Array) -> tuple[int, int]:
    feature, cut, _ = best_split(X, y, w)
    return int(np.sum(X[:, feature] < cut)), int(np.sum(X[:, feature] > cut))


def with_outlier(rng: Generator, y: Array, w: Array, rank: int) -> tuple[Any, ...]:
    """The best cut parts the row that has this rank in the one column from all the rest."""
    X = plain_table(rng, len(y), 1)
    return X, np.where(X[:, 0] == np.sort(X[:, 0])[rank], 60, y), w


def centred_on_best_cut(rng: Generator, X: Array, y: Array, w: Array) -> tuple[Any, ...]:
    X = plain_table(rng, len(y))
    return X - best_split(X, y, w)[1], y, w


def with_clean_step(rng: Generator, X: Array, y: Array, w: Array) -> tuple[Any, ...]:
    """In the first column, so that a search must hold on to a loss of 0."""
    X = plain_table(rng, len(y), 3)
    return X, 4.0 * (X[:, 0] > 2), w


def with_equal_rows(rng: Generator, X: Array, y: Array, w: Array) -> tuple[Any, ...]:
    X = plain_table(rng, len(y))
    X[y.argmax()] = X[y.argmin()]
    return X, y, w


def with_many_values(rng: Generator, *table: Array) -> tuple[Any, ...]:
    """The best cut lies so near one end that a search over quantiles steps past it."""
    recipe = """
        X = rng.permutation(250)[:, None] / 10
        y, w = rng.normal(size=250).round(1) + 40 * (X[:, 0] < 0.15), np.full(250, 0.004)
    """
    return tuple(from_recipe(rng, "X y w", recipe))


def nothing_gains(X: Array, y: Array, w: Array) -> bool:
    return best_split(X, y, w)[2] > unexplained(y, w, np.zeros(len(y))) - 1e-9


BEST_SPLIT = Corners(
    "best_split",
    [
        Corner("a column has ties", lambda X, y, w: any(map(has_repeats, X.T))),
        Corner("a column is constant", lambda X, y, w: 0 in np.ptp(X, axis=0)),
        Corner("two rows of `X` are equal", lambda X, y, w: has_repeats(X), with_equal_rows),
        Corner("no split lowers the loss", nothing_gains),
        Corner("there are only two rows", lambda X, y, w: len(X) == 2),
        Corner("there is a single feature", lambda X, y, w: X.shape[1] == 1),
        Corner(
            "there are as many features as rows",
            lambda X, y, w: X.shape[1] == len(X),
            lambda rng, X, y, w: (plain_table(rng, len(y), len(y)), y, w),
        ),
        Corner(
            "there are more features than rows",
            lambda X, y, w: X.shape[1] > len(X),
            lambda rng, X, y, w: (plain_table(rng, len(y), len(y) + 1), y, w),
        ),
        Corner(
            "a column has hundreds of distinct values",
            lambda X, y, w: len(np.unique(X[:, 0])) >= 200,
            with_many_values,
        ),
        Corner(
            "two features are the same",
            lambda X, y, w: has_repeats(X.T),
            lambda rng, X, y, w: (plain_table(rng, len(y), 1).repeat(2, axis=1), y, w),
        ),
        Corner(
            "the best cut leaves a single row on its left",
            lambda X, y, w: sizes_of_best_sides(X, y, w)[0] == 1,
            lambda rng, X, y, w: with_outlier(rng, y, w, 0),
        ),
        Corner(
            "the best cut leaves a single row on its right",
            lambda X, y, w: sizes_of_best_sides(X, y, w)[1] == 1,
            lambda rng, X, y, w: with_outlier(rng, y, w, -1),
        ),
        Corner(
            "the best cut is at 0", lambda X, y, w: best_split(X, y, w)[1] == 0, centred_on_best_cut
        ),
        Corner(
            "the least loss is 0", lambda X, y, w: best_split(X, y, w)[2] < 1e-9, with_clean_step
        ),
        Corner(
            "all of `X` is negative",
            lambda X, y, w: X.max() < 0,
            lambda rng, X, y, w: (-plain_table(rng, len(y)), y, w),
        ),
        Corner(
            "a column's values are close together",
            lambda X, y, w: least_gap(X) < 0.01,
            lambda rng, X, y, w: ((1000 + plain_table(rng, len(y)) / 2000).round(4), y, w),
        ),
    ],
)

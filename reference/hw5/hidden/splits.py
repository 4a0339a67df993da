"""Hidden checks of problem 2. Labels stay small, since Q - P²/W cancels at a large offset."""

from typing import Any

import numpy as np
from numpy.random import Generator

from grader import Plot, Series, compare, linear_growth, numbers, short_answer

from ..public.trees import judge_split, long_scan
from ..solution.splits import Array

ANSWERS = [
    short_answer("NAIVE_COMPLEXITY", points=2),
    short_answer("POINTS_MOVED", points=2),
    short_answer("FAST_COMPLEXITY", points=1),
]


def weights(rng: Generator, count: int) -> Array:
    """Positive, uneven and short, with a sum of 1."""
    units = 10 if count <= 4 else 100
    marks = np.sort(rng.choice(np.arange(1, units), count - 1, replace=False))
    return np.asarray(np.diff([0, *marks, units]) / units)


def labels(rng: Generator, count: int) -> Array:
    if count <= 4:
        return rng.choice(np.arange(-3.0, 7), count, replace=False)
    return rng.uniform(-4, 8, count).round(1)


def tied_values(rng: Generator, count: int) -> Array:
    """Unsorted, with two distinct values or more, and from three points on a repeat."""
    distinct = rng.choice(np.arange(-12, 20) / 2, max(2, 2 * count // 3), replace=False)
    return rng.permutation(np.resize(distinct, count))


def sums(y: Array, w: Array) -> tuple[float, ...]:
    return tuple(round(float(w @ y**power), 6) for power in range(3))


@compare("leaf_value", points=2, sizes=(1, 2, 3, 4, 7, 12))
def leaf_value_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """leaf_value is right for uneven weights with any sum"""
    return labels(rng, size), rng.integers(1, 9, size) / (1 if size % 2 else 10)


@compare("split_loss", points=2, sizes=(2, 3, 4, 6, 9, 14))
def split_loss_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """split_loss is right for unsorted points with uneven weights"""
    x = tied_values(rng, size)
    return x, labels(rng, size), weights(rng, size), float(rng.choice(x[x < x.max()]) + 0.25)


@compare("candidate_cuts", points=2)
def candidate_cuts_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """candidate_cuts is right for unsorted, repeated and close values"""
    return (tied_values(rng, size) / (1000 if size == 9 else 1),)


@compare("loss_from_sums", points=3, sizes=(3, 4, 4, 6, 9, 14))
def loss_from_sums_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """loss_from_sums is right for other sums"""
    y, w, at = labels(rng, size), weights(rng, size), rng.integers(1, size)
    return sums(y[:at], w[:at]), sums(y[at:], w[at:])


@compare("move_point", points=2, sizes=(3, 4, 4, 6, 9), returns=("left", "right"))
def move_point_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """move_point updates all three sums on both sides"""
    y, w, at = labels(rng, size), weights(rng, size), rng.integers(1, size - 1)
    return sums(y[:at], w[:at]), sums(y[at:], w[at:]), float(w[at]), float(y[at])


def loss_plot(value: Any, expected: Array, y: Array, w: Array) -> Plot:
    losses = numbers(value, (None,))[: 2 * len(y)]
    return Plot(
        "Loss against cut",
        f"Your loss and the right one at each cut of {len(y)} points.",
        "points left of the cut",
        "loss",
        [
            Series("yours", range(1, len(losses) + 1), losses),
            Series("right", range(1, len(y)), expected, role="expected"),
        ],
    )


@compare("split_losses", points=2, sizes=(2, 3, 4, 6, 9, 14, 30), plot=loss_plot)
def split_losses_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """split_losses is right at every cut, with uneven weights"""
    return labels(rng, size), weights(rng, size)


@linear_growth("split_losses", points=4)
def split_losses_growth(rng: Generator, size: int) -> tuple[Any, ...]:
    """The cost of split_losses grows linearly"""
    return long_scan(rng, size)


@compare("best_split", points=2, sizes=(2, 3, 4, 5, 7, 10, 16), judge=judge_split, corners=False)
def best_split_distinct(rng: Generator, size: int) -> tuple[Any, ...]:
    """best_split finds the least loss among several unsorted features"""
    X = np.array([rng.permutation(size) for _ in range(min(4, size // 2))]).T * 1.5 - 2
    y = labels(rng, size)
    if size >= 7:  # the best feature is each of the first, the last and one between
        y += 20 * (X[:, {7: 0, 10: -1}.get(size, 2)] > rng.integers(0, 5))
    scale = 100 if size == 16 else 1  # once, even the least loss is far above any round guess
    return X, (scale * y.round(1)).round(1), weights(rng, size)


@compare("best_split", points=1, sizes=(3, 4, 5, 8, 12), judge=judge_split)
def best_split_ties(rng: Generator, size: int) -> tuple[Any, ...]:
    """best_split copes with tied values, constant columns and other awkward tables"""
    columns = [np.full(size, 2.0), tied_values(rng, size), rng.permutation(size) % 2]
    y = labels(rng, size)
    if size % 2:  # sorted labels, so that a cut inside the constant column would be the best
        y, columns[1] = np.sort(y), np.arange(size) % 2
    return (
        np.array(columns[: 2 + (size in (8, 12))][:: 1 if size < 8 else -1]).T,
        y,
        weights(rng, size),
    )


@compare("best_split", points=1, sizes=(2, 3, 4), judge=judge_split, corners=False)
def best_split_no_gain(rng: Generator, size: int) -> tuple[Any, ...]:
    """best_split returns a split even where none lowers the loss"""
    if size < 4:
        return (
            tied_values(rng, size)[:, None],
            np.full(size, rng.integers(1, 5) * 1.0),
            weights(rng, size),
        )
    X = rng.permutation(np.array([[0.0, 0], [0, 1], [1, 0], [1, 1]]))
    return X, (X[:, 0] != X[:, 1]) * float(rng.integers(1, 5)), np.full(4, 0.25)

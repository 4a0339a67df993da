"""Problem 2: the loss of a regression tree's split, and the search for the best one."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Sums = tuple[Any, Any, Any]  # (W, P, Q): numbers, or vectors of them

NAIVE_COMPLEXITY = "O(n^2)"
POINTS_MOVED = (1, 0)
FAST_COMPLEXITY = "O(n)"


def leaf_value(y: Array, w: Array) -> float:
    return float(np.dot(w, y) / np.sum(w))


def split_loss(x: Array, y: Array, w: Array, cut: float) -> float:
    x, y, w = np.asarray(x), np.asarray(y), np.asarray(w)
    sides = (x < cut, x >= cut)
    return float(sum(w[side] @ (y[side] - leaf_value(y[side], w[side])) ** 2 for side in sides))


def candidate_cuts(x: Array) -> Array:
    values = np.unique(x)
    return np.asarray((values[:-1] + values[1:]) / 2)


def loss_from_sums(left: Sums, right: Sums) -> Any:
    return sum(Q - P**2 / W for W, P, Q in (left, right))


def move_point(left: Sums, right: Sums, w: float, y: float) -> tuple[Sums, Sums]:
    point = np.array([w, w * y, w * y**2])
    return tuple(np.add(left, point)), tuple(np.subtract(right, point))


def split_losses(y: Array, w: Array) -> Array:
    y = y - np.mean(y)  # the loss stays the same, and Q - P²/W no longer cancels
    terms = np.array([w, w * y, w * y**2])
    left = np.cumsum(terms, axis=1)[:, :-1]
    right = np.cumsum(terms[:, ::-1], axis=1)[:, ::-1][:, 1:]
    return np.asarray(loss_from_sums(tuple(left), tuple(right)))


def best_split(X: Array, y: Array, w: Array) -> tuple[int, float, float]:
    y, w = np.asarray(y), np.asarray(w)
    splits = []
    for feature, x in enumerate(np.transpose(X)):
        order = np.argsort(x)
        between_distinct = np.diff(x[order]) > 0
        if between_distinct.any():
            losses = np.compress(between_distinct, split_losses(y[order], w[order]))
            best = np.argmin(losses)
            splits.append((feature, float(candidate_cuts(x)[best]), float(losses[best])))
    return min(splits, key=lambda split: split[-1])

"""A point with a hole goes both ways, in the proportions of the known points."""

from typing import Any

import numpy as np

from ..solution.splits import Array
from ._branching import grow, predict_tree

__all__ = ["fit_tree", "predict_tree"]


def shares(x: Array, y: Array, w: Array, cut: float) -> list[float]:
    left, right = w[x < cut].sum(), w[x >= cut].sum()
    return [left / (left + right), right / (left + right)]


def fit_tree(X: Array, y: Array, max_depth: int) -> Any:
    return grow(X, y, np.ones(len(y)), max_depth, shares)

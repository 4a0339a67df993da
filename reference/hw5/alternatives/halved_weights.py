"""A point with a hole goes both ways, with half its weight."""

from typing import Any

import numpy as np

from ..solution.splits import Array
from ._branching import grow, predict_tree

__all__ = ["fit_tree", "predict_tree"]


def shares(x: Array, y: Array, w: Array, cut: float) -> list[float]:
    return [0.5, 0.5]


def fit_tree(X: Array, y: Array, max_depth: int) -> Any:
    return grow(X, y, np.ones(len(y)), max_depth, shares)

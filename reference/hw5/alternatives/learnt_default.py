"""A point with a hole goes to the side where the training holes cost less."""

from typing import Any

import numpy as np

from ..solution.splits import Array, split_loss
from ._branching import grow, predict_tree

__all__ = ["fit_tree", "predict_tree"]


def shares(x: Array, y: Array, w: Array, cut: float) -> list[float]:
    left, right = (split_loss(np.nan_to_num(x, nan=cut + step), y, w, cut) for step in (-1, 1))
    return [1, 0] if left < right else [0, 1]


def fit_tree(X: Array, y: Array, max_depth: int) -> Any:
    return grow(X, y, np.ones(len(y)), max_depth, shares)

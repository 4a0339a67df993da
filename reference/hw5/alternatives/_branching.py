"""Trees that leave holes in place, and differ in where a point with a hole goes."""

from collections.abc import Callable
from typing import Any

import numpy as np

from ..solution.splits import Array, best_split, leaf_value

Shares = Callable[[Array, Array, Array, float], list[float]]  # of a hole: left, right, third


def memberships(x: Array, cut: float, shares: list[float]) -> list[Array]:
    known = (x < cut, x >= cut, np.zeros(len(x)))
    return [np.where(np.isnan(x), share, side) for share, side in zip(shares, known, strict=False)]


def grow(X: Array, y: Array, w: Array, depth: int, choose_shares: Shares) -> Any:
    options = []
    for feature, x in enumerate(X.T if depth else ()):
        known = ~np.isnan(x)
        if len(np.unique(x[known])) > 1:
            _, cut, loss = best_split(x[known, None], y[known], w[known])
            unsplit = w[known] @ (y[known] - leaf_value(y[known], w[known])) ** 2
            options.append((unsplit - loss, feature, cut))
    if not options:
        return leaf_value(y, w)
    _, feature, cut = max(options)
    shares = choose_shares(X[:, feature], y, w, cut)
    children = [
        grow(X[part > 0], y[part > 0], (w * part)[part > 0], depth - 1, choose_shares)
        if part.any()
        else leaf_value(y, w)
        for part in memberships(X[:, feature], cut, shares)
    ]
    return feature, cut, shares, children


def predict_tree(tree: Any, X: Array) -> Any:
    if not isinstance(tree, tuple):
        return np.full(len(X), tree)
    feature, cut, shares, children = tree
    parts = memberships(X[:, feature], cut, shares)
    return sum(part * predict_tree(child, X) for part, child in zip(parts, children, strict=True))

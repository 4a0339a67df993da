"""Problem 3: regression trees on data with holes, by median imputation or halved weights."""

from typing import Any

import numpy as np

from .splits import Array, best_split

Node = Any  # a leaf's value, or (feature, cut, left, right)
Tree = tuple[Array, Node]  # the columns' medians, and the root


def fit_tree(X: Array, y: Array, max_depth: int) -> Tree:
    known = (column[~np.isnan(column)] for column in X.T)
    medians = np.array([np.median(values) if values.size else 0.0 for values in known])
    return medians, grow(np.where(np.isnan(X), medians, X), y, max_depth)


def grow(X: Array, y: Array, depth: int) -> Node:
    if depth == 0 or np.all(X[0] == X):
        return float(np.mean(y))
    feature, cut, _ = best_split(X, y, np.full(len(y), 1 / len(y)))
    left = X[:, feature] < cut
    return feature, cut, grow(X[left], y[left], depth - 1), grow(X[~left], y[~left], depth - 1)


def predict_tree(tree: Tree, X: Array) -> Array:
    medians, root = tree
    return descend(root, np.where(np.isnan(X), medians, X))


def descend(node: Node, X: Array) -> Array:
    if not isinstance(node, tuple):
        return np.full(len(X), node)
    feature, cut, left, right = node
    return np.where(X[:, feature] < cut, descend(left, X), descend(right, X))


def route(x: Array, w: Array, cut: float) -> tuple[Array, Array]:
    share_left = np.where(np.isnan(x), 0.5, np.less(x, cut))
    return w * share_left, w * (1 - share_left)

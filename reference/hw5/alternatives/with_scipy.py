"""A complete solution with scipy and column vectors, which imputes a constant."""

from collections import namedtuple
from typing import Any

import numpy as np
from scipy.linalg import cho_factor, cho_solve
from scipy.spatial.distance import cdist

PERIOD_CORRELATIONS = np.ones((3, 1))
PREDICTIONS = np.array([[1, 2, 3, 2, 1, 2, 3, 2.0000001]])
NAIVE_COMPLEXITY = r"$\mathcal{O}(N^{2})$"
POINTS_MOVED = np.array([True, False])
FAST_COMPLEXITY = r"\Theta(n - 1)"

Branch = namedtuple("Branch", "feature cut low high")


def correlation(kernel: Any, x: Any, z: Any) -> Any:
    both = np.concatenate([x, z])
    covariance = kernel(both, both)
    scale = np.diag(np.diag(covariance) ** -0.5)
    return np.asmatrix(scale @ covariance @ scale)[: len(x), len(x) :]


def condition(rho: Any, s: Any, y: Any) -> Any:
    return np.array([rho * y]), np.array([[s * (1 - rho) * (1 + rho)]])


def periodic_kernel(x: Any, z: Any, p: Any) -> Any:
    return np.exp(-2 * np.sin(np.pi / p * cdist(x.reshape(-1, 1), z.reshape(-1, 1))) ** 2)


def gp_predict(kernel: Any, x_train: Any, y_train: Any, x_test: Any) -> Any:
    factor = cho_factor(kernel(x_train, x_train) + 1e-9 * np.eye(len(x_train)))
    cross = kernel(x_train, x_test)
    mean = cross.T @ cho_solve(factor, y_train.reshape(-1, 1))
    variance = kernel(x_test, x_test).diagonal() - (cross * cho_solve(factor, cross)).sum(axis=0)
    return [mean, variance.reshape(-1, 1)]


def symmetric_kernel(base: Any, x: Any, z: Any) -> Any:
    return sum(base(a * x, b * z) for a in (1, -1) for b in (1, -1)) / 2


def leaf_value(y: Any, w: Any) -> Any:
    return np.linalg.lstsq(np.sqrt(w)[:, None], np.sqrt(w) * y, rcond=None)[0]


def split_loss(x: Any, y: Any, w: Any, cut: Any) -> Any:
    sides = np.column_stack([x < cut, x >= cut])
    left, right = (np.array([w, w * y, w * y * y]) @ sides).T
    return loss_from_sums(tuple(left), tuple(right))


def candidate_cuts(x: Any) -> Any:
    return np.convolve(np.unique(x), [0.5, 0.5], mode="valid").reshape(-1, 1)


def loss_from_sums(left: Any, right: Any) -> Any:
    W, P, Q = np.array([left, right]).T
    return (Q - P * P / W).sum()


def move_point(left: Any, right: Any, w: Any, y: Any) -> Any:
    change = np.array([w, w * y, w * y * y])
    return [list(change + left), list(right - change)]


def split_losses(y: Any, w: Any) -> Any:
    def prefix_losses(y: Any, w: Any) -> Any:
        return np.cumsum(w * y * y) - np.cumsum(w * y) ** 2 / np.cumsum(w)

    return prefix_losses(y, w)[:-1] + prefix_losses(y[::-1], w[::-1])[-2::-1]


def best_split(X: Any, y: Any, w: Any) -> Any:
    best = np.array([0, 0, np.inf])
    for feature in reversed(range(X.shape[1])):
        order = X[:, feature].argsort()
        x = X[order, feature]
        losses = np.where(x[1:] > x[:-1], split_losses(y[order], w[order]), np.inf)
        if losses.min() < best[2]:  # the cut is a data value, to be read as <
            best = np.array([feature, x[losses.argmin() + 1], losses.min()])
    return best


def fit_tree(X: Any, y: Any, max_depth: Any) -> Any:
    X = np.nan_to_num(X, nan=0.0)
    if max_depth == 0 or len(np.unique(X, axis=0)) == 1:
        return y.mean()
    feature, cut, _ = best_split(X, y, np.full(len(y), 1 / len(y)))
    low = X[:, int(feature)] < cut
    return Branch(int(feature), cut, *(fit_tree(X[s], y[s], max_depth - 1) for s in (low, ~low)))


def predict_tree(tree: Any, X: Any) -> Any:
    if not isinstance(tree, Branch):
        return np.full((len(X), 1), tree)
    low = np.nan_to_num(X[:, [tree.feature]], nan=0.0) < tree.cut
    return np.where(low, predict_tree(tree.low, X), predict_tree(tree.high, X))


def route(x: Any, w: Any, cut: Any) -> Any:
    right = w * (x > cut)
    return np.vstack([w - right, right])

"""A complete solution in whole-array numpy, which resamples in proportion to cost."""

from typing import Any

import numpy as np

SAMPLES_NEEDED = "O(2ⁿ)"
LABEL_ENTROPY = 1.0


def cost(y: Any) -> Any:
    return np.where(y == 1, 1.0, 0.1)


def asymmetric_loss(p: Any, y: Any, pred: Any) -> Any:
    return (p * cost(y))[pred != y].sum()


def reweight(p: Any, y: Any) -> Any:
    W = p @ cost(y)
    return p * cost(y) / W, W


def reweighted_error(p: Any, y: Any, pred: Any) -> Any:
    return asymmetric_loss(p, y, pred) / reweight(p, y)[1]


def resample(X: Any, y: Any, rng: Any) -> Any:
    drawn = rng.choice(len(y), size=len(y), p=cost(y) / cost(y).sum())
    return X[drawn], y[drawn]


def train_cost_sensitive(learn: Any, X: Any, y: Any, rng: Any) -> Any:
    X_new, y_new = resample(X, y, rng)
    return learn(X_new, y_new)


def parity_sample(n: Any, N: Any, rng: Any) -> Any:
    X = rng.random((N, n)) < 0.5
    return X, X[:, -1] ^ X[:, -2]


def entropy(y: Any) -> Any:
    shares = np.bincount(y) / len(y)
    return -(shares[shares > 0] * np.log2(shares[shares > 0])).sum()


def information_gain(x: Any, y: Any) -> Any:
    return entropy(y) - sum((x == v).mean() * entropy(y[x == v]) for v in np.unique(x))


def grow_tree(X: Any, y: Any, rng: Any) -> Any:
    if (y == y[0]).all():
        return y[0]
    gains = np.array([information_gain(x, y) if np.ptp(x) else -1 for x in X.T])
    i = rng.choice(np.flatnonzero(np.isclose(gains, gains.max(), rtol=0, atol=1e-10)))
    zero = X[:, i] == 0
    return i, grow_tree(X[zero], y[zero], rng), grow_tree(X[~zero], y[~zero], rng)


def true_error(tree: Any, n: Any) -> Any:
    X = np.arange(2**n)[:, None] >> np.arange(n) & 1

    def labels(tree: Any) -> Any:
        if isinstance(tree, int):
            return tree
        return np.where(X[:, tree[0]], labels(tree[2]), labels(tree[1]))

    return np.mean(labels(tree) != X[:, -2:].sum(axis=1) % 2)


def expected_squared_loss(values: Any, probs: Any, guess: Any) -> Any:
    return probs @ (values - guess) ** 2


def best_guess(x: Any, y: Any, p: Any, at: Any) -> Any:
    return np.average(y, weights=p * (x == at))

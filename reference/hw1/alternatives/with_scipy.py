"""A complete solution with scipy and column vectors, which repeats each positive ten times."""

from typing import Any

import numpy as np
from scipy.special import entr

SAMPLES_NEEDED = r"$\Theta(2^{n-2})$"
LABEL_ENTROPY = np.array([1.0])


def cost(y: Any) -> Any:
    return np.power(10.0, y - 1).reshape(-1, 1)


def asymmetric_loss(p: Any, y: Any, pred: Any) -> Any:
    return (p * np.abs(pred - y)) @ np.ravel(cost(y))


def reweight(p: Any, y: Any) -> Any:
    weights = np.asmatrix(p * np.ravel(cost(y)))
    return weights / weights.sum(), weights.sum(axis=1)


def reweighted_error(p: Any, y: Any, pred: Any) -> Any:
    return np.ravel(reweight(p, y)[0]) @ (pred != y)


def resample(X: Any, y: Any, rng: Any) -> Any:
    copies = 1 + 9 * y
    return np.repeat(X, copies, axis=0), np.repeat(y, copies).astype(float).reshape(-1, 1)


def train_cost_sensitive(learn: Any, X: Any, y: Any, rng: Any) -> Any:
    class Model:
        inner = staticmethod(learn(*resample(X, y, rng)))

        def predict(self, rows: Any) -> Any:
            return self.inner(rows).astype(float).reshape(-1, 1)

    return Model().predict


def parity_sample(n: Any, N: Any, rng: Any) -> Any:
    X = np.random.randint(0, 2, (N, n)).astype(float)
    return X, X[:, -2:].sum(axis=1, keepdims=True) % 2


def entropy(y: Any) -> Any:
    return entr([np.mean(y), 1 - np.mean(y)]).sum() / np.log(2)


def information_gain(x: Any, y: Any) -> Any:
    joint = entr(np.bincount(2 * x + y) / len(y)).sum() / np.log(2)
    return entropy(x) + entropy(y) - joint


def grow_tree(X: Any, y: Any, rng: Any) -> Any:
    if len(np.unique(y)) == 1:
        return float(y[0])
    usable = [i for i in np.random.permutation(X.shape[1]) if 0 < X[:, i].mean() < 1]
    i = max(usable, key=lambda i: round(information_gain(X[:, i], y), 9))
    return (i, *(grow_tree(X[X[:, i] == v], y[X[:, i] == v], rng) for v in (0, 1)))


def true_error(tree: Any, n: Any) -> Any:
    mistakes = 0
    for x in np.ndindex(*[2] * n):
        node = tree
        while not np.isscalar(node):
            node = node[1 + x[node[0]]]
        mistakes += node != sum(x[-2:]) % 2
    return np.array([mistakes / 2**n])


def expected_squared_loss(values: Any, probs: Any, guess: Any) -> Any:
    mean = probs @ values
    return probs @ values**2 - 2 * guess * mean + guess**2


def best_guess(x: Any, y: Any, p: Any, at: Any) -> Any:
    root = np.sqrt(p[x == at])
    return np.linalg.lstsq(root[:, None], root * y[x == at], rcond=None)[0]

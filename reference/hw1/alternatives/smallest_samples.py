"""The fewest rows and the most calls that are allowed, from a generator of its own."""

from typing import Any

import numpy as np

from ..solution.asymmetric import Array, Learner, cost


def resample(X: Array, y: Array, rng: np.random.Generator) -> Any:
    drawn = np.random.default_rng().choice(len(y), len(y) // 20, p=cost(y) / cost(y).sum())
    return X[drawn], y[drawn]


def train_cost_sensitive(learn: Learner, X: Array, y: Array, rng: np.random.Generator) -> Any:
    voters = [learn(*resample(X, y, rng)) for _ in range(200)]
    return lambda rows: np.mean([voter(rows) for voter in voters], axis=0) > 0.5

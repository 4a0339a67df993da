"""Keeps every tenth negative, with no randomness, and learns from one call."""

from typing import Any

import numpy as np

from ..solution.asymmetric import Array, Learner


def resample(X: Array, y: Array, rng: np.random.Generator) -> Any:
    kept = np.concatenate([np.flatnonzero(y == 1), np.flatnonzero(y == 0)[::10]])
    return X[kept], y[kept]


def train_cost_sensitive(learn: Learner, X: Array, y: Array, rng: np.random.Generator) -> Any:
    classifier = learn(*resample(X, y, rng))
    rows = np.unique(X, axis=0)
    table = dict(zip(map(tuple, rows), classifier(rows), strict=True))
    return lambda rows: [table[tuple(row)] for row in rows]

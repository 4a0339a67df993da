"""Asks the black box about each distinct row by itself."""

from typing import Any

import numpy as np

from ..solution.asymmetric import Array, Learner


def train_cost_sensitive(learn: Learner, X: Array, y: Array, rng: np.random.Generator) -> Any:
    copies = np.where(y == 1, 10, 1)
    classifiers = {}
    for row in np.unique(X, axis=0):
        own = (row == X).all(axis=1) * copies
        classifiers[tuple(row)] = learn(X.repeat(own, axis=0), y.repeat(own))
    return lambda rows: [classifiers[tuple(row)](np.array([row]))[0] for row in rows]

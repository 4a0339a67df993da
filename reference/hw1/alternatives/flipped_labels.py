"""Flips the labels before the black box sees them, and flips its answers back."""

from typing import Any

import numpy as np

from ..solution.asymmetric import Array, Learner, resample


def train_cost_sensitive(learn: Learner, X: Array, y: Array, rng: np.random.Generator) -> Any:
    X_new, y_new = resample(X, y, rng)
    opposite = learn(X_new, 1 - y_new)
    return lambda rows: 1 - opposite(rows)

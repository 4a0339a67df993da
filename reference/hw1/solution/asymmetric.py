"""Problem 1: an asymmetric loss, reduced to plain error under another distribution."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Classifier = Callable[[Array], Array]
Learner = Callable[[Array, Array], Classifier]


def cost(y: Array) -> Array:
    return np.asarray(10.0 ** (np.asarray(y) - 1))


def asymmetric_loss(p: Array, y: Array, pred: Array) -> float:
    return float(np.sum(p * cost(y) * np.not_equal(pred, y)))


def reweight(p: Array, y: Array) -> tuple[Array, float]:
    weighted = p * cost(y)
    W = float(weighted.sum())
    return weighted / W, W


def reweighted_error(p: Array, y: Array, pred: Array) -> float:
    p_new, _ = reweight(p, y)
    return float(np.sum(p_new * np.not_equal(pred, y)))


def resample(X: Array, y: Array, rng: np.random.Generator) -> tuple[Array, Array]:
    kept = rng.random(len(y)) < cost(y)
    return np.asarray(X)[kept], np.asarray(y)[kept]


def train_cost_sensitive(
    learn: Learner, X: Array, y: Array, rng: np.random.Generator
) -> Classifier:
    return learn(*resample(X, y, rng))

"""Problem 1: kernels, and prediction with a zero-mean Gaussian process."""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Kernel = Callable[[Array, Array], Array]

PERIOD_CORRELATIONS = (1, 1, 1)
PREDICTIONS = (1, 2, 3, 2, 1, 2, 3, 2)


def correlation(kernel: Kernel, x: Array, z: Array) -> Array:
    variances = np.outer(np.diag(kernel(x, x)), np.diag(kernel(z, z)))
    return np.asarray(kernel(x, z) / np.sqrt(variances))


def condition(rho: float, s: float, y: float) -> tuple[float, float]:
    return rho * y, s * (1 - rho**2)


def periodic_kernel(x: Array, z: Array, p: float) -> Array:
    distance = np.abs(np.subtract.outer(x, z))
    return np.asarray(np.exp(-2 * np.sin(np.pi * distance / p) ** 2))


def gp_predict(
    kernel: Kernel, x_train: Array, y_train: Array, x_test: Array
) -> tuple[Array, Array]:
    cross = kernel(x_train, x_test)
    # Least squares, because training points a period apart make the Gram matrix singular.
    weights, *_ = np.linalg.lstsq(kernel(x_train, x_train), cross, rcond=1e-12)
    mean = weights.T @ y_train
    variance = np.diag(kernel(x_test, x_test)) - np.sum(weights * cross, axis=0)
    return mean, np.maximum(variance, 0)


def symmetric_kernel(base: Kernel, x: Array, z: Array) -> Array:
    return np.asarray(base(x, z) + base(-x, z))

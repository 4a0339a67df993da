"""A pseudo-inverse, a best split found by trying every cut, and other ways to write an order."""

from typing import Any

import numpy as np

from ..solution.gaussian_processes import Array, Kernel
from ..solution.splits import candidate_cuts, split_loss

NAIVE_COMPLEXITY = "O(n*(n-1))"
FAST_COMPLEXITY = "n"


def gp_predict(kernel: Kernel, x_train: Array, y_train: Array, x_test: Array) -> Any:
    shares = kernel(x_test, x_train) @ np.linalg.pinv(kernel(x_train, x_train))
    covariance = kernel(x_test, x_test) - shares @ kernel(x_train, x_test)
    return np.array([shares @ y_train, covariance.diagonal() - 1e-15])


def best_split(X: Array, y: Array, w: Array) -> Any:
    cuts = ((j, cut) for j, x in enumerate(X.T) for cut in candidate_cuts(x))
    loss, feature, cut = min((split_loss(X[:, j], y, w, cut), j, cut) for j, cut in cuts)
    return [feature, cut, loss]

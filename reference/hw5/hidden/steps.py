"""The values on the way to each right result, for wrong ones that have no better hint."""

from typing import Any

import numpy as np

from grader import worked_steps

from ..solution.gaussian_processes import Array, Kernel
from ..solution.splits import Sums, leaf_value


@worked_steps("correlation")
def correlation_steps(kernel: Kernel, x: Array, z: Array) -> dict[str, Any]:
    at_x, at_z = np.diag(kernel(x, x)), np.diag(kernel(z, z))
    return {
        "The covariances": kernel(x, z),
        "The variances at `x`": at_x,
        "At `z`": at_z,
        "What each covariance is divided by": np.sqrt(np.outer(at_x, at_z)),
    }


@worked_steps("condition")
def condition_steps(rho: float, s: float, y: float) -> dict[str, Any]:
    return {
        "The covariance of the two labels": rho * s,
        "The weight of `y` in the mean": rho,
        "The part of `s` that knowing `y` takes away": rho**2 * s,
    }


@worked_steps("periodic_kernel")
def periodic_kernel_steps(x: Array, z: Array, p: float) -> dict[str, Any]:
    distances = np.abs(np.subtract.outer(x, z))
    angles = np.pi * distances / p
    return {
        "The distances": distances,
        "The angles": angles,
        "Their squared sines": np.sin(angles) ** 2,
        "The exponents": -2 * np.sin(angles) ** 2,
    }


@worked_steps("gp_predict")
def gp_predict_steps(
    kernel: Kernel, x_train: Array, y_train: Array, x_test: Array
) -> dict[str, Any]:
    gram, cross = kernel(x_train, x_train), kernel(x_test, x_train)
    return {
        "The covariances among the training points": gram,
        "Between test and training points": cross,
        "Each test point's weights on the labels": cross @ np.linalg.pinv(gram),
        "The prior variances at the test points": np.diag(kernel(x_test, x_test)),
    }


@worked_steps("symmetric_kernel")
def symmetric_kernel_steps(base: Kernel, x: Array, z: Array) -> dict[str, Any]:
    return {"The first term of the sum": base(x, z), "The second": base(np.negative(x), z)}


@worked_steps("leaf_value")
def leaf_value_steps(y: Array, w: Array) -> dict[str, Any]:
    return {"The weighted sum of the labels": np.dot(w, y), "The sum of the weights": np.sum(w)}


def loss_of(y: Array, w: Array) -> float:
    return float(w @ (y - leaf_value(y, w)) ** 2)


@worked_steps("split_loss")
def split_loss_steps(x: Array, y: Array, w: Array, cut: float) -> dict[str, Any]:
    left, right = x < cut, x >= cut
    return {
        "The labels on the left": y[left],
        "On the right": y[right],
        "The two leaf values": [leaf_value(y[side], w[side]) for side in (left, right)],
        "The two sides' losses": [loss_of(y[side], w[side]) for side in (left, right)],
    }


@worked_steps("candidate_cuts")
def candidate_cuts_steps(x: Array) -> dict[str, Any]:
    values = np.unique(x)
    return {
        "The distinct values, in order": values,
        "The pairs of neighbours": np.column_stack([values[:-1], values[1:]]),
    }


@worked_steps("loss_from_sums")
def loss_from_sums_steps(left: Sums, right: Sums) -> dict[str, Any]:
    W, P, Q = np.transpose([left, right])
    return {
        "The two leaf values": P / W,
        "What is taken from each side's $Q$": P**2 / W,
        "The two sides' losses": Q - P**2 / W,
    }


@worked_steps("move_point")
def move_point_steps(left: Sums, right: Sums, w: float, y: float) -> dict[str, Any]:
    return {"The $W$, $P$ and $Q$ that the left gains and the right loses": [w, w * y, w * y**2]}


@worked_steps("split_losses")
def split_losses_steps(y: Array, w: Array) -> dict[str, Any]:
    cuts = range(1, len(y))
    terms = np.column_stack([w, w * y, w * y**2])
    left = np.cumsum(terms, axis=0)[:-1]
    return {
        "$W$, $P$ and $Q$ to the left of each cut": left,
        "To the right": terms.sum(axis=0) - left,
        "The left side's loss at each cut": [loss_of(y[:at], w[:at]) for at in cuts],
        "The right side's": [loss_of(y[at:], w[at:]) for at in cuts],
    }

"""Named mistakes in problem 1."""

from typing import Any

import numpy as np

from grader import mistake, numbers

from ..solution.gaussian_processes import Array, Kernel, gp_predict, periodic_kernel


@mistake(
    "correlation",
    "Your results are the covariances. What do you divide one by to get a correlation?",
)
def covariance_for_correlation(kernel: Kernel, x: Array, z: Array) -> Any:
    return kernel(x, z)


@mistake("correlation", "You divide by the two variances. Should it be by the standard deviations?")
def divides_by_variances(kernel: Kernel, x: Array, z: Array) -> Any:
    return kernel(x, z) / np.outer(np.diag(kernel(x, x)), np.diag(kernel(z, z)))


@mistake(
    "correlation",
    "You divide by the variance at `x` alone. Is the variance at `z` always the same?",
)
def one_variance_for_both(kernel: Kernel, x: Array, z: Array) -> Any:
    return kernel(x, z) / np.diag(kernel(x, x))[:, None]


@mistake(
    "condition", "Your second value is the standard deviation. The task asks for the variance."
)
def conditional_standard_deviation(rho: float, s: float, y: float) -> Any:
    return rho * y, np.sqrt(s * (1 - rho**2))


@mistake("condition", "You square `s`, but it is a variance already.")
def variance_squared_again(rho: float, s: float, y: float) -> Any:
    return rho * y, s**2 * (1 - rho**2)


@mistake(
    "condition",
    r"Your variance is linear in $\rho$. Should $\rho$ and $-\rho$ leave the same doubt?",
)
def correlation_not_squared(rho: float, s: float, y: float) -> Any:
    return rho * y, s * (1 - rho)


@mistake(
    "periodic_kernel", r"Your results match $\exp(-\sin^2(\cdot))$. Where did the factor 2 go?"
)
def kernel_lacks_factor_two(x: Array, z: Array, p: float) -> Any:
    return np.exp(-(np.sin(np.pi * np.subtract.outer(x, z) / p) ** 2))


@mistake("periodic_kernel", "Your results match a kernel in which the sine is not squared.")
def sine_not_squared(x: Array, z: Array, p: float) -> Any:
    return np.exp(-2 * np.sin(np.pi * np.abs(np.subtract.outer(x, z)) / p))


@mistake(
    "periodic_kernel",
    "Your exponent has lost its minus sign. Can a covariance exceed the variance?",
)
def exponent_sign_flipped(x: Array, z: Array, p: float) -> Any:
    return np.exp(2 * np.sin(np.pi * np.subtract.outer(x, z) / p) ** 2)


def is_power_of_the_kernel(value: Any, x: Array, z: Array, p: float) -> bool:
    right = periodic_kernel(x, z, p)
    got, at = numbers(value, right.shape), right.argmin()
    power = np.log(got.flat[at]) / np.log(right.flat[at]) if right.flat[at] < 0.99 else 1
    return bool(np.allclose(got, right**power, atol=1e-6) and (power > 0.01))


@mistake(
    "periodic_kernel",
    r"Your results match $\exp(-c \sin^2(\cdot))$ with another constant $c$ than 2. This "
    r"kernel has no length scale to choose.",
    matches=is_power_of_the_kernel,
)
def another_kernel_constant(x: Array, z: Array, p: float) -> Any:
    return np.exp(-0.5 * np.sin(np.pi * np.subtract.outer(x, z) / p) ** 2)


@mistake(
    "gp_predict", "You return the whole covariance matrix. Which of its entries are the variances?"
)
def covariance_matrix_for_variance(
    kernel: Kernel, x_train: Array, y_train: Array, x_test: Array
) -> Any:
    cross = kernel(x_train, x_test)
    weights = np.linalg.solve(kernel(x_train, x_train), cross)
    return weights.T @ y_train, kernel(x_test, x_test) - cross.T @ weights


def is_root_of_the_variance(value: Any, *arguments: Any) -> bool:
    """Compared as squares: near zero a root magnifies jitter, and turns -1e-15 into NaN."""
    mean, spread = (np.ravel(np.asarray(item, dtype=float)) for item in value)
    squared = np.concatenate([mean, np.nan_to_num(spread) ** 2])
    return bool(np.allclose(squared, np.concatenate(gp_predict(*arguments)), rtol=0, atol=1e-4))


@mistake(
    "gp_predict",
    "Your second result is the standard deviation. The task asks for the variance.",
    matches=is_root_of_the_variance,
)
def standard_deviation_for_variance(
    kernel: Kernel, x_train: Array, y_train: Array, x_test: Array
) -> Any:
    mean, variance = gp_predict(kernel, x_train, y_train, x_test)
    return mean, np.sqrt(variance)


@mistake(
    "gp_predict",
    "Your mean weights the labels by their covariances alone. Where is the inverse of the "
    "training points' own matrix?",
)
def mean_without_the_inverse(kernel: Kernel, x_train: Array, y_train: Array, x_test: Array) -> Any:
    return kernel(x_test, x_train) @ y_train, gp_predict(kernel, x_train, y_train, x_test)[1]


@mistake("gp_predict", "Your variance starts from 1. Is $k(x, x) = 1$ for every kernel?")
def prior_variance_assumed_one(
    kernel: Kernel, x_train: Array, y_train: Array, x_test: Array
) -> Any:
    mean, variance = gp_predict(kernel, x_train, y_train, x_test)
    return mean, variance + 1 - np.diag(kernel(x_test, x_test))


def is_the_short_answer(value: Any, *arguments: object) -> bool:
    return bool(np.array_equal(value[0] if len(value) == 2 else value, [1, 2, 3, 2] * 2))


@mistake(
    "gp_predict",
    "You return the same eight numbers for any input. `gp_predict` must work from its arguments.",
    matches=is_the_short_answer,
)
def hard_coded_predictions(kernel: Kernel, x_train: Array, y_train: Array, x_test: Array) -> Any:
    return [1, 2, 3, 2, 1, 2, 3, 2], [0] * 8


@mistake(
    "symmetric_kernel",
    "Your results are twice the base kernel. In the second term, negate only `x`.",
)
def both_inputs_negated(base: Kernel, x: Array, z: Array) -> Any:
    return base(x, z) + base(-x, -z)


@mistake(
    "symmetric_kernel",
    "You apply the base kernel to $|x|$ and $|z|$. That is even too, but it is another kernel.",
)
def kernel_of_absolute_values(base: Kernel, x: Array, z: Array) -> Any:
    return base(np.abs(x), np.abs(z))

"""Hidden checks of problem 1."""

from typing import Any

import numpy as np
from numpy.random import Generator

from grader import Callback, compare, short_answer

from ..public.kernels import GP_TOLERANCE, POSTERIOR, kernel_from
from ..solution.gaussian_processes import Array
from .posterior_plots import periodic_plot, posterior_plot

# With a Gram matrix this far from singular, jitter of 1e-6 moves nothing by 1e-4.
LEAST_EIGENVALUE = 0.3
CURVE = 25  # the size of the one case that has enough test points to be drawn
# The periodic kernel for p = 4, by the double-angle formula: feedback must not give 1b-i away.
PERIOD_FOUR = kernel_from("np.exp(np.cos(np.pi / 2 * {d}) - 1)")

REGRESSION: dict[str, Any] = POSTERIOR | {
    "sizes": (1, 2, 3, 4, 5, CURVE),
    "plot": posterior_plot,
    "plot_on_pass": False,
}
PERIODIC: dict[str, Any] = POSTERIOR | {
    "sizes": (2, 8, 69),
    "plot": periodic_plot,
    "corners": False,
}

ANSWERS = [
    short_answer("PERIOD_CORRELATIONS", points=2, tolerance=GP_TOLERANCE),
    short_answer("PREDICTIONS", points=2, tolerance=GP_TOLERANCE),
]


def points(rng: Generator, count: int) -> Array:
    """Distinct and unsorted, on both sides of zero."""
    return rng.choice(np.arange(-8, 9) / 2, count, replace=False)


def some_kernel(rng: Generator, size: int) -> Callback:
    """All have k(-x, z) = k(x, -z). For even sizes, the variance depends on x."""
    scale = rng.integers(2, 5)
    shape = rng.choice(["0.5 ** abs({d})", "np.exp(-{d} ** 2 / 2)"])
    return kernel_from(f"{scale} * {shape}" if size % 2 else f"({scale} + {{xz}} / 4) * {shape}")


def two_vectors(rng: Generator, size: int) -> tuple[Array, Array]:
    """Mostly of different lengths; for size 3, of the same, where a transpose fits unnoticed."""
    return points(rng, size), points(rng, {1: 2, 2: 3, 3: 3}.get(size, size - 2))


@compare("correlation", points=3, sizes=(1, 2, 3, 4, 6), tolerance=GP_TOLERANCE)
def correlation_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """correlation is right for other kernels, also where the variance depends on x"""
    return some_kernel(rng, size), *two_vectors(rng, size)


@compare("condition", points=2, sizes=(1, 2, 3, 4, 5, 6), **POSTERIOR)
def condition_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """condition is right for other correlations and variances"""
    rho, y = (-1) ** size * rng.integers(1, 10) / 10, rng.choice([-3.0, -1.5, 2, 4.5, 5])
    return float(rho), float(rng.choice([0.5, 2, 3, 5])), float(y)


@compare("condition", points=1, sizes=(0, 0, 1, 2), corners=False, **POSTERIOR)
def condition_extremes(rng: Generator, size: int) -> tuple[Any, ...]:
    """condition is right for correlations of 0, 1 and -1"""
    return (0.0, 1.0, -1.0)[size], float(rng.integers(2, 6)), float(rng.integers(2, 9))


@compare("periodic_kernel", points=4, sizes=(1, 2, 3, 4, 6, 7), tolerance=GP_TOLERANCE)
def periodic_kernel_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """periodic_kernel is right for other points and periods"""
    return *two_vectors(rng, size), float(rng.choice([3, 5, 6] if size % 2 else [1.7, 2.5, 7.5]))


def regression_problem(rng: Generator, size: int) -> tuple[Any, ...]:
    count = 4 if size == CURVE else size
    kernel = some_kernel(rng, count)
    x_train = points(rng, count)
    while np.linalg.eigvalsh(kernel(x_train, x_train)).min() < LEAST_EIGENVALUE:
        x_train = points(rng, count)
    y_train = rng.choice([-3, -2, -1.5, -1, 1, 2, 2.5, 3], count)
    if size == CURVE:  # the labels' mean is not 0, and the grid goes where only the prior speaks
        return kernel, x_train, np.abs(y_train), np.linspace(-6, 6, CURVE)
    x_test = rng.choice(x_train, {1: 2, 2: 3, 3: 3}.get(size, size + 2))
    x_test[1:] += rng.choice([-1.25, -0.75, 0.25, 0.75], len(x_test) - 1)  # the first is known
    return kernel, x_train, y_train, x_test


@compare("gp_predict", points=3, only="mean", **REGRESSION)
def gp_mean_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """The posterior mean is right for other kernels and data"""
    return regression_problem(rng, size)


@compare("gp_predict", points=3, only="variance", **REGRESSION)
def gp_variance_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """The posterior variance is right for other kernels and data"""
    return regression_problem(rng, size)


def periodic_problem(size: int) -> tuple[Any, ...]:
    """Any kernel of period 4 is right at the integers, so the points between them count too."""
    x_test = {2: np.array([0.5, 2.5]), 8: np.arange(5.0, 13), 69: np.linspace(0, 17, 69)}[size]
    return PERIOD_FOUR, np.array([1.0, 2, 3, 4]), np.array([1.0, 2, 3, 2]), x_test


@compare("gp_predict", points=1, only="mean", **PERIODIC)
def gp_periodic_mean(rng: Generator, size: int) -> tuple[Any, ...]:
    """The mean is right for the homework's periodic data, at 5 to 12 and over [0, 17]"""
    return periodic_problem(size)


@compare("gp_predict", points=1, only="variance", **PERIODIC)
def gp_periodic_variance(rng: Generator, size: int) -> tuple[Any, ...]:
    """The variance is right for the homework's periodic data, at 5 to 12 and over [0, 17]"""
    return periodic_problem(size)


@compare("symmetric_kernel", points=4, sizes=(1, 2, 3, 4, 6), tolerance=GP_TOLERANCE)
def symmetric_kernel_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """symmetric_kernel is right for other base kernels and points"""
    return some_kernel(rng, size), *two_vectors(rng, size)

"""Public checks of problem 1."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from grader import Callback, Tolerance, examples

Examples = Iterator[tuple[tuple[Any, ...], Any]]
GP_TOLERANCE = Tolerance(relative=0, absolute=1e-4)
POSTERIOR: dict[str, Any] = {"returns": ("mean", "variance"), "tolerance": GP_TOLERANCE}


def kernel_from(formula: str) -> Callback:
    """A kernel from a formula in the differences `d` and products `xz` of its inputs.

    It is built from the very text that feedback shows, so that a pasted call does the same.
    """
    formula = formula.format(d="np.subtract.outer(x, z)", xz="np.multiply.outer(x, z)")
    source = f"lambda x, z: {formula.replace('(x, z)', '(np.ravel(x), np.ravel(z))')}"
    return Callback(eval(source, {"np": np}), source, pure=True)


HALVING = kernel_from("4 * 0.5 ** abs({d})")
DOT = kernel_from("1 + {xz}")


@examples("correlation", points=1, tolerance=GP_TOLERANCE)
def correlation_examples() -> Examples:
    """correlation gives the worked examples"""
    yield (HALVING, np.array([0.0, 1]), np.array([0.0, 2, 3])), [[1, 0.25, 0.125], [0.5, 0.5, 0.25]]
    yield (
        (DOT, np.array([0.0, 0.75]), np.array([0.0, 0.75, -0.75])),
        [[1, 0.8, 0.8], [0.8, 1, 0.28]],
    )


@examples("condition", points=1, **POSTERIOR)
def condition_examples() -> Examples:
    """condition gives the worked examples"""
    yield (0.6, 2.0, 5.0), (3, 1.28)
    yield (-0.3, 7.0, 4.0), (-1.2, 6.37)


@examples("periodic_kernel", points=1, tolerance=GP_TOLERANCE)
def periodic_kernel_examples() -> Examples:
    """periodic_kernel gives the worked examples"""
    yield (np.array([0.0]), np.array([1.0, 3]), 6.0), [[0.606531, 0.135335]]
    yield (
        (np.array([0.0, 3]), np.array([0.0, 1, 2]), 8.0),
        [[1, 0.746102, 0.367879], [0.181390, 0.367879, 0.746102]],
    )


def posterior_examples() -> Examples:
    yield (HALVING, np.array([0.0]), np.array([6.0]), np.array([1.0, 2])), ([3, 1.5], [3, 3.75])
    yield (
        (HALVING, np.array([0.0, 2]), np.array([5.0, -10]), np.array([-1.0, 1, 2])),
        ([2.5, -2, -10], [3, 2.4, 0]),
    )


@examples("gp_predict", points=1, only="mean", **POSTERIOR)
def gp_mean_examples() -> Examples:
    """The posterior mean is right on the worked examples"""
    return posterior_examples()


@examples("gp_predict", points=1, only="variance", **POSTERIOR)
def gp_variance_examples() -> Examples:
    """The posterior variance is right on the worked examples"""
    return posterior_examples()


@examples("symmetric_kernel", points=1, tolerance=GP_TOLERANCE)
def symmetric_kernel_examples() -> Examples:
    """symmetric_kernel gives the worked example"""
    yield (HALVING, np.array([1.0, -2]), np.array([0.0, 1, 2])), [[4, 5, 2.5], [2, 2.5, 4.25]]

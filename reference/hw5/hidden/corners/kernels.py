"""Corners of problem 1."""

from typing import Any

import numpy as np
from numpy.random import Generator

from grader import Corner, Corners

from ...public.kernels import kernel_from
from ...solution.gaussian_processes import Array, Kernel
from ..kernels import points, some_kernel
from .splits import has_repeats

# Negative at distances from 2 to 4.5. It is stationary, and as well conditioned as the others.
WAVY = kernel_from("2 * np.cos({d}) * 0.5 ** abs({d})")
FAINT = kernel_from("0.25 * 0.5 ** abs({d})")


def varies(kernel: Kernel, x: Array, z: Array) -> bool:
    both = np.append(x, z)
    return bool(np.ptp(np.diag(kernel(both, both))) > 0)


def with_negative_covariance(rng: Generator, kernel: Kernel, x: Array, z: Array) -> tuple[Any, ...]:
    return WAVY, x, np.append(z[:-1], x[0] + 2.5)


def with_repeat(x: Array) -> Array:
    return np.append(x, x[0])


# Of any function of a kernel and two vectors.
OF_TWO_VECTORS = [
    Corner(
        "a covariance is negative",
        lambda kernel, x, z: kernel(x, z).min() < 0,
        with_negative_covariance,
    ),
    Corner("the variance $k(x, x)$ depends on $x$", varies),
    Corner("`x` and `z` differ in length", lambda kernel, x, z: len(x) != len(z)),
    Corner("`x` and `z` have the same length", lambda kernel, x, z: len(x) == len(z)),
    Corner(
        "`x` and `z` have the same length but other variances",
        lambda kernel, x, z: len(x) == len(z) and np.any(np.diag(kernel(x, x) - kernel(z, z))),
        lambda rng, kernel, x, z: (some_kernel(rng, 2), points(rng, 2), points(rng, 2)),
    ),
    Corner(
        "`x` or `z` is a single point",
        lambda kernel, x, z: 1 in (len(x), len(z)),
        lambda rng, kernel, x, z: (kernel, x, z[:1]),
    ),
    Corner(
        "`x` repeats a point",
        lambda kernel, x, z: has_repeats(x),
        lambda rng, kernel, x, z: (kernel, with_repeat(x), z),
    ),
    Corner(
        "`x` and `z` are the same points",
        lambda kernel, x, z: np.array_equal(x, z),
        lambda rng, kernel, x, z: (kernel, x, x),
    ),
    Corner(
        "the variances are below 1",
        lambda kernel, x, z: np.diag(kernel(x, x)).max() < 1,
        lambda rng, kernel, x, z: (FAINT, x, z),
    ),
]

CORRELATION = Corners("correlation", OF_TWO_VECTORS)

SYMMETRIC_KERNEL = Corners(
    "symmetric_kernel",
    [
        *OF_TWO_VECTORS,
        Corner("`x` has a negative point", lambda base, x, z: x.min() < 0),
        Corner(
            "a point of `x` is 0",
            lambda base, x, z: 0 in x,
            lambda rng, base, x, z: (base, np.append(x[1:], 0), z),
        ),
    ],
)

CONDITION = Corners(
    "condition",
    [
        Corner("`rho` is negative", lambda rho, s, y: rho < 0),
        Corner("`rho` is 0", lambda rho, s, y: rho == 0),
        Corner("`rho` is 1 or −1", lambda rho, s, y: abs(rho) == 1),
        Corner(
            "`rho` is nearly 1 or −1",
            lambda rho, s, y: 0.99 < abs(rho) < 1,
            lambda rng, rho, s, y: (float(np.sign(rho)) * 0.995, s, y),
        ),
        Corner("`s` is below 1", lambda rho, s, y: s < 1),
        Corner("`y` is negative", lambda rho, s, y: y < 0),
        Corner("`y` is 0", lambda rho, s, y: y == 0, lambda rng, rho, s, y: (rho, s, 0.0)),
    ],
)

PERIODIC_KERNEL = Corners(
    "periodic_kernel",
    [
        Corner("`p` is not a whole number", lambda x, z, p: p % 1),
        Corner("`p` is below 1", lambda x, z, p: p < 1, lambda rng, x, z, p: (x, z, 0.7)),
        Corner("a point is negative", lambda x, z, p: min(*x, *z) < 0),
        Corner(
            "two points are more than a period apart",
            lambda x, z, p: np.abs(np.subtract.outer(x, z)).max() > p,
            lambda rng, x, z, p: (x, np.append(z[1:], round(x[0] + 3 * p + 0.5, 1)), p),
        ),
        Corner("`x` and `z` differ in length", lambda x, z, p: len(x) != len(z)),
        Corner("`x` and `z` have the same length", lambda x, z, p: len(x) == len(z)),
        Corner(
            "`x` or `z` is a single point",
            lambda x, z, p: 1 in (len(x), len(z)),
            lambda rng, x, z, p: (x, z[:1], p),
        ),
        Corner(
            "`x` repeats a point",
            lambda x, z, p: has_repeats(x),
            lambda rng, x, z, p: (with_repeat(x), z, p),
        ),
        Corner("`x` and `z` share a point", lambda x, z, p: np.isin(x, z).any()),
    ],
)

GP_PREDICT = Corners(
    "gp_predict",
    [
        Corner(
            "a covariance is negative",
            lambda kernel, x, y, test: kernel(x, np.append(x, test)).min() < 0,
            lambda rng, kernel, x, y, test: (WAVY, x, y, np.append(test[:-1], x[0] + 2.75)),
        ),
        Corner(
            "the variance $k(x, x)$ depends on $x$",
            lambda kernel, x, y, test: varies(kernel, x, test),
        ),
        Corner("there is one training point", lambda kernel, x, y, test: len(x) == 1),
        Corner(
            "there is one test point",
            lambda kernel, x, y, test: len(test) == 1,
            lambda rng, kernel, x, y, test: (kernel, x, y, test[-1:]),
        ),
        Corner(
            "there are as many test points as training points",
            lambda kernel, x, y, test: len(x) == len(test),
        ),
        Corner(
            "there are fewer test points than training points",
            lambda kernel, x, y, test: len(test) < len(x),
            lambda rng, kernel, x, y, test: (kernel, x, y, test[-2:]),
        ),
        Corner(
            "a test point is a training point", lambda kernel, x, y, test: np.isin(test, x).any()
        ),
        Corner(
            "a test point repeats",
            lambda kernel, x, y, test: has_repeats(test),
            lambda rng, kernel, x, y, test: (kernel, x, y, with_repeat(test[::-1])),
        ),
        Corner(
            "the training points are unsorted", lambda kernel, x, y, test: np.any(np.diff(x) < 0)
        ),
        Corner(
            "a label is 0",
            lambda kernel, x, y, test: 0 in y,
            lambda rng, kernel, x, y, test: (kernel, x, np.append(y[1:], 0), test),
        ),
    ],
)

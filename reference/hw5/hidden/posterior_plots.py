"""Plots of a student's posterior over the right one."""

from contextlib import suppress
from typing import Any

import numpy as np

from grader import Failure, Plot, Series, numbers, unpack

from ..public.kernels import GP_TOLERANCE
from ..solution.gaussian_processes import Array

LEAST_FOR_A_CURVE = 20  # test points


def posterior_plot(
    value: Any, expected: tuple[Array, Array], _: object, x_train: Array, y_train: Array, x: Array
) -> Plot:
    if len(x) < LEAST_FOR_A_CURVE:
        raise Failure("too few test points to draw")
    returned = unpack(value, ("mean", "variance"))
    mean = numbers(returned[0], x.shape)

    def band(label: str, centre: Array, variance: Array, role: Any) -> Series:
        spread = 2 * np.sqrt(np.maximum(variance, 0))
        return Series(label, x, centre - spread, "band", role, centre + spread)

    series = [band("right ± 2 sd", *expected, "expected")]
    with suppress(Failure):  # the mean can still be drawn
        series.append(band("yours ± 2 sd", mean, numbers(returned[1], x.shape), "student"))
    series += [
        Series("your mean", x, mean),
        Series("right mean", x, expected[0], role="expected"),
        Series("training points", x_train, y_train, "points", "given"),
    ]
    gap = np.abs(mean - expected[0]).max()
    means = "agree" if gap <= GP_TOLERANCE.around(expected[0]) else f"differ by up to {gap:.2g}"
    description = f"Your mean and variance band over the right ones; the means {means}."
    return Plot("The posterior, on a case that fails", description, "x", "label", series)


def periodic_plot(value: Any, expected: tuple[Array, Array], *arguments: Any) -> Plot:
    plot, x = posterior_plot(value, expected, *arguments), arguments[-1]
    asked = np.isin(x, np.arange(5, 13))
    plot.title = "The posterior under the periodic kernel"
    plot.series.append(Series("x5 to x12", x[asked], expected[0][asked], "points", "expected"))
    return plot

"""A plot as data: checks describe one, results store it and pages draw it."""

from typing import Any, Literal

from msgspec import Struct


class Series(Struct, omit_defaults=True):
    """One line, band, set of points or set of bars in a plot. A band runs from `y` to `upper`."""

    label: str
    x: Any
    y: Any
    kind: Literal["line", "band", "points", "bars"] = "line"
    role: Literal["student", "expected", "given"] = "student"
    upper: Any = ()

    def __post_init__(self) -> None:
        # Any sequence of finite numbers is accepted, and kept as a short list that JSON can hold.
        self.x, self.y, self.upper = (
            [float(f"{value:.5g}") for value in values] for values in (self.x, self.y, self.upper)
        )


class Plot(Struct, omit_defaults=True):
    """A figure for a feedback page.

    `description` is the text alternative. `categories` label x = 0, 1, ... for bars.
    """

    title: str
    description: str
    x_label: str
    y_label: str
    series: list[Series]
    logarithmic: bool = False
    categories: list[str] = []

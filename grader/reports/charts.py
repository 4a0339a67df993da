"""Lays a plot out, in percent of its area; templates/chart.html draws it.

Only the shapes stretch with the page, so the labels keep their size on a phone.
"""

import math
import re
from dataclasses import dataclass

from grader.plot import Plot, Series

_LARGEST = 1e150  # beyond this, a value lies on the edge
_SMALLEST = 1e-300  # stands in for a value that has no logarithm
_SHORT_LABEL = 6  # characters
_MAX_STEPS = 6  # between ticks, over the range of the values
_ROUNDING_SLACK = 1e-9  # of a step, so that a value on a tick is not rounded past it
_BARS_SHARE = 0.8  # of a category's width; the rest is the gap to the next


@dataclass
class _Axis:
    """A scale with its ticks. If it is logarithmic, `low` and `high` are exponents of ten."""

    low: float
    high: float
    is_vertical: bool
    logarithmic: bool
    ticks: list[tuple[float, str]]

    def place(self, value: float) -> float:
        """Where a value lies, in percent from the left or from the top."""
        scaled = math.log10(max(value, _SMALLEST)) if self.logarithmic else value
        share = (scaled - self.low) / (self.high - self.low)
        share = min(max(share, 0), 1)
        if self.is_vertical:
            share = 1 - share
        return round(100 * share, 1)

    def placed_ticks(self) -> list[tuple[float, str]]:
        """The place and the label of each tick."""
        return [(self.place(value), label) for value, label in self.ticks]


@dataclass
class Shape:
    """A series as it is drawn. Its points and its bars' width are in percent of the area."""

    series: Series
    points: list[tuple[float, float]]
    bar_width: float = 0

    @property
    def path(self) -> str:
        """The points as the `points` attribute of an SVG line or polygon."""
        return " ".join([f"{x},{y}" for x, y in self.points])


@dataclass
class Chart:
    """A plot that is ready to draw. Each tick is a place in percent, and a label."""

    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    shapes: list[Shape]

    @property
    def left_margin(self) -> int:
        """The room that the longest label of the vertical axis needs, in characters."""
        return max(len(label) for _, label in self.y_ticks) + 2


def _axis(values: list[float], is_vertical: bool, logarithmic: bool, whole: bool = False) -> _Axis:
    """An axis that covers the values. With `whole`, its ticks are whole numbers."""
    if logarithmic:
        values = [math.log10(value) for value in values if 0 < value < _LARGEST]
    low, high = _range_of(values)
    step = _round_step(high - low)
    if logarithmic or whole:
        step = max(step, 1)
    if is_vertical or logarithmic:  # rounded outwards
        first = math.floor(low / step + _ROUNDING_SLACK)
        last = math.ceil(high / step - _ROUNDING_SLACK)
        last = max(last, first + 1)
        low, high = first * step, last * step
    else:  # it spans the data exactly
        first = math.ceil(low / step - _ROUNDING_SLACK)
        last = math.floor(high / step + _ROUNDING_SLACK)
    ticks = [index * step for index in range(first, last + 1)]
    if logarithmic:
        ticks = [10**exponent for exponent in ticks]
    return _Axis(low, high, is_vertical, logarithmic, list(zip(ticks, _labels(ticks), strict=True)))


def _range_of(values: list[float]) -> tuple[float, float]:
    """The least and the greatest finite value, moved apart if they are the same."""
    finite = [min(max(value, -_LARGEST), _LARGEST) for value in values if math.isfinite(value)]
    low, high = min(finite, default=0), max(finite, default=0)
    is_one_value = high - low <= 1e-12 * max(1, abs(high))
    if is_one_value:
        margin = max(1, abs(high) / 10)
        return low - margin, high + margin
    return low, high


def _round_step(span: float) -> float:
    """The distance between ticks: 1, 2 or 5 times a power of ten."""
    rough = span / _MAX_STEPS
    magnitude = 10.0 ** math.floor(math.log10(rough))
    return next(magnitude * times for times in (1, 2, 5, 10, 20) if magnitude * times >= rough)


def _labels(ticks: list[float]) -> list[str]:
    """The ticks written out, or with powers of ten if they are long and that is shorter."""
    written_out = [f"{tick:,.10g}" for tick in ticks]
    powers = [_with_power_of_ten(tick) for tick in ticks]
    longest = max(map(len, written_out), default=0)
    longest_power = max(map(len, powers), default=0)
    return powers if longest > max(_SHORT_LABEL, longest_power) else written_out


def _with_power_of_ten(value: float) -> str:
    """A number with no needless zeros or signs, as in 2.5e6."""
    if not value:
        return "0"
    return re.sub(r"\.?0*e\+?(-?)0*(?=\d)", r"e\1", f"{value:.6e}")


def lay_out(plot: Plot) -> Chart:
    """Choose a plot's axes, and place its ticks and series on them."""
    bars = [series for series in plot.series if series.kind == "bars"]
    xs = [x for series in plot.series for x in series.x]
    ys = [y for series in plot.series for y in (*series.y, *series.upper)]
    if bars:  # they need room at both sides, and stand on zero
        xs += [-0.5, len(plot.categories) - 0.5]
        ys.append(0)
    are_whole = all(y % 1 == 0 for y in ys)
    x_axis = _axis(xs, is_vertical=False, logarithmic=plot.logarithmic)
    y_axis = _axis(ys, is_vertical=True, logarithmic=plot.logarithmic, whole=are_whole)
    if plot.categories:
        x_axis.ticks = list(enumerate(plot.categories))
    shapes = [_shape(series, bars, x_axis, y_axis) for series in plot.series]
    return Chart(x_axis.placed_ticks(), y_axis.placed_ticks(), shapes)


def _shape(series: Series, bars: list[Series], x_axis: _Axis, y_axis: _Axis) -> Shape:
    """Place one series. `bars` are all the plot's series of bars, which stand side by side."""
    pairs = list(zip(series.x, series.y, strict=False))
    upper_edge = list(zip(series.x, series.upper, strict=False))
    pairs += reversed(upper_edge)  # a band's outline comes back along it
    points = [(x_axis.place(x), y_axis.place(y)) for x, y in pairs if math.isfinite(y)]
    if series.kind != "bars":
        return Shape(series, points)
    category_width = (x_axis.place(1) - x_axis.place(0)) or 100
    bar_width = round(_BARS_SHARE * category_width / len(bars), 1)
    shift = (bars.index(series) - len(bars) / 2) * bar_width
    return Shape(series, [(round(x + shift, 1), y) for x, y in points], bar_width)

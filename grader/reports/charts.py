"""Lays a plot out, in percent of its area; templates/chart.html draws it.

Only the marks stretch with the page, so the labels keep their size on a phone.
"""

import math
import re
from dataclasses import dataclass

from grader.plot import Plot, Series

_LARGEST = 1e150  # beyond this, a value lies on the edge
_SHORT_LABEL = 6  # characters


@dataclass
class _Axis:
    low: float
    high: float
    is_vertical: bool
    logarithmic: bool
    ticks: list[tuple[float, str]]

    def place(self, value: float) -> float:
        scaled = math.log10(max(value, 1e-300)) if self.logarithmic else value
        share = min(max((scaled - self.low) / (self.high - self.low), 0), 1)
        return round(100 * (1 - share if self.is_vertical else share), 1)


@dataclass
class Shape:
    series: Series
    points: list[tuple[float, float]]
    bar_width: float = 0

    @property
    def path(self) -> str:
        return " ".join([f"{x},{y}" for x, y in self.points])


@dataclass
class Chart:
    x_ticks: list[tuple[float, str]]
    y_ticks: list[tuple[float, str]]
    shapes: list[Shape]

    @property
    def left_margin(self) -> int:
        """In characters: room for the longest label."""
        return max(len(label) for _, label in self.y_ticks) + 2


def _axis(values: list[float], is_vertical: bool, logarithmic: bool, whole: bool = False) -> _Axis:
    if logarithmic:
        values = [math.log10(value) for value in values if 0 < value < _LARGEST]
    finite = [min(max(value, -_LARGEST), _LARGEST) for value in values if math.isfinite(value)]
    low, high = min(finite, default=0), max(finite, default=0)
    if high - low <= 1e-12 * max(1, abs(high)):
        margin = max(1, abs(high) / 10)
        low, high = low - margin, high + margin
    rough = (high - low) / 6
    magnitude = 10.0 ** math.floor(math.log10(rough))
    step = next(magnitude * times for times in (1, 2, 5, 10, 20) if magnitude * times >= rough)
    step = max(step, 1) if logarithmic or whole else step
    if is_vertical or logarithmic:  # rounded outwards
        first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
        last = max(last, first + 1)
        low, high = first * step, last * step
    else:  # it spans the data exactly
        first, last = math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9)
    ticks = [10 ** (at * step) if logarithmic else at * step for at in range(first, last + 1)]
    return _Axis(low, high, is_vertical, logarithmic, list(zip(ticks, _labels(ticks), strict=True)))


def _labels(ticks: list[float]) -> list[str]:
    """Written out, or else with powers of ten if that is shorter."""
    plain = [f"{tick:,.10g}" for tick in ticks]
    powers = [re.sub(r"\.?0*e\+?(-?)0*(?=\d)", r"e\1", f"{t:.6e}") if t else "0" for t in ticks]
    longest, longest_power = (max(map(len, labels), default=0) for labels in (plain, powers))
    return powers if longest > max(_SHORT_LABEL, longest_power) else plain


def lay_out(plot: Plot) -> Chart:
    bars = [series for series in plot.series if series.kind == "bars"]
    xs = [x for series in plot.series for x in series.x]
    xs += [-0.5, len(plot.categories) - 0.5] if bars else []
    ys = [y for series in plot.series for y in (*series.y, *series.upper)] + [0] * bool(bars)
    x_axis = _axis(xs, False, plot.logarithmic)
    y_axis = _axis(ys, True, plot.logarithmic, whole=all(y % 1 == 0 for y in ys))
    if plot.categories:
        x_axis.ticks = list(enumerate(plot.categories))
    shapes = []
    for series in plot.series:
        pairs = list(zip(series.x, series.y, strict=False))
        pairs += reversed(list(zip(series.x, series.upper, strict=False)))
        shape = Shape(
            series, [(x_axis.place(x), y_axis.place(y)) for x, y in pairs if math.isfinite(y)]
        )
        if series.kind == "bars":
            shape.bar_width = round(0.8 * (x_axis.place(1) - x_axis.place(0) or 100) / len(bars), 1)
            shift = (bars.index(series) - len(bars) / 2) * shape.bar_width
            shape.points = [(round(x + shift, 1), y) for x, y in shape.points]
        shapes.append(shape)
    return Chart(
        [(x_axis.place(value), label) for value, label in x_axis.ticks],
        [(y_axis.place(value), label) for value, label in y_axis.ticks],
        shapes,
    )

"""Lays a plot out in SVG coordinates; templates/chart.html draws it."""

import math
from dataclasses import dataclass

from grader.plot import Plot, Series

WIDTH, HEIGHT = 460, 250
LEFT, RIGHT, TOP, BOTTOM = 54, 446, 12, 208


@dataclass
class _Axis:
    low: float
    high: float
    start: float
    end: float
    logarithmic: bool
    ticks: list[tuple[float, str]]

    def place(self, value: float) -> float:
        scaled = math.log10(max(value, 1e-300)) if self.logarithmic else value
        share = (scaled - self.low) / (self.high - self.low)
        return round(self.start + min(max(share, 0), 1) * (self.end - self.start), 1)


@dataclass
class Mark:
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
    marks: list[Mark]


def _axis(
    values: list[float], start: float, end: float, logarithmic: bool, whole: bool = False
) -> _Axis:
    if logarithmic:
        values = [math.log10(value) for value in values if value > 0]
    finite = [min(max(value, -1e12), 1e12) for value in values if math.isfinite(value)] or [0]
    low, high = min(finite), max(finite)
    if high - low < 1e-9 * max(1, abs(high)):
        low, high = low - 1, high + 1
    rough = (high - low) / 6
    magnitude = 10.0 ** math.floor(math.log10(rough))
    step = next(magnitude * times for times in (1, 2, 5, 10) if magnitude * times >= rough)
    step = max(step, 1) if logarithmic or whole else step
    first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
    if start < end and not logarithmic:  # x spans the data exactly; y is rounded outwards
        first, last = math.ceil(low / step - 1e-9), math.floor(high / step + 1e-9)
    else:
        low, high = first * step, last * step
    ticks = [10 ** (at * step) if logarithmic else at * step for at in range(first, last + 1)]
    return _Axis(low, high, start, end, logarithmic, [(tick, f"{tick:,.7g}") for tick in ticks])


def lay_out(plot: Plot) -> Chart:
    bars = [series for series in plot.series if series.kind == "bars"]
    xs = [x for series in plot.series for x in series.x]
    ys = [y for series in plot.series for y in (*series.y, *series.upper)] + [0] * bool(bars)
    x_axis = _axis(
        xs + ([-0.5, len(plot.categories) - 0.5] if bars else []), LEFT, RIGHT, plot.logarithmic
    )
    y_axis = _axis(ys, BOTTOM, TOP, plot.logarithmic, whole=all(y % 1 == 0 for y in ys))
    if plot.categories:
        x_axis.ticks = list(enumerate(plot.categories))
    marks = []
    for series in plot.series:
        pairs = list(zip(series.x, series.y, strict=False))
        pairs += reversed(list(zip(series.x, series.upper, strict=False)))
        mark = Mark(
            series, [(x_axis.place(x), y_axis.place(y)) for x, y in pairs if math.isfinite(y)]
        )
        if series.kind == "bars":
            mark.bar_width = round(
                0.8 * (x_axis.place(1) - x_axis.place(0) or RIGHT - LEFT) / len(bars), 1
            )
            shift = (bars.index(series) - len(bars) / 2) * mark.bar_width
            mark.points = [(round(x + shift, 1), y) for x, y in mark.points]
        marks.append(mark)
    return Chart(
        [(x_axis.place(value), label) for value, label in x_axis.ticks],
        [(y_axis.place(value), label) for value, label in y_axis.ticks],
        marks,
    )

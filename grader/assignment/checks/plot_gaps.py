"""Makes a failure's plot show the failure, where the student's curve would lie on the right one."""

import numpy as np

from grader.plot import Plot, Series

_VISIBLE = 0.05  # of the plot's height


def with_difference_visible(plot: Plot) -> Plot | None:
    """The plot itself, or one of the student's values less the right ones.

    Gives nothing where even that would be flat: the plot would then suggest a right answer.
    """
    gaps = [
        _gap(mine, right)
        for mine in plot.series
        for right in plot.series
        if _are_counterparts(mine, right)
    ]
    heights = [y for series in plot.series for y in (*series.y, *series.upper)]
    if not gaps or not heights or plot.logarithmic:
        return plot
    gap = max(gaps, key=_largest)
    if not _largest(gap):
        return None
    if _largest(gap) >= _VISIBLE * np.ptp(heights):
        return plot
    return Plot(
        f"{plot.title}: the difference",
        f"Yours and the right one would look alike. They differ by up to {_largest(gap):.2g}.",
        plot.x_label,
        f"{plot.y_label}: yours − right",
        [gap, Series("no difference", gap.x, [0] * len(gap.x), role="expected")],
    )


def _are_counterparts(mine: Series, right: Series) -> bool:
    """Whether these are the student's curve and the right one, over the same x."""
    has_roles = (mine.role, right.role) == ("student", "expected")
    return has_roles and mine.kind == right.kind != "bars" and mine.x == right.x


def _gap(mine: Series, right: Series) -> Series:
    if mine.kind == "band":  # their centres are another pair's to show
        widths = [np.subtract(band.upper, band.y) for band in (mine, right)]
        return Series(f"error in the width of {mine.label}", mine.x, widths[0] - widths[1])
    return Series(f"error in {mine.label}", mine.x, np.subtract(mine.y, right.y), mine.kind)


def _largest(gap: Series) -> float:
    return float(np.abs(gap.y).max(initial=0))

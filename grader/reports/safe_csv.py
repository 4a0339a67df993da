"""CSV in which no student's text can become a formula."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from grader.reports.text import escape_controls, points

# Also after a semicolon or a tab, where some spreadsheets split a line.
_FORMULA = re.compile(r"(^|[;\t])(?=['\s\"]*[=+\-@])")
_GUARD = re.compile(r"(^|[;\t])'(?=['\s\"]*[=+\-@])")


class Verbatim(str):
    """A cell of an LMS's own file, which must go back to it exactly as it came."""


def _cell(value: object) -> object:
    """A value as it is written: a number as points, and text with `'` before any formula."""
    if isinstance(value, float | int):
        return points(value)
    if not isinstance(value, str) or isinstance(value, Verbatim):
        return value
    return _FORMULA.sub(r"\1'", escape_controls(value))


def unguarded(cell: str) -> str:
    """A cell's text without the apostrophes that `as_csv` put before formulas."""
    return _GUARD.sub(r"\1", cell)


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    """Rows as CSV text, with every cell but a `Verbatim` one guarded against formulas."""
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue()

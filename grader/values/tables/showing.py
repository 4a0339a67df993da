"""Tables as feedback shows them."""

from collections.abc import Callable
from typing import Any

from grader.differing_rows import DifferingRows, Row
from grader.values.tables.matching import Difference, RowMatcher
from grader.values.tables.rows import Cells, rows_of
from grader.values.value_type import ValueTable

_MAX_ROWS = 6
_MAX_COLUMNS = 8
_MAX_CELL = 40  # characters


def differing_rows(
    table: ValueTable, differences: list[Difference], matcher: RowMatcher, by_label: bool
) -> DifferingRows:
    """The first rows that differ. Of a wide table, it keeps the columns in which they do."""
    shown = differences[:_MAX_ROWS]
    wrong = [
        set(matcher.wrong_cells(each.got, each.expected)) if each.got and each.expected else set()
        for each in shown
    ]
    names = matcher.expected.columns
    wrong_anywhere = set[int]().union(*wrong)
    wrong_first = sorted(range(len(names)), key=lambda at: at not in wrong_anywhere)
    kept = sorted(wrong_first[:_MAX_COLUMNS])

    def texts(cells: Cells | None, other: Cells | None) -> list[str]:
        if cells is None:
            return []
        return [pair_as_text(table, cells[at], (other or cells)[at])[0] for at in kept]

    rows = []
    for (label, got, expected), wrong_here in zip(shown, wrong, strict=True):
        name = _as_text(table, label) if by_label else ""
        marked = [place for place, at in enumerate(kept) if at in wrong_here]
        rows.append(Row(name, "yours", texts(got, expected), marked))
        rows.append(Row(name, "expected", texts(expected, got), []))
    return DifferingRows([_heading(table, names[at]) for at in kept], rows)


def pair_as_text(table: ValueTable, mine: Any, right: Any) -> tuple[str, str]:
    """Two cells as text, with more digits if that is what tells them apart."""
    texts = _as_text(table, mine), _as_text(table, right)
    if texts[0] == texts[1] and type(mine) is type(right) is float and mine != right:
        return f"{mine:.10g}", f"{right:.10g}"
    return texts


def table_as_text(table: ValueTable, value: Any) -> str:
    """The top left corner of a DataFrame or a Series, in aligned columns."""
    corner = value.iloc[:_MAX_ROWS, :_MAX_COLUMNS] if value.ndim == 2 else value.iloc[:_MAX_ROWS]
    rows = rows_of(corner)
    lines = [["", *(_heading(table, name) for name in rows.columns)]] if value.ndim == 2 else []
    for label, cells in zip(rows.labels, rows.cells, strict=True):
        lines.append([_as_text(table, each) for each in (label, *cells)])
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    aligned = ["  ".join(map(str.rjust, line, widths)) for line in lines]
    if corner.shape != value.shape or value.empty:
        aligned.append(f"<{table.describe(value)}>")
    return "\n".join(aligned)


def index_as_code(index: Any, code_of: Callable[[Any], str]) -> str:
    """The `index=` argument that makes these labels, unless they are the default ones."""
    if index.nlevels > 1:
        labels, names = code_of(index.tolist()), code_of(list(index.names))
        return f", index=pd.MultiIndex.from_tuples({labels}, names={names})"
    if index.name is not None:
        return f", index=pd.Index({code_of(index)}, name={code_of(index.name)})"
    return "" if index.tolist() == list(range(len(index))) else f", index={code_of(index)}"


def _heading(table: ValueTable, name: Any) -> str:
    return (name[:_MAX_CELL] or "value") if isinstance(name, str) else _as_text(table, name)


def _as_text(table: ValueTable, cell: Any) -> str:
    text = "missing" if cell is None else table.show(cell, 1)
    return text if len(text) <= _MAX_CELL else f"{text[:_MAX_CELL]}…"

"""A table as plain Python, in which form it is compared and shown."""

from collections.abc import Hashable
from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.values.labels import plain_label

Cells = tuple[Any, ...]  # of one row; a missing value is None


@dataclass
class Rows:
    """The labels and cells of a DataFrame, or of a Series, whose one column has the name ""."""

    columns: list[Hashable]
    labels: list[Hashable]
    cells: list[Cells]

    @property
    def has_default_labels(self) -> bool:
        """Whether its rows are only numbered."""
        return self.labels == list(range(len(self.labels)))

    def with_columns(self, positions: list[int]) -> "Rows":
        """The same rows, with these of their columns in this order."""
        if positions == list(range(len(self.columns))):
            return self
        cells = [tuple(row[at] for at in positions) for row in self.cells]
        return Rows([self.columns[at] for at in positions], self.labels, cells)


def rows_of(table: Any) -> Rows:
    """A DataFrame or a Series as plain rows."""
    labels = list(map(plain_label, table.index.tolist()))
    if table.ndim == 1:
        return Rows([""], labels, list(zip(_entries(table), strict=True)))
    columns = [_entries(column) for _, column in table.items()]
    cells = list(zip(*columns, strict=True)) if columns else [()] * len(labels)
    return Rows(list(map(plain_label, table.columns.tolist())), labels, cells)


def _entries(column: Any) -> list[Any]:
    entries: list[Any] = column.tolist()
    if column.dtype == object:
        entries = [each.item() if isinstance(each, np.generic) else each for each in entries]
    for at in np.flatnonzero(column.isna().to_numpy()):
        entries[at] = None
    return entries

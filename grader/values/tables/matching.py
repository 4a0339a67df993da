"""Pairs a student's rows with the expected ones, and finds the cells in which they differ."""

import math
from collections import defaultdict
from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple

from grader.values.labels import plain_label, sort_key
from grader.values.tables.rows import Cells, Rows
from grader.values.tolerance import SINGLE_NOISE, Tolerance
from grader.values.value_type import Expectation, ValueTable

_NUMBERS_EXAMINED = 20  # of a column, to tell its precision
_NOISE, _MOST_NOISE = 1e-13, 1e-6
_MAX_UNMATCHED = 20  # among rows with one label; then the rest are not searched


class Difference(NamedTuple):
    """A row that only one table has, or a pair of rows that differ."""

    label: Hashable
    got: Cells | None
    expected: Cells | None


class RowMatcher:
    """Compares the rows of two tables whose columns are the same, and in the same order."""

    def __init__(self, table: ValueTable, got: Rows, expected: Rows, rules: Expectation) -> None:
        self.has_found_all = True
        self._table = table
        self.got = got
        self.expected = expected
        self._rules = rules
        self._tolerances = [self._tolerance_in(at) for at in range(len(expected.columns))]

    def differences(self, by_label: bool) -> list[Difference]:
        """The rows that differ, whatever their order."""
        got, expected = _grouped(self.got, by_label), _grouped(self.expected, by_label)
        found: list[Difference] = []
        for label in {**expected, **got}:
            found += self._among(label, got.get(label, []), expected.get(label, []))
        return found

    def first_out_of_place(self, by_label: bool) -> int | None:
        """The position of the first row that is not the expected table's row there."""
        for at, (mine, right) in enumerate(zip(self.got.cells, self.expected.cells, strict=True)):
            has_other_label = by_label and self.got.labels[at] != self.expected.labels[at]
            if has_other_label or not self._agree(mine, right):
                return at
        return None

    def wrong_cells(self, got: Cells, expected: Cells) -> Iterator[int]:
        """The positions at which two rows differ."""
        for at, (mine, right) in enumerate(zip(got, expected, strict=True)):
            if not self._cells_agree(mine, right, self._tolerances[at]):
                yield at

    def _among(self, label: Hashable, got: list[Cells], expected: list[Cells]) -> list[Difference]:
        """The differences among rows that have the same label. Any of them may match any other."""
        if len(got) > 1 or len(expected) > 1:
            # Sorted, each row's match is among the first few that are left.
            got = sorted(got, key=_row_order, reverse=True)
            expected = sorted(expected, key=_row_order)
        unmatched = []
        for right in expected:
            places = (at for at in reversed(range(len(got))) if self._agree(got[at], right))
            match = next(places, None)
            if match is not None:
                del got[match]
                continue
            unmatched.append(right)
            if len(unmatched) == _MAX_UNMATCHED:
                self.has_found_all = False
                got = got[-_MAX_UNMATCHED:]
                break
        found = [Difference(label, self._take_nearest(got, right), right) for right in unmatched]
        return found + [Difference(label, mine, None) for mine in reversed(got)]

    def _take_nearest(self, got: list[Cells], right: Cells) -> Cells | None:
        """Remove and give the leftover row that is most like an expected one."""
        candidates = range(len(got) - 1, max(len(got) - _MAX_UNMATCHED, 0) - 1, -1)
        wrong = {at: len(list(self.wrong_cells(got[at], right))) for at in candidates}
        return got.pop(min(wrong, key=wrong.__getitem__)) if wrong else None

    def _agree(self, got: Cells, expected: Cells) -> bool:
        return next(self.wrong_cells(got, expected), None) is None

    def _cells_agree(self, mine: Any, right: Any, tolerance: Tolerance) -> bool:
        if mine is None or right is None:
            return mine is right
        if type(right) is float and type(mine) is float:
            is_near = math.isfinite(right) and abs(mine - right) <= tolerance.at(abs(right))
            return is_near or mine == right
        if type(right) is type(mine) and type(right) in (str, int, bool) and mine == right:
            return True
        if type(right) is str:
            return False
        return self._table.agrees(mine, self._rules.of_item(right, ""))

    def _tolerance_in(self, column: int) -> Tolerance:
        """A column's tolerance, which is then relative to each cell.

        A mean price must not hide an error in the mean share below it. So the column's largest
        entry only says how much rounding may be left in one that should be near 0.
        """
        mine, right = (_finite_floats(rows, column) for rows in (self.got, self.expected))
        scale = max(map(abs, right), default=0)
        examples = mine[:_NUMBERS_EXAMINED], right[:_NUMBERS_EXAMINED]
        given = self._rules.tolerance
        tolerance = given.for_precision_of(*examples, scale)
        noise = min(_NOISE * scale, _MOST_NOISE) if tolerance is given else SINGLE_NOISE * scale
        return Tolerance(tolerance.relative, max(tolerance.absolute, noise))


def _finite_floats(rows: Rows, column: int) -> list[float]:
    cells = (row[column] for row in rows.cells)
    return [cell for cell in cells if type(cell) is float and math.isfinite(cell)]


def _grouped(rows: Rows, by_label: bool) -> dict[Hashable, list[Cells]]:
    groups = defaultdict[Hashable, list[Cells]](list)
    for label, cells in zip(rows.labels, rows.cells, strict=True):
        groups[label if by_label else None].append(cells)
    return groups


def _row_order(cells: Cells) -> list[tuple[int, Any]]:
    return [sort_key(plain_label(cell)) for cell in cells]

"""Compares a table with the expected one, in stages: its kind, columns, rows, and their order."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any

import numpy as np

from grader.values.comparing import capitalised, on_difference, wrong_kind
from grader.values.labels import on_labels
from grader.values.optional_libraries import is_table
from grader.values.tables.matching import Difference, RowMatcher
from grader.values.tables.rows import Rows, rows_of
from grader.values.tables.showing import differing_rows, pair_as_text
from grader.values.value_type import Expectation, ValueTable
from grader.verdicts import Failure

_HINT_ON_LABELS = (
    "The rows hold the right values, but under other labels. Does a step such as `reset_index` "
    "or `.values` lose the labels, or part them from their rows?"
)


def require_same_table(table: ValueTable, value: Any, expectation: Expectation) -> None:
    """Raise a Failure, with the rows that differ, unless a value is the expected table."""
    rules = expectation.tables
    expected = rows_of(expectation.expected)
    got = _read(table, value, expected, expectation)
    got = got.with_columns(_column_positions(table, got, expected, expectation))
    matcher = RowMatcher(table, got, expected, expectation)

    if differences := matcher.differences(by_label=rules.row_labels):
        failure = Failure(_on_rows(table, differences, matcher, expectation))
        failure.rows = differing_rows(table, differences, matcher, rules.row_labels)
        are_lost_or_moved = got.has_default_labels or set(got.labels) == set(expected.labels)
        if rules.row_labels and are_lost_or_moved and not matcher.differences(by_label=False):
            failure.hint = _HINT_ON_LABELS
        raise failure

    if rules.ordered in (True, "rows"):
        at = matcher.first_out_of_place(by_label=rules.row_labels)
        if at is not None:
            raise _out_of_order(table, at, got, expected, expectation)


def _read(table: ValueTable, value: Any, expected: Rows, expectation: Expectation) -> Rows:
    """The student's value as rows. One without labels will do only where none are expected."""
    import pandas as pd

    right = expectation.expected
    needs_labels = expectation.tables.row_labels and not expected.has_default_labels
    if right.ndim == 2:
        if is_table(value) and value.ndim == 2:
            return rows_of(value)
        raise wrong_kind(table, value, "a DataFrame", expectation.what)
    if is_table(value) and value.shape[1:] in ((), (1,)):
        return rows_of(value if value.ndim == 1 else value.iloc[:, 0])
    if isinstance(value, dict):
        labels = pd.Index(list(value), dtype=object, tupleize_cols=False)
        return rows_of(pd.Series(list(value.values()), labels, dtype=object))
    is_vector = isinstance(value, list | tuple) or (type(value) is np.ndarray and value.ndim == 1)
    if is_vector and not needs_labels:
        return rows_of(pd.Series(list(value), dtype=object))
    wanted = "a Series with its labels" if needs_labels else "a Series"
    raise wrong_kind(table, value, wanted, expectation.what)


def _column_positions(
    table: ValueTable, got: Rows, expected: Rows, expectation: Expectation
) -> list[int]:
    """Where each expected column is in the student's table, or a Failure."""
    unused = defaultdict[Hashable, list[int]](list)
    for at, name in enumerate(got.columns):
        unused[name].append(at)
    positions, lacking = [], []
    for name in expected.columns:
        if unused[name]:
            positions.append(unused[name].pop(0))
        else:
            lacking.append(name)
    extra = [name for name, places in unused.items() for _ in places]
    what = capitalised(expectation.what)
    if lacking or extra:
        raise Failure(f"{what} {on_labels(table, 'column', lacking, extra)}.")
    if expectation.tables.ordered in (True, "columns") and positions != sorted(positions):
        order = table.show(expected.columns)
        raise Failure(f"{what} has the right columns, but their order should be {order}.")
    return positions


def _on_rows(
    table: ValueTable,
    differences: list[Difference],
    matcher: RowMatcher,
    expectation: Expectation,
) -> str:
    """Name the rows that are lacking or extra, or else the first wrong cell."""
    what, by_label = expectation.what, expectation.tables.row_labels
    got, expected = matcher.got, matcher.expected
    lacking = [each.label for each in differences if each.got is None]
    extra = [each.label for each in differences if each.expected is None]
    if (lacking or extra) and by_label:
        return f"{capitalised(what)} {on_labels(table, 'row', lacking, extra)}."
    if len(got.cells) != len(expected.cells):
        return on_difference(f"the length of {what}", str(len(got.cells)), str(len(expected.cells)))

    label, mine, right = differences[0]
    assert mine is not None and right is not None
    at = next(matcher.wrong_cells(mine, right))
    row = f"row {table.show(label, 1)}" if by_label else "one row"
    is_series = expectation.expected.ndim == 1
    cell = row if is_series else f"column {table.show(expected.columns[at], 1)} in {row}"
    message = on_difference(f"{cell} of {what}", *pair_as_text(table, mine[at], right[at]))
    if len(differences) > 1:
        count = len(differences) if matcher.has_found_all else "many"
        message += f" In all, {count} of the {len(expected.cells)} rows differ."
    return message


def _out_of_order(
    table: ValueTable, at: int, got: Rows, expected: Rows, expectation: Expectation
) -> Failure:
    message = f"{capitalised(expectation.what)} has the right rows, but in another order."
    by_label = expectation.tables.row_labels and got.labels[at] != expected.labels[at]
    mine, right = (rows.labels[at] if by_label else rows.cells[at] for rows in (got, expected))
    place = f"row number {at + 1}"
    return Failure(f"{message} {on_difference(place, table.show(mine, 1), table.show(right, 1))}")

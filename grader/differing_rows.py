"""The rows in which two tables differ: a check finds them, results store them, pages show them."""

from msgspec import Struct


class Row(Struct):
    """One row as text. `whose` is "yours" or "expected", and `wrong` numbers cells to mark."""

    label: str
    whose: str
    cells: list[str]  # empty if that table has no such row
    wrong: list[int]


class DifferingRows(Struct):
    """The first rows that differ, the student's above the expected one."""

    columns: list[str]
    rows: list[Row]

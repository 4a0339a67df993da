"""The marks CSV: its columns, and its rows as they are read."""

from pathlib import Path
from typing import NamedTuple

from grader.course.marking.history import Change
from grader.course.marking.marks import RUBRIC
from grader.course.sheets import Sheet, read_sheet
from grader.errors import InputError
from grader.reports.safe_csv import unguarded

_REQUIRED_COLUMNS = ("submission", "kind", "target", "items", "points", "comment")
COLUMNS = ("assignment", *_REQUIRED_COLUMNS, "marked", "history")
NOT_ACCEPTED = "no"
# What the `marked` column may hold.
STAMP = "version "  # or a spreadsheet would read some fingerprints as numbers
UNMARKED = "unmarked "  # before a stamp, in a row that was exported blank
ADDED = "added"  # a rubric item that a TA has added


class Row(NamedTuple):
    """One row of a marks CSV, with its cells still as text, except for the history."""

    line: int
    submission: str
    kind: str  # in lower case
    target: str
    items: str
    points: str
    comment: str
    marked: str
    history: list[Change]

    @property
    def is_item(self) -> bool:
        """Whether the row is a rubric item, and not a mark."""
        return self.kind == RUBRIC

    @property
    def was_left_blank(self) -> bool:
        """Whether the row was exported blank, and nobody has filled it in."""
        is_filled_in = self.items or self.points or self.comment
        return self.marked.startswith(UNMARKED) and not is_filled_in


def read_marks_sheet(path: Path, assignment: str) -> tuple[Sheet, list[Row]]:
    """Read a marks CSV. One that lacks a column, or is for another assignment, is refused."""
    sheet = read_sheet(path, ("submission",))
    for heading in _REQUIRED_COLUMNS:
        if sheet.column(heading) is None:
            raise InputError(f"{path} has no `{heading}` column. Start from `grader marks export`.")
    readers = [sheet.reader(heading) for heading in COLUMNS]
    rows = []
    for cells, line in zip(sheet.rows, sheet.lines, strict=True):
        name, submission, kind, target, items, points, comment, marked, history = (
            unguarded(read(cells)) for read in readers
        )
        if name not in ("", assignment):
            raise sheet.error(line, f"this mark is for {name}, not {assignment}")
        try:
            changes = [Change.from_line(text) for text in history.splitlines() if text.strip()]
        except InputError as error:
            raise sheet.error(line, str(error)) from None
        rows.append(
            Row(line, submission, kind.lower(), target, items, points, comment, marked, changes)
        )
    return sheet, rows

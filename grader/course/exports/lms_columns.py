"""Finds the columns of an LMS's grade sheet that an export may change."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from grader.course.people.roster_sheet import KEY_HEADINGS
from grader.course.sheets import Sheet, normal_heading
from grader.errors import InputError
from grader.result.classroom import AssignmentInfo

_KEY_COLUMN = {"canvas": "ID", "moodle": "Identifier", "cmsx": "NetID"}
_COMMENT_HEADINGS = ("Feedback comments", "Add Comments")
_ABOUT_THE_STUDENT = {
    *map(normal_heading, KEY_HEADINGS),
    *("student", "lastname", "firstname", "fullname", "name", "section", "group"),
}
_CANVAS_ID = re.compile(r"\s*\(\d+\)\s*\Z")  # after an assignment's title


@dataclass(frozen=True)
class Columns:
    """The positions of the columns to fill in. Each is None where the sheet has no such column."""

    grade: int | None  # CMSX may have only a column for each part
    comment: int | None
    parts: dict[str, int]
    adjustment: int | None

    @property
    def with_points(self) -> list[int]:
        """The positions of all the columns that take points."""
        return [at for at in (*self.parts.values(), self.adjustment, self.grade) if at is not None]


def find_columns(sheet: Sheet, assignment: AssignmentInfo, lms: str, named: str | None) -> Columns:
    """Find the columns to fill in, and refuse a sheet for another LMS or another maximum.

    `named` is the heading that a TA has given for the grades.
    """
    key = _KEY_COLUMN[lms]
    if sheet.column(key) is None:
        raise InputError(f"{sheet.path} has no `{key}` column, so it is not a {lms} grade sheet.")
    parts = _part_columns(sheet, assignment) if lms == "cmsx" else {}
    grade = None if named or lms == "canvas" else sheet.column("Grade", "Total", "Score")
    if named or (grade is None and not parts):
        grade = _titled_column(sheet, assignment, named)
    _check_maximum(sheet, grade, assignment)
    adjustment = sheet.column("Adjustment", "Adjustments") if parts else None
    return Columns(grade, sheet.column(*_COMMENT_HEADINGS), parts, adjustment)


def _part_columns(sheet: Sheet, assignment: AssignmentInfo) -> dict[str, int]:
    """The column of each part, by its id. A sheet must have one for every part, or for none."""
    ids = (part.id for part in assignment.parts)
    columns = {part: sheet.column(part, f"Part {part}", f"Problem {part}") for part in ids}
    found = {part: at for part, at in columns.items() if at is not None}
    if found and len(found) < len(columns):
        missing = ", ".join(part for part in columns if part not in found)
        raise InputError(f"{sheet.path} has columns for some parts, but not for {missing}.")
    return found


def _titled_column(sheet: Sheet, assignment: AssignmentInfo, named: str | None) -> int:
    """The one column with exactly the title. A title that is only alike may be another's."""
    candidates = {
        at: heading
        for at, heading in enumerate(sheet.header)
        if heading.strip() and normal_heading(heading) not in _ABOUT_THE_STUDENT
    }

    def titled(titles: list[str], normal: Callable[[str], str]) -> list[int]:
        wanted = set(map(normal, titles))
        return [
            at
            for at, heading in candidates.items()
            if wanted & {normal(heading), normal(_CANVAS_ID.sub("", heading))}
        ]

    if named:
        matches = titled([named], _without_spaces) or titled([named], normal_heading)
    else:
        matches = titled([assignment.name, assignment.title], _without_spaces)
    if len(matches) != 1:
        raise InputError(
            f"It is not clear which column of {sheet.path} is for {named or assignment.name}. "
            f"Name one with --column: {', '.join(candidates.values())}."
        )
    return matches[0]


def _without_spaces(title: str) -> str:
    return "".join(title.casefold().split())


def _check_maximum(sheet: Sheet, grade: int | None, assignment: AssignmentInfo) -> None:
    """Refuse a sheet whose maximum is not the assignment's.

    Moodle skips grades above its maximum, and on another scale any grade would be wrong.
    """
    maximum = sheet.reader("Maximum Grade")
    for row, line in zip(sheet.rows, sheet.lines, strict=True):
        if grade is not None and "pointspossible" in map(normal_heading, row):
            text = row[grade].strip()  # Canvas gives the maximum in a row of its own
        else:
            text = maximum(row)
        if text and sheet.number(text, line) != assignment.points:
            raise sheet.error(
                line,
                f"the LMS marks this out of {text}, but {assignment.name} is out of "
                f"{assignment.points:g}; change it there, and download the sheet again",
            )

"""CSV in which no student's text can become a formula."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from grader.reports.text import escape_controls, points
from grader.result.classroom import AssignmentInfo
from grader.result.gradebook import Gradebook, StudentGrade, SubmissionGrade, grade_status
from grader.result.store import GRADES, Store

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


def grades_csv(assignment: AssignmentInfo, gradebook: Gradebook) -> str:
    """The content of grades.csv: a header, and a row for each student."""
    return as_csv(_grade_rows(assignment, gradebook))


def read_grades(store: Store) -> list[dict[str, str]]:
    """The rows of grades.csv as it was last written. A cell that is not there is empty."""
    with suppress(OSError, csv.Error):
        text = (store.folder / GRADES).read_text(encoding="utf-8-sig", errors="replace")
        header, *rows = list(csv.reader(io.StringIO(text))) or [[]]
        return [defaultdict(str, zip(header, map(unguarded, row), strict=False)) for row in rows]
    return []


def _grade_rows(assignment: AssignmentInfo, gradebook: Gradebook) -> Iterator[list[object]]:
    parts = [part.id for part in assignment.parts]
    written = list(assignment.written)
    # These columns are empty for a student who has no submission.
    work_columns = [*parts, "score", "max_score"]
    work_columns += [f"{part} written" for part in written]
    work_columns += ["adjustment", "days_late", "late_penalty"]
    yield ["netid", "name", "submission", *work_columns, "total", "max_total", "status", "notes"]

    max_score = assignment.automatic_points
    max_total = assignment.points
    for student in gradebook.students:
        grade = gradebook.submission_grades.get(student.submission)
        row: list[object] = [student.person.netid, student.person.name, student.submission]
        if grade is None:
            row += [None] * len(work_columns)
            notes = student.doubt
        else:
            row += [*map(grade.part_scores.get, parts), grade.automatic, max_score]
            row += [grade.written[part].score for part in written]
            row += [student.adjustment, student.days_late, student.penalty]
            notes = _notes(student, grade)
        yield [*row, student.total, max_total, grade_status(student, grade), notes]


def _notes(student: StudentGrade, grade: SubmissionGrade) -> str:
    """The last cell of a row: what needs attention, and the reasons and comments of TAs."""
    notes = [note.message for note in grade.attention]
    for override in grade.overrides:
        notes.append(f"{override.what} set to {points(override.points)}: {override.reason}")
    for adjustment in student.adjustments:
        notes.append(f"Adjustment {adjustment.points:+g}: {adjustment.reason}")
    for part, written in grade.written.items():
        if written.comment:
            notes.append(f"{part}: {written.comment}")
    return " | ".join(notes)

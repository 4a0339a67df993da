"""Writes grades.csv, with a row for each student, and reads it back."""

import csv
import io
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress

from grader.reports.safe_csv import as_csv, unguarded
from grader.reports.text import points
from grader.result.classroom import AssignmentInfo
from grader.result.gradebook import Gradebook, StudentGrade, SubmissionGrade, grade_status
from grader.result.store import GRADES, Store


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

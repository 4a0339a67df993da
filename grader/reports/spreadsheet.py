"""CSV in which no student's text can become a formula."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress

from grader.reports.text import points, visible
from grader.result.classroom import AssignmentInfo
from grader.result.gradebook import Gradebook, grade_status
from grader.result.store import GRADES, Store

# Also after a semicolon or a tab, where some spreadsheets split a line.
_FORMULA = re.compile(r"(^|[;\t])(?=['\s\"]*[=+\-@])")
_GUARD = re.compile(r"(^|[;\t])'(?=['\s\"]*[=+\-@])")


class Verbatim(str):
    """A cell of an LMS's own file, which must go back to it exactly as it came."""


def _cell(value: object) -> object:
    if isinstance(value, float | int):
        return points(value)
    if not isinstance(value, str) or isinstance(value, Verbatim):
        return value
    return _FORMULA.sub(r"\1'", visible(value))


def unguarded(cell: str) -> str:
    """The text that `as_csv` was given."""
    return _GUARD.sub(r"\1", cell)


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(map(_cell, row) for row in rows)
    return text.getvalue()


def grades_csv(assignment: AssignmentInfo, gradebook: Gradebook) -> str:
    return as_csv(_grade_rows(assignment, gradebook))


def read_grades(store: Store) -> list[dict[str, str]]:
    """The rows of grades.csv as it was last written. A cell that is not there is empty."""
    with suppress(OSError, csv.Error):
        text = (store.folder / GRADES).read_text(encoding="utf-8-sig", errors="replace")
        header, *rows = list(csv.reader(io.StringIO(text))) or [[]]
        return [defaultdict(str, zip(header, map(unguarded, row), strict=False)) for row in rows]
    return []


def _grade_rows(assignment: AssignmentInfo, gradebook: Gradebook) -> Iterator[list[object]]:
    parts, written = [part.id for part in assignment.parts], list(assignment.written)
    header = ["netid", "name", "submission", *parts, "score", "max_score"]
    header += [f"{part} written" for part in written]
    header += ["adjustment", "days_late", "late_penalty", "total", "max_total", "status", "notes"]
    yield list(header)
    most_automatic, most = assignment.automatic_points, assignment.points
    for student in gradebook.students:
        row: list[object] = [student.person.netid, student.person.name, student.submission]
        submission_grade = gradebook.submission_grades.get(student.submission)
        status = grade_status(student, submission_grade)
        if submission_grade is None:
            blanks = [None] * (len(header) - len(row) - 4)
            yield [*row, *blanks, student.total, most, status, student.doubt]
            continue
        row += [
            *map(submission_grade.part_scores.get, parts),
            submission_grade.automatic,
            most_automatic,
        ]
        row += [submission_grade.written[part].score for part in written]
        row += [student.adjustment, student.days_late, student.penalty, student.total, most]
        notes = [note.message for note in submission_grade.attention]
        notes += [
            f"{o.what} set to {points(o.points)}: {o.reason}" for o in submission_grade.overrides
        ]
        notes += [f"Adjustment {a.points:+g}: {a.reason}" for a in student.adjustments]
        notes += [
            f"{part}: {w.comment}" for part, w in submission_grade.written.items() if w.comment
        ]
        yield [*row, status, " | ".join(notes)]

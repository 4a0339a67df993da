"""Fills in an LMS's own grade sheet, and leaves every other cell as it is."""

import re
from collections import defaultdict
from pathlib import Path

from grader.course.exports.common import (
    Export,
    grade_comment,
    graded_students,
    notices_in,
    obstacles_in,
)
from grader.course.exports.lms_columns import Columns, find_columns
from grader.course.graded_class import GradedClass
from grader.course.people.roster_sheet import KEY_HEADINGS, people_in
from grader.course.sheets import Sheet, as_number, read_sheet
from grader.errors import InputError
from grader.reports.safe_csv import Verbatim, as_csv
from grader.reports.text import some_of
from grader.result.classroom import AssignmentInfo
from grader.result.gradebook import Gradebook, StudentGrade, SubmissionGrade
from grader.result.record import total

_OUR_COMMENT = re.compile(
    r"(<p>)?Automatic [\d./]+(, (written|adjustment|late penalty) [+-]?[\d.]+)*\.(</p>)?"
)
_NO_GRADE = ("", "-", "needs grading")


def fill_in_template(graded: GradedClass, lms: str, template: Path, column: str | None) -> Export:
    """The LMS's own grade sheet as CSV, with the grades filled in.

    `column` is the heading that a TA has given for the grades.
    """
    assignment = graded.classroom.assignment
    sheet = read_sheet(template, KEY_HEADINGS)
    columns = find_columns(sheet, assignment, lms, column)
    people = people_in(sheet)
    # The template says which NetID goes with which of the LMS's own numbers.
    roster = graded.roster.merged_with(filter(None, people))
    gradebook = graded.gradebook(roster)
    students = {student.person.netid: student for student in graded_students(gradebook)}

    filler = _Filler(sheet, columns, assignment, lms)
    rows: list[list[object]] = []
    with_rows = set()
    conflicts = []
    for row, person in zip(sheet.rows, people, strict=True):
        match = roster.match(person) if person else None
        cells: list[object] = list(map(Verbatim, row))
        if match and match.conflict:
            conflicts.append(f"In {template}: {match.conflict}")
        elif match and match.person and (student := students.get(match.person.netid)):
            with_rows.add(student.person.netid)
            grade = gradebook.submission_grades[student.submission]
            for at, value in filler.changes(row, student, grade).items():
                cells[at] = value
        rows.append(cells)

    obstacles = obstacles_in(graded, gradebook)
    if lost := [netid for netid in students if netid not in with_rows]:
        obstacles.append(f"{len(lost)} with no row in the template ({some_of(lost)})")
    notices = [*filler.notices(), *conflicts, *_unlike_pages(graded, gradebook)]
    content = as_csv([list(map(Verbatim, sheet.header)), *rows])
    heading = ", ".join(sheet.header[at] for at in columns.with_points)
    return Export(content, filler.count, obstacles, notices + notices_in(gradebook), heading)


def _unlike_pages(graded: GradedClass, gradebook: Gradebook) -> list[str]:
    """A notice, if the feedback pages show other totals than those exported.

    The template may tie an extension or a time to a student whom the pages did not know.
    """
    on_pages = graded.gradebook().submission_grades
    differing = []
    for grade in gradebook.submission_grades.values():
        shown = {student.total for student in on_pages[grade.id].students}
        exported = {student.total for student in grade.students}
        if shown and not exported <= shown:
            differing.append(grade.id)
    if not differing:
        return []
    return [
        f"The pages show other totals for {some_of(differing)}. Grade with this sheet as --roster "
        "to bring them up to date."
    ]


class _Filler:
    """Works out the cells to change, and keeps what a TA should be told about them."""

    def __init__(
        self, sheet: Sheet, columns: Columns, assignment: AssignmentInfo, lms: str
    ) -> None:
        self.count = 0  # of the rows that were given a grade
        self._sheet = sheet
        self._columns = columns
        self._assignment = assignment
        self._lms = lms
        self._can_change = sheet.reader("Grade can be changed")
        self._netids = defaultdict[str, list[str]](list)  # by what is to be said of them

    def notices(self) -> list[str]:
        """A line for each thing that the TA should know, with the students it concerns."""
        return [f"{what}: {', '.join(netids)}." for what, netids in self._netids.items()]

    def changes(
        self, row: list[str], student: StudentGrade, grade: SubmissionGrade
    ) -> dict[int, object]:
        """New values for one student's row, by column."""
        columns = self._columns
        netid = student.person.netid
        old_grade = "" if columns.grade is None else row[columns.grade].strip()
        old_points = as_number(old_grade)
        if old_points is None and old_grade.lower() not in _NO_GRADE:
            self._netids[f"Left as {old_grade}, though they sent work"].append(netid)
            return {}
        self.count += 1
        if old_points is not None and old_points != student.total:
            self._netids["Replaces the grade that the sheet had for"].append(netid)
        if self._can_change(row).lower() == "no":
            self._netids["Moodle has locked, and will skip, the grade of"].append(netid)
        if self._lms == "moodle" and (student.total or 0) > self._assignment.points:
            self._netids["Moodle skips a grade above the maximum, as for"].append(netid)

        points = self._points(student, grade)
        changes: dict[int, object] = {
            at: new for at, new in points.items() if as_number(row[at]) != new
        }
        if columns.comment is not None:
            old_comment = row[columns.comment].strip()
            if not old_comment or _OUR_COMMENT.fullmatch(old_comment):
                changes[columns.comment] = grade_comment(student, grade, self._assignment)
        return changes

    def _points(self, student: StudentGrade, grade: SubmissionGrade) -> dict[int, float]:
        """A student's points, by column. What the parts leave of the total is the adjustment."""
        columns = self._columns
        points = {at: _part_total(grade, part) for part, at in columns.parts.items()}
        rest = total([student.total, -sum(points.values())])
        if columns.adjustment is not None:
            points[columns.adjustment] = rest
        elif points and rest:
            raise InputError(f"{self._sheet.path} needs an `Adjustment` column, for penalties.")
        if columns.grade is not None:
            points[columns.grade] = student.total or 0
        return points


def _part_total(grade: SubmissionGrade, part: str) -> float:
    written = grade.written.get(part)
    return total([grade.part_scores.get(part), written.score if written else 0])

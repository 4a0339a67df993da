"""Final grades in the files that learning-management systems import."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from grader.course.gradebook import GradedClass
from grader.course.roster import KEY_HEADINGS, Roster, people_in
from grader.course.sheets import Sheet, plain, read_sheet
from grader.errors import InputError
from grader.reports.spreadsheet import Verbatim, as_csv
from grader.result.classroom import AssignmentInfo
from grader.result.record import total
from grader.result.standing import Gradebook, Standing, StudentGrade

_HEADERS = {
    "canvas": ("Student", "ID", "SIS User ID", "SIS Login ID", "Section"),
    "moodle": ("Identifier", "Full name", "Grade", "Last modified (grade)", "Feedback comments"),
    "cmsx": ("NetID", "Grade", "Add Comments"),
}
_COMMENT_HEADINGS = ("Feedback comments", "Add Comments")


@dataclass
class Export:
    content: str | bytes
    count: int
    obstacles: list[str]  # why it should not be uploaded yet
    notices: list[str] = field(default_factory=list)


def obstacles_in(graded: GradedClass, gradebook: Gradebook) -> list[str]:
    standings = gradebook.standings.values()
    groups = {
        "with a provisional total": [s.id for s in standings if s.provisional],
        "with unmarked written parts": [s.id for s in standings if s.unmarked],
        "with a group to confirm": [s.person.netid for s in gradebook.students if s.doubt],
    }
    obstacles = [f"{len(names)} {what} ({_some(names)})" for what, names in groups.items() if names]
    left_out = graded.classroom.ungraded
    return obstacles + [f"{left_out} left out by --only"] * bool(left_out)


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:5]) + (", …" if len(names) > 5 else "")


def export_grades(
    graded: GradedClass, lms: str, template: Path | None, column: str | None
) -> Export:
    assignment = graded.classroom.assignment
    if template is None:
        gradebook = graded.gradebook()
        export = _from_scratch(assignment, gradebook, lms, column, graded.classroom.layout)
    else:
        sheet = read_sheet(template, KEY_HEADINGS)
        people = people_in(sheet)
        # The template says which NetID goes with which of the LMS's own numbers.
        roster = (graded.roster or Roster(())).joined(filter(None, people))
        gradebook = graded.gradebook(roster)
        by_netid = {student.person.netid: student for student in gradebook.students}
        students = [by_netid.get((roster.find(p) or p).netid) if p else None for p in people]
        export = _fill_in(sheet, students, assignment, gradebook, lms, column)
    export.obstacles[:0] = obstacles_in(graded, gradebook)
    export.notices += gradebook.notices
    export.notices += [
        f"{standing.id}: {note.message}"
        for standing in gradebook.standings.values()
        for note in standing.attention
        if note.kind in ("late_without_time", "claimed_twice", "team_disagrees", "unreadable")
    ]
    if absent := [s.person.netid for s in gradebook.students if not s.submission and not s.doubt]:
        export.notices.append(f"Left blank: {len(absent)} who sent nothing ({_some(absent)}).")
    return export


def _from_scratch(
    assignment: AssignmentInfo, gradebook: Gradebook, lms: str, column: str | None, layout: str
) -> Export:
    rows: list[Sequence[object]] = [_HEADERS[lms]]
    if lms == "canvas":
        rows = [
            (*_HEADERS[lms], column or assignment.name),
            ("Points Possible", "", "", "", "", assignment.points),
        ]
    heading_rows = len(rows)
    for student in gradebook.students:
        if not student.submission:
            continue
        person = student.person
        comment = _comment(student, gradebook.standings[student.submission], assignment)
        # Without a roster or TEAM, a submission's id stands in for the NetID, and is none.
        has_netid = not (person.lms_id and person.netid == student.submission.lower())
        # One LMS's numbers would name other people in another.
        number = "" if layout.lower() in set(_HEADERS) - {lms} else person.lms_id
        if lms == "canvas" and (number or has_netid):
            rows.append(
                (
                    person.name,
                    number,
                    person.student_id,
                    person.netid * has_netid,
                    "",
                    student.total,
                )
            )
        elif lms == "moodle" and number:
            rows.append((f"Participant {number}", person.name, student.total, "", comment))
        elif lms == "cmsx" and has_netid:
            rows.append((person.netid, student.total, comment))
        else:
            raise InputError(
                f"The id that {lms} knows {person.netid} by is not in the download or the roster. "
                "Give its own grade sheet as --template."
            )
    return Export(as_csv(rows), len(rows) - heading_rows, [])


def _fill_in(
    sheet: Sheet,
    students: list[StudentGrade | None],
    assignment: AssignmentInfo,
    gradebook: Gradebook,
    lms: str,
    column: str | None,
) -> Export:
    key = _HEADERS[lms][1 if lms == "canvas" else 0]
    if sheet.column(key) is None:
        raise InputError(f"{sheet.path} has no `{key}` column, so it is not a {lms} grade sheet.")
    by_part = _part_columns(sheet, assignment) if lms == "cmsx" else {}
    grade = _grade_column(sheet, assignment, lms, column, optional=bool(by_part))
    comment = sheet.column(*_COMMENT_HEADINGS)
    adjustment = sheet.column("Adjustment", "Adjustments") if by_part else None
    _check_maximum(sheet, grade, assignment)

    rows: list[list[object]] = [list(map(Verbatim, row)) for row in sheet.rows]
    filled = set()
    for row, student in zip(rows, students, strict=True):
        if student is None or not student.submission:
            continue
        standing = gradebook.standings[student.submission]
        filled.add(student.person.netid)
        if grade is not None:
            row[grade] = student.total
        if comment is not None:
            row[comment] = _comment(student, standing, assignment)
        scores = {part: _part_total(standing, part) for part in by_part}
        for part, at in by_part.items():
            row[at] = scores[part]
        rest = total([student.total, -sum(scores.values())])
        if adjustment is not None:
            row[adjustment] = rest
        elif by_part and rest:
            raise InputError(f"{sheet.path} needs an `Adjustment` column, for penalties.")
    lost = [
        s.person.netid for s in gradebook.students if s.submission and s.person.netid not in filled
    ]
    obstacles = [f"{len(lost)} with no row in the template ({_some(lost)})"] if lost else []
    return Export(as_csv([list(map(Verbatim, sheet.header)), *rows]), len(filled), obstacles)


def _part_total(standing: Standing, part: str) -> float:
    written = standing.written.get(part)
    return total([standing.part_scores.get(part), written.score if written else 0])


def _part_columns(sheet: Sheet, assignment: AssignmentInfo) -> dict[str, int]:
    columns = {
        p.id: sheet.column(p.id, f"Part {p.id}", f"Problem {p.id}") for p in assignment.parts
    }
    found = {part: at for part, at in columns.items() if at is not None}
    if found and len(found) < len(columns):
        missing = ", ".join(part for part in columns if part not in found)
        raise InputError(f"{sheet.path} has columns for some parts, but not for {missing}.")
    return found


def _grade_column(
    sheet: Sheet, assignment: AssignmentInfo, lms: str, column: str | None, optional: bool
) -> int | None:
    if not column and lms != "canvas":
        found = sheet.column("Grade", "Total", "Score")
        if found is not None or optional:
            return found
    wanted = plain(column or assignment.name)
    titles = [re.sub(r"\s*\(\d+\)\s*$", "", heading) for heading in sheet.header]  # Canvas's ids
    matches = [
        at for at, title in enumerate(titles) if wanted in (plain(title), plain(sheet.header[at]))
    ]
    if not matches and not column:
        # "Homework 5" and "HW 5: Kernels" are hw5, and "HW 50" is not.
        short = (re.sub(r"(?i)homework", "hw", title) for title in titles)
        pattern = re.compile(r"\b" + r"[\W_]*".join(wanted) + r"\b", re.IGNORECASE)
        matches = [at for at, title in enumerate(short) if pattern.search(title)]
    if len(matches) != 1:
        raise InputError(
            f"It is not clear which column of {sheet.path} is for {column or assignment.name}. "
            f"Name one with --column: {', '.join(sheet.header)}."
        )
    return matches[0]


def _check_maximum(sheet: Sheet, grade: int | None, assignment: AssignmentInfo) -> None:
    """Moodle skips grades above its maximum, and on another scale any grade would be wrong."""
    maximum = sheet.reader("Maximum Grade")
    for row, line in zip(sheet.rows, sheet.lines, strict=True):
        is_points_row = grade is not None and "pointspossible" in map(plain, row)
        text = row[grade or 0].strip() if is_points_row else maximum(row)
        if text and sheet.number(text, line) != assignment.points:
            raise sheet.error(
                line,
                f"the LMS marks this out of {text}, but {assignment.name} is out of "
                f"{assignment.points:g}; change it there, and download the sheet again",
            )


def _comment(student: StudentGrade, standing: Standing, assignment: AssignmentInfo) -> str:
    pieces = [f"Automatic {standing.automatic:g}/{assignment.automatic_points:g}"]
    if assignment.written:
        pieces.append(f"written {standing.written_score:g}")
    if standing.adjustment:
        pieces.append(f"adjustment {standing.adjustment:+g}")
    if student.penalty:
        pieces.append(f"late penalty {student.penalty:g}")
    return ", ".join(pieces) + "."

"""Final grades in the files that learning-management systems import."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.course.gradebook import GradedClass
from grader.course.person_names import could_be_groups, could_be_same, is_spelt_in
from grader.errors import InputError
from grader.reports.spreadsheet import as_csv
from grader.reports.text import some_of
from grader.result.classroom import AssignmentInfo
from grader.result.standing import Gradebook, Standing, StudentGrade

_HEADERS = {
    "canvas": ("Student", "ID", "SIS User ID", "SIS Login ID", "Section"),
    "moodle": ("Identifier", "Full name", "Grade", "Last modified (grade)", "Feedback comments"),
    "cmsx": ("NetID", "Grade", "Add Comments"),
}
_NOTES_TO_REPEAT = (
    *("late_without_time", "claimed_twice", "team_disagrees"),
    *("unreadable", "unclear_sender", "other_address", "members_unknown"),
    *("set_aside", "above_maximum"),
)


@dataclass
class Export:
    content: str | bytes
    count: int
    obstacles: list[str]  # why it should not be uploaded yet
    notices: list[str] = field(default_factory=list)
    column: str = ""  # the heading that the grades stand under


def obstacles_in(graded: GradedClass, gradebook: Gradebook) -> list[str]:
    standings = [standing for standing in gradebook.standings.values() if standing.counts]
    groups = {
        "with a provisional total": [s.id for s in standings if s.provisional],
        "with unmarked written parts": [s.id for s in standings if s.unmarked],
        "with a group to confirm": [s.person.netid for s in gradebook.students if s.doubt],
    }
    obstacles = [
        f"{len(names)} {what} ({some_of(names)})" for what, names in groups.items() if names
    ]
    if doubt := next((student.doubt for student in gradebook.students if student.doubt), ""):
        obstacles[-1] += f", such as: {doubt.removesuffix('.')}"
    left_out = graded.classroom.ungraded
    return obstacles + [f"{left_out} left out by --only"] * bool(left_out)


def notices_in(gradebook: Gradebook) -> list[str]:
    """What a TA should know before uploading the grades."""
    notices = list(gradebook.notices)
    notices += [
        f"{standing.id}: {note.message}"
        for standing in gradebook.standings.values()
        for note in standing.attention
        if note.kind in _NOTES_TO_REPEAT
    ]
    if absent := [s.person.netid for s in gradebook.students if not s.submission and not s.doubt]:
        notices.append(f"Left blank: {len(absent)} who sent nothing ({some_of(absent)}).")
    return notices


def graded_students(gradebook: Gradebook) -> list[StudentGrade]:
    """Those who have a grade to export."""
    return [s for s in gradebook.students if s.submission and s.is_identified]


def grade_comment(student: StudentGrade, standing: Standing, assignment: AssignmentInfo) -> str:
    pieces = [f"Automatic {standing.automatic:g}/{assignment.automatic_points:g}"]
    if assignment.written:
        pieces.append(f"written {standing.written_score:g}")
    if student.adjustment:
        pieces.append(f"adjustment {student.adjustment:+g}")
    if student.penalty:
        pieces.append(f"late penalty {student.penalty:g}")
    return ", ".join(pieces) + "."


def new_grade_sheet(graded: GradedClass, lms: str, column: str | None) -> Export:
    """A file for an LMS to import, made without one of its own to fill in."""
    assignment, gradebook = graded.classroom.assignment, graded.gradebook()
    students = graded_students(gradebook)
    export = Export("", len(students), obstacles_in(graded, gradebook), notices_in(gradebook))
    headings: list[Sequence[object]] = [_HEADERS[lms]]
    export.column = "Grade"
    if lms == "canvas":
        export.column = column or assignment.name
        headings = [
            (*_HEADERS[lms], export.column),
            ("Points Possible", "", "", "", "", assignment.points),
        ]
        export.obstacles += _canvas_doubles(graded, students)
        is_added = any(listing.added for listing in graded.classroom.listings)
        if is_added and not all(map(_has_netid, students)):
            export.notices.append(
                "Added work goes by its login, and the rest by Canvas's numbers. If a student is "
                "in both, they have two rows; --template would make them one."
            )
    if lms == "moodle":
        export.notices += _vet_moodle_numbers(graded, students)
    rows = [
        _row(graded, lms, student, gradebook.standings[student.submission]) for student in students
    ]
    export.content = as_csv([*headings, *rows])
    return export


def _has_netid(student: StudentGrade) -> bool:
    """Without a roster or TEAM, a submission's id stands in for the NetID, and is none."""
    person = student.person
    return not (person.lms_id and person.netid == student.submission.lower())


def _row(
    graded: GradedClass, lms: str, student: StudentGrade, standing: Standing
) -> Sequence[object]:
    person = student.person
    comment = grade_comment(student, standing, graded.classroom.assignment)
    # One LMS's numbers would name other people in another.
    number = person.lms_id if person.lms.lower() in ("", lms) else ""
    netid = person.netid if _has_netid(student) else ""
    if lms == "canvas" and (number or netid):
        # A login that only TEAM gives may be somebody else's, and the number is enough.
        if number and not graded.classroom.settings.roster:
            netid = ""
        return person.name, number, person.student_id, netid, "", student.total
    if lms == "moodle" and number:
        return f"Participant {number}", person.name, student.total, "", comment
    if lms == "cmsx" and netid:
        return netid, student.total, comment
    raise InputError(
        f"The id that {lms} knows {person.netid} by is not in the download or the roster. "
        "Give its own grade sheet as --template."
    )


def _canvas_doubles(graded: GradedClass, students: list[StudentGrade]) -> list[str]:
    """Without a roster, a row by Canvas's number and a row by login may be one student's."""
    labels = {listing.id: listing.origin.label for listing in graded.classroom.listings}
    by_number = [labels[student.submission] for student in students if not _has_netid(student)]
    doubles = [
        student.person.netid
        for student in students
        if not student.person.lms_id
        if any(is_spelt_in(student.person.name, label) for label in by_number)
    ]
    if not doubles:
        return []
    return [
        f"{len(doubles)} in a TEAM who may have sent their own too ({some_of(doubles)}), which "
        "--template would show"
    ]


def _vet_moodle_numbers(graded: GradedClass, students: list[StudentGrade]) -> list[str]:
    """A group's number, exported as a participant's, would give its grade to another student."""
    roster, listings = graded.roster, graded.classroom.listings
    confirmed = {person.lms_id for person in roster.people}
    unconfirmed = {s.submission for s in students if s.person.lms_id not in confirmed - {""}}
    if not unconfirmed:
        return []

    def team_disowns(identifier: str, label: str) -> bool:
        names = graded.summaries[identifier].team.values()
        return bool(names) and not any(could_be_same(name, label) for name in names)

    labels = {
        listing.id: listing.origin.label
        for listing in listings
        if listing.id in unconfirmed and listing.origin.lms == "Moodle"
    }
    if could_be_groups(list(labels.values())) or any(
        team_disowns(*pair) for pair in labels.items()
    ):
        raise InputError(
            "The download's names may be groups', and a group's number would give its grade to "
            "another student. Give Moodle's grading worksheet as --template."
        )
    return [
        "The download's numbers were taken for participants'. If this was a group assignment, "
        "do not upload this file: give Moodle's grading worksheet as --template."
    ]

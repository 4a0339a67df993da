"""Writes a new grade sheet for an LMS to import, where there is no template to fill in."""

from collections.abc import Sequence

from grader.course.exports.common import (
    Export,
    grade_comment,
    graded_students,
    notices_in,
    obstacles_in,
)
from grader.course.graded_class import GradedClass
from grader.course.people.person_names import could_be_groups, could_be_same, is_spelt_in
from grader.errors import InputError
from grader.reports.safe_csv import as_csv
from grader.reports.text import some_of
from grader.result.gradebook import StudentGrade, SubmissionGrade

_HEADERS = {
    "canvas": ("Student", "ID", "SIS User ID", "SIS Login ID", "Section"),
    "moodle": ("Identifier", "Full name", "Grade", "Last modified (grade)", "Feedback comments"),
    "cmsx": ("NetID", "Grade", "Add Comments"),
}


def new_grade_sheet(graded: GradedClass, lms: str, column: str | None) -> Export:
    """A file for an LMS to import, made without one of its own to fill in."""
    assignment = graded.classroom.assignment
    gradebook = graded.gradebook()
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
        has_added_work = any(listed.added for listed in graded.classroom.submissions)
        if has_added_work and not all(map(_has_netid, students)):
            export.notices.append(
                "Added work goes by its login, and the rest by Canvas's numbers. If a student is "
                "in both, they have two rows; --template would make them one."
            )
    if lms == "moodle":
        export.notices += _vet_moodle_numbers(graded, students)
    rows = [
        _row(graded, lms, student, gradebook.submission_grades[student.submission])
        for student in students
    ]
    export.content = as_csv([*headings, *rows])
    return export


def _has_netid(student: StudentGrade) -> bool:
    """Whether a real NetID is known. Without a roster or TEAM, the submission's id stands in."""
    person = student.person
    return not (person.lms_id and person.netid == student.submission.lower())


def _row(
    graded: GradedClass, lms: str, student: StudentGrade, grade: SubmissionGrade
) -> Sequence[object]:
    """A student's row in the LMS's columns. It is refused if the LMS's id for them is unknown."""
    person = student.person
    comment = grade_comment(student, grade, graded.classroom.assignment)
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
    """An obstacle, if a student may have two rows.

    Without a roster, a row by Canvas's number and a row by login may be one student's.
    """
    labels = {listed.id: listed.origin.label for listed in graded.classroom.submissions}
    by_number = [labels[student.submission] for student in students if not _has_netid(student)]
    by_login = [student.person for student in students if not student.person.lms_id]
    doubles = [
        person.netid
        for person in by_login
        if any(is_spelt_in(person.name, label) for label in by_number)
    ]
    if not doubles:
        return []
    return [
        f"{len(doubles)} in a TEAM who may have sent their own too ({some_of(doubles)}), which "
        "--template would show"
    ]


def _vet_moodle_numbers(graded: GradedClass, students: list[StudentGrade]) -> list[str]:
    """Refuse numbers that look like groups', and warn of others that no roster confirms.

    A group's number, exported as a participant's, would give its grade to another student.
    """
    confirmed = {person.lms_id for person in graded.roster.people if person.lms_id}
    unconfirmed = {
        student.submission for student in students if student.person.lms_id not in confirmed
    }
    if not unconfirmed:
        return []

    def is_missing_from_team(identifier: str, label: str) -> bool:
        names = graded.summaries[identifier].team.values()
        return bool(names) and not any(could_be_same(name, label) for name in names)

    labels = {
        listed.id: listed.origin.label
        for listed in graded.classroom.submissions
        if listed.id in unconfirmed and listed.origin.lms == "Moodle"
    }
    differs_from_team = any(is_missing_from_team(*pair) for pair in labels.items())
    if could_be_groups(list(labels.values())) or differs_from_team:
        raise InputError(
            "The download's names may be groups', and a group's number would give its grade to "
            "another student. Give Moodle's grading worksheet as --template."
        )
    return [
        "The download's numbers were taken for participants'. If this was a group assignment, "
        "do not upload this file: give Moodle's grading worksheet as --template."
    ]

"""What every export shares: whose grades go in, and what a TA should know before uploading."""

from dataclasses import dataclass, field

from grader.course.graded_class import GradedClass
from grader.reports.text import some_of
from grader.result.classroom import AssignmentInfo
from grader.result.gradebook import Gradebook, StudentGrade, SubmissionGrade

_NOTES_TO_REPEAT = (
    *("late_without_time", "claimed_twice", "team_disagrees"),
    *("unreadable", "unclear_sender", "other_address", "members_unknown"),
    *("set_aside", "above_maximum"),
)


@dataclass
class Export:
    """A file to upload, with what the TA should be told about it."""

    content: str | bytes
    count: int  # of the grades or pages in it
    obstacles: list[str]  # why it should not be uploaded yet
    notices: list[str] = field(default_factory=list)
    column: str = ""  # the heading that the grades stand under


def obstacles_in(graded: GradedClass, gradebook: Gradebook) -> list[str]:
    """The reasons why the grades should not be uploaded yet."""
    grades = [grade for grade in gradebook.submission_grades.values() if grade.counts]
    in_doubt = [student for student in gradebook.students if student.doubt]
    affected = {
        "with a provisional total": [grade.id for grade in grades if grade.provisional],
        "with unmarked written parts": [grade.id for grade in grades if grade.unmarked],
        "with a group to confirm": [student.person.netid for student in in_doubt],
    }
    obstacles = [
        f"{len(names)} {what} ({some_of(names)})" for what, names in affected.items() if names
    ]
    if in_doubt:
        obstacles[-1] += f", such as: {in_doubt[0].doubt.removesuffix('.')}"
    if left_out := graded.classroom.ungraded:
        obstacles.append(f"{left_out} left out by --only")
    return obstacles


def notices_in(gradebook: Gradebook) -> list[str]:
    """What a TA should know before uploading the grades."""
    notices = list(gradebook.notices)
    notices += [
        f"{grade.id}: {note.message}"
        for grade in gradebook.submission_grades.values()
        for note in grade.attention
        if note.kind in _NOTES_TO_REPEAT
    ]
    absent = [
        student.person.netid
        for student in gradebook.students
        if not student.submission and not student.doubt
    ]
    if absent:
        notices.append(f"Left blank: {len(absent)} who sent nothing ({some_of(absent)}).")
    return notices


def graded_students(gradebook: Gradebook) -> list[StudentGrade]:
    """The students who have a grade to export."""
    return [
        student for student in gradebook.students if student.submission and student.is_identified
    ]


def grade_comment(student: StudentGrade, grade: SubmissionGrade, assignment: AssignmentInfo) -> str:
    """The comment beside a grade in the LMS, which says how the total is made up."""
    pieces = [f"Automatic {grade.automatic:g}/{assignment.automatic_points:g}"]
    if assignment.written:
        pieces.append(f"written {grade.written_score:g}")
    if student.adjustment:
        pieces.append(f"adjustment {student.adjustment:+g}")
    if student.penalty:
        pieces.append(f"late penalty {student.penalty:g}")
    return ", ".join(pieces) + "."

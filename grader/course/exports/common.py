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
    content: str | bytes
    count: int
    obstacles: list[str]  # why it should not be uploaded yet
    notices: list[str] = field(default_factory=list)
    column: str = ""  # the heading that the grades stand under


def obstacles_in(graded: GradedClass, gradebook: Gradebook) -> list[str]:
    submission_grades = [
        submission_grade
        for submission_grade in gradebook.submission_grades.values()
        if submission_grade.counts
    ]
    groups = {
        "with a provisional total": [s.id for s in submission_grades if s.provisional],
        "with unmarked written parts": [s.id for s in submission_grades if s.unmarked],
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
        f"{submission_grade.id}: {note.message}"
        for submission_grade in gradebook.submission_grades.values()
        for note in submission_grade.attention
        if note.kind in _NOTES_TO_REPEAT
    ]
    if absent := [s.person.netid for s in gradebook.students if not s.submission and not s.doubt]:
        notices.append(f"Left blank: {len(absent)} who sent nothing ({some_of(absent)}).")
    return notices


def graded_students(gradebook: Gradebook) -> list[StudentGrade]:
    """Those who have a grade to export."""
    return [s for s in gradebook.students if s.submission and s.is_identified]


def grade_comment(
    student: StudentGrade, submission_grade: SubmissionGrade, assignment: AssignmentInfo
) -> str:
    pieces = [f"Automatic {submission_grade.automatic:g}/{assignment.automatic_points:g}"]
    if assignment.written:
        pieces.append(f"written {submission_grade.written_score:g}")
    if student.adjustment:
        pieces.append(f"adjustment {student.adjustment:+g}")
    if student.penalty:
        pieces.append(f"late penalty {student.penalty:g}")
    return ", ".join(pieces) + "."

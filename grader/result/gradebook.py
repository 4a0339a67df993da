"""Final grades: automatic points together with marks, overrides and lateness."""

from msgspec import Struct

from grader.result.classroom import Person
from grader.result.record import Attention, total


class WrittenScore(Struct):
    """The points for one written part, with the rubric's items and the marker's comment."""

    score: float | None  # None until it is marked
    items: dict[str, float] = {}  # those that were ticked, by their wording
    comment: str = ""
    missed: dict[str, float] = {}
    replaces_items: bool = False  # a TA typed the score, though items are ticked


class Override(Struct):
    """A TA's score for a check or a part."""

    what: str
    points: float
    reason: str


class Adjustment(Struct):
    """Points that a TA has added to a total, or taken off."""

    points: float
    reason: str
    member: str = ""  # a NetID, if it is not for the whole group


class StudentGrade(Struct):
    """One student's total, from their submission's points, adjustments and lateness."""

    person: Person
    submission: str = ""  # empty if they sent nothing, or if it is disputed which is theirs
    adjustments: list[Adjustment] = []  # the group's, and this student's own
    replaced: list[str] = []  # their submissions in the download that added work has replaced
    days_late: int = 0
    penalty: float = 0
    total: float | None = None
    doubt: str = ""  # why a TA must confirm that this grade is this student's
    is_identified: bool = True  # False while it is unknown who this is; then nothing is exported

    @property
    def adjustment(self) -> float:
        """The sum of the points that TAs have added or taken off."""
        return total(adjustment.points for adjustment in self.adjustments)


class SubmissionGrade(Struct):
    """One submission's points once the TAs' marks are applied, and the students who get them."""

    id: str
    part_scores: dict[str, float]
    automatic: float
    settled: dict[str, float]  # checks that a TA has scored
    written: dict[str, WrittenScore]
    written_score: float
    adjustments: list[Adjustment]
    overrides: list[Override]
    provisional: bool
    attention: list[Attention]
    causes: list[str] = []  # the doubts that are still open, in words for the student
    accepted: str | None = None  # the comment of a TA who accepted it despite its doubts
    students: list[StudentGrade] = []
    counts: bool = True  # False for a test student's, or one that was replaced or set aside
    claimed: list[str] = []  # the NetIDs that it is for, also those that another one claims
    overridden: dict[str, str] = {}  # each part that a TA has scored, with the reason

    @property
    def unmarked(self) -> list[str]:
        """The ids of the written parts that have no score yet."""
        return [part for part, written in self.written.items() if written.score is None]


def grade_status(student: StudentGrade, submission_grade: SubmissionGrade | None) -> str:
    """How far a student's grade is: "provisional", "no submission", "unmarked" or "final"."""
    if student.doubt or (submission_grade and submission_grade.provisional):
        return "provisional"
    if submission_grade is None:
        return "no submission"
    return "unmarked" if submission_grade.unmarked else "final"


class Gradebook(Struct):
    """The grades of a whole class, by submission and by student."""

    submission_grades: dict[str, SubmissionGrade]
    students: list[StudentGrade]
    notices: list[str]

    @property
    def absent(self) -> list[StudentGrade]:
        """The students who have no submission, and about whom there is no doubt."""
        return [student for student in self.students if not (student.submission or student.doubt)]

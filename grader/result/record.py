"""`result.json`: one submission's automatic result, with all that its reports show."""

from collections.abc import Iterable, Iterator
from typing import Literal

from msgspec import Struct

from grader.differing_rows import DifferingRows
from grader.plot import Plot
from grader.proofs.steps import Step
from grader.result.written_work import Writing

FORMAT = 1
VERSION_LENGTH = 16  # the characters of a submission's hash that tell its versions apart

Status = Literal["passed", "failed", "error", "timeout", "missing", "needs_review", "ungraded"]
UNSETTLED: tuple[Status, ...] = ("needs_review", "ungraded")
ROOT_CAUSE = "root_cause"  # the kind of a note that tells a TA of one


class Attention(Struct, frozen=True):
    """Something that a TA should look at."""

    kind: str
    message: str


class Doubt(Struct):
    """Why points that were lost may not be the student's doing, in words for student and TA."""

    kind: str
    message: str
    checks: list[str]  # the names of those that it could explain

    def for_staff(self) -> Attention:
        """The doubt as a note for a TA, with the remedy where there is one."""
        remedy = " Install it and grade again." if self.kind == "missing_library" else ""
        return Attention(self.kind, self.message + remedy)


class Location(Struct, frozen=True):
    """A line of the student's file, counted within its cell if the file is a notebook."""

    file: str
    line: int
    cell: int | None = None
    among_several: bool = False  # several files were graded, so a cell's number is not enough

    def __str__(self) -> str:
        if self.cell is None:
            return f"{self.file}, line {self.line}"
        file = f"{self.file}, " if self.among_several else ""
        return f"{file}cell {self.cell}, line {self.line}"


class LostStatement(Struct, frozen=True):
    """A top-level statement that could not be run."""

    location: Location
    text: str
    reason: str


class RootCause(Struct, frozen=True):
    """One thing in the student's file that makes checks fail, whatever their work is worth."""

    kind: Literal["lost_line", "hidden_work", "no_work"]
    message: str
    location: Location | None = None
    text: str = ""  # the line there


class Excerpt(Struct):
    """The student's definition of a graded name, or of a helper that raised."""

    location: Location
    text: str


class Evidence(Struct, omit_defaults=True):
    """What a check saw. `call` is Python if `pasteable`, and is abridged otherwise."""

    call: str = ""
    pasteable: bool = False
    returned: str = ""
    expected: str = ""
    broken_property: str = ""
    traceback: str = ""
    location: Location | None = None
    output: str = ""
    notes: list[str] = []
    suspects: list[str] = []  # of functions that are judged together, those that may be wrong
    raised_in: str = ""  # the student's definition that holds `location`
    plot: Plot | None = None
    rows: DifferingRows | None = None  # of a table, in place of `returned` and `expected`
    assertion: str = ""  # the values in the unit test's statement that failed


class Verdict(Struct):
    """How a check came out, without its evidence: what is kept of its run before a swap."""

    status: Status
    score: float | None
    message: str


class CheckResult(Struct, kw_only=True):
    """How one check came out for one submission. `score` is None if a TA must settle it."""

    name: str
    title: str
    hidden: bool
    status: Status
    score: float | None
    max_score: float
    message: str = ""
    mistake: str | None = None
    subject: str  # the graded name that the check is about
    hint: str = ""
    public_hint: str = ""  # the hint as it stood before any hidden input was sent
    evidence: Evidence | None = None
    swapped: list[str] = []  # the student's wrong functions that right ones stood in for
    before_swap: Verdict | None = None
    staff_note: str = ""  # the traceback of our own fault; it may quote reference code
    cause: RootCause | None = None
    # It is not attempted, and its message has no more to say. None only until an older result is
    # upgraded.
    is_blank: bool | None = None

    @property
    def code_to_show(self) -> list[str]:
        """The names of the definitions that its failure points to, the likeliest first."""
        evidence = self.evidence or Evidence()
        names = [evidence.raised_in, *evidence.suspects, self.subject]
        return list(dict.fromkeys(filter(None, names)))


class PartResult(Struct, kw_only=True):
    """One part's checks, and the automatic points that they add up to."""

    id: str
    title: str
    score: float
    max_score: float
    checks: list[CheckResult]
    withheld: float = 0  # points that rest on hidden checks which this record leaves out


class GradedWith(Struct, frozen=True):
    """Everything that a result depends on. It is reused only while all of this is the same."""

    engine: str
    assignment_hash: str
    submission_hash: str
    settings_hash: str  # seed, limits, protections, and the code and versions that ran


class Result(Struct, kw_only=True):
    """All that grading found about one submission, before any TA's marks."""

    format: int = FORMAT
    assignment: str
    submission: str
    members: list[str]
    score: float
    max_score: float
    provisional: bool
    graded_with: GradedWith
    attention: list[Attention]
    isolation: list[str]
    parts: list[PartResult]
    doubts: list[Doubt] = []  # any makes the result provisional
    public_doubts: list[Doubt] = []  # as they stood before any hidden input was sent
    waited: bool = False  # a call ran out of time while not computing, as on a busy machine
    file: str = ""  # the file that was graded
    other_files: list[str] = []  # graded with it, where the work is spread over several
    unreadable: str = ""  # why nothing could be graded
    team: dict[str, str] = {}  # the student's own claim
    lost_statements: list[LostStatement] = []
    warnings: list[str] = []  # from a student's own check, about what hidden checks will judge
    excerpts: dict[str, Excerpt] = {}
    wrong_outputs: dict[str, str] = {}  # graded name -> digest of its undiagnosed outputs
    written: dict[str, str] = {}  # part id -> Markdown
    prose: str = ""  # all the student's Markdown, where an answer was not found in it
    pdf: str = ""  # the name of the likeliest PDF, copied beside result.json as written.pdf
    pdf_hash: str = ""
    writing: Writing | None = None  # absent without written parts, and from older results
    steps: dict[str, list[Step]] = {}  # of each answer in `written` whose part has a setting
    suggested: dict[str, list[str]] = {}  # part id -> the rubric items that its steps earn

    def checks(self) -> Iterator[CheckResult]:
        """The checks of every part, in order."""
        for part in self.parts:
            yield from part.checks


def other_notes(attention: list[Attention], doubts: list[Doubt]) -> list[Attention]:
    """The notes for a TA that repeat neither a doubt nor an unsettled check."""
    of_doubts = set(map(Doubt.for_staff, doubts))
    return [note for note in attention if note.kind not in UNSETTLED and note not in of_doubts]


def checks_by_cause(checks: Iterable[CheckResult]) -> dict[RootCause, list[CheckResult]]:
    """The checks that fail through each root cause, the costliest cause first."""
    groups: dict[RootCause, list[CheckResult]] = {}
    for check in checks:
        if check.cause and check.status != "passed":
            groups.setdefault(check.cause, []).append(check)
    costliest_first = sorted(groups, key=lambda cause: -points_lost(groups[cause]))
    return {cause: groups[cause] for cause in costliest_first}


def points_lost(checks: Iterable[CheckResult]) -> float:
    """The points that these checks lost, leaving out those that a TA has yet to settle."""
    return total(check.max_score - check.score for check in checks if check.score is not None)


def is_provisional(checks: Iterable[CheckResult], doubts: list[Doubt]) -> bool:
    """Whether a score needs a TA before it is final: for a doubt, or for an unsettled check."""
    return bool(doubts) or any(check.status in UNSETTLED for check in checks)


def total(scores: Iterable[float | None]) -> float:
    """A sum of points without floating-point dust, whole where it can be."""
    points = round(sum(score or 0 for score in scores), 6)
    return int(points) if points == int(points) else points

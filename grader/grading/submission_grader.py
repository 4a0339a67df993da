"""From a submission's files to its result."""

import hashlib
import platform
import sys
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from msgspec.structs import replace

from grader.assignment import locating
from grader.assignment.outline import Function
from grader.assignment.starter import starter_comments, starter_lines
from grader.assignment.suite import Suite
from grader.errors import GraderError
from grader.grading.check_plan import CheckPlan
from grader.grading.check_run import OUR_FAULT, CheckRun
from grader.grading.doubts.finality import decide_finality
from grader.grading.reading_limit import reading_time_limit
from grader.grading.student_code.loaded import LoadedCode
from grader.grading.student_code.sandboxed import SandboxedCode
from grader.grading.submission_run import SubmissionRun
from grader.intake.code.choice import TEAM
from grader.intake.code.program import Program
from grader.intake.expected_contents import ExpectedContents
from grader.intake.files import Files
from grader.intake.pictures import digest_of
from grader.intake.submission import Submission, open_submission
from grader.packaging.templating import filled
from grader.result.record import (
    ROOT_CAUSE,
    UNSETTLED,
    Attention,
    CheckResult,
    Doubt,
    GradedWith,
    PartResult,
    Result,
    Status,
    checks_by_cause,
    is_provisional,
    points_lost,
    total,
)
from grader.result.writing import Copies
from grader.sandbox.launchers import import_path
from grader.sandbox.sandbox import Sandbox
from grader.version import VERSION

_MAX_LOST_STATEMENTS = 50
_MAX_TEAM = 50
_LARGE_LOSS = 0.1  # of the automatic points
UNRECORDED = GradedWith(VERSION, "", "", "")  # for a result that is not going to be stored


def expected_contents(suite: Suite) -> ExpectedContents:
    parts = suite.assignment.parts
    readme = filled("README.md", name=suite.name, title=suite.assignment.title, wheel="")
    return ExpectedContents(
        name=suite.name,
        graded_names=frozenset(suite.asks),
        functions=frozenset(suite.functions),
        part_ids=tuple(part.id for part in parts),
        written_parts=tuple(part.id for part in parts if part.written),
        starter_lines=starter_lines(suite.assignment, suite.former_text),
        starter_comments=starter_comments(suite.assignment, suite.former_text),
        kit_readme=frozenset(readme.decode().split("\n")),
    )


def answer_names(suite: Suite) -> list[str]:
    return [TEAM, *(name for name, ask in suite.asks.items() if not isinstance(ask, Function))]


@dataclass
class SubmissionGrader:
    check_plan: CheckPlan
    sandbox: Sandbox
    is_self_check: bool = False  # the student runs it, and is warned of what staff will judge
    on_checked: Callable[[list[CheckRun]], None] | None = None  # is shown each student's checks

    def __post_init__(self) -> None:
        self._expected = expected_contents(self.check_plan.suite)

    def grade(self, identifier: str, files: Files, chosen: str = "") -> Result:
        """Raises a GraderError where a fault of ours could have cost points."""
        return self.grade_with_copies(identifier, files, chosen)[0]

    def grade_with_copies(
        self, identifier: str, files: Files, chosen: str = ""
    ) -> tuple[Result, Copies]:
        """The result, and the files and pictures that a marker needs with it."""
        with reading_time_limit():
            submission = open_submission(files, self._expected, chosen)
        if submission.program:
            result = self._grade_program(identifier, submission, submission.program)
        else:
            result = _uniform(self.check_plan, identifier, "missing", submission.unreadable)
            result.unreadable = submission.unreadable
            decide_finality(result, submission, self._expected)
        faults = [str(skipped) for skipped in files.skipped if skipped.is_our_fault]
        if faults and result.doubts:
            raise GraderError(faults[0])
        result.isolation = self.sandbox.layers
        result.attention[:0] = [*map(Doubt.for_staff, result.doubts), *_notes(submission, result)]
        result.attention += _root_cause_notes(result)
        return result, _attach_written(result, submission, self._expected.written_parts)

    def _grade_program(self, identifier: str, submission: Submission, program: Program) -> Result:
        suite = self.check_plan.suite
        code = SandboxedCode(self.sandbox, program, [TEAM, *suite.asks])
        try:
            code.load(answer_names(suite))
            submission_run = SubmissionRun(self.check_plan, code)
            submission_run.run()
            result = result_of(submission_run, identifier)
            if self.is_self_check:
                result.warnings = self_check_warnings(submission_run, result)
        finally:
            code.close()
        if self.on_checked:
            self.on_checked(submission_run.runs)
        result.file = program.main.file
        result.other_files = [source.file for source in program.sources[:-1]]
        decide_finality(result, submission, self._expected, code, submission_run.runs)
        return result


def self_check_warnings(submission_run: SubmissionRun, result: Result) -> list[str]:
    """What no public check fails for, and yet would cost the student."""
    suite = submission_run.check_plan.suite
    warnings = [] if suite.hidden else submission_run.growth_warnings()
    is_team_unread = any(note.kind == "bad_team" for note in result.attention)
    if suite.assignment.group_size > 1 and not result.team and not is_team_unread:
        warnings.append(
            "`TEAM` is empty, so the grade will go to the sender alone. If you work in a group, "
            "list every member's NetID and name."
        )
    return warnings


def _root_cause_notes(result: Result) -> Iterator[Attention]:
    """A TA hears of work that was hidden or absent, and of a line that cost much."""
    for cause, checks in checks_by_cause(result.checks()).items():
        lost = points_lost(checks)
        if lost and (cause.kind != "lost_line" or lost >= _LARGE_LOSS * result.max_score):
            yield Attention(
                ROOT_CAUSE, f"{cause.message} That cost {lost} of {result.max_score} points."
            )


def _notes(submission: Submission, result: Result) -> list[Attention]:
    """What intake has to tell a TA, less what a doubt already says."""
    empty = [Attention("unreadable", submission.unreadable)] if submission.unreadable else []
    return [
        note
        for note in (*empty, *submission.attention)
        if not any(note.message in doubt.message for doubt in result.doubts)
    ]


def ungraded(check_plan: CheckPlan, identifier: str, reason: str, staff_note: str) -> Result:
    """The result of a submission on which the grader itself failed. It has no score."""
    result = _uniform(check_plan, identifier, "ungraded", OUR_FAULT)
    for check in result.checks():
        check.staff_note = staff_note
    message = f"The grader failed on this submission, through no fault of the student's: {reason}"
    doubt = Doubt("grader_fault", message, [check.name for check in result.checks()])
    # The reason could quote a hidden input.
    result.doubts, result.public_doubts = [doubt], [replace(doubt, message=OUR_FAULT, checks=[])]
    result.attention = [doubt.for_staff()]
    return result


def result_of(submission_run: SubmissionRun, identifier: str) -> Result:
    """The record of an examination that has run."""
    check_plan, code = submission_run.check_plan, submission_run.code
    runs = {run.check: run for run in submission_run.runs}
    checks = [runs[check].result for check in check_plan.reported]
    result = _assemble(check_plan, identifier, checks)
    result.wrong_outputs = submission_run.wrong_outputs
    result.lost_statements = [
        failed.report for failed in code.failed_statements[:_MAX_LOST_STATEMENTS]
    ]
    for check, outcome in zip(check_plan.reported, checks, strict=True):
        if outcome.status not in ("passed", "missing") or outcome.swapped:
            excerpts = {
                name: code.excerpt(name) for name in (*check.subjects, *outcome.code_to_show)
            }
            result.excerpts.update({name: text for name, text in excerpts.items() if text})
    result.waited = submission_run.waited
    _read_team(result, code)
    return result


def _uniform(check_plan: CheckPlan, identifier: str, status: Status, message: str) -> Result:
    """A result in which no check ran, and all say the same."""
    checks = [
        CheckResult(
            name=check.name,
            title=check.title,
            hidden=check_plan.is_hidden(check),
            status=status,
            score=None if status in UNSETTLED else 0,
            max_score=check.points,
            message=message,
            subject=check.subject,
        )
        for check in check_plan.reported
    ]
    return _assemble(check_plan, identifier, checks)


def _assemble(check_plan: CheckPlan, identifier: str, checks: Sequence[CheckResult]) -> Result:
    suite = check_plan.suite
    position = {name: at for at, name in enumerate(suite.asks)}
    parts = []
    for part in suite.assignment.parts:
        own = [check for check in checks if suite.part_of[check.subject] is part]
        is_withheld = not suite.hidden and (bool(own) or check_plan.covers(part))
        parts.append(
            PartResult(
                id=part.id,
                title=part.title,
                score=total(check.score for check in own),
                max_score=total(check.max_score for check in own),
                checks=sorted(own, key=lambda check: position[check.subject]),
                withheld=total([suite.hidden_points(part)]) if is_withheld else 0,
            )
        )
    return Result(
        assignment=suite.name,
        submission=identifier,
        members=[identifier],
        score=total(part.score for part in parts),
        max_score=total(part.max_score for part in parts),
        provisional=is_provisional(checks, []),
        graded_with=UNRECORDED,
        attention=[
            Attention(check.status, f"{check.subject}: {check.message}")
            for check in checks
            if check.status in UNSETTLED
        ],
        isolation=[],
        parts=parts,
    )


def _read_team(result: Result, code: LoadedCode) -> None:
    reply = code.answers[TEAM]
    team = reply.value
    if isinstance(team, dict) and len(team) <= _MAX_TEAM and all(isinstance(k, str) for k in team):
        claims = ((key.strip().lower()[:100], name) for key, name in team.items())
        result.team = {
            key: name[:200] if isinstance(name, str) else "" for key, name in claims if key
        }
        result.members = list(result.team) or result.members
    elif team is not None or any(
        TEAM in failed.statement.binds for failed in code.failed_statements
    ):
        message = "TEAM is not a dict from NetIDs to names, so it was ignored."
        result.attention.append(Attention("bad_team", message))


def _attach_written(result: Result, submission: Submission, parts: Sequence[str]) -> Copies:
    """`parts` are the written ones. Gives the files that the result refers to."""
    work = submission.written
    result.written = {part: work.answers[part] for part in parts if part in work.answers}
    if len(result.written) < len(parts):
        result.prose = work.prose
    if parts:
        result.writing = work.writing
    if not submission.pdf:
        return work.copies
    content = submission.files.contents[submission.pdf]
    result.pdf, result.pdf_hash = submission.pdf, digest_of(content)
    return work.copies | {result.pdf_hash: content}


def graded_with(
    check_plan: CheckPlan, sandbox: Sandbox, leaving_out: tuple[Path, ...]
) -> GradedWith:
    """All that results depend on, but for the submission itself."""
    installed = sorted(
        path.name
        for folder in map(Path, import_path())
        for pattern in ("*.dist-info", "*.egg-info")
        for path in folder.glob(pattern)
    )
    engine = locating.digest(locating.engine_files())
    settings = (check_plan.seed, sandbox.limits, sandbox.layers, engine, installed)
    machine = (sys.version, platform.machine())
    return GradedWith(
        engine=VERSION,
        assignment_hash=locating.digest(
            locating.source_files(check_plan.suite.folder, leaving_out)
        ),
        submission_hash="",
        settings_hash=hashlib.sha256(ascii((settings, machine)).encode()).hexdigest(),
    )

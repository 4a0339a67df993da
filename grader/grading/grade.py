"""From a submission's files to its result."""

import hashlib
import platform
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from grader.assignment import locating
from grader.assignment.outline import Function
from grader.assignment.starter import starter_lines
from grader.assignment.suite import Suite
from grader.grading.examiner import Examination, Examiner
from grader.grading.host import Host, ProgramHost
from grader.intake.files import Files
from grader.intake.submission import Submission, Wanted, open_submission
from grader.result.record import (
    UNSETTLED,
    Attention,
    CheckResult,
    GradedWith,
    PartResult,
    Result,
    total,
)
from grader.sandbox.launchers import import_path
from grader.sandbox.sandbox import Sandbox
from grader.version import VERSION

TEAM = "TEAM"
_MAX_LOST_STATEMENTS = 50
_MAX_TEAM = 50
UNRECORDED = GradedWith(VERSION, "", "", "")  # for a result that is not going to be stored


def wanted_by(suite: Suite) -> Wanted:
    part_ids = tuple(part.id for part in suite.assignment.parts)
    return Wanted(suite.name, frozenset(suite.asks), part_ids, starter_lines(suite.assignment))


def answer_names(suite: Suite) -> list[str]:
    return [TEAM, *(name for name, ask in suite.asks.items() if not isinstance(ask, Function))]


@dataclass
class Grader:
    examiner: Examiner
    sandbox: Sandbox

    def __post_init__(self) -> None:
        self._wanted = wanted_by(self.examiner.suite)

    def grade(self, identifier: str, files: Files, chosen: str = "") -> Result:
        suite = self.examiner.suite
        submission = open_submission(files, self._wanted, chosen)
        if submission.program is None:
            result = _unreadable(self.examiner, identifier, submission.unreadable)
        else:
            host = ProgramHost(self.sandbox, submission.program, [TEAM, *suite.asks])
            try:
                host.load(answer_names(suite))
                result = examine(self.examiner, identifier, host)
            finally:
                host.close()
            result.file = submission.program.file
        result.isolation = self.sandbox.layers
        result.attention = submission.attention + result.attention
        _attach_written(result, submission, files, suite)
        return result


def examine(examiner: Examiner, identifier: str, host: Host) -> Result:
    examination = Examination(examiner, host)
    examination.run()
    attempts = {attempt.check: attempt for attempt in examination.attempts}
    checks = [attempts[check].result for check in examiner.reported]
    result = _assemble(examiner.suite, identifier, checks)
    result.wrong_outputs = examination.wrong_outputs
    result.lost_statements = [loss.report for loss in host.losses[:_MAX_LOST_STATEMENTS]]
    for check in examiner.reported:
        if (
            attempts[check].result.status not in ("passed", "missing")
            or attempts[check].result.swapped
        ):
            excerpts = {name: host.excerpt(name) for name in check.subjects}
            result.excerpts.update({name: text for name, text in excerpts.items() if text})
    for library in sorted({attempt.library for attempt in attempts.values()} - {""}):
        message = (
            f"{identifier} needs {library}, which is not installed. Install it and grade again."
        )
        result.attention.append(Attention("missing_library", message))
    _read_team(result, host)
    return result


def _unreadable(examiner: Examiner, identifier: str, reason: str) -> Result:
    checks = [
        CheckResult(
            name=check.name,
            title=check.title,
            hidden=examiner.is_hidden(check),
            status="missing",
            score=0,
            max_score=check.points,
            message=reason,
            subject=check.subject,
        )
        for check in examiner.reported
    ]
    result = _assemble(examiner.suite, identifier, checks)
    result.unreadable = reason
    return result


def _assemble(suite: Suite, identifier: str, checks: Sequence[CheckResult]) -> Result:
    position = {name: at for at, name in enumerate(suite.asks)}
    parts = []
    for part in suite.assignment.parts:
        own = [check for check in checks if suite.part_of[check.subject] is part]
        parts.append(
            PartResult(
                id=part.id,
                title=part.title,
                score=total(check.score for check in own),
                max_score=total(check.max_score for check in own),
                checks=sorted(own, key=lambda check: position[check.subject]),
                withheld=0 if suite.hidden or not own else total([suite.hidden_points(part)]),
            )
        )
    return Result(
        assignment=suite.name,
        submission=identifier,
        members=[identifier],
        score=total(part.score for part in parts),
        max_score=total(part.max_score for part in parts),
        provisional=any(check.status in UNSETTLED for check in checks),
        graded_with=UNRECORDED,
        attention=[
            Attention(check.status, f"{check.subject}: {check.message}")
            for check in checks
            if check.status in UNSETTLED
        ],
        isolation=[],
        parts=parts,
    )


def _read_team(result: Result, host: Host) -> None:
    reply = host.answers[TEAM]
    team = reply.value
    if isinstance(team, dict) and len(team) <= _MAX_TEAM and all(isinstance(k, str) for k in team):
        claims = ((key.strip().lower()[:100], name) for key, name in team.items())
        result.team = {
            key: name[:200] if isinstance(name, str) else "" for key, name in claims if key
        }
        result.members = list(result.team) or result.members
    elif team is not None or any(TEAM in loss.statement.binds for loss in host.losses):
        message = "TEAM is not a dict from NetIDs to names, so it was ignored."
        result.attention.append(Attention("bad_team", message))


def _attach_written(result: Result, submission: Submission, files: Files, suite: Suite) -> None:
    written_parts = [part.id for part in suite.assignment.parts if part.written]
    result.written = {p: submission.written[p] for p in written_parts if p in submission.written}
    if len(result.written) < len(written_parts):
        result.prose = submission.prose
    if submission.pdf:
        result.pdf = submission.pdf
        result.pdf_hash = hashlib.sha256(files.contents[submission.pdf]).hexdigest()


def graded_with(examiner: Examiner, sandbox: Sandbox, leaving_out: tuple[Path, ...]) -> GradedWith:
    """All that results depend on, but for the submission itself."""
    installed = sorted(
        path.name
        for folder in map(Path, import_path())
        for pattern in ("*.dist-info", "*.egg-info")
        for path in folder.glob(pattern)
    )
    engine = locating.digest(locating.engine_files())
    settings = (examiner.seed, sandbox.limits, sandbox.layers, engine, installed)
    machine = (sys.version, platform.machine())
    return GradedWith(
        engine=VERSION,
        assignment_hash=locating.digest(locating.source_files(examiner.suite.folder, leaving_out)),
        submission_hash="",
        settings_hash=hashlib.sha256(ascii((settings, machine)).encode()).hexdigest(),
    )

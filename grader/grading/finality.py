"""The one decision on whether a result is final.

Lost points are final only if all that could hold the work was read, and if all that the work
depends on ran as it would have for the student. Anything else is a doubt, and makes the result
provisional. What the work does not depend on, such as scratch code that fails, raises none.
"""

import ast
import posixpath
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from grader.grading import faults
from grader.grading.host import Loss, ProgramHost
from grader.grading.trial import Attempt
from grader.intake.dependencies import Dependencies, Reach
from grader.intake.program import Program
from grader.intake.statements import Statement
from grader.intake.submission import Submission, Wanted
from grader.intake.unread import find_unread
from grader.result.record import CheckResult, Doubt
from grader.sandbox.obstacles import Obstacle

Cause = tuple[str, str]  # a doubt's kind, and its message

MAX_DOUBTS = 20
_COULD_HAVE_MADE_A_FILE = ("shell", "process", "network", "denied")
# Each has an ordinary explanation: a file or a cell that was not handed in, or `input()`.
_ORDINARY_ERRORS = ("NameError", "FileNotFoundError", "OSError", "EOFError", "NotImplementedError")


def find_doubts(
    submission: Submission,
    wanted: Wanted,
    checks: Iterable[CheckResult],
    host: ProgramHost | None = None,
    attempts: Sequence[Attempt] = (),
) -> list[Doubt]:
    """The doubts about the points that `checks` lost. `host` ran the program, if there was one."""
    lost = [check for check in checks if check.status != "passed"]
    if not lost:
        return []
    subjects = frozenset(check.subject for check in lost)
    blank = frozenset(
        check.subject
        for check in lost
        if check.status == "missing" or (host and check.subject not in host.names)
    )
    explained: dict[Cause, set[str]] = {}
    for unread in find_unread(submission, wanted, subjects, blank):
        explained.setdefault((unread.kind, unread.message), set()).update(unread.names)
    if host and submission.program:
        run = _Run(submission, submission.program, host, attempts)
        for name in sorted(subjects):
            for cause in run.causes_behind(name, is_blank=name in blank):
                explained.setdefault(cause, set()).add(name)
    doubts = [
        Doubt(kind, message, [check.name for check in lost if check.subject in names])
        for (kind, message), names in explained.items()
    ]
    return _capped(doubts)


def _capped(doubts: list[Doubt]) -> list[Doubt]:
    rest = doubts[MAX_DOUBTS:]
    checks = sorted({check for doubt in rest for check in doubt.checks})
    more = [Doubt(rest[0].kind, f"There are {len(rest)} more such causes.", checks)] if rest else []
    return doubts[:MAX_DOUBTS] + more


class _Run:
    """How the program ran here, and where that differs from how it would have for the student."""

    def __init__(
        self,
        submission: Submission,
        program: Program,
        host: ProgramHost,
        attempts: Sequence[Attempt],
    ) -> None:
        self._files = submission.files
        self._program = program
        self._host = host
        self._attempts = attempts
        self._losses = {loss.statement: loss for loss in host.losses}
        self._guards = [s for s in program.statements if self._is_skipped_main_block(s)]

    def causes_behind(self, name: str, is_blank: bool) -> Iterator[Cause]:
        is_eventful = self._losses or self._guards or self._host.obstacles
        if not (is_eventful or any(a.obstacles or a.stopped_by for a in self._attempts)):
            return
        own = (a.check.subjects for a in self._attempts if a.check.subject == name)
        reach = self._dependencies.behind({name}.union(*own))
        for place, obstacle in self._obstacles_in(reach):
            if obstacle.kind == "file":
                yield from self._why_file_is_missing(place, obstacle.subject)
            else:
                yield from _explain(place, obstacle)
        yield from self._interruptions_in(reach)
        lacking = (reach.names - self._host.names) | ({name} if is_blank else set())
        for guard in self._guards:
            for needed in sorted(guard.binds & lacking)[:1]:
                block = 'under `if __name__ == "__main__":`'
                yield "not_run", f"`{needed}` is set {block}, which is not run in a script."

    @cached_property
    def _dependencies(self) -> Dependencies:
        # A magic that was not run, such as `%%cython`, may have defined any word in it.
        also_binds = {
            statement: set(re.findall(r"\w+", statement.text)) - self._host.names
            for statement, obstacles in self._host.obstacles.items()
            if any(obstacle.kind == "magic" for obstacle in obstacles)
        }
        ran = [s for s in self._program.statements if s not in self._guards]
        return Dependencies(ran, also_binds)

    def _obstacles_in(self, reach: Reach) -> Iterator[tuple[str, Obstacle]]:
        """Each obstacle that was met, and words for the place where that was."""
        statements = set(reach.statements)
        # A helper runs at its first import, which need not be the one that the work uses.
        uses_helper = any(self._imports_helper(statement) for statement in statements)
        for statement, obstacles in self._host.obstacles.items():
            for obstacle in obstacles:
                if statement in statements or (obstacle.in_helper and uses_helper):
                    yield self._place_of(statement), obstacle
        # The functions that call another meet its obstacles too, and the first is named for all.
        first_to_meet: dict[Obstacle, str] = {}
        for attempt in self._attempts:
            for obstacle in attempt.obstacles if attempt.check.subject in reach.names else ():
                first_to_meet.setdefault(obstacle, attempt.check.subject)
        yield from ((f"`{name}`", obstacle) for obstacle, name in first_to_meet.items())

    def _interruptions_in(self, reach: Reach) -> Iterator[Cause]:
        attempts = [a for a in self._attempts if a.check.subject in reach.names]
        for attempt in attempts:
            if "wall clock" in attempt.stopped_by:
                name = attempt.check.subject
                yield "busy_machine", f"`{name}` was stopped while the machine was too busy for it."
        # A function that hangs also holds up the top-level code that calls it.
        hangs = any(attempt.result.status == "timeout" for attempt in attempts)
        for loss in filter(None, map(self._losses.get, reach.statements)):
            place, reason = self._place_of(loss.statement), loss.report.reason
            if loss.hit_a_limit and not hangs:
                yield "limit", f"{place} is needed, but passed a limit of the grader's. {reason}"
            elif self._ran_for_the_student(loss):
                yield "ran_differently", f"{place} may run elsewhere, but not here: {reason[:200]}"

    def _ran_for_the_student(self, loss: Loss) -> bool:
        """The net for differences that nothing else names, such as a library's version."""
        statement = loss.statement
        document = self._program.source_of(statement).document
        is_clean = any(c.ran_cleanly for c in document.cells if c.number == statement.cell)
        if statement.problem:  # Python 3.12 reads f-strings that earlier versions refuse
            is_newer_syntax = sys.version_info < (3, 12) and "f-string" in statement.problem
            return is_newer_syntax or (is_clean and document.ran_on_other_python)
        is_explained = statement in self._host.obstacles
        is_strange = loss.raised is not None and loss.raised.kind not in _ORDINARY_ERRORS
        return is_clean and is_strange and not is_explained

    def _why_file_is_missing(self, place: str, error: str) -> Iterator[Cause]:
        """A file that was simply not handed in is the student's to fix, and raises no doubt."""
        path = _path_in(error)
        file = posixpath.basename(path)
        files = self._files
        handed_in = [*files.contents, *(skipped.name for skipped in files.skipped)]
        namesakes = [name for name in handed_in if posixpath.basename(name).lower() == file.lower()]
        if found := namesakes or sorted(files.clutter.intersection(path.split("/"))):
            message = (
                f"{place} did not find {path[-200:]}, although {found[0][-200:]} was handed in."
            )
            yield "misplaced_file", message
            return
        makers = [s for s in self._program.statements if file and file in s.text]
        reach = self._dependencies.behind((), (s for s in makers if s not in self._guards))
        for statement, obstacles in self._host.obstacles.items():
            for obstacle in obstacles:
                if obstacle.kind in _COULD_HAVE_MADE_A_FILE or statement in reach.statements:
                    for kind, message in _explain(self._place_of(statement), obstacle):
                        yield kind, f"{message} That may be why {file[-200:]} was not found."

    def _is_skipped_main_block(self, statement: Statement) -> bool:
        return (
            isinstance(statement.node, ast.If)
            and "__name__" in ast.unparse(statement.node.test)
            and not statement.node.orelse
            and not self._program.source_of(statement).document.is_notebook
        )

    def _imports_helper(self, statement: Statement) -> bool:
        is_import = isinstance(statement.node, ast.Import | ast.ImportFrom)
        return is_import and not self._module_names.isdisjoint(re.findall(r"\w+", statement.text))

    @cached_property
    def _module_names(self) -> set[str]:
        scripts = (path for path in self._program.layout.tree if path.endswith(".py"))
        return {part for path in scripts for part in path.removesuffix(".py").split("/")}

    def _place_of(self, statement: Statement) -> str:
        location = self._program.location(statement.file, statement.cell, statement.line)
        return f"The code at {location}"


def _path_in(error: str) -> str:
    """The path that an error about a missing file names, with forward slashes."""
    quoted = re.findall(r"'(.+?)'", error)
    path = quoted[0] if quoted else error.removesuffix(" not found.")
    return re.sub(r"\\+", "/", path).rstrip("/")


def _explain(place: str, obstacle: Obstacle) -> Iterator[Cause]:
    subject = obstacle.subject.rstrip(". ")
    match obstacle.kind:
        case "library" if library := faults.library_behind(subject):
            where = "is not installed on the grading machine, or beside the code"
            yield "missing_library", f"{place} needs `{library}`, which {where}."
        case "version":
            yield (
                "library_version",
                f"{place} may be written for another version of a library: {subject}.",
            )
        case "process":
            yield "denied", f"{place} starts another process, which grading does not allow."
        case "network":
            yield "denied", f"{place} uses the network, which grading does not allow."
        case "denied":
            yield "denied", f"{place} does something that grading does not allow ({subject})."
        case "shell":
            yield "not_run", f"{place} has a shell command, `{subject}`, which was not run."
        case "magic":
            yield "not_run", f"{place} has the magic `%{subject}`, which was not run."

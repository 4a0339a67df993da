"""Leaves to a TA the points that work earns with a library which the assignment forbids."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from msgspec.structs import replace

from grader.assignment.suite import Suite
from grader.grading.check_run import CheckRun
from grader.grading.student_code.sandboxed import SandboxedCode
from grader.intake.code.dependencies import Dependencies, Reach
from grader.intake.code.library_uses import LibraryUses


def refer_forbidden_work(runs: Sequence[CheckRun], suite: Suite, code: SandboxedCode) -> None:
    """Take the score from each check that earned points, if its work uses a forbidden library.

    Scratch code may use one, as to compare its results with the work's.
    """
    if not suite.forbidden:
        return
    finder = _UseFinder(suite, code)
    for run in runs:
        result = run.result
        # What the child reports after a hidden input must not show in a public check.
        visible = [other for other in runs if result.hidden or not other.result.hidden]
        uses = (use for name in run.check.subjects for use in finder.uses_by(name, visible))
        if result.score and (use := next(uses, "")):
            earned = f"It would earn {result.score:g} of {result.max_score:g} here."
            message = f"{use} This assignment forbids that, so a TA decides. {earned}"
            run.result = replace(result, status="needs_review", score=None, message=message)


class _UseFinder:
    def __init__(self, suite: Suite, code: SandboxedCode) -> None:
        self._suite = suite
        self._code = code
        self._program = code.program
        self._in_text = LibraryUses(code.program, suite.forbidden)

    @cached_property
    def _dependencies(self) -> Dependencies:
        return Dependencies(self._program.statements)

    def _reach_of(self, name: str) -> Reach:
        """All that a name depends on. A value, unlike a function, owes nothing to later code."""
        statements = self._program.statements
        setters = self._dependencies.with_a_say_in(name)
        is_value = name not in self._suite.functions and not self._code.answers[name].handles
        if not (is_value and setters):
            return self._dependencies.behind({name})
        last = max(map(statements.index, setters))
        return Dependencies(statements[: last + 1]).behind({name})

    def uses_by(self, name: str, runs: Sequence[CheckRun]) -> Iterator[str]:
        """A sentence for each use: those that the text shows, then imports seen as it ran."""
        called = [(run.check.subject, each) for run in runs for each in run.obstacles]
        loaded = [(at, each) for at, found in self._code.obstacles.items() for each in found]
        was_seen = any(obstacle.kind == "forbidden" for _, obstacle in (*called, *loaded))
        if not (was_seen or self._in_text.may_be_any):
            return
        reach = self._reach_of(name)
        for library, location in self._in_text.within(reach.statements):
            yield f"`{name}` uses `{library}`, at {location}."
        for place, obstacle in (*called, *loaded):
            if obstacle.kind == "forbidden" and (place == name or place in reach.statements):
                yield f"`{name}` imports `{obstacle.subject}`."

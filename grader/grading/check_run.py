"""The record of one check on one student, with more than a stored result keeps."""

from dataclasses import dataclass, field
from typing import Any

from grader.assignment.checks.check import Check, Outcome
from grader.result.record import CheckResult
from grader.sandbox.conversation import Reply
from grader.sandbox.obstacles import Obstacle
from grader.sandbox.process import LimitHit
from grader.values.remote import Handle


@dataclass(eq=False)
class Call:
    """One call of a student's function, or of an object that it returned."""

    target: str | Handle
    arguments: tuple[Any, ...]
    reply: Reply
    expected: Any = None


@dataclass
class CheckRun:
    """A check's result, with the calls behind it. Swaps, hints and doubts are found from these."""

    check: Check
    result: CheckResult
    calls: list[Call] = field(default_factory=list)
    failing: Call | None = None
    shown: Call | None = None  # the failing call before any swap, which the evidence describes
    outcomes: list[Outcome] = field(default_factory=list)  # of its cases, if it has any
    own_hint: str = ""  # what the check itself offers for this failure
    inputs: list[tuple[str, tuple[Any, ...]]] = field(default_factory=list)  # of every call
    obstacles: list[Obstacle] = field(default_factory=list)
    stopped_by: set[LimitHit] = field(default_factory=set)  # the limits that ended its calls

    @property
    def has_passed(self) -> bool:
        """Whether it earned its points."""
        return self.result.status == "passed"

    @property
    def is_wrong(self) -> bool:
        """Whether the student attempted it, and certainly lost its points."""
        return self.result.status in ("failed", "error", "timeout")


def runs_about(name: str, runs: list[CheckRun]) -> list[CheckRun]:
    """The runs of the checks that a graded name leads."""
    return [run for run in runs if run.check.subject == name]

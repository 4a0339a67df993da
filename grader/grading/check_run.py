"""The record of one check on one student, with more than a stored result keeps."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from grader.assignment.checks.check import Check, Outcome
from grader.result.record import CheckResult
from grader.sandbox.conversation import Reply
from grader.sandbox.obstacles import Obstacle
from grader.sandbox.process import LimitHit
from grader.values.remote import Action, Handle

WRONG = ("failed", "error", "timeout")  # the statuses of an attempt that lost points


@dataclass(eq=False)
class Call:
    """One call of a student's function, or another use of their code or of an object it gave."""

    target: str | Handle
    arguments: tuple[Any, ...]
    reply: Reply
    expected: Any = None
    action: Action = "call"
    keywords: Mapping[str, Any] = field(default_factory=dict)
    order: int = 0  # among the uses of its check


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
    changed_arguments: list[str] = field(default_factory=list)  # in words
    is_unconfirmed: bool = False  # a test raised something, which may be its own fault

    @property
    def has_passed(self) -> bool:
        """Whether it earned its points."""
        return self.result.status == "passed"

    @property
    def is_wrong(self) -> bool:
        """Whether the student attempted it, and certainly lost its points."""
        return self.result.status in WRONG


def runs_about(name: str, runs: list[CheckRun]) -> list[CheckRun]:
    """The runs of the checks that a graded name leads."""
    return [run for run in runs if run.check.subject == name]

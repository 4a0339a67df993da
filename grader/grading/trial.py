"""Runs one check on one student. Every command and platform comes through `run_check`."""

import traceback
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from grader.assignment.checks import Arguments, Case, Check, OverrunError, derive_seed
from grader.assignment.display import call_text, show
from grader.assignment.suite import Suite
from grader.assignment.verdicts import Failure, NeedsReview
from grader.errors import GraderError
from grader.grading import faults
from grader.grading.faults import Fault
from grader.grading.host import Host
from grader.plot import Plot
from grader.result.record import UNSETTLED, CheckResult, Evidence, Status
from grader.sandbox.callback import Callback
from grader.sandbox.conversation import Handle, Raised, Reply
from grader.sandbox.obstacles import MAX_OBSTACLES, Obstacle
from grader.sandbox.process import Cause, StoppedError

OUR_FAULT = "The grader failed here, through no fault of yours. Staff have been told."
_MAX_KEPT_REPLY = 100_000  # bytes; larger values are not kept for diagnosis


@dataclass(eq=False)
class Call:
    target: str | Handle
    arguments: tuple[Any, ...]
    reply: Reply
    expected: Any = None


@dataclass
class Attempt:
    """A check's result, with the calls behind it."""

    check: Check
    result: CheckResult
    calls: list[Call] = field(default_factory=list)
    failing: Call | None = None
    obstacles: list[Obstacle] = field(default_factory=list)
    stopped_by: set[Cause] = field(default_factory=set)  # the limits that ended its calls

    @property
    def is_wrong(self) -> bool:
        return self.result.status in ("failed", "error", "timeout")


class Trial:
    """`hung` names the functions that have timed out, and is shared by a student's checks."""

    def __init__(self, check: Check, suite: Suite, host: Host, seed: str, hung: set[str]) -> None:
        self.check = check
        self.suite = suite
        self.host = host
        self.calls: list[Call] = []
        self.latest: Call | None = None
        self.failing: Call | None = None
        self.obstacles: dict[Obstacle, None] = {}  # in order, each once
        self.stopped_by: set[Cause] = set()
        self._seed = derive_seed(seed, check.name, "global generators")
        self._hung = hung
        self._count = 0
        self._seconds = host.limits.seconds * check.patience

    def call(self, name: str | Handle, *values: Any) -> Any:
        [value] = self.call_each(name, [Case(Arguments(values), None)])
        return value

    def call_each(self, name: str | Handle, cases: Sequence[Case]) -> Iterator[Any]:
        label = name if isinstance(name, str) else self.check.subject
        if label in self._hung:
            raise Fault("timeout", f"Not run, because `{label}` had already run out of time.")
        for reply in self._replies(name, cases, self._seconds):
            if reply.problem:
                refused = isinstance(reply.problem, Raised) and not reply.problem.entered
                if refused and isinstance(name, Handle):
                    raise Fault(
                        "failed", f"What `{label}` returned cannot be called: {reply.problem}"
                    )
                fault = faults.from_reply(label, reply, self.suite, self.host)
                if fault.status == "timeout":
                    self._hung.add(label)
                if self.failing:  # an earlier wrong value is the better thing to show
                    return
                raise fault
            yield reply.value

    def timed(self, name: str, arguments: Arguments, seconds: float) -> tuple[Any, float]:
        link = self.host.conversation().link
        try:
            before = link.settled_cpu_seconds()
            [reply] = self._replies(name, [Case(arguments, None)], seconds)
            spent = 0.0 if reply.problem else link.settled_cpu_seconds() - before
        except StoppedError as stopped:
            self.host.conversation().close()
            reply = Reply(problem=stopped)
        problem = reply.problem
        if problem is None:
            return reply.value, spent
        if isinstance(problem, StoppedError) and problem.cause:
            raise OverrunError("sleep" if problem.cause == "wall clock" else problem.cause)
        if isinstance(problem, Raised) and problem.kind in ("MemoryError", "RecursionError"):
            raise OverrunError(problem.kind.removesuffix("Error").lower())
        raise faults.from_reply(name, reply, self.suite, self.host)

    def answer(self, name: str) -> Any:
        reply = self.host.answers[name]
        if reply.problem:
            raise faults.from_reply(name, reply, self.suite, self.host)
        if reply.value is None:
            raise faults.absent(name, self.suite, self.host)
        self.latest = Call(name, (), reply)
        return reply.value

    def mark_failing(self) -> None:
        self.failing = self.latest

    def _replies(
        self, name: str | Handle, cases: Sequence[Case], seconds: float
    ) -> Iterator[Reply]:
        if isinstance(name, str) and name not in self.suite.functions:
            raise LookupError(f"{name} is not a graded function")
        if isinstance(name, str) and name not in self.host.names:
            raise faults.absent(name, self.suite, self.host)
        keep = isinstance(name, str) and self.suite.functions[name].opaque
        calls = []
        for case in cases:  # a seed for each call, or random choices would look fixed
            self._count += 1
            calls.append(((self._seed + self._count) % 2**32, case.arguments.packed))
        conversation = self.host.conversation()
        for reply, case in zip(conversation.call(name, keep, calls, seconds), cases, strict=False):
            self.latest = call = Call(name, case.arguments.values, reply, case.expected)
            if len(self.obstacles) < MAX_OBSTACLES:
                self.obstacles.update(dict.fromkeys(reply.obstacles))
            if isinstance(reply.problem, StoppedError):
                self.stopped_by.add(reply.problem.cause)
            for handle in reply.handles:
                handle.origin, handle.invoke = call, partial(self.call, handle)
            if reply.size <= _MAX_KEPT_REPLY:
                self.calls.append(call)
            if isinstance(reply.problem, Raised) and reply.problem.kind == "MemoryError":
                conversation.close()  # it may still hold that memory
            yield reply


def run_check(
    trial: Trial, hidden: bool, run: Callable[[Trial], Plot | None], swaps: dict[str, Callback]
) -> Attempt:
    """`swaps` stand in for the student's functions of those names, during this check only."""
    check, host = trial.check, trial.host
    evidence, staff_note, message = Evidence(), "", ""
    status: Status
    try:
        if swaps:
            host.conversation().tell(("swap", swaps), host.limits.seconds)
        with np.errstate(all="ignore"):
            evidence.plot = run(trial)
        status = "passed"
    except Failure as failure:
        status, message = "failed", str(failure)
        evidence.plot, evidence.broken_property = failure.plot, failure.broke
        evidence.expected = "" if failure.expected is None else show(failure.expected)
    except NeedsReview as review:
        status, message, evidence.plot = "needs_review", str(review), review.plot
    except Fault as fault:
        status, message = fault.status, fault.message
        evidence.traceback, evidence.location = fault.traceback, fault.location
    except GraderError:
        raise
    except Exception:
        status, staff_note = "ungraded", traceback.format_exc()
        message = OUR_FAULT
    host.end_check(undo_swap=bool(swaps))

    failing = None if status in ("passed", "missing", "ungraded") else trial.failing or trial.latest
    if failing:
        _describe(failing, trial, evidence)
    if status not in ("passed", "ungraded"):
        evidence.notes = faults.context_notes(check.subject, host)
    result = CheckResult(
        name=check.name,
        title=check.title,
        hidden=hidden,
        status=status,
        score=None if status in UNSETTLED else check.points * (status == "passed"),
        max_score=check.points,
        message=message,
        subject=check.subject,
        evidence=evidence if evidence != Evidence() else None,
        staff_note=staff_note,
    )
    return Attempt(check, result, trial.calls, failing, list(trial.obstacles), trial.stopped_by)


def _describe(call: Call, trial: Trial, evidence: Evidence) -> None:
    if isinstance(call.target, Handle) or call.target in trial.suite.functions:
        evidence.call, evidence.pasteable = call_text(call.target, call.arguments)
    if not call.reply.problem:
        evidence.returned = show(call.reply.value)
    elif call.expected is not None:
        evidence.expected = show(call.expected)
    evidence.output = trial.host.with_places(call.reply.output)

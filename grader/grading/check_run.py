"""Runs one check on one student. Every command and platform comes through `run_check`."""

import traceback
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np

from grader.assignment.checks.check import (
    Arguments,
    Case,
    Check,
    Outcome,
    OverrunError,
    derive_seed,
)
from grader.assignment.display import show
from grader.assignment.suite import Suite
from grader.errors import GraderError
from grader.grading import no_value, root_causes
from grader.grading.no_value import NoValueError
from grader.grading.student_code.loaded import LoadedCode
from grader.plot import Plot
from grader.result.record import UNSETTLED, CheckResult, Evidence, RootCause, Status
from grader.sandbox.conversation import Handle, Raised, Reply
from grader.sandbox.obstacles import MAX_OBSTACLES, Obstacle
from grader.sandbox.process import LimitHit, StoppedError
from grader.values.call_text import call_text
from grader.values.remote import Callback
from grader.verdicts import Failure, NeedsReview

OUR_FAULT = "The grader failed here, through no fault of yours. Staff have been told."
_MAX_KEPT_REPLY = 100_000  # bytes; larger values are not kept for diagnosis


@dataclass(eq=False)
class Call:
    target: str | Handle
    arguments: tuple[Any, ...]
    reply: Reply
    expected: Any = None


@dataclass
class CheckRun:
    """A check's result, with the calls behind it."""

    check: Check
    result: CheckResult
    calls: list[Call] = field(default_factory=list)
    failing: Call | None = None
    shown: Call | None = None  # the first run's failing call, which the evidence describes
    outcomes: list[Outcome] = field(default_factory=list)  # of its cases, if it has any
    own_hint: str = ""  # what the check itself offers for this failure
    inputs: list[tuple[str, tuple[Any, ...]]] = field(default_factory=list)  # of every call
    obstacles: list[Obstacle] = field(default_factory=list)
    stopped_by: set[LimitHit] = field(default_factory=set)  # the limits that ended its calls

    @property
    def is_wrong(self) -> bool:
        return self.result.status in ("failed", "error", "timeout")


class CallRecorder:
    """`hung` names the functions that have timed out, and is shared by a student's checks."""

    def __init__(
        self, check: Check, suite: Suite, code: LoadedCode, seed: str, hung: set[str]
    ) -> None:
        self.check = check
        self.suite = suite
        self.code = code
        self.calls: list[Call] = []
        self.latest: Call | None = None
        self.failing: Call | None = None
        self.outcomes: list[Outcome] = []
        self.inputs: list[tuple[str, tuple[Any, ...]]] = []
        self.obstacles: dict[Obstacle, None] = {}  # in order, each once
        self.stopped_by: set[LimitHit] = set()
        self._seed = derive_seed(seed, check.name, "global generators")
        self._hung = hung
        self._count = 0
        self._has_failed = False
        self._has_ended = False  # by a fault that further cases would only repeat
        self._seconds = code.limits.seconds * check.patience

    def call(self, name: str | Handle, *values: Any) -> Any:
        [value] = self._values(name, [Case(Arguments(values), None)])
        return _unless_fault(value)

    def test_each(self, cases: Sequence[Case], test: Callable[[Case], None]) -> list[Outcome]:
        outcomes = []
        for case in cases:
            if self._has_ended:
                break
            try:
                outcomes.append(self._outcome_of(case, test))
            except Exception as error:
                # Once a case has failed, the verdict stands whatever the check makes of the rest.
                if isinstance(error, GraderError) or not self._has_failed:
                    raise
        self.outcomes += outcomes
        return outcomes

    def compare_each(
        self, name: str, cases: Sequence[Case], verify: Callable[[Any, Case], None]
    ) -> list[Outcome]:
        with closing(self._values(name, cases)) as values:
            return self.test_each(cases, lambda case: verify(_unless_fault(next(values)), case))

    def timed(self, name: str, arguments: Arguments, seconds: float) -> tuple[Any, float]:
        link = self.code.conversation().link
        try:
            before = link.settled_cpu_seconds()
            [reply] = self._replies(name, [Case(arguments, None)], seconds)
            spent = 0.0 if reply.problem else link.settled_cpu_seconds() - before
        except StoppedError as stopped:
            self.code.conversation().close()
            reply = Reply(problem=stopped)
        problem = reply.problem
        if problem is None:
            return reply.value, spent
        if isinstance(problem, StoppedError) and problem.cause:
            raise OverrunError("sleep" if problem.cause == "wall clock" else problem.cause)
        if isinstance(problem, Raised) and problem.kind in ("MemoryError", "RecursionError"):
            raise OverrunError(problem.kind.removesuffix("Error").lower())
        raise no_value.from_reply(name, reply, self.suite, self.code)

    def answer(self, name: str) -> Any:
        reply = self.code.answers[name]
        if reply.problem:
            raise no_value.from_reply(name, reply, self.suite, self.code)
        if reply.value is None:
            raise no_value.absent(name, self.suite, self.code)
        self.latest = Call(name, (), reply)
        return reply.value

    def mark_failing(self, outcome: Outcome) -> None:
        self.failing = outcome.call

    def _outcome_of(self, case: Case, test: Callable[[Case], None]) -> Outcome:
        self.latest, error = None, None
        try:
            test(case)
        except (Failure, NoValueError) as found:
            error = found
            self._has_failed = True
            self._has_ended = isinstance(found, NoValueError) and not found.is_of_one_call
        call: Call | None = self.latest
        return Outcome(case, error, call, call.reply.value if call else None)

    def _values(self, name: str | Handle, cases: Sequence[Case]) -> Generator[Any, None, None]:
        """For each case, what the call returned, or else its fault."""
        label = name if isinstance(name, str) else self.check.subject
        if label in self._hung:
            raise NoValueError(
                "timeout", f"Not run, because `{label}` had already run out of time."
            )
        done = 0
        while done < len(cases):  # the child drops the rest of a request when a call raises
            for reply in self._replies(name, cases[done:], self._seconds):
                done += 1
                yield self._fault_in(reply, name, label) if reply.problem else reply.value

    def _fault_in(self, reply: Reply, name: str | Handle, label: str) -> NoValueError:
        refused = isinstance(reply.problem, Raised) and not reply.problem.entered
        if refused and isinstance(name, Handle):
            return NoValueError(
                "failed", f"What `{label}` returned cannot be called: {reply.problem}"
            )
        fault = no_value.from_reply(label, reply, self.suite, self.code)
        # After a failure, calls only serve the diagnosis, and must not cost other checks.
        if fault.status == "timeout" and not self._has_failed:
            self._hung.add(label)
        return fault

    def _replies(
        self, name: str | Handle, cases: Sequence[Case], seconds: float
    ) -> Iterator[Reply]:
        if isinstance(name, str) and name not in self.suite.functions:
            raise LookupError(f"{name} is not a graded function")
        if isinstance(name, str) and name not in self.code.names:
            raise no_value.absent(name, self.suite, self.code)
        keep = isinstance(name, str) and self.suite.functions[name].opaque
        calls = []
        for case in cases:  # a seed for each call, or random choices would look fixed
            self._count += 1
            calls.append(((self._seed + self._count) % 2**32, case.arguments.packed))
        conversation = self.code.conversation()
        for reply, case in zip(conversation.call(name, keep, calls, seconds), cases, strict=False):
            self.latest = call = Call(name, case.arguments.values, reply, case.expected)
            if isinstance(name, str):
                self.inputs.append((name, call.arguments))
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


def _unless_fault(value: Any) -> Any:
    if isinstance(value, NoValueError):
        raise value
    return value


def run_check(
    recorder: CallRecorder,
    hidden: bool,
    run: Callable[[CallRecorder], Plot | None],
    swaps: dict[str, Callback],
) -> CheckRun:
    """`swaps` stand in for the student's functions of those names, during this check only."""
    check, code = recorder.check, recorder.code
    evidence, staff_note, message, own_hint = Evidence(), "", "", ""
    cause: RootCause | None = None
    status: Status
    try:
        if swaps:
            code.conversation().tell(("swap", swaps), code.limits.seconds)
        with np.errstate(all="ignore"):
            evidence.plot = run(recorder)
        status = "passed"
    except Failure as failure:
        status, message, own_hint = "failed", str(failure), failure.hint
        evidence.plot, evidence.broken_property = failure.plot, failure.broke
        evidence.expected = "" if failure.expected is None else show(failure.expected)
    except NeedsReview as review:
        status, message, evidence.plot = "needs_review", str(review), review.plot
    except NoValueError as fault:
        status, message, cause = fault.status, fault.message, fault.cause
        evidence.traceback, evidence.location = fault.traceback, fault.location
    except GraderError:
        raise
    except Exception:
        status, staff_note = "ungraded", traceback.format_exc()
        message = OUR_FAULT
    code.end_check(undo_swap=bool(swaps))

    failing = (
        None if status in ("passed", "missing", "ungraded") else recorder.failing or recorder.latest
    )
    if failing:
        _describe(failing, recorder, evidence)
    if status not in ("passed", "ungraded"):
        evidence.notes = no_value.context_notes(check.subject, code)
        cause = cause or root_causes.replaced_work(check.subjects, code)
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
        cause=cause,
    )
    return CheckRun(
        check,
        result,
        calls=recorder.calls,
        failing=failing,
        shown=failing,
        outcomes=recorder.outcomes,
        own_hint=own_hint,
        inputs=recorder.inputs,
        obstacles=list(recorder.obstacles),
        stopped_by=recorder.stopped_by,
    )


def _describe(call: Call, recorder: CallRecorder, evidence: Evidence) -> None:
    if isinstance(call.target, Handle) or call.target in recorder.suite.functions:
        evidence.call, evidence.pasteable = call_text(call.target, call.arguments)
    if not call.reply.problem:
        evidence.returned = show(call.reply.value)
    elif call.expected is not None:
        evidence.expected = show(call.expected)
    evidence.output = recorder.code.with_places(call.reply.output)
    evidence.suspects = _suspects(call, recorder.check)
    if evidence.location:
        evidence.raised_in = recorder.code.name_defined_at(evidence.location)


def _suspects(call: Call, check: Check) -> list[str]:
    """Of several functions that are judged together, those that could be at fault."""
    if len(check.subjects) == 1:
        return []
    if call.reply.problem and call.target in check.subjects:
        return [str(call.target)]
    return list(check.subjects)

"""Makes one check's calls to a student's code, and records them."""

from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from functools import partial
from typing import Any

from grader.assignment.checks.check import (
    Arguments,
    Case,
    Check,
    Outcome,
    OverrunError,
    StudentAccess,
    derive_seed,
)
from grader.assignment.suite import Suite
from grader.errors import GraderError
from grader.grading.check_run import Call
from grader.grading.no_value import NoValueError, explain_absence, explain_reply
from grader.grading.student_code.loaded import LoadedCode
from grader.sandbox.conversation import Raised, Reply
from grader.sandbox.obstacles import MAX_OBSTACLES, Obstacle
from grader.sandbox.process import LimitHit, StoppedError
from grader.values.remote import Handle
from grader.verdicts import Failure

_MAX_KEPT_REPLY = 100_000  # bytes; larger values are not kept for diagnosis


class CallRecorder(StudentAccess):
    """One check's access to one student, with a record of each call.

    `timed_out` names the functions that have run out of time. All of a student's checks share it.
    """

    def __init__(
        self, check: Check, suite: Suite, code: LoadedCode, seed: str, timed_out: set[str]
    ) -> None:
        self.calls: list[Call] = []
        self.latest: Call | None = None
        self.failing: Call | None = None
        self.outcomes: list[Outcome] = []
        self.inputs: list[tuple[str, tuple[Any, ...]]] = []
        self.obstacles: dict[Obstacle, None] = {}  # in order, each once
        self.stopped_by: set[LimitHit] = set()
        self._check = check
        self._suite = suite
        self._code = code
        self._timed_out = timed_out
        self._seconds = code.limits.seconds * check.patience
        self._last_seed = derive_seed(seed, check.name, "global generators")
        self._has_failed = False
        self._has_ended = False  # by an error that further cases would only repeat

    def call(self, name: str | Handle, *values: Any) -> Any:
        [value] = self._values(name, [Case(Arguments(values), None)])
        return _unless_error(value)

    def answer(self, name: str) -> Any:
        reply = self._code.answers[name]
        if reply.problem:
            raise explain_reply(name, reply, self._suite, self._code)
        self._require_present(name, reply.value)
        self.latest = Call(name, (), reply)
        return reply.value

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
            return self.test_each(cases, lambda case: verify(_unless_error(next(values)), case))

    def mark_failing(self, outcome: Outcome) -> None:
        self.failing = outcome.call

    def timed(self, name: str, arguments: Arguments, seconds: float) -> tuple[Any, float]:
        link = self._code.conversation().link
        try:
            before = link.settled_cpu_seconds()
            [reply] = self._replies(name, [Case(arguments, None)], seconds)
            if not reply.problem:
                return reply.value, link.settled_cpu_seconds() - before
        except StoppedError as stopped:
            self._code.conversation().close()
            reply = Reply(problem=stopped)
        problem = reply.problem
        if isinstance(problem, StoppedError) and problem.cause:
            raise OverrunError("sleep" if problem.cause == "wall clock" else problem.cause)
        if isinstance(problem, Raised) and problem.kind == "MemoryError":
            raise OverrunError("memory")
        if isinstance(problem, Raised) and problem.kind == "RecursionError":
            raise OverrunError("recursion")
        raise explain_reply(name, reply, self._suite, self._code)

    def _require_present(self, name: str, value: object = None) -> None:
        if self._suite.asks[name].is_absent(self._code.names, value):
            raise explain_absence(name, self._suite, self._code)

    def _outcome_of(self, case: Case, test: Callable[[Case], None]) -> Outcome:
        self.latest = None
        error = None
        try:
            test(case)
        except (Failure, NoValueError) as found:
            error = found
            self._has_failed = True
            self._has_ended = isinstance(found, NoValueError) and not found.is_of_one_call
        call: Call | None = self.latest
        return Outcome(case, error, call, call.reply.value if call else None)

    def _values(self, target: str | Handle, cases: Sequence[Case]) -> Generator[Any, None, None]:
        """For each case, what the call returned, or else the NoValueError that says why not."""
        name = target if isinstance(target, str) else self._check.subject
        if name in self._timed_out:
            raise NoValueError("timeout", f"Not run, because `{name}` had already run out of time.")
        done = 0
        while done < len(cases):  # the child drops the rest of a request when a call raises
            for reply in self._replies(target, cases[done:], self._seconds):
                done += 1
                yield self._error_in(reply, target, name) if reply.problem else reply.value

    def _error_in(self, reply: Reply, target: str | Handle, name: str) -> NoValueError:
        was_refused = isinstance(reply.problem, Raised) and reply.problem.stage != "body"
        if was_refused and isinstance(target, Handle):
            message = f"What `{name}` returned cannot be called: {reply.problem}"
            return NoValueError("failed", message)
        error = explain_reply(name, reply, self._suite, self._code)
        # After a failure, calls only serve the diagnosis, and must not cost other checks.
        if error.status == "timeout" and not self._has_failed:
            self._timed_out.add(name)
        return error

    def _replies(
        self, target: str | Handle, cases: Sequence[Case], seconds: float
    ) -> Iterator[Reply]:
        """A reply for each case, up to the first that has a problem."""
        is_opaque = False
        if isinstance(target, str):
            if target not in self._suite.functions:
                raise LookupError(f"{target} is not a graded function")
            self._require_present(target)
            is_opaque = self._suite.functions[target].opaque
        calls = [(self._next_seed(), case.arguments.packed) for case in cases]
        conversation = self._code.conversation()
        replies = conversation.call(target, is_opaque, calls, seconds)
        for reply, case in zip(replies, cases, strict=False):
            self._record(Call(target, case.arguments.values, reply, case.expected))
            if isinstance(reply.problem, Raised) and reply.problem.kind == "MemoryError":
                conversation.close()  # it may still hold that memory
            yield reply

    def _next_seed(self) -> int:
        """Each call has its own seed for the global generators, or chance would look fixed."""
        self._last_seed += 1
        return self._last_seed % 2**32

    def _record(self, call: Call) -> None:
        reply = call.reply
        self.latest = call
        if reply.size <= _MAX_KEPT_REPLY:
            self.calls.append(call)
        if isinstance(call.target, str):
            self.inputs.append((call.target, call.arguments))
        if len(self.obstacles) < MAX_OBSTACLES:
            self.obstacles.update(dict.fromkeys(reply.obstacles))
        if isinstance(reply.problem, StoppedError):
            self.stopped_by.add(reply.problem.cause)
        for handle in reply.handles:
            handle.origin = call
            handle.invoke = partial(self.call, handle)


def _unless_error(value: Any) -> Any:
    if isinstance(value, NoValueError):
        raise value
    return value

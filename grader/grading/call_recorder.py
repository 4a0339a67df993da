"""Carries out what one check does with a student's code, and records it."""

import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from itertools import count
from typing import Any

from grader.assignment.checks.check import (
    Arguments,
    Case,
    Check,
    Outcome,
    OverrunError,
    StudentAccess,
    StudentError,
    derive_seed,
)
from grader.assignment.suite import Suite
from grader.errors import GraderError
from grader.grading.check_run import Call
from grader.grading.no_value import NoValueError, explain_absence, explain_reply, explain_use
from grader.grading.reading_budget import ReadingBudget
from grader.grading.student_code.loaded import LoadedCode
from grader.grading.student_errors import catchable, library_class
from grader.sandbox.call_options import CallOptions
from grader.sandbox.conversation import Raised, Reply
from grader.sandbox.obstacles import MAX_OBSTACLES, Obstacle
from grader.sandbox.process import LimitHit, StoppedError
from grader.values.call_text import instances_in
from grader.values.remote import BY_NAME, Action, Handle, Reference, Remote, method_of, remote_of
from grader.values.type_table import VALUE_TYPES
from grader.verdicts import Failure

_MAX_KEPT_REPLY = 100_000  # bytes; larger values are not kept for diagnosis
# Python and numpy do these unasked, so they are not what a failure is about.
_INCIDENTAL = ("iterate", "next", "truth", "is_instance", "import")
_CHANGING = ("call", "set_attribute", "set_item")


class CallRecorder(StudentAccess):
    """One check's access to one student, with a record of each call. Call `close` last.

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
        self.changed_arguments: list[str] = []  # in words; only a unit test learns of any
        self._check = check
        self._suite = suite
        self._code = code
        self._timed_out = timed_out
        self._seconds = code.limits.seconds * check.patience
        self._budget = ReadingBudget(self._seconds, check.patience)
        self._last_seed = derive_seed(seed, check.name, "global generators")
        self._order = count()
        self._handles: list[Handle] = []
        self._last_size = 0  # of a reply
        self._has_failed = False
        self._has_ended = False  # by an error that further cases would only repeat

    def close(self) -> None:
        """End the check. Its handles can no longer be used."""
        for handle in self._handles:
            remote_of(handle).perform = None

    def look_up(self, name: str) -> Any:
        if name in self._suite.asks and name not in self._suite.functions:
            return self.answer(name)
        self._handles.append(Handle(Remote(Reference(False, BY_NAME, name), self._perform)))
        return self._handles[-1]

    def import_module(self, name: str) -> Any:
        return self._use("import", name, (), {})

    def answer(self, name: str) -> Any:
        reply = self._code.answers[name]
        if reply.problem:
            raise explain_reply(name, reply, self._suite, self._code)
        self._require_present(name, reply.value)
        if reply.handles and self._suite.asks[name].is_computed:  # an object has no copy
            return self._use("value", name, (), {})
        self._record(Call(name, (), reply, action="value", order=next(self._order)))
        return VALUE_TYPES.copy(reply.value)

    def is_about_objects(self) -> bool:
        questions = map(self._suite.asks.__getitem__, self._check.subjects)
        return any(question.is_class or question.is_computed for question in questions)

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
        options = self._options("call", name)
        with closing(self._values(name, cases, options)) as values:
            return self.test_each(cases, lambda case: verify(_unless_error(next(values)), case))

    def mark_failing(self, outcome: Outcome) -> None:
        self.failing = outcome.call

    def timed(self, name: str, arguments: Arguments, seconds: float) -> tuple[Any, float]:
        link = self._code.conversation().link
        options = self._options("call", name)
        try:
            before = link.settled_cpu_seconds()
            [reply] = self._replies(name, [Case(arguments, None)], options, seconds)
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

    def _perform(self, action: Action, handle: Handle, /, *values: Any, **keywords: Any) -> Any:
        """Do what a check does with a handle."""
        if self._code.conversation().is_answering:
            raise TypeError("your code cannot be used from inside a function of the grader's")
        reference = remote_of(handle).reference
        target = reference.kind if reference.number == BY_NAME else handle
        return self._use(action, target, values, keywords)

    def _use(
        self, action: Action, target: str | Handle, values: Sequence[Any], keywords: dict[str, Any]
    ) -> Any:
        """The value of one use. A unit test's recorder has more to do around it."""
        return self._value(target, Arguments(values, keywords), self._options(action, target))

    def _options(self, action: Action, target: str | Handle) -> CallOptions:
        is_call = action == "call"
        question = self._suite.functions.get(target) if isinstance(target, str) else None
        keep = action == "iterate" or bool(is_call and question and question.opaque)
        # What a function returns is only compared, and so may come in the cheapest container.
        return CallOptions(action, keep, exact=not is_call or method_of(target) is not None)

    def _value(self, target: str | Handle, arguments: Arguments, options: CallOptions) -> Any:
        started = time.monotonic()
        [value] = self._values(target, [Case(arguments, None)], options)
        if options.action != "call":
            self._spend(time.monotonic() - started)
        if isinstance(value, NoValueError) and value.raised and self._may_catch(options.action):
            raise catchable(value.raised, value, self._suite.libraries)
        return _unless_error(value)

    def _may_catch(self, action: Action) -> bool:
        """Whether the check gets what student code raises, as `hasattr` must."""
        return action != "call" or self._check.is_unit_test

    def _spend(self, seconds: float) -> None:
        try:
            self._budget.spend(self._check.subject, self._last_size, seconds)
        finally:
            if self._budget.is_out_of_time:
                self.stopped_by.add("wall clock")

    def _require_present(self, name: str, value: object = None) -> None:
        if self._suite.asks[name].is_absent(self._code.names, value):
            raise explain_absence(name, self._suite, self._code)

    def _outcome_of(self, case: Case, test: Callable[[Case], None]) -> Outcome:
        self.latest = None
        error = None
        try:
            test(case)
        except (Failure, NoValueError, StudentError) as found:
            error = found.ending if isinstance(found, StudentError) else found
            self._has_failed = True
            self._has_ended = isinstance(error, NoValueError) and not error.is_of_one_call
        call: Call | None = self.latest
        return Outcome(case, error, call, call.reply.value if call else None)

    def _values(
        self, target: str | Handle, cases: Sequence[Case], options: CallOptions
    ) -> Generator[Any, None, None]:
        """For each case, what came back, or else the NoValueError that says why nothing did."""
        name = self._name_of(target)
        if options.action == "call" and name in self._timed_out:
            raise NoValueError("timeout", f"Not run, because `{name}` had already run out of time.")
        done = 0
        while done < len(cases):  # the child drops the rest of a request when a call raises
            for reply in self._replies(target, cases[done:], options, self._seconds):
                done += 1
                yield self._error_in_latest(name) if reply.problem else reply.value

    def _name_of(self, target: str | Handle) -> str:
        """What messages call a target, such as `Tree.fit`."""
        if method := method_of(target):
            return ".".join(method)
        return target if isinstance(target, str) else self._check.subject

    def _error_in_latest(self, name: str) -> NoValueError:
        assert self.latest
        error = explain_use(self.latest, name, self._check.subject, self._suite, self._code)
        # After a failure, calls only serve the diagnosis, and must not cost other checks.
        if error.status == "timeout" and not self._has_failed and self.latest.action == "call":
            self._timed_out.add(name)
        return error

    def _replies(
        self, target: str | Handle, cases: Sequence[Case], options: CallOptions, seconds: float
    ) -> Iterator[Reply]:
        """A reply for each case, up to the first that has a problem."""
        action = options.action
        if isinstance(target, str) and action not in ("import", "value"):
            if target not in self._suite.functions:
                raise LookupError(f"{target} is not a graded function")
            self._require_present(target)
        calls = [(self._randomness_for(action), case.arguments.packed) for case in cases]
        conversation = self._code.conversation()
        replies = conversation.call(target, options, calls, seconds)
        for reply, case in zip(replies, cases, strict=False):
            given, order = case.arguments, next(self._order)
            call = Call(target, given.values, reply, case.expected, action, given.keywords, order)
            self._record(call)
            if isinstance(reply.problem, Raised) and reply.problem.kind == "MemoryError":
                conversation.close()  # it may still hold that memory
            yield reply

    def _randomness_for(self, action: Action) -> Any:
        """Each call has its own seed for the global generators, or chance would look fixed."""
        self._last_seed += 1
        return self._last_seed % 2**32

    def _record(self, call: Call) -> None:
        reply = call.reply
        self._last_size = reply.size
        if reply.problem or call.action not in _INCIDENTAL:
            self.latest = call
        if reply.size <= _MAX_KEPT_REPLY:
            self.calls.append(call)
        if isinstance(call.target, str) and call.action == "call" and not call.keywords:
            self.inputs.append((call.target, call.arguments))
        if len(self.obstacles) < MAX_OBSTACLES:
            self.obstacles.update(dict.fromkeys(reply.obstacles))
        if isinstance(reply.problem, StoppedError):
            self.stopped_by.add(reply.problem.cause)
        if self._handles and call.action in _CHANGING and not reply.problem:
            for instance in set(instances_in(call)):
                remote_of(instance).history.append(call)
        for handle in reply.handles:
            if remote_of(handle).origin is None:
                self._adopt(handle, call)

    def _adopt(self, handle: Handle, origin: Call) -> None:
        """Make a new handle usable by the check."""
        remote = remote_of(handle)
        remote.origin = origin
        remote.perform = self._perform
        remote.library_class = library_class(remote.reference.base, self._suite.libraries)
        question = self._suite.asks.get(origin.target) if isinstance(origin.target, str) else None
        if question and question.is_class and origin.action == "call":
            remote.history.append(origin)
        self._handles.append(handle)


def _unless_error(value: Any) -> Any:
    if isinstance(value, NoValueError):
        raise value
    return value

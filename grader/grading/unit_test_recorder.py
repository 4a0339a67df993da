"""A unit test's access to a student's code, which then behaves as if it were local."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from grader.assignment.checks.check import Arguments, Check
from grader.assignment.suite import Suite
from grader.grading.call_recorder import CallRecorder
from grader.grading.no_value import explain_reply
from grader.grading.shared_state import ArgumentChanges, TensorLinks
from grader.grading.student_code.loaded import LoadedCode
from grader.sandbox.call_options import CallOptions
from grader.values import global_generators
from grader.values.packed import Packed
from grader.values.remote import Action, Handle
from grader.values.type_table import VALUE_TYPES
from grader.verdicts import Failure


class UnitTestRecorder(CallRecorder):
    """Around each use, it keeps the arguments, tensors and global generators of both sides alike.

    Without `shows_changes`, the test's arguments stay as they are, whatever a call does to them.
    """

    def __init__(
        self,
        check: Check,
        suite: Suite,
        code: LoadedCode,
        seed: str,
        timed_out: set[str],
        shows_changes: bool,
    ) -> None:
        super().__init__(check, suite, code, seed, timed_out)
        self._changes = ArgumentChanges(shows_changes)
        self._tensors = TensorLinks(self._ask, self._changes)
        self._calls = count()

    def close(self) -> None:
        super().close()
        self._changes.undo()
        self.changed_arguments = list(self._changes.noted)

    def _use(
        self, action: Action, target: str | Handle, values: Sequence[Any], keywords: dict[str, Any]
    ) -> Any:
        options = self._options(action, target)._replace(exact=True, links_tensors=True)
        if action == "call":
            number = next(self._calls)
            options = options._replace(watch_as=number)
            self._changes.watch(number, self._name_of(target), values, keywords)
        arguments = Arguments(values, keywords, self._tensors.handle_for)
        self._tensors.send_changes()
        before = self.latest
        value = self._value(target, arguments, options)
        if action == "call":
            self._tensors.fetch_changes()
            value = self._apply_changes(value)
        value = self._tensors.with_tensors(value)
        if self.latest and self.latest is not before:
            self.latest.reply.value = VALUE_TYPES.copy(value)  # the test may change its own
        return value

    def _apply_changes(self, reply: Any) -> Any:
        """Take the changed arguments out of a call's reply, and give its value."""
        match reply:
            case (value, dict(changes)):
                self._changes.apply(self._tensors.with_tensors(changes))
                return value
        raise Failure("Your code broke the connection to the grader.")

    def _randomness_for(self, action: Action) -> Any:
        """A call draws on from the test's own generators, so that a test can seed them.

        Their states never come back, or student code could choose the test's next inputs.
        """
        if action != "call":
            return super()._randomness_for(action)
        states = global_generators.states()
        global_generators.move_on()
        return states

    def _ask(self, action: Action, target: Any, *values: Any, links_tensors: bool = False) -> Any:
        options = CallOptions(action, exact=True, links_tensors=links_tensors)
        call = 0, Packed((values, {}))
        [reply] = self._code.conversation().call(target, options, [call], self._seconds)
        if reply.problem:
            raise explain_reply(self._check.subject, reply, self._suite, self._code)
        return reply.value

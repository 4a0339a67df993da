"""Code that is already in this process, as a student's is in their own notebook."""

import linecache
import os
import time
from collections.abc import Callable
from typing import Any, NoReturn

from grader.assignment.importing import working_in
from grader.assignment.suite import Suite
from grader.grading.student_code.loaded import LoadedCode
from grader.grading.time_limits import interrupted_after
from grader.result.record import Location
from grader.sandbox.child.runtime import Runtime
from grader.sandbox.conversation import Conversation
from grader.sandbox.limits import Limits
from grader.sandbox.process import StoppedError
from grader.values import global_generators

_WALL_CLOCK_FACTOR = 2  # the limit is in CPU time, and a laptop has other things to do


class InProcessCode(LoadedCode):
    """The functions and answers in a namespace, as they stand now."""

    def __init__(
        self, namespace: dict[str, Any], suite: Suite, limits: Limits | None = None
    ) -> None:
        super().__init__(limits or Limits())
        self._namespace = namespace
        self._suite = suite
        self._folder = os.getcwd()  # checks may work in another
        self.read_names_and_answers(suite)

    def conversation(self) -> Conversation:
        if self._current is None or not self._current.alive:
            link = _OwnProcess(self._namespace, self._folder, self._answer)
            self._current = self._begin(link, self._suite)
        return self._current

    def _answer(self, question: bytes) -> bytes:
        return self.conversation().answer(question)

    def source_line(self, file: str, line: int) -> tuple[Location, str] | None:
        return Location("its cell", line), linecache.getline(file, line).strip()


class _TimeIsUp(BaseException):
    """It is no Exception, so that the student's own `except` seldom swallows it."""


class _OwnProcess:
    """A link whose other end is here. Values still cross as bytes, so verdicts are the same."""

    def __init__(
        self, namespace: dict[str, Any], folder: str, answer: Callable[[bytes], bytes]
    ) -> None:
        self._runtime = Runtime(answer, namespace, os.devnull)
        self._folder = folder
        self._seconds = 0.0
        self._has_expired = False

    def start_clock(self, seconds: float) -> None:
        self._seconds = seconds * _WALL_CLOCK_FACTOR

    def send(self, message: bytes) -> None:
        self._replies = self._runtime.handle(message)

    def receive(self) -> bytes:
        # Where there is no timer, the kernel's own interrupt button ends a call.
        timer = interrupted_after(self._seconds, "wall", self._expire)
        with working_in(self._folder), global_generators.kept(), timer:
            reply = next(self._replies)
        if self._has_expired:
            raise StoppedError(f"was still running after {self._seconds:g} s", "time")
        return reply

    def _expire(self) -> NoReturn:
        self._has_expired = True
        raise _TimeIsUp

    def settled_cpu_seconds(self) -> float:
        return time.process_time()

    def close(self) -> None:
        """The kernel is the student's, and goes on."""

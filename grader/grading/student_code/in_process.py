"""Code that is already in this process, as a student's is in their own notebook."""

import linecache
import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from grader.grading.student_code.loaded import LoadedCode
from grader.result.record import Location
from grader.sandbox.child.runtime import Runtime
from grader.sandbox.conversation import Conversation
from grader.sandbox.limits import Limits
from grader.sandbox.process import StoppedError

_WALL_CLOCK_FACTOR = 2  # the limit is in CPU time, and a laptop has other things to do


class _Alarm(BaseException):
    pass


class _OwnProcess:
    """A link whose other end is here. Values still cross as bytes, so verdicts are the same."""

    def __init__(self, namespace: dict[str, Any]) -> None:
        self.conversation = Conversation(self)
        self._runtime = Runtime(self.conversation.answer, namespace, os.devnull)
        self._seconds = 0.0
        self._expired = False

    def start_clock(self, seconds: float) -> None:
        self._seconds = seconds * _WALL_CLOCK_FACTOR

    def send(self, message: bytes) -> None:
        self._replies = self._runtime.handle(message)

    def receive(self) -> bytes:
        with self._alarm():
            reply = next(self._replies)
        if self._expired:
            raise StoppedError(f"was still running after {self._seconds:g} s", "time")
        return reply

    @contextmanager
    def _alarm(self) -> Iterator[None]:
        """Where there is no alarm, the kernel's own interrupt button ends a call."""
        if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
            yield
            return

        def ring(*details: object) -> None:
            self._expired = True
            raise _Alarm

        previous = signal.signal(signal.SIGALRM, ring)
        signal.setitimer(signal.ITIMER_REAL, self._seconds, 1)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_REAL, 0)
            signal.signal(signal.SIGALRM, previous)

    def settled_cpu_seconds(self) -> float:
        return time.process_time()

    def close(self) -> None:
        """The kernel is the student's, and goes on."""


class InProcessCode(LoadedCode):
    def __init__(self, namespace: dict[str, Any]) -> None:
        super().__init__(Limits())
        self._namespace = namespace

    def conversation(self) -> Conversation:
        if self._current is None or not self._current.alive:
            self._current = _OwnProcess(self._namespace).conversation
        return self._current

    def source_line(self, file: str, line: int) -> tuple[Location, str] | None:
        return Location("its cell", line), linecache.getline(file, line).strip()

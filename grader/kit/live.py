"""The public checks, run inside a student's own notebook kernel."""

import linecache
import os
import random
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from grader.assignment.locating import locate
from grader.assignment.suite import load_for_self_check
from grader.grading.describe import describe_assignment
from grader.grading.examiner import Examination, Examiner
from grader.grading.grade import answer_names, result_of, self_check_warnings
from grader.grading.host import Host
from grader.reports import self_check
from grader.reports.findings import find, root_causes_of
from grader.reports.templating import environment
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


class LiveHost(Host):
    def __init__(self, namespace: dict[str, Any]) -> None:
        super().__init__(Limits())
        self._namespace = namespace

    def conversation(self) -> Conversation:
        if self._current is None or not self._current.alive:
            self._current = _OwnProcess(self._namespace).conversation
        return self._current

    def source_line(self, file: str, line: int) -> tuple[Location, str] | None:
        return Location("its cell", line), linecache.getline(file, line).strip()


@contextmanager
def _generators_kept() -> Iterator[None]:
    """Checking must not change what the student's next cell draws."""
    numpy_state, python_state = np.random.get_state(), random.getstate()
    try:
        yield
    finally:
        np.random.set_state(numpy_state)
        random.setstate(python_state)


def examine_namespace(examiner: Examiner, namespace: dict[str, Any]) -> Examination:
    """Run the checks on functions that are in this process."""
    host = LiveHost(namespace)
    host.look_around(answer_names(examiner.suite))
    examination = Examination(examiner, host)
    examination.run()
    return examination


def check_namespace(homework: str, part: str | None, namespace: dict[str, Any]) -> None:
    suite = load_for_self_check(locate(homework))
    with _generators_kept():
        examination = examine_namespace(Examiner(suite, parts=[part] if part else ()), namespace)
        result = result_of(examination, "notebook")
        result.warnings = self_check_warnings(examination, result)
    assignment = describe_assignment(suite)
    text = self_check.report(result, assignment, []).plain
    ipython = sys.modules.get("IPython")
    if ipython is None or ipython.get_ipython() is None:
        print(text)
        return
    html = (
        environment()
        .get_template("inline.html")
        .render(
            result=result,
            findings={finding.subject: finding for finding in find(result, assignment)},
            root_causes=root_causes_of(result.checks()),
            closing=self_check.closing_lines(result, []),
        )
    )
    ipython.display.display({"text/plain": text, "text/html": html}, raw=True)

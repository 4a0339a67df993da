"""A limit on the time that the grader itself spends on reading one submission."""

import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from grader.errors import GraderError

MAX_SECONDS = 60.0


@contextmanager
def reading_time_limit() -> Iterator[None]:
    """Raise a GraderError after `MAX_SECONDS` of CPU time, wherever a timer is to be had."""
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return

    def give_up(*details: object) -> None:
        raise GraderError(f"Reading this submission took more than {MAX_SECONDS:g} s.")

    previous = signal.signal(signal.SIGVTALRM, give_up)
    signal.setitimer(signal.ITIMER_VIRTUAL, MAX_SECONDS, 1)  # and again, if a library catches it
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous)

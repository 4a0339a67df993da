"""Time limits on code that runs in this process. The sandbox has its own, from outside."""

import signal
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Literal, NoReturn

from grader.errors import GraderError

MAX_READING_SECONDS = 60.0
_REPEAT_SECONDS = 1  # in case the code catches what an interruption raises


@contextmanager
def interrupted_after(
    seconds: float, clock: Literal["cpu", "wall"], interrupt: Callable[[], NoReturn]
) -> Iterator[None]:
    """Call `interrupt` once the time is up. Windows and other threads have no timer for that."""
    if sys.platform == "win32" or threading.current_thread() is not threading.main_thread():
        yield
        return
    timer = signal.ITIMER_VIRTUAL if clock == "cpu" else signal.ITIMER_REAL
    alarm = signal.SIGVTALRM if clock == "cpu" else signal.SIGALRM
    previous = signal.signal(alarm, lambda *details: interrupt())
    signal.setitimer(timer, seconds, _REPEAT_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(timer, 0)
        signal.signal(alarm, previous)


def reading_time_limit() -> AbstractContextManager[None]:
    """Raise a GraderError if the grader's own reading of one submission takes too long."""

    def give_up() -> NoReturn:
        raise GraderError(f"Reading this submission took more than {MAX_READING_SECONDS:g} s.")

    return interrupted_after(MAX_READING_SECONDS, "cpu", give_up)

"""One running child, watched from outside."""

import signal
import socket
import sys
import time
from collections.abc import Callable
from functools import cached_property
from typing import Any, Literal

from grader.sandbox.channel import Channel, ChannelError
from grader.values.limits import MEGABYTE

_POLL_SECONDS = 0.05
START_UP_SECONDS = 120  # for importing libraries
_SETTLING_SECONDS = 0.1  # the longest wait for a child to block
_WALL_CLOCK_FACTOR = 30  # a busy machine may take this many times the CPU time
_LOOKS_PER_SPELL = 10

LimitHit = Literal["time", "sleep", "wall clock", "memory", ""]


class StoppedError(Exception):
    """The child is no longer running. The message completes "your code ..."."""

    def __init__(self, message: str, cause: LimitHit = "") -> None:
        super().__init__(message)
        self.cause = cause

    @property
    def timed_out(self) -> bool:
        """Whether it was stopped for taking too long, by any of the clocks."""
        return self.cause in ("time", "sleep", "wall clock")


def out_of_memory(memory_mb: int) -> str:
    """The words that complete "your code ..." when it has passed the memory limit."""
    return f"used more than {memory_mb} MB of memory"


class SleepMeter:
    """Adds up the time that a child spends asleep, from a look at it every `_POLL_SECONDS`."""

    def __init__(self) -> None:
        self.seconds = 0.0
        self._spell: list[float] = []

    def look(self, cpu_used: float, is_running: bool | None) -> None:
        """Count the time since the last look, in which the child used `cpu_used` seconds.

        `is_running` is None where the system cannot say.
        """
        if is_running is not None:
            self.seconds += 0 if is_running else max(0.0, _POLL_SECONDS - cpu_used)
            return
        # A child that waits for a core still gets a share of one over a longer spell.
        self._spell.append(cpu_used)
        if len(self._spell) == _LOOKS_PER_SPELL:
            length = _LOOKS_PER_SPELL * _POLL_SECONDS
            if sum(self._spell) < length / _WALL_CLOCK_FACTOR:
                self.seconds += length
            self._spell.clear()


class Process:
    """Exchanges messages with a child, and stops it when it passes a limit.

    Time is CPU time, with time spent asleep counted apart, so a busy machine fails nobody.
    """

    def __init__(
        self, pid: int, connection: socket.socket, stop: Callable[[], int], memory_mb: int
    ) -> None:
        self._pid = pid
        self._stop = stop
        self._exit_code: int | None = None
        self._memory_mb = memory_mb
        self._resident_at_start = 0.0  # set where memory has to be watched
        connection.settimeout(_POLL_SECONDS)
        self._channel = Channel(connection, self._watch)
        self.start_clock(START_UP_SECONDS)

    def start_clock(self, seconds: float) -> None:
        """Give the child a new time limit, which counts from now."""
        self._limit = seconds
        self._started = self._last_look = time.monotonic()
        self._cpu_at_first_look: float | None = None
        self._asleep = SleepMeter()

    def send(self, message: bytes) -> None:
        """Send the child a message. Raises StoppedError if it ends or passes a limit first."""
        try:
            self._channel.send(message)
        except ChannelError:
            raise self._ended() from None

    def receive(self) -> bytes:
        """The child's next message. Raises StoppedError if it ends or passes a limit first."""
        try:
            return self._channel.receive()
        except ChannelError:
            raise self._ended() from None

    def close(self) -> int:
        """Stop the child, unless that has been done, and return its exit code."""
        if self._exit_code is None:
            self._exit_code = self._stop()
            self._channel.connection.close()
        return self._exit_code

    def settled_cpu_seconds(self) -> float:
        """The CPU time that the child has used so far.

        The kernel's count lags while a process runs, so this waits briefly for it to block.
        """
        deadline = time.monotonic() + _SETTLING_SECONDS
        while self._is_running() and time.monotonic() < deadline:
            time.sleep(0)
        return self._cpu_seconds()

    def _ended(self) -> StoppedError:
        """Close a child that no longer answers, and return the error that says how it ended."""
        code = self.close()
        if code >= 0:
            return StoppedError(f"ended the Python process (exit status {code})")
        if code == -9:  # by us: it had closed the connection, or written rubbish to it
            return StoppedError("was killed, or broke the connection to the grader")
        return StoppedError(f"crashed the Python process ({signal.strsignal(-code)})")

    def _watch(self) -> None:
        """Look at the child if a look is due, and stop it if it has passed a limit."""
        now = time.monotonic()
        if now - self._last_look < _POLL_SECONDS:
            return
        self._last_look = now
        # Our own time counts too: it goes on answering the child's calls to our functions.
        cpu = self._cpu_seconds() + time.thread_time()
        if self._cpu_at_first_look is None:
            self._cpu_at_first_look = cpu
        else:
            self._asleep.look(cpu - self._cpu_at_last_look, self._is_running())
        self._cpu_at_last_look: float = cpu

        if self._is_over_memory_limit():
            problem = StoppedError(out_of_memory(self._memory_mb), "memory")
        elif cpu - self._cpu_at_first_look > self._limit:
            problem = StoppedError(f"was still running after {self._limit:g} s of CPU time", "time")
        elif self._asleep.seconds > self._limit:
            problem = StoppedError(f"slept or waited for more than {self._limit:g} s", "sleep")
        elif now - self._started > _WALL_CLOCK_FACTOR * max(self._limit, 1):
            problem = StoppedError("did not finish in time", "wall clock")
        else:
            return
        self.close()
        raise problem

    def _is_over_memory_limit(self) -> bool:
        if not self._resident_at_start:  # memory is not being watched
            return False
        return self._resident_mb() > self._memory_mb + self._resident_at_start

    def start_memory_watch(self) -> None:
        """Enforce the memory limit from outside, on top of what the child holds now."""
        self._resident_at_start = self._resident_mb()

    def _cpu_seconds(self) -> float:
        if sys.platform == "linux":
            try:
                return time.clock_gettime((~self._pid << 3) | 2)  # clock_getcpuclockid(pid)
            except OSError:
                raise self._ended() from None
        return float(sum(self._inspect("cpu_times")[:2]))

    def _is_running(self) -> bool | None:
        """Whether it runs or waits for a core. Only Linux can say."""
        if sys.platform != "linux":
            return None
        try:
            with open(f"/proc/{self._pid}/stat", "rb") as stat:
                state = stat.read().rpartition(b") ")[2][:1]  # it follows the program's name
                return state in b"RD"  # runnable, or waiting for a disk
        except OSError:
            return None

    def _resident_mb(self) -> float:
        return float(self._inspect("memory_info").rss / MEGABYTE)

    def _inspect(self, method: str) -> Any:
        """What one of psutil's methods says of the child."""
        import psutil

        try:
            return getattr(self._psutil_process, method)()
        except psutil.Error:
            raise self._ended() from None

    @cached_property
    def _psutil_process(self) -> Any:
        import psutil

        return psutil.Process(self._pid)

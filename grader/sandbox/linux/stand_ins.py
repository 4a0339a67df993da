"""Harmless things that the kernel's rules cannot tell from harmful ones.

Each is given a stand-in inside the child. The kernel still refuses the real thing, so code that
goes round a stand-in gains nothing.
"""

import _multiprocessing
import ctypes
import functools
import os
from collections.abc import Callable
from typing import Any

_SEMAPHORE_BYTES = 128  # more than a sem_t in any C library


class _PrivateSemaphore(_multiprocessing.SemLock):  # type: ignore[misc]
    """A semaphore in this process's own memory. The usual one is a file that all can share."""

    _kept: list[object] = []  # noqa: RUF012 (freeing one would close a file that it never had)

    def __new__(cls, kind: int, value: int, maxvalue: int, name: str, unlink: bool) -> Any:
        memory = ctypes.create_string_buffer(_SEMAPHORE_BYTES)
        ctypes.CDLL(None).sem_init(memory, 0, value)
        semaphore = cls._rebuild(ctypes.addressof(memory), kind, maxvalue, None)
        cls._kept += [memory, semaphore]
        return semaphore


def install(scratch: str) -> None:
    """Put the stand-ins in place, in a child that seccomp confines.

    Such a child cannot start processes, or change any file's mode or times.
    """
    _multiprocessing.SemLock = _PrivateSemaphore
    for name in ("chmod", "fchmod", "utime"):
        setattr(os, name, _passed_over_in(scratch, getattr(os, name)))


def _passed_over_in(scratch: str, change: Callable[..., None]) -> Callable[..., None]:
    """Wrap a function that sets a file's mode or times, to ignore a refusal inside `scratch`.

    Copying a file also sets those, and would otherwise fail.
    """

    @functools.wraps(change)
    def attempt(path: Any, *arguments: Any, **options: Any) -> None:
        try:
            change(path, *arguments, **options)
        except PermissionError:
            file = f"/proc/self/fd/{path}" if isinstance(path, int) else os.fsdecode(path)
            if os.path.commonpath([scratch, os.path.realpath(file)]) != scratch:
                raise
            os.stat(path)  # a file that is not there is still an error

    return attempt

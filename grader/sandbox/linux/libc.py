"""The C calls that Python does not wrap."""

import ctypes
import os
import struct

PR_SET_PDEATHSIG = 1
PR_SET_SECCOMP = 22
PR_SET_NO_NEW_PRIVS = 38


_LIBC = ctypes.CDLL(None, use_errno=True)
_FUNCTIONS = {name: getattr(_LIBC, name) for name in ("syscall", "prctl", "capset")}


def call(name: str, *arguments: object) -> int:
    """Call one of `_FUNCTIONS`, with each integer as a C long. A failure is an OSError."""
    widened = [ctypes.c_long(value) if isinstance(value, int) else value for value in arguments]
    result: int = _FUNCTIONS[name](*widened)
    if result < 0:
        code = ctypes.get_errno()
        raise OSError(code, os.strerror(code))
    return result


def prctl(option: int, first: int, second: object = 0) -> None:
    """Set one of the `PR_` options of the calling process."""
    call("prctl", option, first, second, 0, 0)


def drop_capabilities() -> None:
    """Give up all of root's special powers, if the calling process has any."""
    version_3 = 0x20080522
    empty_sets = bytes(24)  # effective, permitted and inheritable, of 64 bits each
    call("capset", struct.pack("Ii", version_3, 0), empty_sets)

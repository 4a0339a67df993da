"""A Windows job object, which ends a child and all that it started."""

import ctypes
import struct
import sys
from typing import Any

_EXTENDED_LIMIT_INFORMATION = 9
_KILL_ON_JOB_CLOSE = 0x2000
_DIE_ON_UNHANDLED_EXCEPTION = 0x400  # a crash opens no dialogue
_SET_QUOTA_AND_TERMINATE = 0x0100 | 0x0001
_LIMITS_SIZE = 144 if ctypes.sizeof(ctypes.c_void_p) == 8 else 112
_FLAGS_OFFSET = 16


class Job:
    """Holds a process and all that it starts, so that they can be ended together.

    They end when the job is closed. Windows closes it if the grader is killed.
    """

    def __init__(self, pid: int) -> None:
        self._handle = _call("CreateJobObjectW", None, None)
        limits = ctypes.create_string_buffer(_LIMITS_SIZE)
        flags = _KILL_ON_JOB_CLOSE | _DIE_ON_UNHANDLED_EXCEPTION
        struct.pack_into("I", limits, _FLAGS_OFFSET, flags)
        kind = _EXTENDED_LIMIT_INFORMATION
        _call("SetInformationJobObject", self._handle, kind, limits, _LIMITS_SIZE)
        process = _call("OpenProcess", _SET_QUOTA_AND_TERMINATE, False, pid)
        try:
            _call("AssignProcessToJobObject", self._handle, process)
        finally:
            _call("CloseHandle", process)

    def close(self) -> None:
        """End every process in the job."""
        _call("CloseHandle", self._handle)


def _call(name: str, *arguments: Any) -> ctypes.c_void_p:
    """Call a function of kernel32 that gives a handle or a truth value, and zero on failure."""
    if sys.platform != "win32":
        raise OSError("job objects exist only on Windows")
    function = getattr(ctypes.WinDLL("kernel32", use_last_error=True), name)
    gives_handle = name in ("CreateJobObjectW", "OpenProcess")
    function.restype = ctypes.c_void_p if gives_handle else ctypes.c_int
    if result := function(*arguments):
        return ctypes.c_void_p(result)
    raise ctypes.WinError(ctypes.get_last_error())

"""The layers of protection that a child puts on itself before it reads any student code."""

import os
import signal
import sys
import threading
import time
from dataclasses import dataclass

from grader.errors import InputError
from grader.sandbox.limits import MAX_SCRATCH_FILE_BYTES
from grader.sandbox.shared_files import SHARED_FOLDER
from grader.values.limits import MEGABYTE

if sys.platform == "linux":
    import resource

    from grader.sandbox.linux import landlock, libc, seccomp, stand_ins

NOBODY = 65534
_MAX_TASKS = 256


@dataclass(frozen=True)
class Policy:
    """What the children of one sandbox may read and use."""

    libraries: list[str]  # readable
    secrets: list[str]  # never readable, even inside a library folder
    scratch_root: str
    memory_mb: int
    without: list[str]  # layers that the user has switched off


class Confinement:
    """Confines children. It finds and prepares the layers once, and each child only enters them."""

    def __init__(self, policy: Policy) -> None:
        self._policy = policy
        self.layers = ["process", "time_limit"]
        if sys.platform != "linux":
            self.layers.append("memory_watch")
            return

        self.layers.append("memory_watch" if "memory_limit" in policy.without else "memory_limit")
        if "landlock" not in policy.without and landlock.abi_version():
            shared = os.path.join(policy.scratch_root, SHARED_FOLDER)
            self._landlock = landlock.Landlock(
                policy.libraries, policy.secrets, policy.scratch_root, shared
            )
            self.layers.append("landlock")
        if "seccomp" not in policy.without and seccomp.supported():
            self._seccomp = seccomp.Seccomp()
            self.layers.append("seccomp")
        if os.geteuid() == 0:
            self.layers.append("no_capabilities")

    def enter(self, scratch: str, change_user: bool) -> None:
        """Confine the calling process for good. With `change_user`, it also becomes `NOBODY`."""
        os.chdir(scratch)
        if sys.platform == "win32":  # the launcher has put it in a job, which ends with the grader
            return
        parent = os.getppid()
        if os.getsid(0) != os.getpid():
            os.setsid()
        if sys.platform == "linux":
            self._enter_linux(scratch, change_user, parent)
        else:
            threading.Thread(target=_end_with, args=(parent,), daemon=True).start()

    def _enter_linux(self, scratch: str, change_user: bool, parent: int) -> None:
        limits = {resource.RLIMIT_CORE: 0, resource.RLIMIT_FSIZE: MAX_SCRATCH_FILE_BYTES}
        if "memory_limit" in self.layers:
            with open("/proc/self/statm", "rb") as statm:
                in_use = int(statm.read().split()[0]) * resource.getpagesize()
            limits[resource.RLIMIT_AS] = in_use + self._policy.memory_mb * MEGABYTE
        if change_user:
            limits[resource.RLIMIT_NPROC] = _MAX_TASKS
        for kind, value in limits.items():
            ceiling = resource.getrlimit(kind)[1]
            allowed = value if ceiling == resource.RLIM_INFINITY else min(value, ceiling)
            resource.setrlimit(kind, (allowed, allowed))

        libc.prctl(libc.PR_SET_NO_NEW_PRIVS, 1)
        if change_user:
            os.chown(scratch, NOBODY, NOBODY)
        if "landlock" in self.layers:
            self._landlock.enter(scratch)
        if change_user:
            os.setgroups([])
            os.setresgid(NOBODY, NOBODY, NOBODY)
            os.setresuid(NOBODY, NOBODY, NOBODY)
        libc.drop_capabilities()
        libc.prctl(libc.PR_SET_PDEATHSIG, signal.SIGKILL)  # a change of user would clear it
        if os.getppid() != parent:  # it ended before that signal was set up
            os._exit(1)
        if "seccomp" in self.layers:
            self._seccomp.enter()
            stand_ins.install(scratch)


def _end_with(parent: int) -> None:
    """Wait for the parent process to end, and then end this one."""
    import psutil

    watched = psutil.Process(parent)
    while watched.is_running():
        time.sleep(0.5)
    os._exit(1)


def unprotected(layers: list[str]) -> list[str]:
    """What student code can still do under these layers, in words for a TA."""
    gaps = []
    if "landlock" not in layers:
        if "other_user" in layers:
            gaps.append("read and change any file that is open to all users")
        else:
            gaps.append("read and change your files, the assignment's answers among them")
    if "seccomp" not in layers:
        gaps.append("use the network, and start or signal other processes")
    if "memory_limit" not in layers:
        gaps.append("pass the memory limit for a moment")
    return gaps


def check_isolation(layers: list[str], required: bool) -> list[str]:
    """A notice of what these layers leave unprotected, if they leave anything.

    If full protection is `required`, that is an InputError instead.
    """
    gaps = "; ".join(unprotected(layers))
    if gaps and required:
        raise InputError(
            f"On this system student code could {gaps}. Grade on Linux 5.13 or later, "
            "or leave out --require-sandbox."
        )
    return [f"Not fully protected: on this system student code can {gaps}."] if gaps else []

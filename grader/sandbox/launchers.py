"""The two ways to start a child: forked from a warm template, or as a fresh interpreter."""

import json
import os
import signal
import site
import socket
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import asdict
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from grader.errors import GraderError
from grader.sandbox.channel import Channel, ChannelError
from grader.sandbox.confinement import Policy
from grader.sandbox.limits import ONE_THREAD, home_variables
from grader.sandbox.windows import Job

Launch = tuple[int, socket.socket, Callable[[], int]]  # pid, connection, stop -> exit code

_BOOTSTRAP = (
    "import json, sys; sys.path[:] = json.loads(sys.argv.pop());"
    "from grader.sandbox.template_process import main; main(*sys.argv[1:])"
)
# Needed for Python or its libraries to work at all. No other variable is passed in.
_INHERITED = (
    "SYSTEMROOT",
    "PYTHONHOME",
    "LD_LIBRARY_PATH",
    "OPENBLAS_CORETYPE",
    "OPENBLAS_L2_SIZE",
)


def import_path() -> list[str]:
    """The entries of sys.path that hold Python and installed libraries, and no one's project."""
    homes = [Path(sys.prefix), Path(sys.base_prefix), Path(site.getusersitepackages())]
    numpy = find_spec("numpy")
    beside_numpy = Path(numpy.origin).parents[1] if numpy and numpy.origin else None

    def holds_libraries(path: Path) -> bool:
        if path.name in ("site-packages", "dist-packages") or path == beside_numpy:
            return True
        pythons_folders = (home / name for home in homes for name in ("lib", "lib64", "DLLs"))
        return any(path.is_relative_to(folder) for folder in pythons_folders)

    return [entry for entry in sys.path if holds_libraries(Path(entry))]


def _environment(policy: Policy) -> dict[str, str]:
    """All the environment variables that a fresh interpreter starts with."""
    return {
        **{name: os.environ[name] for name in _INHERITED if name in os.environ},
        **ONE_THREAD,
        **home_variables(policy.scratch_root),  # until the child has a folder of its own
        "LOGNAME": "student",  # libraries ask, and the list of users is closed to the child
        "PATH": os.defpath,
        "PYTHONHASHSEED": "0",
        "PYTHONUTF8": "1",
        "MALLOC_ARENA_MAX": "1",  # or each thread takes 64 MB of the memory limit
        "JOBLIB_MULTIPROCESSING": "0",  # `n_jobs` then runs the jobs one by one
        "MPLBACKEND": "Agg",
        "MPLCONFIGDIR": os.path.expanduser("~/.cache/grader/matplotlib"),  # its font list
    }


class _Interpreter:
    """A fresh Python running `template_process.main`, and our end of a socket to it."""

    def __init__(self, mode: str, policy: Policy) -> None:
        ours, theirs = socket.socketpair()
        path = [*import_path(), str(Path(__file__).parents[2])]
        arguments = [mode, str(theirs.fileno()), json.dumps(asdict(policy)), json.dumps(path)]
        python = sys.executable
        options: dict[str, Any] = {}
        if sys.platform == "win32":
            python = sys._base_executable  # a virtual environment's python.exe is a wrapper
        else:
            options = {"pass_fds": [theirs.fileno()], "start_new_session": True}
        with theirs:
            self.process = subprocess.Popen(
                [python, "-s", "-c", _BOOTSTRAP, *arguments],
                stdin=subprocess.PIPE,
                stdout=subprocess.DEVNULL,
                cwd=policy.scratch_root,
                env=_environment(policy),
                **options,
            )
            assert self.process.stdin
            with self.process.stdin as handover:
                if sys.platform == "win32":
                    self.job = Job(self.process.pid)  # it runs nothing before the handover
                    handover.write(theirs.share(self.process.pid))
        self.channel = Channel(ours)


class Template:
    """A warm interpreter from which children are forked, one at a time."""

    def __init__(self, policy: Policy) -> None:
        self._interpreter = _Interpreter("fork", policy)

    def launch(self, request: dict[str, Any]) -> Launch:
        """Fork a child, and hand it one end of a new connection."""
        ours, theirs = socket.socketpair()
        with theirs, suppress(OSError):  # a template that has died is reported below
            socket.send_fds(self._interpreter.channel.connection, [b"."], [theirs.fileno()])
        return self._ask(request), ours, lambda: self._ask("stop")

    def _ask(self, request: object) -> int:
        """Send a request, and return the template's answer: a child's pid, or its exit code."""
        try:
            self._interpreter.channel.send(json.dumps(request).encode())
            return int(self._interpreter.channel.receive())
        except ChannelError:
            raise GraderError(
                "The process that starts student code has ended. Run the same command again; "
                "if it recurs, set GRADER_LAUNCHER=spawn."
            ) from None

    def close(self) -> None:
        """End the template's process, and wait until it is gone."""
        self._interpreter.channel.connection.close()
        self._interpreter.process.kill()
        self._interpreter.process.wait()


def spawn(policy: Policy, request: dict[str, Any]) -> Launch:
    """Start a child as a fresh interpreter. This is slower than a fork, but works on any system."""
    interpreter = _Interpreter("spawn", policy)
    interpreter.channel.send(json.dumps(request).encode())
    process = interpreter.process

    def stop() -> int:
        if sys.platform == "win32":
            interpreter.job.close()
        else:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
        process.kill()
        return process.wait()

    return process.pid, interpreter.channel.connection, stop

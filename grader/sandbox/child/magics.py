"""What `get_ipython()` gives student code. IPython itself runs the magics; no shell is started.

IPython is slow to start, and most notebooks have only magics that change how things look. So it
is started by the first magic that can change a value.
"""

import re
import sys
from collections.abc import Callable
from functools import cached_property
from types import ModuleType
from typing import Any

from grader.sandbox.obstacles import Kind

Note = Callable[[Kind, str], None]

_RUN_BY_IPYTHON = (
    "time", "timeit", "prun", "capture", "run", "pylab", "writefile", "file", "cd", "pushd", "popd",
    "pwd", "env", "set_env", "precision", "reset", "reset_selective", "xdel", "who_ls",
)  # fmt: skip
_WITHOUT_EFFECT = (
    "matplotlib", "config", "load_ext", "reload_ext", "autoreload", "aimport", "pinfo", "pinfo2",
    "who", "whos", "lsmagic", "history", "xmode", "pdb", "debug", "colors", "autosave", "clear",
    "html", "HTML", "latex", "markdown", "javascript", "js", "svg", "tensorflow_version",
    "pip", "conda", "mamba", "micromamba", "uv",
)  # fmt: skip
_RUN_BY_A_SHELL = (
    "sx", "system", "sc", "!", "bash", "sh", "script", "ls", "cat", "cp", "mv", "rm", "mkdir",
)  # fmt: skip
# A library that is not there shows when it is imported, so installing one is no obstacle.
_INSTALLS = re.compile(r"\s*(\S+ -m )?(pip3?|conda|mamba|uv) [^;&|]*$")
_TIMEIT_OPTIONS = re.compile(r"(\s*-\w+(\s+\d+)?)*")


class LazyShell:
    """Stands in for IPython's shell until something needs the real one."""

    def __init__(self, module: Callable[[], ModuleType], note: Note) -> None:
        self._module = module
        self._note = note

    def run_line_magic(self, name: str, line: str = "") -> Any:
        """Run `%name line`, unless that magic has no effect on any value."""
        if name in _WITHOUT_EFFECT:
            return None
        return self.started().run_line_magic(name, line, _stack_depth=2)

    def magic(self, line: str) -> Any:
        """Run a line magic given as one string, as older exported scripts do."""
        name, _, rest = line.lstrip("%").partition(" ")
        return self.run_line_magic(name, rest)

    def system(self, command: str) -> None:
        """Take a `!command`, which is never run."""
        _refuse_command(command, self._note)

    def started(self) -> Any:
        """IPython's own shell, working on the module that is being loaded."""
        shell, module = self._real, self._module()
        shell.user_module, shell.user_ns = module, vars(module)
        return shell

    @cached_property
    def _real(self) -> Any:
        return _start_shell(self._module(), self._note)

    def __getattr__(self, name: str) -> Any:
        if name == "kernel":  # pandas looks for one, which is no reason to start IPython
            raise AttributeError(name)
        return getattr(self.started(), name)


def _refuse_command(command: str, note: Note) -> None:
    """Note a shell command as an obstacle, unless it only installs libraries."""
    if not _INSTALLS.match(command):
        note("shell", command.strip().partition("\n")[0])


def _timed_once(line: str) -> str:
    """The line of a `%timeit`, set to run its code once unless it says how often.

    By default it would repeat the code for seconds.
    """
    options = _TIMEIT_OPTIONS.match(line)
    given = options[0] if options else ""
    added = "".join(f"{option}1 " for option in ("-n", "-r") if option not in given)
    return added + line


def _start_shell(module: ModuleType, note: Note) -> Any:
    """Start IPython on a module, with shell commands and unknown magics noted and not run."""
    from IPython.core.interactiveshell import InteractiveShell
    from IPython.utils.text import SList
    from traitlets.config import Config

    class Shell(InteractiveShell):  # type: ignore[misc]
        failure: BaseException | None = None

        def run_line_magic(self, magic_name: str, line: str, _stack_depth: int = 1) -> Any:
            if not self.may_run(magic_name, "line", line):
                return None
            line = _timed_once(line) if magic_name == "timeit" else line
            return self.checked(super().run_line_magic(magic_name, line, _stack_depth + 1))

        def run_cell_magic(self, magic_name: str, line: str, cell: str) -> Any:
            if not self.may_run(magic_name, "cell", cell):
                return None
            line = _timed_once(line) if magic_name == "timeit" else line
            return self.checked(super().run_cell_magic(magic_name, line, cell))

        def may_run(self, name: str, kind: str, text: str) -> bool:
            """Whether to run a magic. One that is left out, and may matter, is an obstacle."""
            if name in _WITHOUT_EFFECT:
                return False
            if name in _RUN_BY_A_SHELL:
                _refuse_command(f"%{name} {text}", note)
                return False
            magic = self.find_magic(name, kind)
            is_students = magic and not str(magic.__module__).startswith("IPython.")
            if magic and (is_students or name in _RUN_BY_IPYTHON):
                return True
            note("magic", name)
            return False

        def showtraceback(self, *arguments: Any, **options: Any) -> None:
            """Keep the error inside a magic for `checked`. IPython would print it and go on."""
            self.failure = sys.exc_info()[1]

        def checked(self, value: Any) -> Any:
            """A magic's value, unless it met an error, which is raised now."""
            failure, self.failure = self.failure, None
            if failure:
                raise failure
            return value

        def system(self, cmd: str) -> None:
            _refuse_command(cmd, note)

        def getoutput(self, cmd: str, *arguments: Any, **options: Any) -> Any:
            note("shell", cmd.strip())
            return SList()

        def enable_gui(self, gui: object = None) -> None:
            """Do nothing, since there is no window."""

        def enable_matplotlib(self, gui: object = None) -> tuple[None, str]:
            return None, "agg"

    defined = dict(vars(module))
    shell = Shell.instance(user_module=module, config=Config(HistoryManager={"enabled": False}))
    vars(module).update(defined)  # IPython expects to be first, and sets names such as `_`
    return shell


class OutputHistory:
    """Keeps the cells' last values in `_`, `__`, `___`, `_3` and `Out[3]`, as a notebook does."""

    def __init__(self, namespace: dict[str, Any], counts: dict[str, int]) -> None:
        self._namespace = namespace
        self._counts = counts  # a cell's code name -> the number that its prompt showed
        self._latest: dict[str, object] = {}

    def __call__(self, value: object) -> None:
        """Keep the value that a cell ends with. Python calls this as `sys.displayhook`."""
        count = self._counts.get(sys._getframe(1).f_code.co_filename)
        if value is None or count is None:
            return
        namespace, latest = self._namespace, self._latest
        namespace[f"_{count}"] = namespace.setdefault("Out", {})[count] = value
        if namespace.get("_", "") is latest.get("_", ""):  # else the student has taken the name
            latest.update(_=value, __=latest.get("_", ""), ___=latest.get("__", ""))
            namespace.update(latest)

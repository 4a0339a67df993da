"""Notices the obstacles that student code meets, also those that it catches and hides."""

import builtins
import errno
import locale
import re
import socket
import sys
from collections.abc import Callable, Iterator
from types import FrameType
from typing import Any

from grader.sandbox.child import forbidden
from grader.sandbox.obstacles import CAUGHT_HOOK, MAX_OBSTACLES, Kind

_PROCESS_EVENTS = {
    "os.fork", "os.forkpty", "os.exec", "os.posix_spawn", "os.spawn", "os.system",
    "subprocess.Popen", "_posixsubprocess.fork_exec", "_winapi.CreateProcess",
}  # fmt: skip
_DENIALS = (errno.EPERM, errno.EACCES, errno.ENOSYS, errno.EROFS, errno.EXDEV, errno.EFBIG)
_DENIALS_IN_WORDS = re.compile(
    r"can't start new thread|unable to open database file|Permission denied|not permitted"
)
_REMOVAL_IN_WORDS = re.compile(r"was removed|deprecated alias|is not a valid (package )?style")
# Only some versions have these, and the error does not tell them from a misspelt name.
_NAMES_OF_OTHER_VERSIONS = {
    "numpy": "trapz in1d row_stack product cumproduct alltrue sometrue asscalar alen msort math"
    " float int object complex NaN Inf infty mat trapezoid concat vecdot",
    "numpy.ndarray": "ptp itemset newbyteorder tostring",
    "scipy": "array asarray zeros ones eye arange linspace mean sum sqrt exp log pi dot random",
    "scipy.integrate": "simps trapz cumtrapz quadrature romberg",
    "scipy.interpolate": "spline",
    "scipy.linalg": "pinv2 tri tril triu kron",
    "scipy.misc": "comb derivative factorial logsumexp imread",
    "scipy.stats": "binom_test itemfreq",
    "collections": "Callable Iterable Mapping Sequence",
    "itertools": "batched",
    "math": "cbrt exp2 fma sumprod",
}
_ABSENT_NAME = re.compile(
    r"(?:[Mm]odule )?'(?P<module>[\w.]+)' (?:object )?has no attribute '(?P<attribute>\w+)'"
    r"|cannot import name '(?P<name>\w+)' from (?:partially initialized module )?'(?P<of>[\w.]+)'"
)
# A Windows laptop reads text in another encoding, and has a terminal and its owner's locale.
_SETTINGS_ERRORS = (UnicodeDecodeError, locale.Error)
_NO_TERMINAL = (errno.ENOTTY, errno.ENXIO)
_TELLING_ERRORS = (OSError, ImportError, AttributeError, RuntimeError, *_SETTINGS_ERRORS)
_MAX_CHAIN = 10  # errors that caused one another
_MAX_SUBJECT = 300  # characters
_IMPORTERS = ("importlib", "_frozen_importlib", "_frozen_importlib_external")
_OUR_HOOKS = (__name__, forbidden.__name__)
_STANDARD = sys.stdlib_module_names


class Watcher:
    """Watches the imports, errors and new processes of student code for obstacles.

    It reports each at once, since the call that met it may never return.
    """

    def __init__(self, report: Callable[[tuple[Kind, str, bool]], None], folder: str) -> None:
        self._report = report
        self._folder = folder
        self._reported: set[tuple[Kind, str]] = set()

    def install(self) -> None:
        """Hook into the student's `except` blocks, the search for modules and audit events."""
        setattr(builtins, CAUGHT_HOOK, lambda: self.note_error(sys.exc_info()[1]))
        sys.meta_path.append(self)
        sys.addaudithook(self._on_audit_event)

    def begin(self) -> None:
        """Forget what was reported, since a new statement or call has obstacles of its own."""
        self._reported.clear()

    def note(self, kind: Kind, subject: str = "") -> None:
        """Report an obstacle, unless this statement or call has reported it, or too many."""
        subject = subject.replace(self._folder, "")[:_MAX_SUBJECT]
        if (kind, subject) in self._reported or len(self._reported) >= MAX_OBSTACLES:
            return
        if kind == "denied" and ("process", "") in self._reported:  # the same, in vaguer words
            return
        self._reported.add((kind, subject))
        in_helper = any(self._is_helpers_top_level(frame) for frame in _callers())
        self._report((kind, subject, in_helper))

    def note_error(self, error: BaseException | None) -> None:
        """Report any obstacle behind an error or its causes, as libraries wrap one in another."""
        for _ in range(_MAX_CHAIN):
            if error is None:
                return
            if found := _obstacle_behind(error):
                self.note(*found)
            error = error.__cause__ or error.__context__

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        """Report a library that the student imports, and that is not here.

        Python asks this finder last, so the module is nowhere. Libraries' own tries are ignored.
        """
        if path is None and self._importing_student():
            self.note("library", name)

    def _importing_student(self) -> FrameType | None:
        """The frame that asked for the current import, if it is the student's."""
        outside = (frame for frame in _callers() if _package_of(frame) not in _IMPORTERS)
        importer = next(outside, None)
        return importer if importer and self._is_students(importer) else None

    def _on_audit_event(self, event: str, details: tuple[Any, ...]) -> None:
        if event == "import" and (name := details[0].partition(".")[0]) not in _STANDARD:
            importer = self._importing_student()
            if importer and importer.f_code.co_name != "<module>":
                self.note("import", name)
        # Away from Linux a pool's workers do start, but cannot load the student's functions.
        starts_worker = event == "import" and details[0].startswith("multiprocessing.popen_")
        if starts_worker or event in _PROCESS_EVENTS:
            # A library that only probes, as for the number of cores, gets over the refusal.
            outside = (frame for frame in _callers() if _package_of(frame) not in _STANDARD)
            caller = next(outside, None)
            if caller and self._is_students(caller):
                self.note("process")

    def _is_students(self, frame: FrameType) -> bool:
        files = (frame.f_code.co_filename, str(frame.f_globals.get("__file__")))
        return any(file.startswith(self._folder) for file in files)

    def _is_helpers_top_level(self, frame: FrameType) -> bool:
        is_imported = frame.f_globals.get("__spec__") is not None
        return is_imported and frame.f_code.co_name == "<module>" and self._is_students(frame)


def _callers() -> Iterator[FrameType]:
    """The frames outside the grader's hooks, innermost first."""
    frame: FrameType | None = sys._getframe()
    while frame:
        if frame.f_globals.get("__name__") not in _OUR_HOOKS:
            yield frame
        frame = frame.f_back


def _package_of(frame: FrameType) -> str:
    return str(frame.f_globals.get("__name__")).partition(".")[0]


def _obstacle_behind(error: BaseException) -> tuple[Kind, str] | None:
    """What this machine has to do with an error, if anything."""
    if not (isinstance(error, _TELLING_ERRORS) or type(error).__module__ == "sqlite3"):
        return None
    try:
        message = str(error)
    except Exception:  # an error class of the student's own
        return None
    if isinstance(error, ModuleNotFoundError):
        return ("library", error.name) if isinstance(error.name, str) else ("version", message)
    if isinstance(error, ImportError | AttributeError):
        return _library_problem(error, message)
    code = getattr(error, "errno", None)
    if isinstance(error, _SETTINGS_ERRORS) or code in _NO_TERMINAL:
        return "settings", f"{type(error).__name__}: {message}"
    if _REMOVAL_IN_WORDS.search(message):
        return "version", message.partition(",")[0]
    is_missing = isinstance(error, FileNotFoundError | NotADirectoryError | IsADirectoryError)
    if isinstance(error, socket.gaierror | ConnectionError) or (is_missing and "://" in message):
        return "network", ""
    if is_missing or code in (errno.ENAMETOOLONG, errno.EINVAL):
        return "file", message
    if code in _DENIALS or _DENIALS_IN_WORDS.search(message):
        return "denied", f"{type(error).__name__}: {message}"
    return None


def _library_problem(error: ImportError | AttributeError, message: str) -> tuple[Kind, str] | None:
    """The obstacle behind an error, if a library here is broken or of another version.

    A misspelt name is the student's slip. One that another version has is not.
    """
    if absent := _ABSENT_NAME.match(message):
        module = absent["module"] or absent["of"]
        name = absent["attribute"] or absent["name"]
        if name in _NAMES_OF_OTHER_VERSIONS.get(module, "").split():
            return "version", f"{module} has no `{name}` here"
    is_broken_import = isinstance(error, ImportError) and not absent
    if is_broken_import or _REMOVAL_IN_WORDS.search(message):
        return "version", message.strip().partition("\n")[0]
    return None

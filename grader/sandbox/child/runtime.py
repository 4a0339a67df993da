"""Carries out the grader's requests on the student's namespace.

Each reply is `(outcome, content, printed output)`, the outcome being "returned", "raised" or
"unsendable". A request with several items has a reply for each.
"""

import builtins
import inspect
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from functools import partial
from random import seed as seed_python
from typing import Any

from numpy import ufunc
from numpy.random import seed as seed_numpy

from grader.sandbox.child.loader import Cells, Loader
from grader.sandbox.child.output import Capture
from grader.sandbox.child.watcher import Watcher
from grader.values import wire
from grader.values.limits import WireError
from grader.values.remote import Reference
from grader.values.type_table import VALUE_TYPES
from grader.values.value_type import NotConvertibleError

_MAX_FRAMES = 12
_OUTER_FRAMES = 4  # those that a longer traceback keeps from its start; the rest are its last
_MAX_MESSAGE = 2000  # characters of an error's message


class GraderFunction:
    """A function that stays in the grader, such as a kernel."""

    def __init__(self, reference: Reference, call: Callable[..., Any]) -> None:
        self.reference = reference
        self._call = call
        self.__name__ = reference.kind

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        """Have the grader run the function, and wait for its value."""
        return self._call(self.reference.number, arguments, keywords)

    def __deepcopy__(self, memo: object) -> "GraderFunction":
        return self

    def __repr__(self) -> str:
        return f"<the grader's {self.__name__}>"


class Runtime:
    """Runs, reads and calls the student's code. `_on_<kind>` handles a request of that kind.

    `ask` puts a question to the grader and returns its answer. `folder` holds the student's files.
    """

    def __init__(
        self,
        ask: Callable[[bytes], bytes],
        namespace: dict[str, Any],
        folder: str,
        watcher: Watcher | None = None,
    ) -> None:
        self.namespace = namespace
        self.loader = Loader(folder)
        self._watcher = watcher
        self._ask = ask
        self._folder = folder + os.sep
        self._kept: list[object] = []
        self._stage = "arguments"  # of an error that shows no frame of the student's
        self._capture = Capture(self._folder)
        self._replaced: list[tuple[dict[str, Any], str, object]] = []

    def handle(self, request: bytes) -> Iterator[bytes]:
        """The replies to one request. Each item is carried out only when its reply is taken."""
        kind, *details = wire.decode(request, self._resolve)
        replies: Iterator[bytes] = getattr(self, f"_on_{kind}")(*details)
        return replies

    def _on_module(self, name: str, cells: Cells, file: str) -> Iterator[bytes]:
        self.namespace = vars(self.loader.begin(name, file, cells))
        seed_numpy(0)
        seed_python(0)
        return iter(())

    def _on_run(self, statements: list[bytes]) -> Iterator[bytes]:
        for code in statements:
            yield self._attempt(partial(self.loader.run, code, self.namespace))[1]

    def _on_share(self, names: list[tuple[str, int, int, bool]]) -> Iterator[bytes]:
        self.loader.share(names)
        return iter(())

    def _on_names(self) -> Iterator[bytes]:
        names = (name for name in self.namespace if isinstance(name, str))
        yield self._attempt(lambda: " ".join(names))[1]

    def _on_replaced_builtins(self) -> Iterator[bytes]:
        yield self._attempt(lambda: " ".join(self._replaced_builtins()))[1]

    def _replaced_builtins(self) -> Iterator[str]:
        """Each of Python's functions whose name now means a library's, written as `sum:numpy`."""
        for name, own in vars(builtins).items():
            value = self.namespace.get(name, own)
            module = "numpy" if isinstance(value, ufunc) else getattr(value, "__module__", None)
            if value is not own and isinstance(module, str) and not name.startswith("_"):
                yield f"{name}:{module.partition('.')[0]}"

    def _on_read(self, names: list[str]) -> Iterator[bytes]:
        for name in names:
            yield self._attempt(partial(self._answer, name))[1]

    def _answer(self, name: str) -> object:
        """The value of a name, or None if it is undefined or still the starter's blank."""
        value = self.namespace.get(name)
        items = value if isinstance(value, tuple | list) and value else [value]
        is_blank = all(item is None or item is ... for item in items)
        return None if is_blank else value

    def _on_call(self, target: Any, keep: bool, calls: list[tuple[int, bytes]]) -> Iterator[bytes]:
        for seed, packed in calls:
            seed_numpy(seed)
            seed_python(seed)
            succeeded, reply = self._attempt(partial(self._call, target, packed, keep))
            yield reply
            if not succeeded:
                return

    def _call(self, target: Any, packed: bytes, keep: bool) -> object:
        function = self.namespace[target] if isinstance(target, str) else target
        if not callable(function):
            self._stage = "not callable"
        value = function(*wire.decode(packed, self._resolve))
        return self._keep(value) if keep else value

    def _on_swap(self, replacements: dict[str, GraderFunction]) -> Iterator[bytes]:
        """Undo the last swap, then rebind each function in all the student's modules."""
        while self._replaced:
            namespace, name, original = self._replaced.pop()
            namespace[name] = original
        swaps = {
            id(self.namespace[name]): replacement
            for name, replacement in replacements.items()
            if name in self.namespace
        }
        for namespace in self._students_namespaces():
            for name, value in list(namespace.items()):
                if id(value) in swaps:
                    self._replaced.append((namespace, name, value))
                    namespace[name] = swaps[id(value)]
        return iter(())

    def _students_namespaces(self) -> Iterator[dict[str, Any]]:
        yield self.namespace
        for value in list(self.namespace.values()):  # `%run` leaves its module to its functions
            if inspect.isfunction(value) and value.__code__.co_filename.startswith(self._folder):
                yield value.__globals__
        for module in (*self.loader.modules, *sys.modules.values()):
            namespace = getattr(module, "__dict__", {})
            if str(namespace.get("__file__")).startswith(self._folder):
                yield namespace

    def _attempt(self, action: Callable[[], object]) -> tuple[bool, bytes]:
        """Do something that may run student code. Returns whether it succeeded, and the reply."""
        self._stage = "arguments"
        if self._watcher:
            self._watcher.begin()
        try:
            with self._capture:
                value = action()
            try:
                return True, wire.encode(("returned", value, self._capture.text), self._convert)
            except (WireError, OverflowError) as error:
                return False, wire.encode(("unsendable", str(error), self._capture.text))
        except BaseException as error:  # sys.exit() and input() are the student's too
            if self._watcher:
                self._watcher.note_error(error)
            return False, wire.encode(("raised", self._describe(error), self._capture.text))

    def _describe(self, error: BaseException) -> dict[str, Any]:
        """An error as plain data, with only those frames that are in the student's own code."""
        try:
            message = str(error)[:_MAX_MESSAGE].replace(self._folder, "")
        except Exception:
            message = ""
        frames = [
            (frame, line or 0)
            for frame, line in traceback.walk_tb(error.__traceback__)
            if frame.f_globals is not globals()
        ]
        own = [
            (self._relative(frame.f_code.co_filename), line, frame.f_code.co_name)
            for frame, line in frames
            if frame.f_globals is self.namespace
            or any(frame.f_globals is vars(module) for module in self.loader.modules)
            or frame.f_code.co_filename.startswith(self._folder)
        ]
        if len(own) > _MAX_FRAMES:
            own = own[:_OUTER_FRAMES] + own[_OUTER_FRAMES - _MAX_FRAMES :]
        name = error.name if isinstance(error, NameError | ImportError) else None
        return {
            "kind": "MemoryError" if isinstance(error, MemoryError) else type(error).__name__,
            "message": message,
            "name": name if isinstance(name, str) else "",
            "stage": "body" if frames else self._stage,
            "frames": own,
        }

    def _relative(self, file: str) -> str:
        if not file.startswith(self._folder):
            return file
        return os.path.normpath(file.removeprefix(self._folder)).replace(os.sep, "/")

    def _convert(self, value: object) -> object:
        """A value in a form that can be sent, or else a reference to it."""
        if isinstance(value, GraderFunction):
            return self._keep(value)
        try:
            return VALUE_TYPES.convert(value)
        except NotConvertibleError:
            return self._keep(value)

    def _keep(self, value: object) -> Reference:
        """Hold on to a value here, and return the reference by which the grader can name it."""
        self._kept.append(value)
        return Reference(False, len(self._kept) - 1, type(value).__name__)

    def _resolve(self, reference: Reference) -> object:
        if reference.in_grader:
            return GraderFunction(reference, self._call_grader)
        return self._kept[reference.number]

    def _call_grader(self, number: int, arguments: object, keywords: object) -> Any:
        question = wire.encode(("callback", number, (arguments, keywords)), self._convert)
        error_name, content = wire.decode(self._ask(question), self._resolve)
        if error_name:
            self._stage = "body"
            raise getattr(builtins, error_name)(content)
        return content

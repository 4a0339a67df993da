"""Notices an import of a forbidden library whose name the code's text does not show."""

import builtins
import importlib
import sys
from collections.abc import Callable, Sequence
from functools import wraps
from types import FrameType
from typing import Any


def watch_imports(
    forbidden: Sequence[str],
    is_students: Callable[[FrameType], bool],
    report: Callable[[str], None],
) -> None:
    """From now on, report each of these that the student's own code imports, in whatever way."""

    def watched(importer: Callable[..., Any]) -> Callable[..., Any]:
        @wraps(importer)
        def import_and_report(name: str, *arguments: Any, **keywords: Any) -> Any:
            for banned in forbidden:
                is_part = f"{name}.".startswith(f"{banned}.")
                if is_part and is_students(_author_of(sys._getframe(1))):
                    report(banned)
            return importer(name, *arguments, **keywords)

        return import_and_report

    builtins.__import__ = watched(builtins.__import__)
    importlib.import_module = watched(importlib.import_module)


def _author_of(frame: FrameType) -> FrameType:
    """The frame itself, or the one that gave its code to `exec`."""
    while frame.f_code.co_filename == "<string>" and frame.f_back:
        frame = frame.f_back
    return frame

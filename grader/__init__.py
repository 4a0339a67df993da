"""What an assignment's author needs; docs/authoring.md describes each name."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from grader.assignment.api import *  # noqa: F403
else:
    # Loaded on first use: the command line and the pytest plugin start without numpy.
    def __getattr__(name: str) -> object:
        if name == "__all__" or not name.startswith("_"):
            api = import_module("grader.assignment.api")
            if name == "__all__" or name in api.__all__:
                return getattr(api, name)
        raise AttributeError(f"module 'grader' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return list(__getattr__("__all__"))

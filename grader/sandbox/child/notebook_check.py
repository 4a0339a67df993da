"""The `grader.notebook` that student code imports while it is graded. Its `check` does nothing."""

import sys
from types import ModuleType


def check(homework: str, part: str | None = None) -> None:
    """Stand in for the starter notebook's last cell, which would run the public checks again."""


def install() -> None:
    """Put this `check` where the real one would be found."""
    module = ModuleType("grader.notebook")
    vars(module).update(check=check)
    sys.modules[module.__name__] = module
    vars(sys.modules["grader"]).update(notebook=module)

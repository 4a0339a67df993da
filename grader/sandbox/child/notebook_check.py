"""The `grader.notebook` that student code imports while it is graded. It does nothing."""

import sys
from types import ModuleType


def check(homework: str, part: str | None = None) -> None:
    """Stand in for the starter notebook's last cell, which would run the public checks again."""


def copy_data(homework: str) -> None:
    """Stand in for the starter notebook's first cell. The data files are here already."""


def install() -> None:
    """Put these functions where the real ones would be found."""
    module = ModuleType("grader.notebook")
    vars(module).update(check=check, copy_data=copy_data)
    sys.modules[module.__name__] = module
    vars(sys.modules["grader"]).update(notebook=module)

"""The grader's functions, as student code sees them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import numpy as np


@dataclass(frozen=True, eq=False)
class Callback:
    """A function that student code can call while it stays in the grader.

    `source` is an expression for it, which makes a failing call pasteable. `max_values` caps
    the numbers in one call's arguments, and holds for any function that it returns too.
    A `pure` one depends on its arguments alone, so a class's repeated calls are answered once.
    A plain function passed to student code is wrapped with the defaults.
    """

    function: Callable[..., Any]
    source: str = ""
    max_values: int = 4000
    pure: bool = False

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self.function(*arguments, **keywords)


def count_values(value: object) -> int:
    """How many numbers a piece of plain data holds."""
    if isinstance(value, np.ndarray):
        return value.size
    if isinstance(value, list | tuple):
        return sum(map(count_values, value))
    if isinstance(value, dict):
        return sum(map(count_values, value.values()))
    return 1

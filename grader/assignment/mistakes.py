"""Named wrong implementations."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, eq=False)
class Mistake:
    """A wrong version of the graded name `subject`. `mistake` explains the fields."""

    subject: str
    function: Callable[..., Any]
    hint: str
    breaks: str
    matches: Callable[..., bool | None] | None

    @property
    def name(self) -> str:
        """The name by which results and the audit know it."""
        return self.function.__name__

    def __call__(self, *arguments: Any, **keywords: Any) -> Any:
        return self.function(*arguments, **keywords)


def mistake(
    name: str, hint: str, *, breaks: str = "", matches: Callable[..., bool | None] | None = None
) -> Callable[[Callable[..., Any]], Mistake]:
    """Mark a wrong version of the graded function or class `name`.

    For a variable, mark a function without parameters that gives the wrong value.

    Students whose outputs equal its outputs on every case see the hint. Where outputs are random,
    or vary within the mistake, give either the property that it `breaks`, or a test
    `matches(value, *arguments)` that every output must pass. It may return None where a case says
    nothing, but at least one failing case must match.
    """
    return lambda function: Mistake(name, function, hint, breaks, matches)

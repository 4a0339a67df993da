"""Objects that stay in their own process, while the other side calls them or passes them back."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True)
class Reference:
    """What crosses in place of an object that stays in the process that owns it."""

    in_grader: bool
    number: int
    kind: str = ""  # the name of the object's class


@dataclass(eq=False)
class Handle:
    """An object of the student's, as a check sees it. It can be passed back, or called."""

    reference: Reference
    origin: Any = None  # the call that returned it
    invoke: Callable[..., Any] | None = None

    def __call__(self, *arguments: Any) -> Any:
        if self.invoke is None:
            raise TypeError(f"a {self.reference.kind} of yours cannot be called here")
        return self.invoke(*arguments)

    def __repr__(self) -> str:
        return f"<{self.reference.kind}>"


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

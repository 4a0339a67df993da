"""Steps: the values on the way to a function's right result, for a student to compare with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

WorkOut = Callable[..., Mapping[str, Any]]


@dataclass(frozen=True, eq=False)
class Steps:
    """The function that works out the steps of the graded function `name`."""

    name: str
    work_out: WorkOut


def worked_steps(name: str) -> Callable[[WorkOut], Steps]:
    """Mark a function that takes the arguments of `name`, and gives `{what: value}` in order.

    A student whose wrong result has no better hint sees those values for the failing call.
    """
    return lambda work_out: Steps(name, work_out)

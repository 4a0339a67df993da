"""Corners: the kinds of input that a function's contract allows, and that code often trips on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any


@dataclass(frozen=True, eq=False)
class Corner:
    """One kind of input, such as `Corner("`x` has ties", lambda x: len(set(x)) < len(x))`.

    `when` ends the hint "It is right unless …". `holds(*arguments)` tests a call's arguments.
    `make(rng, *arguments)` turns the arguments of an ordinary call into such an input. Without
    it, a check draws from its own generator until one comes.
    """

    when: str
    holds: Callable[..., object]
    make: Callable[..., tuple[Any, ...]] | None = None


@dataclass(frozen=True, eq=False)
class Corners:
    """All the corners of one graded function."""

    name: str
    corners: Sequence[Corner]

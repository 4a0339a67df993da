"""Checks, and what they may ask of the student's code."""

import copy
import hashlib
import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any, Protocol

import numpy as np

from grader.assignment.corners import Corner
from grader.plot import Plot
from grader.sandbox.conversation import Packed
from grader.values.recipes import recipe_of
from grader.values.remote import Callback, count_values


class Arguments:
    """A call's arguments, encoded once however many students receive them."""

    def __init__(self, values: Sequence[Any]) -> None:
        self.values = tuple(map(_own_copy, values))
        self.packed = Packed(self.values)


@dataclass(frozen=True)
class Case:
    arguments: Arguments
    expected: Any

    @property
    def size(self) -> int:
        return count_values(self.arguments.values)


@dataclass(frozen=True)
class Outcome:
    """How one case went. `error` is what would fail the check, and `call` the last call made."""

    case: Case
    error: BaseException | None
    call: Any
    value: Any  # what that call returned


def fresh(values: Sequence[Any]) -> tuple[Any, ...]:
    """Copies for a function of ours, which may change what it is given."""
    return tuple(v if isinstance(v, Callback) else copy.deepcopy(v) for v in values)


def _own_copy(value: Any) -> Any:
    if isinstance(value, np.random.Generator):
        # Drawing from it makes each call differ, as local calls would, and gives a short seed.
        return np.random.default_rng(int(value.integers(10**6)))
    may_change = isinstance(value, np.ndarray) and not recipe_of(value)
    return value.copy() if may_change else value


def derive_seed(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256("/".join(map(str, parts)).encode()).digest()[:16], "big")


@dataclass(frozen=True)
class Context:
    """What a check's inputs and expected values derive from."""

    seed: str
    reference: Callable[[str], Any]  # the right function or short answer of that name
    corners: Mapping[str, Sequence[Corner]] = field(default_factory=dict)  # by function

    def rng(self, check: "Check", case: object) -> np.random.Generator:
        return np.random.default_rng(derive_seed(self.seed, check.name, case))


class StudentAccess(Protocol):
    """One check's access to one student. A fault in their code ends the check by itself."""

    def call(self, name: str, *values: Any) -> Any: ...
    def answer(self, name: str) -> Any: ...

    def test_each(self, cases: Sequence[Case], test: Callable[[Case], None]) -> list[Outcome]:
        """Test the cases in turn, going on after a failure, since diagnosis wants them all."""

    def compare_each(
        self, name: str, cases: Sequence[Case], verify: Callable[[Any, Case], None]
    ) -> list[Outcome]:
        """As `test_each`, where each test is one call whose value is verified."""

    def mark_failing(self, outcome: Outcome) -> None:
        """Make this the case that the feedback shows."""

    def timed(self, name: str, arguments: Arguments, seconds: float) -> tuple[Any, float]:
        """The value and its CPU time, or OverrunError."""


class OverrunError(Exception):
    """A timed call was stopped. `cause` is "time", "sleep", "memory" or "recursion"."""

    def __init__(self, cause: str) -> None:
        self.cause = cause


class Student:
    """The student's functions, by name, to call as if they were local."""

    def __init__(self, access: StudentAccess) -> None:
        self.__access = access

    def __getattr__(self, name: str) -> Any:
        return partial(self.__access.call, name)


@dataclass(eq=False, kw_only=True)
class Check(ABC):
    name: str
    title: str
    subjects: tuple[str, ...]  # the graded names that it is about; the first one leads
    points: float
    patience: float = 1  # multiplies the time limit

    @property
    def subject(self) -> str:
        return self.subjects[0]

    def prepare(self, context: Context) -> Any:
        """Work that is the same for the whole class. `run` receives what this returns."""
        return context

    @abstractmethod
    def run(self, access: StudentAccess, prepared: Any) -> Plot | None: ...


def identity(function: Callable[..., Any], subjects: str | Sequence[str]) -> dict[str, Any]:
    """A check's stable name is its function's, and its title is the docstring's first line."""
    title = (inspect.getdoc(function) or "").partition("\n")[0]
    if not title:
        raise ValueError(f"the check {function.__name__} needs a docstring: its title for students")
    names = (subjects,) if isinstance(subjects, str) else tuple(subjects)
    return {"name": function.__name__, "title": title, "subjects": names}

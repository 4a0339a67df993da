"""Checks, and what they may ask of the student's code."""

import hashlib
import inspect
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, Protocol

import numpy as np

from grader.plot import Plot
from grader.sandbox.callback import count_values
from grader.sandbox.conversation import Packed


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


def _own_copy(value: Any) -> Any:
    if isinstance(value, np.random.Generator):
        # Drawing from it makes each call differ, as local calls would, and gives a short seed.
        return np.random.default_rng(int(value.integers(10**6)))
    return value.copy() if isinstance(value, np.ndarray) else value


def derive_seed(*parts: object) -> int:
    return int.from_bytes(hashlib.sha256("/".join(map(str, parts)).encode()).digest()[:16], "big")


@dataclass(frozen=True)
class Context:
    """What a check's inputs and expected values derive from."""

    seed: str
    reference: Callable[[str], Any]  # the right function or short answer of that name

    def rng(self, check: "Check", case: object) -> np.random.Generator:
        return np.random.default_rng(derive_seed(self.seed, check.name, case))


class Trial(Protocol):
    """One check's access to one student. A fault in their code ends the check by itself."""

    def call(self, name: str, *values: Any) -> Any: ...
    def call_each(self, name: str, cases: Sequence[Case]) -> Iterator[Any]: ...
    def answer(self, name: str) -> Any: ...
    def mark_failing(self) -> None:
        """Make the latest call the one that the feedback shows."""

    def timed(self, name: str, arguments: Arguments, seconds: float) -> tuple[Any, float]:
        """The value and its CPU time, or OverrunError."""


class OverrunError(Exception):
    """A timed call was stopped. `cause` is "time", "sleep", "memory" or "recursion"."""

    def __init__(self, cause: str) -> None:
        self.cause = cause


class Student:
    """The student's functions, by name, to call as if they were local."""

    def __init__(self, trial: Trial) -> None:
        self.__trial = trial

    def __getattr__(self, name: str) -> Any:
        return partial(self.__trial.call, name)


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
    def run(self, trial: Trial, prepared: Any) -> Plot | None: ...


def identity(function: Callable[..., Any], subjects: str | Sequence[str]) -> dict[str, Any]:
    """A check's stable name is its function's, and its title is the docstring's first line."""
    title = (inspect.getdoc(function) or "").partition("\n")[0]
    if not title:
        raise ValueError(f"the check {function.__name__} needs a docstring: its title for students")
    names = (subjects,) if isinstance(subjects, str) else tuple(subjects)
    return {"name": function.__name__, "title": title, "subjects": names}


PropertyTest = Callable[[Student, np.random.Generator], Plot | None]


@dataclass(eq=False, kw_only=True)
class PropertyCheck(Check):
    test: PropertyTest
    cases: int

    def run(self, trial: Trial, prepared: Context) -> Plot | None:
        plot = None
        for case in range(self.cases):
            plot = self.test(Student(trial), prepared.rng(self, case))
            if plot is not None and not isinstance(plot, Plot):
                raise TypeError(f"{self.name} returned {plot!r}; to fail, call `require`")
        return plot


def check(
    subjects: str | Sequence[str], *, points: float, cases: int = 1, patience: float = 1
) -> Callable[[PropertyTest], Check]:
    """Make a check of `test(student, rng)`, which runs once for each case."""
    if cases < 1:
        raise ValueError("a check needs at least one case")
    return lambda test: PropertyCheck(
        **identity(test, subjects), points=points, patience=patience, test=test, cases=cases
    )

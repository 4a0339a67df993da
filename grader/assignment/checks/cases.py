"""The inputs on which a check tries a function, with every corner among them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np

from grader.assignment.checks.check import (
    Arguments,
    Case,
    Check,
    Context,
    Outcome,
    StudentAccess,
    copies_of,
)
from grader.assignment.corners import Corner
from grader.verdicts import points_despite

Generate = Callable[[np.random.Generator, int], tuple[Any, ...]]

DEFAULT_SIZES = (2, 3, 4, 6, 9, 14)
_SMALL_TRIES = 24
_CORNER_TRIES = 60  # draws, before a corner counts as beyond a check's generator
_CASES_TO_CONFIRM = 5  # further ones in a corner that all the failures so far lie in


class Cases:
    """A check's cases, smallest first."""

    def __init__(self, cases: Iterable[Case]) -> None:
        self.graded = _smallest_first(cases)
        if not self.graded:
            raise ValueError("a check needs at least one case")

    def to_explain(self, failing: Sequence[Case]) -> list[Case]:
        """More cases for a check that has already failed. They change no verdict."""
        return []


@dataclass(frozen=True)
class CaseSource:
    """Draws a check's cases from its `generate(rng, size)`."""

    check: Check
    context: Context
    generate: Generate
    expected: Callable[..., Any] | None = None  # the right result, from the arguments

    def draw(self, number: object, size: int) -> Case:
        """The case of that size which `number` stands for, the same for every student."""
        return self._case(self._values(self.context.rng(self.check, number), size))

    def draw_in(self, corner: Corner, sizes: Sequence[int], purpose: str) -> Iterator[Case]:
        """Cases in a corner, for as long as the generator gives any."""
        rng = self.context.rng(self.check, f"{purpose} {corner.when}")
        for number in range(_CORNER_TRIES):
            values = self._values(rng, sizes[number % len(sizes)])
            if corner.make:
                values = corner.make(rng, *values)
            if corner.holds(*values):
                yield self._case(values)

    def _values(self, rng: np.random.Generator, size: int) -> tuple[Any, ...]:
        values = self.generate(rng, size)
        if not isinstance(values, tuple):
            raise TypeError(f"{self.check.name} must return a tuple of arguments")
        return values

    def _case(self, values: tuple[Any, ...]) -> Case:
        arguments = Arguments(values)
        expected = self.expected(*copies_of(arguments.values)) if self.expected else None
        return Case(arguments, expected)


class DrawnCases(Cases):
    """Generated cases: one for each size, for each corner's `make`, and for each corner missed."""

    def __init__(self, source: CaseSource, sizes: Sequence[int], corners: Sequence[Corner]) -> None:
        self._source = source
        self._corners = corners
        self._sizes = sorted(set(sizes))
        self._confirming: dict[Corner, list[Case]] = {}
        cases = [source.draw(number, size) for number, size in enumerate(sizes)]
        for corner in corners:
            if corner.make or not _reaches(cases, corner):
                cases += islice(source.draw_in(corner, self._corner_sizes, "graded"), 1)
        super().__init__(cases)

    def to_explain(self, failing: Sequence[Case]) -> list[Case]:
        """Smaller cases to show, and more of each corner that could be the cause."""
        smallest = min(case.size for case in failing)
        cases = [case for case in self._small if case.size < smallest]
        for corner in self._corners:
            if all(corner.holds(*case.arguments.values) for case in failing):
                cases += self._more_in(corner)
        return _smallest_first(cases)

    @property
    def _corner_sizes(self) -> list[int]:
        """The sizes to draw a corner's case from, the least ones last.

        Those lie in several corners at once, and so can hide a mistake.
        """
        return self._sizes[2:] + self._sizes[:2]

    @cached_property
    def _small(self) -> list[Case]:
        sizes = self._sizes[:3]
        return [self._source.draw(f"small {n}", sizes[n % len(sizes)]) for n in range(_SMALL_TRIES)]

    def _more_in(self, corner: Corner) -> list[Case]:
        if corner not in self._confirming:
            drawn = self._source.draw_in(corner, self._corner_sizes, "confirming")
            self._confirming[corner] = list(islice(drawn, _CASES_TO_CONFIRM))
        return self._confirming[corner]


def try_cases(
    access: StudentAccess, cases: Cases, try_each: Callable[[Sequence[Case]], list[Outcome]]
) -> tuple[list[Outcome], BaseException | None]:
    """Try a check's cases. Gives their outcomes, and the error to report if any failed.

    That is the error of the smallest case which goes wrong as the first to earn least did: by a
    wrong value, or by an exception.
    """
    outcomes = try_each(cases.graded)
    failed = [outcome for outcome in outcomes if outcome.error]
    if not failed:
        return outcomes, None
    further = try_each(cases.to_explain([outcome.case for outcome in failed]))
    first = min(failed, key=lambda outcome: points_despite(outcome.error))
    alike = [outcome for outcome in further if _is_alike(outcome.error, first.error)]
    shown = min([first, *alike], key=lambda outcome: outcome.case.size)
    access.mark_failing(shown)
    return outcomes, shown.error


def _is_alike(error: BaseException | None, other: BaseException | None) -> bool:
    return type(error) is type(other) and points_despite(error) == points_despite(other)


def _reaches(cases: Iterable[Case], corner: Corner) -> bool:
    return any(corner.holds(*case.arguments.values) for case in cases)


def _smallest_first(cases: Iterable[Case]) -> list[Case]:
    return sorted(cases, key=lambda case: case.size)

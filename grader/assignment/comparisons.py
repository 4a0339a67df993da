"""Checks that compare outputs with expected ones: the reference's, or those of fixed examples."""

import copy
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from grader.assignment.checks import Arguments, Case, Check, Context, Trial, identity
from grader.assignment.values import DEFAULT_TOLERANCE, Tolerance, expect, unpack
from grader.assignment.verdicts import Failure
from grader.plot import Plot
from grader.sandbox.callback import Callback

Generate = Callable[[np.random.Generator, int], tuple[Any, ...]]
Examples = Callable[[], Iterable[tuple[tuple[Any, ...], Any]]]
Judge = Callable[..., None]  # (value, expected, *arguments)
Draw = Callable[..., Plot]  # (value, expected, *arguments)

_SMALL_TRIES = 24


def fresh(values: Sequence[Any]) -> tuple[Any, ...]:
    """Copies for a function of ours, which may change what it is given."""
    return tuple(v if isinstance(v, Callback) else copy.deepcopy(v) for v in values)


class Cases:
    """A check's cases, smallest first, and more small ones for when it has already failed."""

    def __init__(self, cases: Iterable[Case], spares: Callable[[], list[Case]] = list) -> None:
        self.all = sorted(cases, key=lambda case: case.size)
        self._spares = spares
        if not self.all:
            raise ValueError("a check needs at least one case")

    @cached_property
    def spares(self) -> list[Case]:
        return sorted(self._spares(), key=lambda case: case.size)


@dataclass(eq=False, kw_only=True)
class Comparison(Check):
    make_cases: Callable[[Check, Context], Cases]
    tolerance: Tolerance = DEFAULT_TOLERANCE
    returns: Sequence[str] = ()  # names for the items of a returned tuple
    only: str = ""  # the one item that this check judges
    judge: Judge | None = None
    plot: Draw | None = None

    def prepare(self, context: Context) -> Cases:
        return self.make_cases(self, context)

    def run(self, trial: Trial, prepared: Cases) -> Plot | None:
        failure, failing, value = self._first_failure(trial, prepared.all)
        if failure is None:
            return self._draw(value, prepared.all[-1])
        plot = self._draw(value, prepared.all[-1])
        if smaller := [case for case in prepared.spares if case.size < failing.size]:
            failure = self._first_failure(trial, smaller)[0] or failure
        failure.plot = plot
        raise failure

    def _first_failure(self, trial: Trial, cases: list[Case]) -> tuple[Failure | None, Case, Any]:
        """Also gives the last case's value. All cases run, since diagnosis wants them all."""
        failure, failing, value = None, cases[0], None
        values = trial.call_each(self.subject, cases)
        for value, case in zip(values, cases, strict=False):
            if failure is None:
                try:
                    self.verify(value, case)
                except Failure as found:
                    failure, failing = found, case
                    trial.mark_failing()
        return failure, failing, value

    def verify(self, value: Any, case: Case) -> None:
        try:
            if self.judge:
                self.judge(value, case.expected, *case.arguments.values)
            elif self.only:
                at = list(self.returns).index(self.only)
                item = unpack(value, self.returns)[at]
                expect(item, case.expected[at], f"`{self.only}`", self.tolerance)
            else:
                expect(value, case.expected, tolerance=self.tolerance, names=self.returns)
        except Failure as failure:
            failure.expected = case.expected
            raise

    def _draw(self, value: Any, case: Case) -> Plot | None:
        try:
            return self.plot(value, case.expected, *case.arguments.values) if self.plot else None
        except Failure:  # what came back cannot be drawn
            return None


def compare(
    name: str, *, points: float, sizes: Sequence[int] = (2, 3, 4, 6, 9, 14), **options: Any
) -> Callable[[Generate], Check]:
    """Make a check of `generate(rng, size)`, which gives the arguments for each size in turn.

    The student's function must agree with the reference on them. `options` are `tolerance`,
    `returns`, `only`, `judge`, `plot` and `patience`.
    """

    def decorate(generate: Generate) -> Check:
        def make_cases(check: Check, context: Context) -> Cases:
            def case(number: object, size: int) -> Case:
                values = generate(context.rng(check, number), size)
                if not isinstance(values, tuple):
                    raise TypeError(f"{check.name} must return a tuple of arguments")
                arguments = Arguments(values)
                return Case(arguments, context.reference(name)(*fresh(arguments.values)))

            small = sorted(set(sizes))[:3]
            return Cases(
                (case(number, size) for number, size in enumerate(sizes)),
                lambda: [case(f"small {n}", small[n % len(small)]) for n in range(_SMALL_TRIES)],
            )

        return Comparison(
            **identity(generate, name), points=points, make_cases=make_cases, **options
        )

    return decorate


def examples(name: str, *, points: float, **options: Any) -> Callable[[Examples], Check]:
    """Make a check of a function that yields `(arguments, expected)`. It needs no reference."""
    return lambda listed: Comparison(
        **identity(listed, name),
        points=points,
        make_cases=lambda *_: Cases(Case(Arguments(values), right) for values, right in listed()),
        **options,
    )

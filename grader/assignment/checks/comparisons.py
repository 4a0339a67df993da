"""Checks that compare outputs with expected ones: the reference's, or those of fixed examples."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from grader.assignment.checks.cases import (
    DEFAULT_SIZES,
    Cases,
    CaseSource,
    DrawnCases,
    Generate,
    try_cases,
)
from grader.assignment.checks.check import (
    Arguments,
    Case,
    Check,
    Context,
    Outcome,
    StudentAccess,
    identity,
)
from grader.assignment.checks.plot_gaps import with_difference_visible
from grader.plot import Plot
from grader.values.expectations import unpack
from grader.values.tolerance import DEFAULT_TOLERANCE, Tolerance, without_noise
from grader.values.type_table import VALUE_TYPES
from grader.values.value_type import Expectation, Ordered, TableRules
from grader.verdicts import Failure

Examples = Callable[[], Iterable[tuple[tuple[Any, ...], Any]]]
Judge = Callable[..., None]  # (value, expected, *arguments)
Draw = Callable[..., Plot]  # (value, expected, *arguments)


@dataclass(eq=False, kw_only=True)
class Comparison(Check):
    """A check that a function's results agree with expected ones."""

    make_cases: Callable[[Check, Context], Cases]
    tolerance: Tolerance = DEFAULT_TOLERANCE
    returns: Sequence[str] = ()  # names for the items of a returned tuple
    only: str = ""  # the one item that this check judges
    judge: Judge | None = None
    plot: Draw | None = None
    plot_on_pass: bool = True
    ordered: Ordered = False
    row_labels: bool = True

    def __post_init__(self) -> None:
        self.tables = TableRules(self.ordered, self.row_labels)

    def expecting(self, expected: Any, what: str, names: Sequence[str] = ()) -> Expectation:
        """An expected value, with this check's rules for comparing."""
        return Expectation(expected, what, self.tolerance, names, self.tables)

    def prepare(self, context: Context) -> Cases:
        return self.make_cases(self, context)

    def run(self, access: StudentAccess, prepared: Cases) -> Plot | None:
        outcomes, error = try_cases(
            access, prepared, lambda cases: access.compare_each(self.subject, cases, self.verify)
        )
        if error is None:
            return self._draw(outcomes[-1]) if self.plot_on_pass else None
        if isinstance(error, Failure):
            error.plot = self._draw_failure(outcomes) or error.plot
        raise error

    def verify(self, value: Any, case: Case) -> None:
        """Raise a Failure unless the value is right for the case."""
        try:
            if self.judge:
                self.judge(value, case.expected, *case.arguments.values)
            elif self.only:
                at = list(self.returns).index(self.only)
                item = unpack(value, self.returns)[at]
                VALUE_TYPES.compare(item, self.expecting(case.expected[at], f"`{self.only}`"))
            else:
                whole = self.expecting(case.expected, "the result", self.returns)
                VALUE_TYPES.compare(value, whole)
        except Failure as failure:
            failure.expected = without_noise(case.expected, self.tolerance)
            raise

    def _draw_failure(self, outcomes: list[Outcome]) -> Plot | None:
        """The largest failing case that can be drawn, since a small one makes no curve."""
        wrong = (outcome for outcome in reversed(outcomes) if isinstance(outcome.error, Failure))
        plot = next(filter(None, map(self._draw, wrong)), None)
        return with_difference_visible(plot) if plot else None

    def _draw(self, outcome: Outcome) -> Plot | None:
        if self.plot is None:
            return None
        try:
            return self.plot(outcome.value, outcome.case.expected, *outcome.case.arguments.values)
        except Failure:  # what came back cannot be drawn
            return None


def compare(
    name: str,
    *,
    points: float,
    sizes: Sequence[int] = DEFAULT_SIZES,
    corners: bool = True,
    **options: Any,
) -> Callable[[Generate], Check]:
    """Make a check of `generate(rng, size)`, which gives the arguments for each size in turn.

    The student's function must agree with the reference on them, and on a case in each of the
    function's `corners`. `options` are `tolerance`, `returns`, `only`, `judge`, `plot`,
    `plot_on_pass`, `ordered`, `row_labels` and `patience`.
    """

    def decorate(generate: Generate) -> Check:
        def make_cases(check: Check, context: Context) -> Cases:
            source = CaseSource(check, context, generate, context.reference(name))
            own_corners = context.corners.get(name, ()) if corners else ()
            return DrawnCases(source, sizes, own_corners)

        return Comparison(
            **identity(generate, name), points=points, make_cases=make_cases, **options
        )

    return decorate


def examples(name: str, *, points: float, **options: Any) -> Callable[[Examples], Check]:
    """Make a check of a function that yields `(arguments, expected)`. It needs no reference."""

    def decorate(listed: Examples) -> Check:
        def make_cases(check: Check, context: Context) -> Cases:
            return Cases(Case(Arguments(values), expected) for values, expected in listed())

        return Comparison(**identity(listed, name), points=points, make_cases=make_cases, **options)

    return decorate

"""The growth check and the growth warning, and what each tells the student."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from grader.assignment.checks.cases import CaseSource, Generate
from grader.assignment.checks.check import Check, Context, StudentAccess, identity
from grader.assignment.checks.growth.timing import (
    SIZES,
    CannotBeTimedError,
    CaseOfSize,
    GrowthTimer,
)
from grader.assignment.checks.growth.verdict import (
    GrowthVerdict,
    Samples,
    judged_in_a_row,
    latest_judged,
    least_costs,
)
from grader.plot import Plot, Series
from grader.verdicts import Failure, NeedsReview

_PROPERTY = "linear growth"
_TRIES = 2  # a function that stays undecided is timed once more


@dataclass(eq=False, kw_only=True)
class GrowthCheck(Check):
    """The hidden check that a function's cost is O(n), or O(n log n)."""

    generate: Generate

    def prepare(self, context: Context) -> CaseOfSize:
        source = CaseSource(self, context, self.generate, context.reference(self.subject))
        cases = _drawn_once(source)
        cases(SIZES[0], 0)  # a generator that raises is then found before anything is timed
        return cases

    def run(self, access: StudentAccess, prepared: CaseOfSize, verify: bool = True) -> None:
        timer = GrowthTimer(access, self.subject, prepared, verify)
        for _ in range(_TRIES):
            if _shows_linear_growth(timer):
                return
        raise NeedsReview(
            "Timing did not show clearly whether the cost grows linearly.",
            plot=_plot(least_costs(timer.samples)),
        )


@dataclass(eq=False, kw_only=True)
class GrowthWarning(GrowthCheck):
    """A measurement for students' own checks. It has no reference, and gives no points."""

    def prepare(self, context: Context) -> CaseOfSize:
        return _drawn_once(CaseSource(self, context, self.generate))

    def run(self, access: StudentAccess, prepared: CaseOfSize, verify: bool = False) -> None:
        _shows_linear_growth(GrowthTimer(access, self.subject, prepared, verify=False))


def linear_growth(name: str, *, points: float) -> Callable[[Generate], Check]:
    """Make a check that the cost is O(n), or O(n log n), of `generate(rng, n)`.

    It runs last, and only if the function's other checks have passed.
    """
    return lambda generate: GrowthCheck(
        **identity(generate, name), points=points, generate=generate
    )


def growth_warning(name: str, generate: Generate) -> Check:
    """Have students' own checks warn them where `linear_growth` would take points.

    It belongs among the public checks, and runs only once those of the function pass.
    """
    return GrowthWarning(
        name=f"{name}_growth_warning", title="", subjects=(name,), points=0, generate=generate
    )


def _drawn_once(source: CaseSource) -> CaseOfSize:
    return cache(lambda size, number: source.draw((size, number), size))


def _shows_linear_growth(timer: GrowthTimer) -> bool:
    """True if it is linear, False if that stays undecided, and a Failure if it grows faster."""
    try:
        found = timer.time_until_verdict()
    except CannotBeTimedError as error:
        raise _why_not_timed(error, timer.samples) from None
    if found is GrowthVerdict.FASTER_THAN_LINEAR:
        raise _grows_too_fast(timer.samples)
    return found is GrowthVerdict.LINEAR


def _why_not_timed(error: CannotBeTimedError, samples: Samples) -> Exception:
    if error.cause == "memory":
        return Failure(
            f"It ran out of memory on {error.size:,} points. Does it build an n×n array?",
            broke=_PROPERTY,
            plot=_plot(least_costs(samples)),
        )
    if error.cause == "recursion":
        return NeedsReview(f"It recurses too deeply to be timed on {error.size:,} points.")
    return NeedsReview(f"It waits too long to be timed on {error.size:,} points.")


def _grows_too_fast(samples: Samples) -> Failure:
    latest = latest_judged(samples)
    costs = least_costs(samples)
    # Here a call that was stopped counts too, with what it had cost by then.
    latest_costs = [sample.cost for sample in judged_in_a_row(samples)]
    costs[latest.size] = min(*latest_costs, costs.get(latest.size, math.inf))
    cheapest = min(costs, key=costs.__getitem__)
    times = costs[latest.size] / costs[cheapest]
    return Failure(
        f"Each point costs {'about' if latest.finished else 'more than'} {times:.0f} times as much "
        f"at n = {latest.size:,} as at n = {cheapest:,}. It should stay level.",
        broke=_PROPERTY,
        plot=_plot(costs),
    )


def _plot(costs: dict[int, float]) -> Plot | None:
    """The time at each size, from the seconds per point."""
    if len(costs) < 2:
        return None
    sizes = sorted(costs)
    least = min(costs.values())
    return Plot(
        "Cost against n",
        "Your function's CPU time at each size, beside a line that grows in proportion to n. "
        "The last call may have been stopped early.",
        "n",
        "CPU time (ms)",
        [
            Series("linear growth", sizes, [least * n * 1e3 for n in sizes], role="expected"),
            Series("yours", sizes, [costs[n] * n * 1e3 for n in sizes]),
        ],
        logarithmic=True,
    )

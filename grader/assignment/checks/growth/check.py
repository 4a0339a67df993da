"""Tells O(n) from O(n²) by CPU time per point, across a wide span of sizes.

Neighbouring sizes are too alike to compare, and below some 10,000 points numpy's call overhead
hides a quadratic term. So the sizes climb until the cost per point is clearly level, or clearly
above that of the small ones.

A shared machine runs the same code two or three times faster at one moment than at another. So a
conviction compares a large call with the mean of small ones, the baseline, and never with the
fastest: a short call can fall wholly within a fast moment, and a long one cannot.
"""

import math
import statistics
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache

from grader.assignment.checks.cases import CaseSource, Generate
from grader.assignment.checks.check import (
    Case,
    Check,
    Context,
    OverrunError,
    StudentAccess,
    identity,
)
from grader.assignment.values import Tolerance, expect
from grader.plot import Plot, Series
from grader.verdicts import Failure, NeedsReview

SIZES = (250, 1000, 4000, 12_000, 32_000, 48_000, 96_000, 192_000, 384_000)
_BASELINE = 1000  # large enough to hide the cost of the call itself
_MEDIUM, _LARGE = 12_000, 48_000
_SHORTCUT = 32_000  # tried only if it promises a conviction, at two thirds of the next size's cost
_CHEAPEST_PAIR = 3e-11  # seconds per n²; one numpy sum over half the points at each cut costs more
_NOISE = 1.6  # how far the cheapest cost seen may still lie above the true one
_BASELINE_CALLS, _BASELINE_SECONDS = 10, 0.05  # a baseline is the mean of calls up to either
_HEADROOM = 1.15  # a call runs this far past the limit, in case the baseline after it is slower
_FLAT = 1.5  # a cost per point within this factor of the cheapest has not grown
_LEVEL = 1.25  # within this factor over the last fourfold, it has stopped growing
_GROWN = 2.0  # times what O(n log n) would give
_CHEAP_CALL = 2.0  # seconds; below this, look further and do not settle for a ratio
_TRUSTED_SECONDS = 0.2  # nobody is convicted on a shorter measurement
_REPEATS = 3  # calls in a row that must cost too much for a conviction
_DECISIVE_SECONDS = 2.0  # or fewer, once they have taken this long
_LONGEST_CALL = 15.0
# On Windows and gVisor the CPU clock ticks, and a short call seems free. Calls are then added up.
_LONGEST_TICK = 1 / 64
_ENOUGH_SECONDS = 10 * _LONGEST_TICK
_ENOUGH_CALLS, _ENOUGH_POINTS = 300, 500_000
_TOLERANCE = Tolerance(1e-6, 1e-6)  # long running sums drift

Cases = Callable[[int, int], Case]  # by size and variant


@dataclass(eq=False, kw_only=True)
class GrowthCheck(Check):
    generate: Generate

    def prepare(self, context: Context) -> Cases:
        source = CaseSource(self, context, self.generate, context.reference(self.subject))
        cases = _drawn_once(source)
        cases(SIZES[0], 0)
        return cases

    def run(self, access: StudentAccess, prepared: Cases, verify: bool = True) -> None:
        ladder = _Ladder(access, self.subject, prepared, verify)
        for _ in range(2):  # an unclear verdict is measured again
            if ladder.climb():
                return
        raise NeedsReview(
            "Timing did not show clearly whether the cost grows linearly.", plot=ladder.plot()
        )


@dataclass(eq=False, kw_only=True)
class GrowthWarning(GrowthCheck):
    """A measurement for students' own checks. It has no reference, and gives no points."""

    def prepare(self, context: Context) -> Cases:
        return _drawn_once(CaseSource(self, context, self.generate))

    def run(self, access: StudentAccess, prepared: Cases, verify: bool = False) -> None:
        _Ladder(access, self.subject, prepared, verify=False).climb()


def _drawn_once(source: CaseSource) -> Cases:
    return cache(lambda size, variant: source.draw((size, variant), size))


class _Ladder:
    def __init__(self, access: StudentAccess, name: str, cases: Cases, verify: bool) -> None:
        self._access, self._name, self._cases, self._verify = access, name, cases, verify
        self._costs: dict[int, float] = {}  # the least seconds per point seen at each size
        self._history: dict[int, list[float]] = {}  # each size's seconds per point, in order
        self._runs: dict[int, int] = {}
        self._clock_ticks = False

    def climb(self) -> bool:
        """True if linear, False if unclear, and a Failure if it grows faster."""
        for size in SIZES:
            known = min(self._costs.values(), default=0.0)
            if known * size > _LONGEST_CALL:
                return False
            if known and self._too_costly(size)[-1] * size > _TRUSTED_SECONDS:
                self._measure_baseline_again(size)
            if size == _SHORTCUT and not self._is_heading_past_limit(size):
                continue
            if not self._measure_or_convict(size):
                del self._costs[size]  # it was only a lower bound
                if self._time_allowed(size) >= _LONGEST_CALL:
                    return False
            elif self._is_too_cheap_for_pairs(size) or self._has_levelled(size):
                return True
        return False

    def _measure_or_convict(self, size: int) -> bool:
        """Time a size, and raise a Failure if it costs too much. Gives whether it finished."""
        spent = 0.0
        for _ in range(_REPEATS):  # one stall could explain a short call
            finished = self._measure(size, self._time_allowed(size))
            cost = self._history[size][-1]
            if cost * size < 0.99 * _TRUSTED_SECONDS:
                return finished
            if finished and self._is_too_cheap_for_pairs(size):
                return True
            self._measure_baseline_again(size)
            if cost < self._convicting_cost(size):
                return finished
            spent += cost * size
            if spent >= _DECISIVE_SECONDS:
                break
        raise self._conviction(size, finished)

    def _convicting_cost(self, size: int) -> float:
        """What is too costly both at the machine's usual speed, and around the latest call."""
        too_costly = self._too_costly(size)
        return max(statistics.mean(too_costly), statistics.mean(too_costly[-2:]))

    def _time_allowed(self, size: int) -> float:
        """Long enough to convict, however slow the machine has been."""
        enough = _HEADROOM * max(self._too_costly(size)) * size
        return min(max(enough, _TRUSTED_SECONDS), _LONGEST_CALL)

    def _is_heading_past_limit(self, size: int) -> bool:
        """Whether the rise so far, if it is a quadratic term, would convict at this size."""
        cheapest = min(self._costs.values())
        rise = self._costs.get(_MEDIUM, cheapest) - cheapest
        return cheapest + rise * size / _MEDIUM >= self._convicting_cost(size)

    def _baseline_size(self, size: int) -> int | None:
        """The small size to compare with: the one where the call's own cost weighs least."""
        small = (n for n in self._costs if n < size and n <= _BASELINE)
        return min(small, key=lambda n: self._costs[n] / math.log(n), default=None)

    def _too_costly(self, size: int) -> list[float]:
        """The cost per point that O(n log n) does not explain, by each baseline in turn."""
        small = self._baseline_size(size)
        if small is None:
            return [math.inf]
        factor = _GROWN * math.log(size) / math.log(small)
        first, *later = self._history[small]  # the first is one call, perhaps with an import in it
        return [factor * cost for cost in later or [first]]

    def _is_too_cheap_for_pairs(self, size: int) -> bool:
        """Whether what it costs, beyond its linear part, leaves no room for a quadratic term."""
        linear_part = min(self._costs.values()) / _NOISE if size >= _LARGE else 0
        return size >= _MEDIUM and self._costs[size] - linear_part < _CHEAPEST_PAIR * size

    def _measure(self, size: int, limit: float, calls: int = 1) -> bool:
        """Record the mean of up to `calls` calls. Gives whether they finished within the limit."""
        readings: list[float] = []
        while (seconds := self._time_one_call(size, limit)) is not None:
            readings.append(seconds)
            self._clock_ticks |= seconds == 0
            if self._are_enough(readings, size, calls):
                total = max(sum(readings), _LONGEST_TICK if self._clock_ticks else 0)
                self._record(size, total / len(readings))
                return True
        self._record(size, limit)
        return False

    def _are_enough(self, readings: list[float], size: int, calls: int) -> bool:
        if self._clock_ticks:
            most_calls = min(_ENOUGH_CALLS, _ENOUGH_POINTS / size)
            return len(readings) >= most_calls or sum(readings) >= _ENOUGH_SECONDS
        return len(readings) >= calls or sum(readings) >= _BASELINE_SECONDS

    def _record(self, size: int, seconds: float) -> None:
        self._history.setdefault(size, []).append(seconds / size)
        self._costs[size] = min(seconds / size, self._costs.get(size, math.inf))

    def _time_one_call(self, size: int, limit: float) -> float | None:
        """Its CPU seconds, or None if it passed the limit."""
        # Other inputs each time, or remembering answers would pass for speed.
        self._runs[size] = self._runs.get(size, 0) + 1
        case = self._cases(size, self._runs[size] - 1)
        try:
            value, seconds = self._access.timed(self._name, case.arguments, limit)
        except OverrunError as overrun:
            if overrun.cause == "memory":
                raise Failure(
                    f"It ran out of memory on {size:,} points. Does it build an n×n array?",
                    broke="linear growth",
                    plot=self.plot(),
                ) from None
            if overrun.cause == "recursion":
                raise NeedsReview(
                    f"It recurses too deeply to be timed on {size:,} points."
                ) from None
            if overrun.cause == "sleep":
                raise NeedsReview(f"It waits too long to be timed on {size:,} points.") from None
            return None
        if self._verify:
            expect(value, case.expected, f"the result for {size:,} points", _TOLERANCE)
        return seconds

    def _measure_baseline_again(self, size: int) -> None:
        if small := self._baseline_size(size):
            self._measure(small, _LONGEST_CALL, _BASELINE_CALLS)

    def _has_levelled(self, size: int) -> bool:
        """Whether the cost per point has stopped growing, where looking further is dear."""
        cost = self._costs[size]
        if size < _LARGE or 2 * cost * size <= _CHEAP_CALL:
            return False
        if cost >= min(self._too_costly(size)[-2:]):  # the machine's speed changed under it
            return False
        earlier = max(n for n in self._costs if n <= size // 4)
        self._measure(earlier, _LONGEST_CALL)  # its first call may have met a slow spell
        return cost <= _FLAT * min(self._costs.values()) or cost <= _LEVEL * self._costs[earlier]

    def _conviction(self, size: int, finished: bool) -> Failure:
        cheapest = min(self._costs, key=self._costs.__getitem__)
        times = self._costs[size] / self._costs[cheapest]
        return Failure(
            f"Each point costs {'about' if finished else 'more than'} {times:.0f} times as much "
            f"at n = {size:,} as at n = {cheapest:,}. It should stay level.",
            broke="linear growth",
            plot=self.plot(),
        )

    def plot(self) -> Plot | None:
        if len(self._costs) < 2:
            return None
        sizes = sorted(self._costs)
        cheapest = min(self._costs.values())
        return Plot(
            "Cost against n",
            "Your function's CPU time at each size, beside a line that grows in proportion to n. "
            "The last call may have been stopped early.",
            "n",
            "CPU time (ms)",
            [
                Series(
                    "linear growth", sizes, [cheapest * n * 1e3 for n in sizes], role="expected"
                ),
                Series("yours", sizes, [self._costs[n] * n * 1e3 for n in sizes]),
            ],
            logarithmic=True,
        )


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

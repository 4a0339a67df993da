"""Times a student's function on larger and larger inputs, until the samples give a verdict."""

from collections import Counter
from collections.abc import Callable

from grader.assignment.checks.check import Case, Overrun, OverrunError, StudentAccess
from grader.assignment.checks.growth.verdict import (
    MEDIUM,
    TRUSTED_SECONDS,
    GrowthVerdict,
    Purpose,
    Sample,
    baseline_size,
    cost_limit,
    cost_limits,
    judge_growth,
    latest_judged,
    least_costs,
    needs_new_baseline,
    size_to_compare,
)
from grader.values.expectations import expect
from grader.values.tolerance import Tolerance

SIZES = (250, 1000, 4000, 12_000, 32_000, 48_000, 64_000, 96_000, 192_000, 384_000)
_OPTIONAL_SIZE = 32_000  # it can show fast growth at two thirds of the next size's cost
_SHORTER_STEP = {64_000: 96_000}  # each is tried only if the next would take too long to judge
_BASELINE_CALLS, _BASELINE_SECONDS = 10, 0.05  # a baseline is the mean of calls up to either
_HEADROOM = 1.15  # a call runs this far past the limit, in case the baseline after it is slower
_LONGEST_CALL = 15.0
_TOLERANCE = Tolerance(1e-6, 1e-6)  # long running sums drift
# On Windows and gVisor the CPU clock ticks, and a short call seems free. Calls are then added up.
_LONGEST_TICK = 1 / 64
_ENOUGH_SECONDS = 10 * _LONGEST_TICK
_ENOUGH_CALLS, _ENOUGH_POINTS = 300, 500_000

CaseOfSize = Callable[[int, int], Case]  # from the size, and the number of the case at that size


class CannotBeTimedError(Exception):
    """A call on `size` points was stopped by something other than the time that it computed."""

    def __init__(self, cause: Overrun, size: int) -> None:
        self.cause = cause
        self.size = size


class GrowthTimer:
    """Collects the samples of one function. With `verify`, each result must be right too."""

    def __init__(self, access: StudentAccess, name: str, cases: CaseOfSize, verify: bool) -> None:
        self.samples: list[Sample] = []
        self._access = access
        self._name = name
        self._cases = cases
        self._verify = verify
        self._calls_by_size = Counter[int]()
        self._clock_ticks = False

    def time_until_verdict(self) -> GrowthVerdict:
        """Go through the sizes once. It stays undecided if they run out, or take too long."""
        for size in SIZES:
            least_cost = min(least_costs(self.samples).values(), default=0.0)
            if least_cost * size > _LONGEST_CALL:
                break
            if size in _SHORTER_STEP and self._time_allowed(_SHORTER_STEP[size]) < _LONGEST_CALL:
                continue
            if cost_limits(self.samples, size)[-1] * size > TRUSTED_SECONDS:
                self._time_baseline(size)
            if size == _OPTIONAL_SIZE and not self._is_heading_past_limit(size):
                continue
            found = self._judge(size)
            while found is GrowthVerdict.SUSPECT:
                found = self._judge(size)
            if found is not GrowthVerdict.UNDECIDED:
                return found
            was_stopped = not latest_judged(self.samples).finished
            if was_stopped and self._time_allowed(size) >= _LONGEST_CALL:
                break
        return GrowthVerdict.UNDECIDED

    def _judge(self, size: int) -> GrowthVerdict:
        """Time a size, and then whatever the verdict has to compare it with."""
        self._take_sample(size, "judged", self._time_allowed(size))
        if needs_new_baseline(self.samples):
            self._time_baseline(size)
        if earlier := size_to_compare(self.samples):  # its first call may have met a slow spell
            self._take_sample(earlier, "comparison", _LONGEST_CALL)
        return judge_growth(self.samples)

    def _time_baseline(self, size: int) -> None:
        if small := baseline_size(self.samples, size):
            self._take_sample(small, "baseline", _LONGEST_CALL, _BASELINE_CALLS)

    def _time_allowed(self, size: int) -> float:
        """Long enough to show that a call costs too much, however slow the machine has been."""
        enough = _HEADROOM * max(cost_limits(self.samples, size)) * size
        return min(max(enough, TRUSTED_SECONDS), _LONGEST_CALL)

    def _is_heading_past_limit(self, size: int) -> bool:
        """Whether the rise so far, if it is a quadratic term, would cost too much at this size."""
        costs = least_costs(self.samples)
        least = min(costs.values())
        rise = costs.get(MEDIUM, least) - least
        return least + rise * size / MEDIUM >= cost_limit(self.samples, size)

    def _take_sample(self, size: int, purpose: Purpose, limit: float, calls: int = 1) -> None:
        """Record the mean of up to `calls` calls, or the limit if one of them passes it."""
        readings: list[float] = []
        while not (readings and self._are_enough(readings, size, calls)):
            seconds = self._time_one_call(size, limit)
            if seconds is None:
                self.samples.append(Sample(size, limit, purpose, finished=False))
                return
            readings.append(seconds)
            if seconds == 0:
                self._clock_ticks = True
        total = max(sum(readings), _LONGEST_TICK if self._clock_ticks else 0)
        self.samples.append(Sample(size, total / len(readings), purpose))

    def _are_enough(self, readings: list[float], size: int, calls: int) -> bool:
        if self._clock_ticks:
            most_calls = min(_ENOUGH_CALLS, _ENOUGH_POINTS / size)
            return len(readings) >= most_calls or sum(readings) >= _ENOUGH_SECONDS
        return len(readings) >= calls or sum(readings) >= _BASELINE_SECONDS

    def _time_one_call(self, size: int, limit: float) -> float | None:
        """The CPU seconds of a call, or None if it passed the limit."""
        # Other inputs each time, or remembering answers would pass for speed.
        case = self._cases(size, self._calls_by_size[size])
        self._calls_by_size[size] += 1
        try:
            value, seconds = self._access.timed(self._name, case.arguments, limit)
        except OverrunError as overrun:
            if overrun.cause == "time":
                return None
            raise CannotBeTimedError(overrun.cause, size) from None
        if self._verify:
            expect(value, case.expected, f"the result for {size:,} points", _TOLERANCE)
        return seconds

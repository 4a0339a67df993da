"""Turns timings into a verdict on how a function's cost grows. Nothing here measures."""

import math
import statistics
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import takewhile
from typing import Literal

LARGEST_BASELINE = 1000  # points: enough to hide the cost of the call itself
MEDIUM, LARGE = 12_000, 48_000
TRUSTED_SECONDS = 0.2  # no shorter call counts against a student

_CHEAPEST_PAIR = 3e-11  # seconds per n²; one numpy sum over half the points at each cut costs more
_NOISE = 1.6  # how far the least cost seen may still lie above the true one
_FLAT = 1.5  # a cost within this factor of the least has not grown
_LEVEL = 1.25  # within this factor over the last fourfold, it has stopped growing
_GROWN = 2.0  # times what O(n log n) would give
_CHEAP_CALL = 2.0  # seconds; below this, a larger size is tried before a ratio is trusted
_REPEATS = 3  # calls in a row that must cost too much
_DECISIVE_SECONDS = 2.0  # or fewer, once they have taken this long

# A size is timed to be judged, or so that another one can be compared with it.
Purpose = Literal["judged", "baseline", "comparison"]


@dataclass(frozen=True)
class Sample:
    """The CPU time of a call on `size` points, or the mean of several."""

    size: int
    seconds: float
    purpose: Purpose
    finished: bool = True  # otherwise the call was stopped after `seconds`

    @property
    def cost(self) -> float:
        """The seconds per point."""
        return self.seconds / self.size


Samples = Sequence[Sample]  # in the order in which they were taken


class GrowthVerdict(Enum):
    """What the samples so far show."""

    LINEAR = auto()  # O(n log n) counts as linear
    FASTER_THAN_LINEAR = auto()
    SUSPECT = auto()  # the latest size cost too much, but one stall could explain that
    UNDECIDED = auto()  # a larger size may tell


def judge_growth(samples: Samples) -> GrowthVerdict:
    """Judge a function by the latest size at which it was timed.

    A linear function has the same cost, in seconds per point, at every size, and a quadratic one
    a cost in proportion to the size. Below some 10,000 points numpy's overhead hides that, so the
    cost at a large size is compared with the *baseline*, the cost at 250 or 1,000 points. The
    function is linear if the large call is too quick to have visited every pair of points, or if
    its cost has stopped rising where larger calls would take seconds. It grows faster if the cost
    is twice what O(n log n) would give, in three calls in a row or for two seconds in all. A
    shared machine runs two or three times faster at one moment than at another, so that limit
    comes from the mean of the baselines and never from the fastest: a short call can fall wholly
    within a fast moment, and a long one cannot.
    """
    if _is_too_quick_for_pairs(samples):
        return GrowthVerdict.LINEAR
    if _is_too_costly(samples):
        repeats = judged_in_a_row(samples)
        seconds = sum(sample.seconds for sample in repeats)
        is_certain = len(repeats) >= _REPEATS or seconds >= _DECISIVE_SECONDS
        return GrowthVerdict.FASTER_THAN_LINEAR if is_certain else GrowthVerdict.SUSPECT
    return GrowthVerdict.LINEAR if _has_levelled(samples) else GrowthVerdict.UNDECIDED


def needs_new_baseline(samples: Samples) -> bool:
    """Whether the latest call could count against the student, given the machine's speed now."""
    return _is_trusted(latest_judged(samples)) and not _is_too_quick_for_pairs(samples)


def size_to_compare(samples: Samples) -> int | None:
    """The earlier size against which the latest could count as level, if it could at all."""
    latest = latest_judged(samples)
    if not latest.finished or latest.size < LARGE:
        return None
    if _is_too_quick_for_pairs(samples) or _is_too_costly(samples):
        return None
    costs = least_costs(samples)
    cost = costs[latest.size]
    can_look_further = 2 * cost * latest.size <= _CHEAP_CALL
    has_speed_changed = cost >= min(cost_limits(samples, latest.size)[-2:])
    if can_look_further or has_speed_changed:
        return None
    return max(size for size in costs if size <= latest.size // 4)


def judged_in_a_row(samples: Samples) -> list[Sample]:
    """The latest size's samples, newest first. A size is timed again only while it is suspect."""
    judged = [sample for sample in reversed(samples) if sample.purpose == "judged"]
    return list(takewhile(lambda sample: sample.size == judged[0].size, judged))


def latest_judged(samples: Samples) -> Sample:
    """The sample that the verdict is about."""
    return judged_in_a_row(samples)[0]


def least_costs(samples: Samples) -> dict[int, float]:
    """The least seconds per point at each size that a call has finished."""
    costs: dict[int, float] = {}
    for sample in samples:
        if sample.finished:
            costs[sample.size] = min(sample.cost, costs.get(sample.size, math.inf))
    return costs


def baseline_size(samples: Samples, size: int) -> int | None:
    """The small size to compare `size` with: the one where the call's own cost weighs least."""
    costs = least_costs(samples)
    small_sizes = (small for small in costs if small < size and small <= LARGEST_BASELINE)
    return min(small_sizes, key=lambda small: costs[small] / math.log(small), default=None)


def cost_limits(samples: Samples, size: int) -> list[float]:
    """The cost at `size` that O(n log n) does not explain, by each baseline in turn."""
    small = baseline_size(samples, size)
    if small is None:
        return [math.inf]
    factor = _GROWN * math.log(size) / math.log(small)
    first, *later = (sample.cost for sample in samples if sample.size == small)
    # The first is one call, perhaps with an import in it.
    return [factor * cost for cost in later or [first]]


def cost_limit(samples: Samples, size: int) -> float:
    """The cost that is too much both at the machine's usual speed, and around the latest call."""
    limits = cost_limits(samples, size)
    return max(statistics.mean(limits), statistics.mean(limits[-2:]))


def _is_trusted(sample: Sample) -> bool:
    return sample.seconds >= 0.99 * TRUSTED_SECONDS  # one that was stopped there counts too


def _is_too_costly(samples: Samples) -> bool:
    latest = latest_judged(samples)
    return _is_trusted(latest) and latest.cost >= cost_limit(samples, latest.size)


def _is_too_quick_for_pairs(samples: Samples) -> bool:
    """Whether the latest size's cost, beyond its linear part, leaves no room for a quadratic."""
    latest = latest_judged(samples)
    if not latest.finished or latest.size < MEDIUM:
        return False
    costs = least_costs(samples)
    linear_part = min(costs.values()) / _NOISE if latest.size >= LARGE else 0
    return costs[latest.size] - linear_part < _CHEAPEST_PAIR * latest.size


def _has_levelled(samples: Samples) -> bool:
    earlier = size_to_compare(samples)
    if earlier is None:
        return False
    costs = least_costs(samples)
    cost = costs[latest_judged(samples).size]
    return cost <= _FLAT * min(costs.values()) or cost <= _LEVEL * costs[earlier]

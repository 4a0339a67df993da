"""The verdicts, on made-up costs so that no test is timed. `make growth` times real scans."""

import itertools
import math
import random
import statistics

import pytest

from grader import Failure, NeedsReview, linear_growth
from grader.assignment.checks.check import Context, OverrunError
from grader.assignment.checks.growth.verdict import GrowthVerdict, Sample, judge_growth
from tests.support.results import about
from tests.support.students import script


@linear_growth("scan", points=1)
def scan_growth(rng, size):
    """It is linear"""
    return (size,)


class Clock:
    """Each call costs `seconds(n)`, or up to `slowdown` times that, as on a busy machine."""

    def __init__(self, seconds, seed, slowdown=1.5):
        self.seconds, self.slowdown = seconds, slowdown
        self.noise, self.spent = random.Random(seed), 0

    def timed(self, name, arguments, limit):
        cost = (1e-4 + self.seconds(*arguments.values)) * self.noise.uniform(1, self.slowdown)
        self.spent += min(cost, limit)
        if cost > limit:
            raise OverrunError("time")
        return 0, cost


class TickingClock(Clock):
    """Its reading advances in steps, as on Windows and gVisor."""

    def __init__(self, seconds, seed, tick):
        super().__init__(seconds, seed)
        self.tick, self.spent = tick, self.noise.random()

    def timed(self, name, arguments, limit):
        before = self.spent // self.tick
        super().timed(name, arguments, limit)
        return 0, (self.spent // self.tick - before) * self.tick


class UnsteadyClock:
    """It runs at full speed and 2.4 times slower by turns, in spells of these mean lengths."""

    def __init__(self, seconds, seed, fast_spell, slow_spell):
        self.seconds, self.noise = seconds, random.Random(seed)
        self.spells = itertools.cycle([(1, fast_spell), (2.4, slow_spell)])
        self.slowdown, self.spell_left = 1, 0

    def timed(self, name, arguments, limit):
        work, cost = 1e-4 + self.seconds(*arguments.values), 0
        while work > 0:
            if self.spell_left <= 0:
                self.slowdown, mean_length = next(self.spells)
                self.spell_left = self.noise.expovariate(1 / mean_length) / self.slowdown
            done = min(work, self.spell_left)
            work -= done
            self.spell_left -= done
            cost += done * self.slowdown
            if cost > limit:
                raise OverrunError("time")
        return 0, cost


def verdict(clock):
    try:
        scan_growth.run(clock, scan_growth.prepare(Context("", lambda name: lambda size: 0)))
    except (Failure, NeedsReview) as error:
        return type(error).__name__
    return "passed"


@pytest.mark.parametrize(
    ("seconds", "expected"),
    [
        (lambda n: 3e-8 * n, "passed"),
        (lambda n: 1.5e-6 * n, "passed"),
        (lambda n: 3e-5 * n, "passed"),
        (lambda n: 2e-7 * n * math.log2(n), "passed"),
        (lambda n: 2e-5 * n + 2e-9 * n * n, "Failure"),
        (lambda n: 4e-6 * n + 4e-10 * n * n, "Failure"),
        (lambda n: 3e-7 * n * n, "Failure"),
        (lambda n: 0.02 * n, "NeedsReview"),
    ],
)
@pytest.mark.parametrize("tick", [0, 0.01, 1 / 64])
def test_growth_is_judged_and_not_speed(seconds, expected, tick):
    clocks = (TickingClock(seconds, n, tick) if tick else Clock(seconds, n) for n in range(30))
    assert set(map(verdict, clocks)) == {expected}


def test_a_quadratic_term_behind_heavy_overhead_is_convicted_in_a_few_seconds():
    clocks = [Clock(lambda n: 2e-5 * n + 2e-9 * n * n, seed) for seed in range(30)]
    assert {verdict(clock) for clock in clocks} == {"Failure"}
    assert statistics.median(clock.spent for clock in clocks) < 5


def test_a_slow_spell_during_the_small_calls_hides_no_growth():
    def seconds(n):
        slowdown = 1.65 if n <= 1000 and clock.spent < 5 else 1
        return slowdown * (1.6e-5 * n + 1e-9 * n * n)

    clock = Clock(seconds, seed=0, slowdown=1)
    assert verdict(clock) == "Failure"
    assert clock.spent < 15


def test_a_slow_first_call_does_not_delay_a_conviction():
    def seconds(n):
        importing = 1 if clock.spent == 0 else 0
        return importing + 5e-7 * n * n

    clock = Clock(seconds, seed=0, slowdown=1)
    assert verdict(clock) == "Failure"
    assert clock.spent < 3


def test_a_slow_spell_during_the_large_calls_convicts_no_right_answer():
    def seconds(n):
        return (1.65 if n > 4000 else 1) * 1.5e-6 * n * math.log2(n)

    assert verdict(Clock(seconds, seed=0, slowdown=1)) == "passed"


@pytest.mark.parametrize(
    ("seconds", "expected"),
    [
        (lambda n: 1.2e-7 * n * math.log2(n), "passed"),
        (lambda n: 2.6e-6 * n + 2e-10 * n * n, "Failure"),
        (lambda n: 2.5e-7 * n * n, "Failure"),
    ],
)
@pytest.mark.parametrize("spells", [(0.01, 0.06), (0.3, 0.3), (2, 2)])
def test_an_unsteady_machine_changes_no_verdict(seconds, expected, spells):
    clocks = (UnsteadyClock(seconds, seed, *spells) for seed in range(50))
    assert set(map(verdict, clocks)) == {expected}


def samples_of(*calls):
    """A steady baseline of 1 µs a point, around calls given as (size, µs a point)."""
    baseline = Sample(1000, 1e-3, "baseline")
    samples = [Sample(1000, 1e-3, "judged"), baseline]
    for size, cost in calls:
        samples += [Sample(size, cost * size * 1e-6, "judged"), baseline]
    return samples


@pytest.mark.parametrize(
    ("calls", "expected"),
    [
        ([(12_000, 0.3)], GrowthVerdict.LINEAR),  # too quick to have visited every pair
        ([(12_000, 1)], GrowthVerdict.UNDECIDED),
        ([(12_000, 10)], GrowthVerdict.UNDECIDED),  # too short a call to count
        ([(48_000, 10)], GrowthVerdict.SUSPECT),
        ([(48_000, 10), (48_000, 1)], GrowthVerdict.LINEAR),  # it was a stall
        ([(48_000, 10)] * 3, GrowthVerdict.FASTER_THAN_LINEAR),
        ([(48_000, 50)], GrowthVerdict.FASTER_THAN_LINEAR),  # it lasted over two seconds
    ],
)
def test_a_verdict_follows_from_the_samples_alone(calls, expected):
    assert judge_growth(samples_of(*calls)) is expected


def test_growth_earns_nothing_with_wrong_values(grade):
    result = grade("hw5", script("hw5", mistakes=["scan_ignores_weights"]), "2e")
    assert (
        about(result, "split_losses")[-1].message == "Growth earns points only with right values."
    )


def test_a_shortcut_on_large_inputs_is_caught(grade):
    cheat = "scan = split_losses\nsplit_losses = lambda y, w: scan(y, w) if len(y) < 200 else y[1:]"
    [check] = about(grade("hw5", script("hw5", after=cheat), "2e"), "split_losses")
    assert check.name == "split_losses_growth"


def test_a_costly_loop_is_judged_within_the_longest_call():
    def verdicts(seconds):
        return {verdict(Clock(seconds, seed, slowdown=1.05)) for seed in range(20)}

    assert verdicts(lambda n: 6e-5 * n + 2.6e-9 * n**2) == {"Failure"}
    assert verdicts(lambda n: 6e-5 * n) == verdicts(lambda n: 6e-6 * n * math.log2(n)) == {"passed"}

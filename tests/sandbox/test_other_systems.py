"""What macOS and Windows need, on made-up readings. `make wine` runs the real thing."""

import pytest

from grader.sandbox.process import SleepMeter

TICK = 1 / 64


def seconds_asleep(share_of_a_core):
    """Over 10 s of looks at a clock that ticks, where the system cannot say who runs."""
    meter, shown = SleepMeter(), 0.0
    for look in range(1, 201):
        reading = look * 0.05 * share_of_a_core // TICK * TICK
        meter.look(reading - shown, None)
        shown = reading
    return meter.seconds


@pytest.mark.parametrize("share", [0, 0.005])
def test_a_sleeper_is_seen_to_sleep(share):
    assert seconds_asleep(share) == pytest.approx(10)


@pytest.mark.parametrize("share", [1, 0.25, 0.07])
def test_waiting_for_a_core_is_not_sleep(share):
    assert seconds_asleep(share) == 0

from datetime import datetime

import pytest

from grader.course.lateness import days_late, make_policy
from grader.errors import InputError
from tests.support.running import write

DEADLINE = "2026-10-31 23:59 America/New_York"  # the clocks go back on the next day


@pytest.mark.parametrize(
    ("submitted", "grace", "days"),
    [
        ("2026-10-31 23:59:59", 0, 0),
        ("2026-11-01 03:59:59+00:00", 0, 0),
        ("2026-11-01 00:00:00", 0, 1),
        ("2026-11-01 00:14:00", 15, 0),
        ("2026-11-01 00:16:00", 15, 1),
        ("2026-11-01 23:30:00-05:00", 0, 1),
        ("2026-11-02 00:00:00-05:00", 0, 2),
    ],
)
def test_days_begun(submitted, grace, days):
    assert (
        days_late(make_policy(DEADLINE, grace, 10, None), "zz1", datetime.fromisoformat(submitted))
        == days
    )


@pytest.mark.parametrize(
    ("deadline", "cause"),
    [
        ("2026-10-31 23:59", "needs a time zone"),
        ("2026-10-31 23:59 EST", "by its city or offset"),
        ("2026-10-31 23:59 America/Ithaca", "no time zone America/Ithaca"),
        ("10/11/2026 23:59 UTC", "not a date and time"),
    ],
)
def test_an_unclear_deadline_is_refused(deadline, cause):
    with pytest.raises(InputError, match=cause):
        make_policy(deadline, 0, 10, None)


def test_an_extension_is_one_students_own(tmp_path):
    write(tmp_path, {"more.csv": "netid;days;deadline\nzz1;1,5;\nzz2;;2026-11-05 12:00\n"})
    policy = make_policy(DEADLINE, 0, 10, tmp_path / "more.csv")
    assert [days_late(policy, f"zz{n}", datetime(2026, 11, 3, 9)) for n in (1, 2, 3)] == [1, 0, 3]

"""Checks that students run. They cannot use the solution."""

import pandas as pd

from grader import Student, expect, unit_test


@unit_test("clean", points=1)
def clean_example(student: Student) -> None:
    """clean keeps the rides that took some time, and leaves its argument as it is"""
    rides = pd.DataFrame({"station": ["Park", "Park", "Market"], "minutes": [None, 12.5, 0]})
    before = rides.copy()
    expect(student.clean(rides), before.loc[[1]])
    pd.testing.assert_frame_equal(rides, before)


@unit_test("by_year", points=1)
def by_year_labels(student: Student) -> None:
    """by_year is labelled by year"""
    assert sorted(student.by_year.index) == [2022, 2023, 2024]

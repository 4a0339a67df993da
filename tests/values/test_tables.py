"""DataFrames and Series cross with their labels, and are compared by them."""

import datetime as dt

import numpy as np
import pandas as pd
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from grader import Failure, Tolerance, expect, numbers
from grader.values import wire
from grader.values.packed import Packed
from grader.values.type_table import VALUE_TYPES, show
from grader.values.value_type import Copying

DAYS = pd.to_datetime(["2024-01-01 00:00", None, "2024-07-01 12:30"])
COLUMNS = {
    "floats": [0.5, np.nan, -np.inf],
    "single": np.array([0.1, 2, 3], np.float32),
    "whole": [1, 2, 12586269025],
    "truth": [True, False, True],
    "text": ["007", None, "é,\n"],
    "string": pd.array(["a", None, ""], "string"),
    "objects": pd.Series([1, "1", [2.5, None]], dtype=object),
    "text objects": pd.Series(["a", None, np.nan], dtype=object),
    "nullable": pd.array([2**62 + 1, None, 3], "Int64"),
    "nullable floats": pd.array([1.0, None, 3.0], "Float64"),
    "nullable truth": pd.array([True, None, False], "boolean"),
    "categories": pd.Categorical(["lo", None, "hi"], ["lo", "mid", "hi"], ordered=True),
    "bins": pd.cut([1, 5, 9], [0, 4, 10]),
    "days": DAYS,
    "zoned": DAYS.tz_localize("America/New_York"),
    "utc": DAYS.tz_localize("UTC"),
    "durations": DAYS - DAYS[0],
    "months": DAYS.to_period("M"),
    "dates": [dt.date(2024, 1, 1), None, dt.date(2024, 2, 29)],
}
FRAME = pd.DataFrame(COLUMNS)
BY_YEAR = pd.Series([3.5, 1.0, 2.0], [2021, 2022, 2023])
PEOPLE = pd.DataFrame({"age": [30, 41, 52], "town": ["A", "B", None]}, ["x", "y", "z"])


def crossed(value):
    return wire.decode(Packed(value).data)


def failure_of(value, expected, **options):
    with pytest.raises(Failure) as caught:
        expect(value, expected, **options)
    return caught.value


@pytest.mark.parametrize("name", COLUMNS)
def test_each_kind_of_column_crosses_as_cells_and_as_labels(name):
    pd.testing.assert_series_equal(crossed(FRAME[name]), FRAME[name])
    expect(crossed(FRAME[name])[::-1], FRAME[name])
    if name != "objects":
        labelled = pd.Series([1, 2, 3], FRAME[name])
        pd.testing.assert_series_equal(crossed(labelled), labelled)
        failure_of(labelled.set_axis(labelled.index[::-1]) * [1, 2, 3], labelled)


@pytest.mark.parametrize(
    "frame",
    [
        FRAME,
        FRAME.iloc[:0],
        FRAME[[]],
        FRAME[["whole", "whole"]],
        FRAME.set_index(["truth", "text"]),
        FRAME.groupby("truth")[["whole", "floats"]].agg(["min", "mean"]),
        FRAME[["whole", "single"]].describe(),
        PEOPLE.T,
    ],
)
def test_a_frame_crosses_whole_and_equals_itself(frame):
    pd.testing.assert_frame_equal(crossed(frame), frame)
    expect(crossed(frame), frame, ordered=True)
    assert show(frame)


@pytest.mark.parametrize(
    "value", [DAYS[0], DAYS[2] - DAYS[0], pd.Period("2024Q1"), pd.Interval(0, 4), pd.NA, pd.NaT]
)
def test_pandas_single_values_cross(value):
    assert repr(crossed(value)) == repr(value)
    expect(crossed(value), value)
    failure_of("2024", value)


@pytest.mark.parametrize("name", ["floats", "whole", "text", "nullable", "days", "months"])
def test_a_table_is_shown_as_code_that_makes_it(name):
    def code_of(value):
        return VALUE_TYPES.type_of(value).as_code(value, code_of)

    frame = FRAME[[name]].set_axis(["a", "b", "c"])
    pd.testing.assert_frame_equal(eval(code_of(frame), {"pd": pd, "np": np}), frame)


def test_a_long_column_of_text_crosses():
    reviews = pd.Series([f"review number {number} " * 3 for number in range(250_000)])
    pd.testing.assert_series_equal(crossed(reviews), reviews)


def test_an_assignment_without_pandas_gets_the_numbers_and_imports_nothing():
    assert type(VALUE_TYPES.convert(BY_YEAR, Copying())) is np.ndarray
    with pytest.raises(wire.WireError):
        wire.decode(Packed(BY_YEAR).data, libraries=())


@settings(max_examples=150)
@given(st.integers(0), st.integers(0, 255))
def test_a_damaged_table_gives_a_value_or_a_clean_error(at, byte):
    data = bytearray(MESSAGE)
    data[at % len(data)] = byte
    try:
        value = wire.decode(bytes(data))
    except wire.WireError:
        return
    assert isinstance(show(value), str)


MESSAGE = Packed(FRAME).data


def test_order_counts_only_if_the_author_says_so():
    expect(BY_YEAR.sort_values(), BY_YEAR)
    expect(PEOPLE.iloc[::-1, ::-1], PEOPLE)
    expect(PEOPLE.iloc[:, ::-1], PEOPLE, ordered="rows")
    assert "in another order" in str(failure_of(BY_YEAR.sort_values(), BY_YEAR, ordered=True))
    assert "['age', 'town']" in str(failure_of(PEOPLE.iloc[:, ::-1], PEOPLE, ordered="columns"))


def test_right_values_under_shuffled_labels_are_wrong():
    failure = failure_of(BY_YEAR.set_axis([2022, 2023, 2021]), BY_YEAR)
    assert str(failure).startswith("Row 2021 of the result is 2, but should be 3.5. In all, 3 of")
    assert "under other labels" in failure.hint


@pytest.mark.parametrize(
    ("value", "expected", "message"),
    [
        (BY_YEAR.to_numpy(), BY_YEAR, "should be a Series with its labels"),
        (BY_YEAR.rename(str), BY_YEAR, "lacks the rows 2021, 2022, 2023, and should not have"),
        (pd.concat([BY_YEAR, BY_YEAR[:1]]), BY_YEAR, "should not have the row 2021"),
        (BY_YEAR.astype(str), BY_YEAR, "is '3.5', but should be 3.5"),
        (BY_YEAR.where(BY_YEAR > 1), BY_YEAR, "is missing, but should be 1"),
        (PEOPLE.fillna("nan"), PEOPLE, "is 'nan', but should be missing"),
        (PEOPLE.rename(columns=str.upper), PEOPLE, "lacks the columns 'age', 'town'"),
        (PEOPLE.to_numpy(), PEOPLE, "should be a DataFrame"),
        (pd.Series([12586269125]), pd.Series([12586269025]), "should be 12586269025"),
        (pd.Series([7]), pd.Series(["007"]), "is 7, but should be '007'"),
        (None, BY_YEAR, "Is a return statement missing?"),
    ],
)
def test_a_wrong_table_is_explained(value, expected, message):
    assert message in str(failure_of(value, expected))


def test_the_rows_that_differ_are_given_with_their_wrong_cells():
    table = failure_of(PEOPLE.assign(age=[30, 40, 52]).drop("z"), PEOPLE).rows
    assert table.columns == ["age", "town"]
    assert [(row.label, row.whose, row.cells, row.wrong) for row in table.rows] == [
        ("'y'", "yours", ["40", "'B'"], [0]),
        ("'y'", "expected", ["41", "'B'"], []),
        ("'z'", "yours", [], []),
        ("'z'", "expected", ["52", "missing"], []),
    ]


def test_any_container_with_the_right_labels_is_right():
    for value in (BY_YEAR.to_dict(), BY_YEAR.to_frame(), BY_YEAR.astype("Float64").rename("x")):
        expect(value, BY_YEAR)
    expect([3.5, 1, 2], BY_YEAR.reset_index(drop=True))
    expect(BY_YEAR, BY_YEAR.to_dict())
    expect(pd.Series([1], [dt.date(2024, 1, 1)]), pd.Series([1], DAYS[:1]))
    expect(PEOPLE.astype({"age": float, "town": "category"}), PEOPLE)
    assert numbers(BY_YEAR, (3,)).tolist() == [3.5, 1, 2]


def test_a_large_cell_hides_no_error_in_another():
    means = pd.Series({"gdp": 1.3e13, "growth": 0.03, "change": 0.0})
    expect(means + np.array([1, 0, 1e-7]), means)
    failure_of(means + np.array([0, 0.01, 0]), means)
    failure_of(means + np.array([0, 0.01, 0]), means, tolerance=Tolerance(1e-3))
    prices = pd.DataFrame({"price": [5e9, 6e9], "share": [0.25, 0.75]})
    expect(prices + np.array([1, 0]), prices)
    failure_of(prices + np.array([0, 1e-4]), prices)
    expect(prices + np.array([0, 1e-4]), prices, tolerance=Tolerance(1e-3))


def test_rows_can_be_matched_by_what_they_hold():
    rng = np.random.default_rng(0)
    rows = pd.DataFrame({"a": rng.integers(3, size=500), "b": rng.integers(9, size=500) / 7})
    shuffled = rows.sample(frac=1, random_state=0).reset_index(drop=True)
    shuffled["b"] += rng.normal(size=500) * 1e-12
    expect(shuffled, rows, row_labels=False)
    expect(shuffled.set_index("a"), rows.set_index("a"))  # the labels repeat
    failure_of(shuffled, rows)
    failure_of(shuffled, rows, row_labels=False, ordered=True)
    assert "is 499, but should be 500" in str(failure_of(shuffled[1:], rows, row_labels=False))
    assert "many of the 500" in str(failure_of(shuffled + 10, rows, row_labels=False))
    shuffled.loc[7, "b"] = 100
    assert "is 100" in str(failure_of(shuffled, rows, row_labels=False))

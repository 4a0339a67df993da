"""What counts as equal, for each type of expected value."""

import datetime as dt
import math
from collections import Counter, namedtuple
from fractions import Fraction

import numpy as np
import pytest

from grader import Failure, Tolerance, expect, expect_gradient
from grader.values import wire
from grader.values.packed import Packed
from grader.values.type_table import show

FIB = 12586269025
THIRDS = np.arange(1, 4) / 3
Point = namedtuple("Point", "x y")


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        ("007", "007"),
        (np.array(["a", "b"]), ["a", "b"]),
        (["a", "b"], np.array(["a", "b"], object)),
        (np.array([["a"], ["b"]]), np.array(["a", "b"])),
        (None, None),
        (math.nan, math.nan),
        ([1, math.nan, -math.inf], np.array([1, np.nan, -np.inf])),
        (float(FIB), FIB),
        (FIB - 2e-6, FIB),
        (1e-17, 0),
        (2**70 + 1, 2**70 + 1),
        ([math.factorial(200), 1], [math.factorial(200), 1]),
        ({"b": [1, 2], "a": 0.1 + 0.2}, {"a": 0.3, "b": np.array([1, 2])}),
        ({1.0: 2}, Counter([np.int64(1), np.int64(1)])),
        ({0.1 + 0.2, "a"}, {0.3, "a"}),
        ([2, 1], {1, 2}),
        ([[1], [2, 3]], [[1], [2, 3]]),
        ([("a", 1), ("b", None)], [("a", 1), ("b", None)]),
        (0.5, Fraction(1, 2)),
        ([0, 1, 2], range(3)),
        (np.array([1j, 2]), np.array([1j, 2])),
        (dt.date(2024, 2, 29), dt.date(2024, 2, 29)),
        (np.array(["2024-01-01"], "M8[ns]"), np.array(["2024-01-01"], "M8[D]")),
        (THIRDS.astype(np.float32), THIRDS),
        (THIRDS, THIRDS.astype(np.float32)),
        (float(np.float32(1 / 3)), 1 / 3),
    ],
)
def test_the_right_value_passes(value, expected):
    expect(wire.decode(Packed(value).data), expected)


@pytest.mark.parametrize(
    ("value", "expected", "message"),
    [
        (7, "007", "is 7, but should be '007'"),
        ("7", 7, "should be one number, but is the text '7'"),
        (np.array(["7"]), [7], "does not hold real numbers"),
        ([7], np.array(["007"]), "is 7, but should be '007'"),
        ("a" * 300 + "b", "a" * 300 + "c", "from character 280 on"),
        (FIB + 100, FIB, "is 12586269125, but should be 12586269025"),
        (FIB + 100.0, np.int64(FIB), "is 12586269125, but should be 12586269025"),
        ([1, FIB + 1], np.array([1, FIB]), "Entry [1] of the result is 12586269026"),
        ([(FIB + 1, 0.5)], [(FIB, 0.5)], "Entry [0, 0]"),
        (2**70, 2**70 + 1, "should be 1180591620717411303425"),
        (math.factorial(200) + 1, math.factorial(200), "375 digits, ending in 000000001"),
        (10**400, 1.5, "should be one number"),
        (0, None, "should be None"),
        (None, math.nan, "should be one number, but is None"),
        (0, math.nan, "is 0, but should be nan"),
        ([math.nan, math.nan], [1, math.nan], "Entry [0] of the result is nan"),
        (-math.inf, math.inf, "is -inf, but should be inf"),
        ({"a": 1}, {"a": 1, "b": 2}, "lacks the key 'b'"),
        ({"1": 1}, {1: 1}, "lacks the key 1, and should not have the key '1'"),
        ({"a": {"b": 2}}, {"a": {"b": 3}}, "Entry ['b'] of entry ['a'] of the result is 2"),
        ([("a", 1)], {"a": 1}, "should be a dict"),
        ({1, 3}, {1, 2}, "lacks the item 2, and should not have the item 3"),
        ([1, 2, 2], {1, 2}, "has an item twice"),
        ("ab", {"a", "b"}, "should be a set"),
        ("ab", ["a", "b"], "should be a sequence of length 2"),
        (np.array([0j, 2]), np.array([1j, 2]), "the imaginary part"),
        (70000.0, 70000.5, "should be 70000.5"),
        (np.zeros(3, np.float32), THIRDS * 1e-7, "Entry [2]"),
        (THIRDS.astype(np.float32) + np.float32(1e-3), THIRDS, "worst of 3"),
        (THIRDS.round(6), THIRDS, "Does a step round, or work in single precision"),
    ],
    ids=lambda value: show(value)[:30],
)
def test_a_wrong_value_is_explained(value, expected, message):
    with pytest.raises(Failure) as failure:
        expect(value, expected)
    assert message in str(failure.value)


def test_an_authors_own_tolerance_is_kept():
    with pytest.raises(Failure, match=r"Yours is in single precision \(float32\)"):
        expect(THIRDS.astype(np.float32), THIRDS, tolerance=Tolerance(1e-10, 0))
    expect(520, 500, tolerance=Tolerance(0, 30))
    expect(520, 500, tolerance=Tolerance(0.1))
    expect(100_003.5, 100_000, tolerance=Tolerance(1e-4))
    with pytest.raises(Failure):
        expect(100_003, 100_000, tolerance=Tolerance(1e-4))


@pytest.mark.parametrize(
    "value",
    [
        -(3**200),
        {1, "a", (2, 3), frozenset({4})},
        list(range(500)),
        [[0.5, 1.5]] * 200,
        [1, 2.5] * 100,
        [(1, 2)] * 200,
        [2**63, -1] * 100,
        [f"word{number}" for number in range(300_000)],
        np.array([["a", "bc"], ["", "é"]]),
        np.array(["a", None, [1]], object),
        dt.datetime(2024, 1, 2, 3, 4, tzinfo=dt.timezone.utc),
        dt.timedelta(-1, 5),
        slice(1, None),
    ],
    ids=lambda value: show(value)[:30],
)
def test_a_value_crosses_as_it_is(value):
    crossed = wire.decode(Packed(value).data)
    assert type(crossed) is type(value)
    assert crossed == value if isinstance(value, set) else repr(crossed) == repr(value)


def test_a_named_tuple_keeps_its_names():
    point = wire.decode(Packed(Point(1, 2)).data)
    assert (point, point.y) == ((1, 2), 2)


def test_a_gradient_is_held_to_the_functions_slopes():
    W = np.random.default_rng(0).normal(size=(3, 2))

    def loss(W):
        return np.log(np.exp(W).sum())

    right = np.exp(W) / np.exp(W).sum()
    expect_gradient(right, loss, W)
    expect_gradient(right, lambda W: loss(W.astype(np.float32)), W)
    expect_gradient(6, lambda x: x**2, 3)
    with pytest.raises(Failure, match=r"entry \[1, 0\]"):
        expect_gradient(right + 0.01 * (np.arange(6).reshape(3, 2) == 2), loss, W)
    with pytest.raises(Failure) as failure:
        expect_gradient(-right, loss, W)
    assert "-1 times the slope" in failure.value.hint

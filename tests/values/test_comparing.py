import numpy as np
import pytest

from grader import Failure, expect, expect_shares
from tests.support.results import about, losers
from tests.support.students import script


def returning(expression):
    right = "np.unique(x)[:-1] + np.diff(np.unique(x)) / 2"
    return script(
        "hw5", candidate_cuts=f"def candidate_cuts(x):\n    v = {right}\n    return {expression}"
    )


@pytest.mark.parametrize(
    "expression",
    [
        *("list(v)", "tuple(v.tolist())", "np.matrix(v)", "v[:, None]", "[[a] for a in v]"),
        *("[np.array([a]) for a in v]", "(a for a in v)", "v.astype(object)", "v[::-1][::-1]"),
        *("v.astype('>f8')", "v.astype(np.longdouble)", "np.ma.array(v)", "v + 0j"),
        "v.item() if v.size == 1 else v",
        "list(map(__import__('fractions').Fraction, v))",
    ],
)
def test_any_container_of_the_right_numbers_is_right(grade, expression):
    assert losers(grade("hw5", returning(expression), "2b")) == set()


@pytest.mark.parametrize(
    ("expression", "message"),
    [
        ("v[0]", "should be a vector of length 2, but is the single value 1.5"),
        ("np.array([v, v])", "but is an array of shape (2, 2)"),
        ("v * np.nan", "is NaN"),
        ("str(v)", "but is the text"),
        (
            "v + [0, 1e-6] if len(v) == 2 else v",
            "Entry [1] of the result is 3.000001, but should be 3",
        ),
    ],
)
def test_a_wrong_result_is_explained(grade, expression, message):
    assert message in about(grade("hw5", returning(expression), "2b"), "candidate_cuts")[0].message


def test_the_tolerance_follows_the_expected_scale_and_never_the_students():
    expect([1e6 + 1e-3, 0], [1e6, 0])
    with pytest.raises(Failure, match=r"Entry \[0\]"):
        expect([1e30, 0], [1, 0])


def test_shares_fail_only_beyond_the_stated_risk():
    margin = np.sqrt(np.log(2 / 1e-6) / 2000)
    expect_shares(0.5 + 0.99 * margin, 0.5, ["heads"], draws=1000, risk=1e-6)
    for share in (0.5 + 1.01 * margin, np.nan):
        with pytest.raises(Failure, match="The share of heads"):
            expect_shares(share, 0.5, ["heads"], draws=1000, risk=1e-6)

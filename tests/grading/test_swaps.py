"""A mistake costs once, and leaving a function empty earns nothing."""

import pytest

from grader.result.public_view import public_view
from tests.support.results import about, losers
from tests.support.students import script


def test_a_function_that_calls_a_wrong_one_keeps_its_points(grade):
    result = grade("hw1", script("hw1", mistakes=["costs_swapped"]))
    assert (result.score, losers(result)) == (71, {"cost"})
    check = next(check for check in result.checks() if check.name == "reweight_examples")
    assert (check.swapped, check.before_swap.status) == (["cost"], "failed")
    assert "your own `cost`" in check.message
    assert "reweight" in losers(public_view(result))


def test_a_function_with_a_mistake_of_its_own_does_not(grade):
    source = script("hw1", mistakes=["costs_swapped", "weights_not_normalised"])
    assert losers(grade("hw1", source, "1a", "1b")) == {"cost", "reweight"}


@pytest.mark.parametrize(
    "empty",
    [
        None,
        "def cost(y):\n    raise NotImplementedError",
        "def cost(y):\n    pass",
        "def cost(y):\n    return 0",
        "def cost(y):\n    return y * 0",
        "def cost(y):\n    len(y)",
        "cost = lambda y: None",
        "cost = None",
    ],
)
def test_an_empty_function_is_never_filled_in(grade, empty):
    result = grade("hw1", script("hw1", cost=empty), "1a", "1b")
    assert result.score == 0
    assert not any(check.swapped for check in result.checks())


def test_no_reference_code_enters_the_child(grade):
    # It is right only with a stand-in that has no code, in a process that has none of the solution.
    spy = """
def asymmetric_loss(p, y, pred):
    import gc, inspect
    files = [f.__code__.co_filename for f in gc.get_objects() if inspect.isfunction(f)]
    assert not any("solution" in file for file in files)
    assert not hasattr(cost, "__code__")
    return p @ (cost(y) * (y != pred))
"""
    result = grade("hw1", script("hw1", mistakes=["costs_swapped"], asymmetric_loss=spy), "1a")
    checks = [check for check in result.checks() if check.subject == "asymmetric_loss"]
    assert {(check.status, *check.swapped) for check in checks} == {("passed", "cost")}
    assert {check.before_swap.message for check in checks} == {
        "`asymmetric_loss` raised AssertionError"
    }


def test_a_stand_in_never_hides_quadratic_growth(grade):
    scan = """
def split_losses(y, w):
    x = np.arange(len(y))
    return [split_loss(x, y, w, at + 0.5) for at in x[:-1]]
"""
    lazy = "def split_loss(x, y, w, cut):\n    return y[0]"
    result = grade("hw5", script("hw5", split_losses=scan, split_loss=lazy), "2e")
    assert [check.name for check in about(result, "split_losses")] == ["split_losses_growth"]

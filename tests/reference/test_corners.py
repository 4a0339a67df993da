"""Both homeworks reach the corners of their contracts, and feedback names the corner."""

import numpy as np
import pytest

from tests.support.corner_mistakes import CORNER_MISTAKES, RIGHT_REDUCTION, RIGHT_TREE
from tests.support.results import about, losers
from tests.support.students import script, suite_of


@pytest.mark.parametrize("homework", ["hw5", "hw1"])
def test_every_function_has_corners(homework):
    suite = suite_of(homework)
    assert set(suite.corners) == set(suite.functions)


@pytest.mark.parametrize("mistake", CORNER_MISTAKES.values(), ids=CORNER_MISTAKES)
def test_a_mistake_in_one_corner_loses_points(grade, mistake):
    result = grade(mistake.homework, mistake.submission, mistake.part)
    assert losers(result) == {mistake.name}
    checks = about(result, mistake.name)
    assert all(check.hidden and check.score == 0 for check in checks)
    assert any(check.hint and mistake.hint in check.hint for check in checks)


@pytest.mark.parametrize("right", [RIGHT_TREE, RIGHT_REDUCTION], ids=lambda right: right.name)
def test_the_same_code_without_its_fault_loses_nothing(grade, right):
    assert losers(grade(right.homework, right.submission, right.part)) == set()


def test_a_corner_narrows_a_mistake_that_is_named_by_its_property(grade):
    repeats_the_rarer_label = (
        "def resample(X, y, rng):\n"
        "    copies = np.where(y == (y.mean() < 0.5), 10, 1)\n"
        "    return X.repeat(copies, axis=0), y.repeat(copies)"
    )
    result = grade("hw1", script("hw1", resample=repeats_the_rarer_label), "1c")
    [check] = about(result, "resample")
    assert check.hint.startswith("It is right unless most labels are 1. Your sample favours")


def test_a_large_call_can_be_pasted_and_shows_the_fault(grade):
    source = script("hw5", mistakes=["drops_incomplete_rows"])
    checks = about(grade("hw5", source, "3a"), "fit_tree")
    [seen] = [check.evidence for check in checks if check.name == "tree_learns_despite_holes"]
    assert seen.pasteable
    assert len(seen.call) < 700
    *recipe, call = seen.call.split("\n")
    student = {}
    exec("\n".join([source, *recipe]), student)
    assert student["X"].shape == (400, 13)
    assert np.allclose(eval(call, student), 10)

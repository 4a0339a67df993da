import numpy as np
import pytest

from grader import Failure, expect
from tests.support.results import about
from tests.support.students import script, suite_of


def altered(name, expression):
    """hw5 with the result `v` of one function changed, and no other function affected."""
    wrapper = f"right = {name}\ndef {name}(*a):\n    v = right(*a)\n    return {expression}"
    return script("hw5", after=wrapper)


@pytest.mark.parametrize(
    ("name", "expression", "hint"),
    [
        ("candidate_cuts", "2 * v", "is 2 times the right one"),
        ("candidate_cuts", "v / 3", "is 1/3 times the right one"),
        ("candidate_cuts", "v**2", "is the square of the right one"),
        ("candidate_cuts", "0 * v", "is all 0, whatever the input"),
        ("candidate_cuts", "v + 0.5", "is too large by 0.5"),
        ("candidate_cuts", "-v", "has the wrong sign"),
        ("candidate_cuts", "v[::-1]", "in reverse order"),
        ("candidate_cuts", "v[:-1]", "lacks the last element"),
        ("candidate_cuts", "np.append(99, v)", "one element too many, at the start"),
        ("symmetric_kernel", "v.T", "the transpose"),
        ("gp_predict", "v[::-1]", "the two right values in reverse order"),
        ("gp_predict", "v[0], 3 * v[1]", "`variance` is 3 times the right one"),
    ],
)
def test_general_patterns_are_named(grade, name, expression, hint):
    [check, *_] = about(
        grade("hw5", altered(name, expression), suite_of("hw5").part_of[name].id), name
    )
    assert hint in check.hint
    assert check.mistake is None


@pytest.mark.parametrize("expression", ["2 * v if len(v) < 4 else v", "2 * v + 1"])
def test_what_fits_no_pattern_on_every_case_gets_only_the_steps(grade, expression):
    checks = about(grade("hw5", altered("candidate_cuts", expression), "2b"), "candidate_cuts")
    assert {check.mistake for check in checks} == {None}
    assert all(check.hint.startswith("Print your own steps") for check in checks)
    assert "[4.0, 1.0, 2.0]" in checks[0].evidence.call
    assert "The distinct values, in order: `[1, 2, 4]`." in checks[0].hint
    assert "The distinct values" not in checks[0].public_hint


def test_a_result_near_the_largest_float_is_only_wrong(grade):
    result = grade("hw5", altered("candidate_cuts", "np.where(v > 2, 1e308, v)"), "2b")
    assert {check.status for check in about(result, "candidate_cuts")} == {"failed"}


def test_a_broken_property_is_named(grade):
    result = grade("hw1", script("hw1", mistakes=["labels_drawn_separately"]), "1c")
    assert about(result, "resample")[0].evidence.broken_property == "labels stay with their rows"


@pytest.mark.parametrize(
    ("homework", "mistake"),
    [
        ("hw5", "covariance_for_correlation"),
        ("hw5", "prior_variance_assumed_one"),
        ("hw5", "sine_not_squared"),
        ("hw5", "child_variances_summed"),
        ("hw5", "weight_squared_in_q"),
        ("hw5", "weights_not_sorted"),
        ("hw1", "costs_applied_twice"),
        ("hw1", "error_on_the_first_bits"),
    ],
)
def test_the_call_shown_is_small_and_really_fails(grade, homework, mistake):
    suite, source = suite_of(homework), script(homework, mistakes=[mistake])
    name = next(m.subject for m in suite.mistakes if m.name == mistake)
    checks = about(grade(homework, source, suite.part_of[name].id), name)
    student = {}
    exec(source, student)
    assert checks
    for check in checks:
        assert check.mistake == mistake
        assert check.evidence.pasteable
        assert len(check.evidence.call) < 400
        right = eval(check.evidence.call, {"np": np, name: suite.reference(name)})
        with pytest.raises(Failure):
            expect(eval(check.evidence.call, student), right)


def test_a_traceback_has_only_the_students_frames(grade):
    source = """import numpy as np
def inner(x):
    return np.linalg.inv(x)
def candidate_cuts(x):
    return inner(x)"""
    traceback = about(grade("hw5", source, "2b"), "candidate_cuts")[0].evidence.traceback
    assert traceback.splitlines()[:-1] == [
        "hw5.py, line 5, in candidate_cuts",
        "    return inner(x)",
        "hw5.py, line 3, in inner",
        "    return np.linalg.inv(x)",
    ]


def test_an_error_in_a_callback_is_the_students(grade):
    source = "def symmetric_kernel(base, x, z):\n    return base([1.0] * 10**5, z)"
    [check, _] = about(grade("hw5", source, "1c"), "symmetric_kernel")
    assert (check.status, check.score) == ("error", 0)
    assert "at most 4,000 numbers" in check.message

"""Checks that are written as pytest tests are, and partial credit."""

import pytest

from grader.errors import InputError
from grader.reports.gradescope_results import gradescope_results
from grader.reports.text import explanation
from tests.support.in_process import exported_totals, grader, import_rows
from tests.support.running import write

F = "Function('f(x)', 'Write it.')"
ROOT = """
def f(x):
    if np.any(np.array(x) < 0):
        raise ValueError("a negative number")
    return np.sqrt(x)
"""


def with_test(lab, *body, solution=ROOT, top=""):
    lines = "".join(f"    {line}\n" for line in body)
    return lab(
        F, f"{top}\n@unit_test('f', points=1)\ndef test_it_works(student):\n{lines}", solution
    )


@pytest.mark.parametrize(
    ("statement", "values"),
    [
        ("assert student.f(9) == 3", "assert 4.5 == 3"),
        ("assert student.f(9) == pytest.approx(3)", "assert 4.5 == 3 ± 3.0e-06"),
        ("assert student.f(9) < 4, 'It is too large.'", "It is too large.\nassert 4.5 < 4"),
        ("np.testing.assert_allclose(student.f(np.array([4, 9])), [2, 3])", "array([2. , 4.5])"),
        ("with pytest.raises(ValueError): student.f(-1)", "DID NOT RAISE"),
    ],
)
def test_a_failed_assertion_is_the_students_and_shows_its_values(lab, statement, values):
    made = with_test(lab, statement)
    assert made.check().status == "passed"
    checked = made.check("def f(x):\n    return x / 2")
    assert (checked.status, checked.score, checked.title) == ("failed", 0, "it works")
    assert checked.message.startswith(f"This does not hold: `{statement[:22]}")
    assert values in checked.evidence.assertion
    assert values.split("\n")[0] in explanation(checked)


def test_an_assertion_in_any_other_check_is_still_the_checks_own_fault(lab):
    checks = """
    @unit_test("f", points=0)
    def test_anything(student):
        student.f(1)
    @check("f", points=1)
    def asserts(student, rng):
        "It"
        x = np.array([4.0])
        try:
            root = student.f(x)
        except ValueError:
            return
        require(x[0] == 4, "The check's own array has changed.")
        assert root == 2
    """
    made = lab(F, checks, ROOT)
    assert made.check("def f(x):\n    return x").status == "ungraded"
    assert made.check("def f(x):\n    x **= 0.5\n    return x").status == "passed"
    assert made.check("def f(x):\n    raise ValueError").status == "error"


@pytest.mark.parametrize(
    ("raised", "status"),
    [
        ("ValueError('a negative number')", "passed"),
        ("type('Mine', (ValueError,), {})('negative')", "passed"),
        ("np.linalg.LinAlgError('negative')", "passed"),
        ("ValueError('no')", "failed"),
        ("TypeError('negative')", "error"),
        ("NotImplementedError", "missing"),
        ("SystemExit('negative')", "error"),
    ],
)
def test_a_test_can_expect_an_exception(lab, raised, status):
    made = with_test(
        lab, "with pytest.raises((ValueError, RuntimeError), match='neg'): student.f(-1)"
    )
    assert made.check(f"def f(x):\n    raise {raised}").status == status


def test_stop_iteration_does_not_end_a_tests_loop(lab):
    made = with_test(lab, "assert all(map(student.f, [1, 4]))")
    assert made.check("def f(x):\n    raise StopIteration").status == "error"


def test_a_value_that_the_test_cannot_use_is_wrong(lab):
    checked = with_test(lab, "assert student.f(np.ones(2)).shape == (2,)").check("def f(x): x + 1")
    assert (checked.status, checked.evidence.returned) == ("failed", "None")
    assert "'NoneType' object has no attribute 'shape'" in checked.message
    assert "lack its `return`" in checked.hint


@pytest.mark.parametrize(
    "statement",
    ["assert student.f(9) == 4", "student.f(9).shap", "student.g(9)", "unknown", "pytest.skip()"],
)
def test_a_test_that_the_reference_fails_costs_nobody(lab, statement):
    checked = with_test(lab, statement).check()
    assert (checked.status, checked.score) == ("ungraded", None)
    assert checked.staff_note


@pytest.mark.parametrize(
    ("value", "change"),
    [
        ("np.array([2.0, 1.0])", "x.sort()"),
        ("[2, 1]", "x.append(0)"),
        ("{'w': np.ones(2)}", "x['w'] *= 2"),
        ("{1}", "x.clear()"),
        ("(np.ones(2), 'a')", "x[0][0] = 5"),
        ("list(range(500))", "x.reverse()"),
    ],
)
def test_a_test_sees_what_a_call_did_to_its_arguments(lab, value, change):
    body = ["student.f(x=X)", f"np.testing.assert_equal(X, {value})"]
    made = with_test(lab, *body, solution="def f(x):\n    return len(x)", top=f"X = {value}")
    checked = made.check(f"def f(x):\n    {change}")
    assert checked.status == "failed"
    assert "`f` changed its argument `x` in place." in checked.evidence.notes
    assert made.check().status == "passed"  # the next student gets X as it was


def test_a_change_in_place_can_be_what_is_asked_for(lab):
    checks = """
    @unit_test("Descent", points=1)
    def test_steps(student):
        weights = np.ones(2)
        descent = student.Descent([weights])
        descent.step()
        descent.step()
        assert weights.tolist() == [0.25, 0.25]
    """
    solution = """
    class Descent:
        def __init__(self, parameters): self.parameters = parameters
        def step(self): self.parameters[0] /= 2
    """
    made = lab("Class('Descent(parameters)', '')", checks, solution)
    assert made.check().status == "passed"
    assert made.check(solution.replace("[0] /= 2", " = [self.parameters[0] / 2]")).score == 0


def test_changing_the_arguments_cannot_change_what_is_expected(lab):
    made = with_test(lab, "x = np.array([4.0, 9])", "np.testing.assert_equal(student.f(x), x**0.5)")
    assert made.check("def f(x):\n    x[:] = 0\n    return x").status == "failed"


def test_a_test_gets_containers_as_they_are(lab):
    solution = """
    from collections import namedtuple
    from itertools import count
    def f(x):
        return list(range(x)), np.array(["a"]), count(), namedtuple("P", "a b")(1, 2)
    """
    body = [
        "long, text, endless, pair = student.f(300)",
        "assert long == list(range(300)) and text.shape == (1,)",
        "assert (next(endless), next(endless), pair.b, pair) == (0, 1, 2, (1, 2))",
    ]
    assert with_test(lab, *body, solution=solution).check().status == "passed"


def test_a_test_can_seed_the_global_generators(lab):
    body = [
        "np.random.seed(3); first = student.f(1), student.f(1)",
        "np.random.seed(3); second = student.f(1), student.f(1)",
        "assert first == second and first[0] != first[1]",
        "assert first[0] == np.random.RandomState(3).rand()",
    ]
    assert with_test(lab, *body, solution="f = lambda x: x * np.random.rand()").check().score == 1


@pytest.mark.parametrize(
    ("test", "cause"),
    [
        ("def test_it(student, tmp_path): pass", "asks for tmp_path"),
        ("@pytest.mark.xfail\ndef test_it(student): pass", "only parametrize works"),
    ],
)
def test_what_pytest_alone_can_do_is_refused(lab, test, cause):
    with pytest.raises(InputError, match=cause):
        lab(F, f"@unit_test('f', points=1)\n{test}", ROOT)


TIERS = """
def tier(score):
    if score < 4:
        raise PartialCredit(score, f"It scores {score}.")
"""
TIERED = {
    "unit_test": "@unit_test('f', points=4)\n@pytest.mark.parametrize('x', [0, 1])\n"
    "def test_tiers(student, x):\n    tier(student.f(x))",
    "judge": "@examples('f', points=4, judge=lambda value, *_: tier(value))\n"
    "def tiers():\n    'It'\n    yield from [((0,), 4), ((1,), 4)]",
}


@pytest.mark.parametrize("kind", TIERED)
def test_the_least_partial_credit_of_any_case_counts(lab, kind):
    made = lab(F, TIERS + TIERED[kind], "f = lambda x: 4", points=4)

    def verdict(scores):
        checked = made.check(f"f = lambda x: {scores}[x]")
        return checked.status, checked.score

    assert verdict([3, 1.5]) == verdict([1.5, 3]) == ("failed", 1.5)
    assert verdict([3, 0]) == ("failed", 0)
    assert verdict([4, 4]) == ("passed", 4)
    assert verdict([-1, 4]) == ("ungraded", None)
    assert made.check("f = lambda x: [3][x]").score == 0


def test_partial_credit_reaches_the_page_and_a_ta_can_replace_it(lab, tmp_path, monkeypatch):
    made = lab(F, TIERS + TIERED["unit_test"], "f = lambda x: 4", points=4)
    assert gradescope_results(made.result("f = lambda x: x + 2"))["score"] == 2
    monkeypatch.chdir(write(tmp_path, {"class/zz1.py": "f = lambda x: x + 2"}))
    grader("grade", made.folder, "class")
    page = (tmp_path / "results/zz1/feedback.html").read_text("utf-8")
    assert "partly right" in page
    assert "It scores 2." in page
    assert exported_totals() == {"zz1": 2}
    import_rows("zz1,check,test_tiers,,3,Nearly")
    assert exported_totals() == {"zz1": 3}

import pytest

from tests.support.results import about, losers
from tests.support.running import grader
from tests.support.students import STYLES, script, suite_of

POINTS = {
    "hw5": {
        "1a": (8, 5),
        "1b-i": (7, 0),
        "1b-ii": (12, 2),
        "1c": (5, 5),
        "2a": (6, 5),
        "2b": (5, 0),
        "2c": (4, 4),
        "2d": (5, 0),
        "2e": (13, 0),
        "3a": (6, 4),
        "3b": (4, 0),
    },
    "hw1": {
        "1a": (10, 0),
        "1b": (15, 0),
        "1c": (10, 0),
        "1d": (10, 8),
        "2a": (10, 0),
        "2b": (10, 0),
        "2c": (4, 9),
        "3": (6, 8),
    },
}
homeworks = pytest.mark.parametrize("homework", POINTS)


@homeworks
def test_the_audit_is_clean(homework):
    output = grader("audit", homework)
    assert f"{homework} is sound" in output
    assert "catch no named mistake" not in output


@homeworks
def test_the_points_are_the_contracts(homework):
    parts = suite_of(homework).assignment.parts
    assert {p.id: (p.points, p.written.points if p.written else 0) for p in parts} == POINTS[
        homework
    ]


@homeworks
def test_every_function_has_a_named_mistake(homework):
    suite = suite_of(homework)
    assert {mistake.subject for mistake in suite.mistakes} == set(suite.functions)


@homeworks
@pytest.mark.parametrize("style", STYLES)
def test_each_style_is_a_complete_solution(grade, homework, style):
    assert grade(homework, script(homework, style)).score == 75


def test_hard_coded_predictions_lose_points(grade):
    cheat = "def gp_predict(k, x, y, t):\n    return [1, 2, 3, 2, 1, 2, 3, 2], [0] * 8"
    result = grade("hw5", script("hw5", gp_predict=cheat))
    assert (result.score, losers(result)) == (65, {"gp_predict"})


def test_a_kernel_without_the_factor_two_loses_points(grade):
    kernel = "periodic_kernel = lambda x, z, p: np.exp(-np.sin(np.pi * (x[:, None] - z) / p) ** 2)"
    result = grade("hw5", script("hw5", periodic_kernel=kernel))
    assert result.score == 70
    assert {c.mistake for c in about(result, "periodic_kernel")} == {"kernel_lacks_factor_two"}


@pytest.mark.parametrize(
    "solve",
    [
        "np.linalg.inv(K) @ b",
        "np.linalg.pinv(K) @ b",
        "np.linalg.solve(K + 1e-6 * np.eye(len(K)), b)",
        "np.linalg.solve((L := np.linalg.cholesky(K)).T, np.linalg.solve(L, b))",
    ],
)
def test_any_solver_passes_with_a_kernel_called_on_numbers(grade, solve):
    source = f"""
def gp_predict(kernel, x, y, t):
    K = np.array([[kernel(i, j).item() for j in x] for i in x])
    b = kernel(list(x), list(t))
    a = {solve}
    return np.matrix(y @ a).T, [kernel(u, u) - a[:, i] @ b[:, i] - 1e-15 for i, u in enumerate(t)]
"""
    assert losers(grade("hw5", script("hw5", gp_predict=source), "1b-ii")) == set()


@pytest.mark.parametrize("cut", ["ends[at, feature]", "ends[at + 1, feature]"])
def test_a_cut_on_a_data_value_is_right(grade, cut):
    source = script("hw5").replace("(ends[at, feature] + ends[at + 1, feature]) / 2", cut)
    assert source != script("hw5")
    assert losers(grade("hw5", source, "2e")) == set()


def test_the_global_generators_may_break_ties(grade):
    source = script("hw1").replace("i = rng.choice", "i = np.random.choice")
    assert source != script("hw1")
    assert losers(grade("hw1", source, "2b")) == set()


@pytest.mark.parametrize(
    ("answer", "status"),
    [("O(n 2^n)", "passed"), ("O(3^n)", "failed"), ("exponential", "needs_review")],
)
def test_the_examples_needed_for_parity(grade, answer, status):
    result = grade("hw1", f"SAMPLES_NEEDED = {answer!r}", "2c")
    assert next(c for c in result.checks() if c.name == "samples_needed_value").status == status
    assert result.provisional == (status == "needs_review")


_TREES = "_fit, _predict = fit_tree, predict_tree\n"
NEAR_MISSES = {
    "whole_number_predictions": (
        "hw5",
        "3a",
        _TREES + "predict_tree = lambda tree, X: np.array(_predict(tree, X)).astype(int)",
    ),
    "one_tree_in_a_global": (
        "hw5",
        "3a",
        _TREES + "last = []\nfit_tree = lambda *given: last.append(_fit(*given)) or 1\n"
        "predict_tree = lambda tree, X: _predict(last[-1], X)",
    ),
    "search_starts_from_a_loss_of_100": (
        "hw5",
        "2e",
        "_best = best_split\nbest_split = lambda *a: _best(*a) if _best(*a)[2] < 100 else None",
    ),
    "positives_repeated_three_times": (
        "hw1",
        "1d",
        "def train_cost_sensitive(learn, X, y, rng):\n"
        "    return learn(X.repeat(1 + 2 * y, axis=0), y.repeat(1 + 2 * y))",
    ),
    "rounded_gains": (
        "hw1",
        "2b",
        "def grow_tree(X, y, rng):\n"
        "    if len(set(y)) < 2:\n        return int(y[0])\n"
        "    gains = np.array([round(information_gain(x, y), 3) - (np.ptp(x) == 0) for x in X.T])\n"
        "    i = rng.choice(np.flatnonzero(gains == gains.max()))\n"
        "    return (i, *(grow_tree(X[X[:, i] == v], y[X[:, i] == v], rng) for v in (0, 1)))",
    ),
}


@pytest.mark.parametrize(("homework", "part", "code"), NEAR_MISSES.values(), ids=NEAR_MISSES)
def test_a_near_miss_loses_points(grade, homework, part, code):
    result = grade(homework, script(homework, after=code), part)
    assert {c.status for c in result.checks() if c.status != "passed"} == {"failed"}
    assert len(losers(result)) == 1

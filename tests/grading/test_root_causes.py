"""Feedback leads with the line that made the checks fail, and shows the code at fault."""

import pytest

from grader.grading.assignment_info import describe_assignment
from grader.reports.findings import findings_of, ranked, root_causes_of
from tests.support.results import about
from tests.support.students import script, suite_of

LEAF = "def leaf_value(y, w):\n    return np.dot(w, y) / np.sum(w)\n"
CUTS = "def candidate_cuts(x):\n    v = np.unique(x)\n    return (v[1:] + v[:-1]) / 2\n"
NUMPY = "import numpy as np\n"
BLANK = "def leaf_value(y, w):\n    raise NotImplementedError\n"
CAUSES = {
    "indented_import": (f"  {NUMPY}{LEAF}", "syntax error", 1),
    "no_import": (LEAF, "Add `import numpy as np`", 2),
    "misspelt_def": (NUMPY + LEAF.replace("def", "deff"), "syntax error", 2),
    "data_file": (
        NUMPY + "W = np.loadtxt('w.csv')\n" + LEAF.replace("np.sum(w)", "W"),
        "did not run",
        2,
    ),
    "leftover_raise": (NUMPY + BLANK + "    return np.dot(w, y) / np.sum(w)\n", "Delete", 3),
    "starter_below": (NUMPY + LEAF + BLANK, "replaces your `leaf_value`", 4),
}


def first_to_fix(result):
    return ranked(findings_of(result, describe_assignment(suite_of("hw5"))), result)[0]


@pytest.mark.parametrize(("source", "words", "line"), CAUSES.values(), ids=CAUSES)
def test_a_root_cause_has_its_line_and_its_cost(grade, source, words, line):
    result = grade("hw5", source, "2a")
    [group] = root_causes_of(result.checks())
    assert words in group.cause.message
    assert group.cause.location.line == line
    assert (list(group.errors), group.cost) == (["leaf_value"], "That cost 3 points.")
    assert any(group.cause.message in note.message for note in result.attention)


@pytest.mark.parametrize(
    ("source", "words"), [("\n", "is empty"), ("def other():\n    return 1", "defines none")]
)
def test_a_file_with_no_work_says_so(grade, source, words):
    result = grade("hw5", source, "2a")
    [group] = root_causes_of(result.checks())
    assert words in group.cause.message
    assert any(words in note.message for note in result.attention)


def test_errors_from_one_lost_import_fold_under_it(grade):
    result = grade("hw5", f"  {NUMPY}{LEAF}{CUTS}", "2a", "2b")
    [group] = root_causes_of(result.checks())
    assert list(group.errors) == ["leaf_value", "candidate_cuts"]
    assert first_to_fix(result).is_blank


def test_only_a_written_function_needs_a_missing_module(grade):
    source = "from helpers import *\ndef leaf_value(y, w):\n    return weighted_mean(y, w)"
    result = grade("hw5", source, "2a")
    assert "needs `helpers`" in about(result, "leaf_value")[0].message
    assert about(result, "split_loss")[0].message.startswith("Not attempted")


@pytest.mark.parametrize(
    ("body", "suspects"),
    [("tree.nothing", ["predict_tree"]), ("right(tree, -X)", ["fit_tree", "predict_tree"])],
)
def test_the_code_shown_is_where_the_failure_points(grade, body, suspects):
    source = script("hw5", after=f"right = predict_tree\ndef predict_tree(tree, X): return {body}")
    finding = first_to_fix(grade("hw5", source, "3a"))
    assert finding.suspects == suspects
    assert finding.lead.code_to_show[: len(suspects)] == suspects


def test_a_tree_that_is_wrong_on_complete_data_does_not_lead_with_holes(grade):
    source = script("hw5", after="right = predict_tree\npredict_tree = lambda t, X: right(t, -X)")
    assert first_to_fix(grade("hw5", source, "3a")).lead.name == "tree_learns_steps_example"


def test_a_builtin_that_an_import_replaced_is_named(grade):
    source = (
        "from numpy import *\n"
        + NUMPY
        + CUTS.replace(
            "    return", "    if all(value > 1e9 for value in v):\n        return []\n    return"
        )
    )
    [check, *_] = about(grade("hw5", source, "2b"), "candidate_cuts")
    assert check.hint.startswith("`from numpy import *` replaced Python's own `all`")
    assert "line 5" in check.hint
    assert check.evidence.notes == []

import numpy as np
import pytest

from grader import check, require, unit_test

X = np.array([[1.0], [2.0], [3.0], [4.0], [5.0]])
Y = np.array(["a", "b", "a", "b", "b"])


def height(node):
    return 0 if node.left is None else 1 + max(height(node.left), height(node.right))


@unit_test("gini", points=1)
@pytest.mark.parametrize(("labels", "impurity"), [("aaa", 0), ("abab", 0.5), ("abc", 2 / 3)])
def test_gini_examples(student, labels, impurity):
    assert student.gini(np.array(list(labels))) == pytest.approx(impurity)


@unit_test("Tree", points=1)
def test_fits_five_points(student):
    tree = student.Tree(depth=4)
    tree.fit(X, y=Y)
    assert isinstance(tree, student.Tree)
    np.testing.assert_array_equal(tree.predict(X), Y)


@check("Tree", points=1)
def stops_at_its_depth(student, rng):
    """A tree of depth 1 has one split"""
    root = student.Tree(1).fit(X, Y).root
    require(root is not None and height(root) == 1, "It should have one split.")

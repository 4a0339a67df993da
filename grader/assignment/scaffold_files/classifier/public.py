"""Checks that students run. They cannot use the solution."""

from typing import Any

import numpy as np
import pytest

from grader import Student, expect_gradient, unit_test


def load(path: str) -> tuple[Any, Any]:
    table = np.loadtxt(path, dtype=str, delimiter=",", skiprows=1)
    return table[:, :2].astype(float), table[:, 2]


@unit_test("loss_and_gradient", points=1)
def gradient_fits_loss(student: Student, rng: np.random.Generator) -> None:
    """The gradient is that of the loss, which starts at log 3 for three classes"""
    X, y = rng.normal(size=(4, 2)).round(1), np.array([0, 1, 2, 1])
    loss, _ = student.loss_and_gradient(np.zeros((2, 3)), X, y)
    assert loss == pytest.approx(np.log(3))

    W = rng.normal(size=(2, 3)).round(1)
    _, gradient = student.loss_and_gradient(W, X, y)
    expect_gradient(gradient, lambda moved: student.loss_and_gradient(moved, X, y)[0], at=W)


@unit_test("SoftmaxClassifier", points=1)
def learns_two_points(student: Student) -> None:
    """It learns two points, and refuses to predict before that"""
    X = np.array([[0.0, 1.0], [2.0, 0.0]])
    model = student.SoftmaxClassifier(steps=100)
    with pytest.raises(ValueError):
        model.predict(X)
    assert model.fit(X, np.array(["b", "a"])) is model
    assert list(model.classes) == ["a", "b"]
    assert list(model.predict(X)) == ["b", "a"]


@unit_test("SoftmaxClassifier", points=1)
def leaves_the_data(student: Student) -> None:
    """fit leaves X as it is"""
    X, y = load("seeds.csv")
    before = X.copy()
    student.SoftmaxClassifier(steps=1).fit(X, y)
    np.testing.assert_array_equal(X, before)

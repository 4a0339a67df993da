"""Checks that only staff run. They alone can read the held-out file."""

from typing import Any

import numpy as np

from grader import PartialCredit, Student, compare, require, unit_test

from .public import load

SEED = "NEW_SEED"


@compare("loss_and_gradient", points=3, returns=("loss", "gradient"))
def loss_values(rng: np.random.Generator, size: int) -> tuple[Any, ...]:
    """The loss and its gradient are right for other data"""
    W, X = rng.normal(size=(2, 3)).round(1), rng.normal(size=(size, 2)).round(1)
    return W, X, rng.integers(3, size=size)


@unit_test("SoftmaxClassifier", points=4)
def held_out_accuracy(student: Student) -> None:
    """It classifies seeds that it has not seen"""
    X, y = load("seeds_test.csv")
    predicted = student.SoftmaxClassifier().fit(*load("seeds.csv")).predict(X)
    assert len(predicted) == len(y)
    accuracy = np.mean(np.ravel(predicted) == y)
    reason = f"The accuracy is {accuracy:.0%}. Full marks need 90%, and half need 60%."
    require(accuracy >= 0.6, reason)
    if accuracy < 0.9:
        raise PartialCredit(2, reason, broke="it fits the seeds closely")

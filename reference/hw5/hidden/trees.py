"""Hidden checks of problem 3. A tree is judged by its behaviour alone."""

from typing import Any

import numpy as np
from numpy.random import Generator

from grader import Failure, Student, check, compare, require

from ..public.trees import judge_route, learns_steps, predict, stays_in_range, steps, with_holes
from ..solution.splits import Array
from .splits import weights

TREE = ["fit_tree", "predict_tree"]


@check(TREE, points=1, patience=2)
def tree_learns_steps(student: Student, rng: Generator) -> None:
    """The tree finds the steps among irrelevant columns, and its leaves fit mixed labels"""
    learns_steps(student, rng, columns=4, depth=2)
    (X, y), (X_test, y_test) = steps(rng, 64, 2, 0.05), steps(rng, 12, 2, 0.2)
    y, y_test = (y - 13) / 4, (y_test - 13) / 4
    predictions = predict(student, student.fit_tree(X, y, 1), X_test)
    error = np.mean((predictions - y_test) ** 2)
    require(
        error < 1.5 / 16,
        "One split separates the labels -0.75 and -0.25 from 0.25 and 0.75, for a mean squared "
        f"error of 0.0625. With max_depth = 1 yours is {error:.3g}, from the predictions "
        f"{np.unique(predictions.round(3))[:4].tolist()}.",
        broke="a leaf predicts the mean of its labels",
    )


@check(TREE, points=0.5, patience=2)
def tree_respects_depth(student: Student, rng: Generator) -> None:
    """A tree of depth d keeps to the same 2^d predictions, at most, on complete data"""
    X = rng.uniform(-1, 1, (40, 2)).round(3)
    y = (10 + 3 * X[:, 0] + 2 * X[:, 1]).round(3)
    for depth in (1, 2, 3):
        tree = student.fit_tree(X, y, depth)
        predictions = predict(student, tree, X)
        distinct = 1 + np.sum(np.diff(np.sort(predictions)) > 1e-9)
        require(
            distinct <= 2**depth,
            f"With max_depth = {depth} there are {2**depth} leaves at most, "
            f"but it makes {distinct} distinct predictions.",
            broke="max_depth limits the splits on a path",
        )
    predict(student, student.fit_tree(X[:5], y[:5], 4), X)  # the rows run out before the depth
    require(
        np.allclose(predict(student, tree, X), predictions),
        "This tree's predictions changed once another tree had been fitted.",
        broke="a tree holds all that it needs",
    )


def two_steps(X: Array) -> Array:
    return np.asarray(10.0 + 4 * (X[:, 1] > 0.2) + 2 * (X[:, 3] > -0.3))


# A split search that works each cut out from scratch is slow here, and still right.
@check(TREE, points=2, patience=12)
def tree_learns_despite_holes(student: Student, rng: Generator) -> None:
    """The tree still learns when nearly every training row has a hole

    Valid strategies leave under a fifth of the variance, and the others nearly all of it.
    """
    X = rng.uniform(-1, 1, (400, 13))
    X[:3, [1, 3]] = rng.uniform(-1, -0.4, (3, 2))  # the only complete rows; all have the label 10
    y = two_steps(X)
    X[np.arange(3, 400), np.arange(3, 400) % 12] = np.nan
    X_test = rng.uniform(-1, 1, (250, 13))
    X_test = X_test[(np.abs(X_test[:, 1] - 0.2) >= 0.1) & (np.abs(X_test[:, 3] + 0.3) >= 0.1)]

    tree, y_test = student.fit_tree(X, y, 3), two_steps(X_test)
    predictions = predict(student, tree, X_test)
    unexplained = np.mean((predictions - y_test) ** 2) / y_test.var()
    if unexplained < 0.5:
        return
    broke = "values beside a hole are still used"
    if np.allclose(predictions, 10):
        broke = "rows with a hole are still used"
    elif np.ptp(predictions) > 1e-9:
        X_test[:, :12] *= -1
        if np.allclose(predict(student, tree, X_test), predictions):
            broke = "columns with a hole are still used"
    raise Failure(
        "Of 400 training rows, 397 each lack one of 13 values, and the label is two clean steps. "
        f"On complete test rows your squared error is {unexplained:.0%} of the labels' variance; "
        "it should be well under half.",
        broke=broke,
    )


@check(TREE, points=1, patience=2)
def tree_survives_holes(student: Student, rng: Generator) -> None:
    """Predictions stay in range with an empty test row, or an empty column"""
    (X, y), (X_test, _) = steps(rng, 40, 4, 0.05), steps(rng, 12, 4, 0.2)
    X_test = with_holes(rng, X_test)
    X_test[0] = np.nan
    stays_in_range(student, X, y, X_test, "the test rows")
    X = with_holes(rng, X)
    X[:, 1] = np.nan
    stays_in_range(student, X, y, X_test, "the test and training rows, and an empty column")


@compare("route", points=3, sizes=(2, 3, 4, 6, 9, 14), judge=judge_route)
def route_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """route sends known values to their side, and loses no weight"""
    cut = rng.integers(-2, 3) + 0.5
    x = cut + (rng.integers(0, 4, size) + 0.5) * (-1) ** np.arange(size)
    x[2 : 2 + size // 3] = np.nan
    return rng.permutation(x), weights(rng, size), float(cut)

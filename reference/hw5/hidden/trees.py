"""Hidden checks of problem 3. A tree is judged by its behaviour alone."""

from typing import Any

import numpy as np
from numpy.random import Generator

from grader import Failure, Student, check, compare, from_recipe, require

from ..public.trees import (
    SAME_WAY,
    judge_route,
    learns_steps,
    predict,
    require_steps,
    stays_in_range,
    steps,
    with_holes,
)
from ..solution.splits import Array
from .splits import weights

TREE = ["fit_tree", "predict_tree"]


@check(TREE, points=1, patience=2)
def tree_learns_steps(student: Student, rng: Generator) -> None:
    """The tree finds the steps among irrelevant columns, and its leaves fit mixed labels"""
    learns_steps(student, rng, columns=4, depth=2)
    learns_steps_among_ties(student, rng)
    learns_a_staircase(student, rng)
    X, y = steps(rng, 64, 2, 0.05, then="y = (y - 13) / 4")
    X_test, y_test = steps(rng, 12, 2, 0.2)
    y_test = (y_test - 13) / 4
    predictions = predict(student, student.fit_tree(X, y, 1), X_test)
    error = np.mean((predictions - y_test) ** 2)
    require(
        error < 1.5 / 16,
        "One split separates the labels -0.75 and -0.25 from 0.25 and 0.75, for a mean squared "
        f"error of 0.0625. With max_depth = 1 yours is {error:.3g}, from the predictions "
        f"{np.unique(predictions.round(3))[:4].tolist()}.",
        broke="a leaf predicts the mean of its labels",
        hint=SAME_WAY,
    )


def fitted_to_distinct_rows(
    student: Student, rng: Generator, recipe: str
) -> tuple[Array, Array, Array]:
    """What a tree of depth 2 predicts for each distinct training row, those rows, their labels."""
    X, y = from_recipe(rng, "X y", recipe)
    rows, first = np.unique(X, axis=0, return_index=True)
    return predict(student, student.fit_tree(X, y, 2), rows), rows, y[first]


def learns_steps_among_ties(student: Student, rng: Generator) -> None:
    """Few distinct values, with a cut at 0 and a leaf of 0."""
    recipe = """
        X = rng.permutation([[a, b] for a in (-2.0, -1, 1, 2) for b in (0, 1, 2, 3)] * 3)
        y = 4.0 * (X[:, 0] > 0) - 2 * (X[:, 1] > 1)
    """
    require_steps(*fitted_to_distinct_rows(student, rng, recipe), depth=2)


def learns_a_staircase(student: Student, rng: Generator) -> None:
    """Both levels of the tree must split on the same column."""
    recipe = """
        X = rng.permutation([[a, b] for a in (1.0, 2, 3, 4) for b in (0, 1)] * 6)
        y = 2 * X[:, 0]
    """
    predictions, _, labels = fitted_to_distinct_rows(student, rng, recipe)
    require(
        np.abs(predictions - labels).max() < 0.5,
        "The label rises in four equal steps along one column, which fits in a tree of depth 2. "
        f"Yet it predicts {np.unique(predictions.round(3))[:4].tolist()}, not [2, 4, 6, 8].",
        broke="a column may be split twice on a path",
        hint="Print the tree that you fit for this input. Can it split on a column again below "
        "the first split on it?",
    )


def learns_beside_an_empty_column(student: Student, rng: Generator) -> None:
    X, y = steps(rng, 64, 2, 0.05, then="X = np.c_[np.full(64, np.nan), X]")
    X_test, y_test = steps(rng, 12, 2, 0.2, then="X = np.c_[np.full(12, np.nan), X]")
    predictions = predict(student, student.fit_tree(X, y, 3), X_test)
    unexplained = np.mean((predictions - y_test) ** 2) / y_test.var()
    require(
        unexplained < 0.5,
        "The first column is empty, and the label is two clean steps in the others. Your squared "
        f"error is {unexplained:.0%} of the labels' variance; it should be well under half.",
        broke="the columns beside an empty one are still used",
        hint="Print the tree that you fit for this input. Does it split on the other columns, "
        "and do `fit_tree` and `predict_tree` number them alike?",
    )


def require_few_leaves(predictions: Array, depth: int) -> None:
    distinct = 1 + np.sum(np.diff(np.sort(predictions)) > 1e-9)
    require(
        distinct <= 2**depth,
        f"With max_depth = {depth} it may make {2**depth} distinct predictions at most, "
        f"but it makes {distinct}.",
        broke="max_depth limits the splits on a path",
    )


@check(TREE, points=0.5, patience=2)
def tree_respects_depth(student: Student, rng: Generator) -> None:
    """A tree of depth d keeps to the same 2^d predictions, at most, on complete data"""
    X, y = from_recipe(rng, "X y", "X = rng.uniform(-1, 1, (40, 2))\ny = 10 + X @ [3, 2]")
    for depth in (1, 2, 3):
        tree = student.fit_tree(X, y, depth)
        predictions = predict(student, tree, X)
        require_few_leaves(predictions, depth)
    predict(student, student.fit_tree(X[:5], y[:5], 4), X)  # the rows run out before the depth
    require(
        np.allclose(predict(student, tree, X), predictions),
        "This tree's predictions changed once another tree had been fitted.",
        broke="a tree holds all that it needs",
        hint="Does `fit_tree` keep anything in a global, a class attribute or a default argument?",
    )


# The first three are the only complete rows, and all have the label 10.
NEARLY_ALL_WITH_HOLES = """
    X = rng.uniform(-1, 1, (400, 13))
    X[:3, [1, 3]] = rng.uniform(-1, -0.4, (3, 2))
    y = 10.0 + 4 * (X[:, 1] > 0.2) + 2 * (X[:, 3] > -0.3)
    X[np.arange(3, 400), np.arange(3, 400) % 12] = np.nan
    X_test = rng.uniform(-1, 1, (250, 13))
    X_test = X_test[(abs(X_test[:, 1] - 0.2) >= 0.1) & (abs(X_test[:, 3] + 0.3) >= 0.1)]
    y_test = 10.0 + 4 * (X_test[:, 1] > 0.2) + 2 * (X_test[:, 3] > -0.3)
"""


# A split search that works each cut out from scratch is slow here, and still right.
@check(TREE, points=2, patience=12)
def tree_learns_despite_holes(student: Student, rng: Generator) -> None:
    """The tree still learns when nearly every training row has a hole

    Valid strategies leave under a fifth of the variance, and the others nearly all of it.
    """
    X, y, X_test, y_test = from_recipe(rng, "X y X_test y_test", NEARLY_ALL_WITH_HOLES)
    tree = student.fit_tree(X, y, 3)
    predictions = predict(student, tree, X_test)
    unexplained = np.mean((predictions - y_test) ** 2) / y_test.var()
    if unexplained < 0.5:
        learns_beside_an_empty_column(student, rng)
        return
    broke = "values beside a hole are still used"
    if np.allclose(predictions, 10):
        broke = "rows with a hole are still used"
    elif np.ptp(predictions) > 1e-9:
        mirrored = np.c_[-X_test[:, :12], X_test[:, 12]]
        if np.allclose(predict(student, tree, mirrored), predictions):
            broke = "columns with a hole are still used"
        predict(student, tree, X_test)  # feedback shows the last call
    raise Failure(
        "Of 400 training rows, 397 each lack one of 13 values, and the label is two clean steps. "
        f"On complete test rows your squared error is {unexplained:.0%} of the labels' variance; "
        "it should be well under half.",
        broke=broke,
        hint="Print the tree that you fit for this input. Which columns does it split on, and "
        "what becomes of a row that lacks that column's value?",
    )


def noisy_table(rng: Generator, size: int) -> tuple[Any, ...]:
    """From ten rows on it has holes, and is deep enough for them to leave nodes all but empty."""
    X = np.array([rng.choice(200, size, replace=False) for _ in range(2 + size % 2)]).T / 100 - 1
    y = (10 + 2 * X[:, 0] + rng.normal(size=size)).round(1)
    if size < 10:
        return X, y, 2
    X[1:] = np.where(rng.random(X[1:].shape) < 0.3, np.nan, X[1:])
    return X, y, 5


@check(TREE, points=1, patience=2, given=noisy_table, sizes=(4, 5, 6, 10, 11, 16, 25))
def tree_survives_holes(student: Student, rng: Generator, X: Array, y: Array, depth: int) -> None:
    """Predictions stay in range on noisy, small and awkward tables, with holes or without"""
    tree = student.fit_tree(X, y, depth)
    columns = X.shape[1]
    if np.isnan(X).any():
        what = "holes in the training and test rows"
    else:
        require_few_leaves(stays_in_range(student, tree, y, X, "complete rows"), depth)
        what = "holes in the test rows"
    far = np.full((2, columns), [[-99.0], [99]])
    X_test = np.vstack([X[:6], with_holes(rng, rng.uniform(-1, 1, (4, columns)).round(1)), far])
    stays_in_range(student, tree, y, X_test, what if np.isnan(X_test).any() else "complete rows")
    stays_in_range(student, tree, y, np.full((1, columns), np.nan), what)


@compare("route", points=3, sizes=(2, 3, 4, 6, 9, 14), judge=judge_route)
def route_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """route sends known values to their side, and loses no weight"""
    cut = rng.integers(-2, 3) + 0.5
    x = cut + (rng.integers(0, 4, size) + 0.5) * (-1) ** np.arange(size)
    x[2 : 2 + size // 3] = np.nan
    return rng.permutation(x), weights(rng, size), float(cut)

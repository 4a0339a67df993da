"""Public checks of problems 2 and 3, and the properties that any right answer has."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from grader import Student, check, examples, expect, numbers, require, unpack

from .kernels import Examples

Array = NDArray[Any]
SPLIT = ("feature", "cut", "loss")


def vector(*values: float) -> Array:
    return np.array(values, dtype=float)


@examples("leaf_value", points=1)
def leaf_value_examples() -> Examples:
    """leaf_value gives the worked examples"""
    yield (vector(2, 6), vector(3, 1)), 3
    yield (vector(1, 4, -2), vector(0.1, 0.3, 0.1)), 2.2


@examples("split_loss", points=1)
def split_loss_examples() -> Examples:
    """split_loss gives the worked examples"""
    yield (vector(2, 1, 3), vector(0, 4, 1), vector(0.2, 0.5, 0.3), 1.5), 0.12
    yield (vector(4, 1, 3, 2), vector(7, 0, 0, 3), vector(0.4, 0.1, 0.3, 0.2), 2.5), 9


@examples("candidate_cuts", points=1)
def candidate_cuts_examples() -> Examples:
    """candidate_cuts gives the worked examples"""
    yield (vector(4, 1, 2),), [1.5, 3]
    yield (vector(5, 0, 5, -2, 0, 6),), [-1, 2.5, 5.5]


@examples("loss_from_sums", points=1)
def loss_from_sums_examples() -> Examples:
    """loss_from_sums gives the worked examples"""
    yield ((0.5, 2.0, 8.0), (0.5, 0.3, 0.3)), 0.12
    yield ((0.3, 0.6, 1.8), (0.7, 2.8, 19.6)), 9


@examples("move_point", points=1, returns=("left", "right"))
def move_point_examples() -> Examples:
    """move_point gives the worked example"""
    yield ((0.1, 0.2, 0.4), (0.9, 3.4, 21.4), 0.2, 3.0), ([0.3, 0.8, 2.2], [0.7, 2.8, 19.6])


@examples("split_losses", points=1)
def split_losses_examples() -> Examples:
    """split_losses gives the worked examples"""
    yield (vector(4, 0, 1), vector(0.5, 0.2, 0.3)), [0.12, 16 / 7]
    yield (vector(0, 3, 0, 7), vector(0.1, 0.2, 0.3, 0.4)), [77 / 9, 9, 1.2]


def unexplained(y: Array, w: Array, groups: Array) -> float:
    """The loss of a partition, from the differences between the labels within each group."""
    same = groups[:, None] == groups
    pairs = np.outer(w, w) * np.subtract.outer(y, y) ** 2 * same
    return float(np.sum(pairs / (same @ w)) / 2)


def judge_split(
    value: Any, expected: tuple[int, float, float], X: Array, y: Array, w: Array
) -> None:
    """Any cut that gives a best partition is right, read as < or as <=."""
    items = zip(unpack(value, SPLIT), SPLIT, strict=True)
    feature, cut, loss = (float(numbers(item, (), f"`{name}`")) for item, name in items)
    require(
        feature in range(X.shape[1]),
        f"`feature` is {feature:g}, but should be a column's number, from 0 to {X.shape[1] - 1}.",
    )
    x, least = X[:, int(feature)], expected[2]
    partitions = [left for left in (x < cut, x <= cut) if left.any() and not left.all()]
    require(partitions, f"Cutting feature {feature:g} at {cut:g} leaves one side empty.")
    reached = min(unexplained(y, w, left) for left in partitions)
    require(
        reached <= least + 1e-8 * max(1, least),
        f"Cutting feature {feature:g} at {cut:g} has a loss of {reached:.6g}; "
        f"the least is {least:.6g}.",
    )
    expect(loss, least, "`loss`")


@examples("best_split", points=1, judge=judge_split)
def best_split_examples() -> Examples:
    """best_split finds the least loss on the worked examples"""
    yield (vector(2, 1, 3)[:, None], vector(0, 4, 1), vector(0.2, 0.5, 0.3)), (0, 1.5, 0.12)
    X = np.array([[1.0, 3], [3, 1], [4, 2], [2, 4]])
    yield (X, vector(0, 3, 0, 7), vector(0.1, 0.2, 0.3, 0.4)), (1, 3.5, 1.2)


def steps(rng: np.random.Generator, rows: int, columns: int, gap: float) -> tuple[Array, Array]:
    """Labels 10, 12, 14 and 16, in equal numbers, set by steps at 0.2 and -0.3 in two columns.

    No split separates them better than the true ones, so every greedy tree of depth 2 finds those.
    """
    X = rng.uniform(-1, 1, (rows, columns))
    high, low = np.arange(rows) % 2, np.arange(rows) // 2 % 2
    distance = rng.uniform(gap, 0.7, (2, rows))
    distance[:, :4] = gap  # so that a cut on a data value lies this close to the step too
    X[:, -1] = 0.2 + (2 * high - 1) * distance[0]
    X[:, 0] = -0.3 + (2 * low - 1) * distance[1]
    order = rng.permutation(rows)
    return X[order].round(3), (10.0 + 4 * high + 2 * low)[order]


def predict(student: Student, tree: Any, X: Array) -> Array:
    return numbers(student.predict_tree(tree, X), (len(X),), "the prediction")


def learns_steps(student: Student, rng: np.random.Generator, columns: int, depth: int) -> None:
    """A noise column would have to sort 16 labels from 16 others: less than 1 in 10 million."""
    X_test, y_test = steps(rng, 12, columns, gap=0.2)
    X, y = steps(rng, 64, columns, 0.05)
    X, y = np.vstack([np.ones(columns), X]), np.append(16.0, y)  # the largest row comes first
    predictions = predict(student, student.fit_tree(X, y, depth), X_test)
    require(
        np.ptp(predictions) > 1e-9,
        f"The labels step from 10 to 16, yet every prediction is {predictions[0]:.4g}.",
        broke="predictions depend on the features",
    )
    worst = np.abs(predictions - y_test).argmax()
    require(
        np.mean((predictions - y_test) ** 2) < 0.05 * y_test.var(),
        f"Two steps, with no noise, fit in a tree of depth {depth}. Yet for the row "
        f"{X_test[worst].tolist()} it predicts {predictions[worst]:.4g}, not {y_test[worst]:g}.",
        broke="steps are learnt from complete data",
    )


def with_holes(rng: np.random.Generator, X: Array) -> Array:
    return np.where(rng.random(X.shape) < 0.15, np.nan, X)


def stays_in_range(student: Student, X: Array, y: Array, X_test: Array, where: str) -> None:
    tree = student.fit_tree(X, y, 3)
    broke = f"holes in {where} give finite predictions"
    predictions = numbers(
        student.predict_tree(tree, X_test), (len(X_test),), "the prediction", broke=broke
    )
    outside = predictions[(predictions < y.min() - 1e-7) | (predictions > y.max() + 1e-7)]
    require(
        outside.size == 0,
        f"With holes in {where}, it predicts {outside[:1].sum():.4g}, "
        f"though the labels lie between {y.min():g} and {y.max():g}.",
        broke="predictions stay within the labels' range",
    )


@check(["fit_tree", "predict_tree"], points=1)
def tree_learns_steps_example(student: Student, rng: np.random.Generator) -> None:
    """The tree learns two steps from complete data"""
    learns_steps(student, rng, columns=2, depth=2)


@check(["fit_tree", "predict_tree"], points=0.5)
def tree_survives_holes_example(student: Student, rng: np.random.Generator) -> None:
    """With holes in the data, predictions stay within the labels' range"""
    (X, y), (X_test, _) = steps(rng, 32, 3, 0.05), steps(rng, 12, 3, 0.2)
    stays_in_range(student, X, y, with_holes(rng, X_test), "the test rows")
    stays_in_range(student, with_holes(rng, X), y, X_test, "the training rows")


def judge_route(value: Any, expected: object, x: Array, w: Array, cut: float) -> None:
    names = ("w_left", "w_right")
    items = zip(unpack(value, names), names, strict=True)
    left, right = (numbers(item, w.shape, f"`{name}`") for item, name in items)
    wrong_side = np.abs(np.where(x < cut, right, left)) * ~np.isnan(x)
    for excess, problem, broke in (
        (wrong_side, "is known, so one side should get it all", "known values go to their side"),
        (-np.minimum(left, right), "gets a negative share", "no share is negative"),
        (np.abs(left + right - w), "has shares that do not add up", "no weight is lost or gained"),
    ):
        at = excess.argmax()
        require(
            excess[at] <= 1e-8,
            f"Point {at}, with x = {x[at]:g} and weight {w[at]:g}, {problem}: "
            f"{left[at]:.6g} goes left and {right[at]:.6g} right.",
            broke=broke,
        )


@examples("route", points=1, judge=judge_route)
def route_examples() -> Examples:
    """route passes on all the weight of the worked example"""
    yield (vector(3, np.nan, 1), vector(0.2, 0.5, 0.3), 2.0), None

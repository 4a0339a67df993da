"""Public checks of problems 2 and 3, and the properties that any right answer has."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from grader import (
    Failure,
    Student,
    check,
    examples,
    expect,
    from_recipe,
    growth_warning,
    numbers,
    require,
    unpack,
)

from .kernels import Examples

Array = NDArray[Any]
SPLIT = ("feature", "cut", "loss")
SAME_WAY = (
    "Print the tree that you fit for this input. If its cuts or leaves are off, look at "
    "`fit_tree`. If not, does `predict_tree` send each row the way that `fit_tree` did?"
)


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


def long_scan(rng: np.random.Generator, size: int) -> tuple[Array, ...]:
    recipe = f"""
        y = rng.normal(size={size}) + np.linspace(-2, 2, {size})
        w = rng.uniform(0.5, 1.5, {size})
        w /= w.sum()
    """
    return tuple(from_recipe(rng, "y w", recipe))


SLOW_SCAN = growth_warning("split_losses", long_scan)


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
        hint="Return `(feature, cut, loss)` in that order, and count the features from 0.",
    )
    x, least = X[:, int(feature)], round(expected[2], 12) + 0.0  # and never -5e-16
    partitions = [left for left in (x < cut, x <= cut) if left.any() and not left.all()]
    require(
        partitions,
        f"Cutting feature {feature:g} at {cut:g} leaves one side empty.",
        hint="`cut` is a threshold on that feature's values, with some of them on each side.",
    )
    reached = min(unexplained(y, w, left) for left in partitions)
    require(
        reached <= least + 1e-8 * max(1, least),
        f"Cutting feature {feature:g} at {cut:g} has a loss of {reached:.6g}; "
        f"the least is {least:.6g}.",
        hint=(
            "Here your `loss` is the least, but your `feature` and `cut` do not give it. "
            "Do all three come from the same split?"
            if np.isclose(loss, least)
            else "Print each split that you try for this input, with its loss. Is the best one "
            "missing, wrongly scored, or passed over?"
        ),
    )
    try:
        expect(loss, least, "`loss`")
    except Failure as failure:
        failure.hint = (
            "Here your split is a best one, but the `loss` that you return is not its loss."
        )
        raise


@examples("best_split", points=1, judge=judge_split)
def best_split_examples() -> Examples:
    """best_split finds the least loss on the worked examples"""
    yield (vector(2, 1, 3)[:, None], vector(0, 4, 1), vector(0.2, 0.5, 0.3)), (0, 1.5, 0.12)
    X = np.array([[1.0, 3], [3, 1], [4, 2], [2, 4]])
    yield (X, vector(0, 3, 0, 7), vector(0.1, 0.2, 0.3, 0.4)), (1, 3.5, 1.2)


def steps(
    rng: np.random.Generator, rows: int, columns: int, gap: float, then: str = ""
) -> list[Array]:
    """Labels 10, 12, 14 and 16, in equal numbers, set by steps at 0.2 and -0.3 in two columns.

    No split separates them better than the true ones, so every greedy tree of depth 2 finds those.
    Four rows lie just `gap` from the steps, so that a cut on a data value is that close too.
    `then` is a line of code that may change `X` and `y`.
    """
    recipe = f"""
        high, low = np.divmod(np.arange({rows}) % 4, 2)
        away = np.c_[np.full((2, 4), {gap}), rng.uniform({gap}, 0.7, (2, {rows - 4}))]
        X = rng.uniform(-1, 1, ({rows}, {columns}))
        X[:, -1], X[:, 0] = 0.2 + (2 * high - 1) * away[0], -0.3 + (2 * low - 1) * away[1]
        order = rng.permutation({rows})
        X, y = X[order].round(3), (10.0 + 4 * high + 2 * low)[order]
        {then}
    """
    return from_recipe(rng, "X y", recipe.rstrip())


def predict(student: Student, tree: Any, X: Array) -> Array:
    return numbers(student.predict_tree(tree, X), (len(X),), "the prediction")


def learns_steps(student: Student, rng: np.random.Generator, columns: int, depth: int) -> None:
    """A noise column would have to sort 16 labels from 16 others: less than 1 in 10 million."""
    X_test, y_test = steps(rng, 12, columns, gap=0.2)
    largest_row_first = f"X, y = np.vstack([np.ones({columns}), X]), np.append(16.0, y)"
    X, y = steps(rng, 64, columns, 0.05, then=largest_row_first)
    require_steps(predict(student, student.fit_tree(X, y, depth), X_test), X_test, y_test, depth)


def require_steps(predictions: Array, X_test: Array, y_test: Array, depth: int) -> None:
    require(
        np.ptp(predictions) > 1e-9,
        f"The labels step from {y_test.min():g} to {y_test.max():g}, "
        f"yet every prediction is {predictions[0]:.4g}.",
        broke="predictions depend on the features",
    )
    worst = np.abs(predictions - y_test).argmax()
    require(
        np.mean((predictions - y_test) ** 2) < 0.05 * y_test.var(),
        f"Two steps, with no noise, fit in a tree of depth {depth}. Yet for the row "
        f"{X_test[worst].tolist()} it predicts {predictions[worst]:.4g}, not {y_test[worst]:g}.",
        broke="steps are learnt from complete data",
        hint=SAME_WAY,
    )


def with_holes(rng: np.random.Generator, X: Array) -> Array:
    return np.where(rng.random(X.shape) < 0.15, np.nan, X)


def stays_in_range(student: Student, tree: Any, y: Array, X_test: Array, what: str) -> Array:
    """The predictions, once they have proved finite and in range. `what` describes the data."""
    returned, broke = student.predict_tree(tree, X_test), f"{what} give finite predictions"
    predictions = numbers(returned, (len(X_test),), "the prediction", broke=broke)
    outside = predictions[(predictions < y.min() - 1e-6) | (predictions > y.max() + 1e-6)]
    require(
        outside.size == 0,
        f"With {what}, it predicts {outside[:1].sum():.4g}, "
        f"though the labels lie between {y.min():g} and {y.max():g}.",
        broke="predictions stay within the labels' range",
        hint="A mean of labels cannot leave their range. Where does that number come from: a leaf "
        "that no training row reached, a default, or shares that do not sum to 1?",
    )
    return predictions


@check(["fit_tree", "predict_tree"], points=1)
def tree_learns_steps_example(student: Student, rng: np.random.Generator) -> None:
    """The tree learns two steps from complete data"""
    learns_steps(student, rng, columns=2, depth=2)


@check(["fit_tree", "predict_tree"], points=0.5)
def tree_survives_holes_example(student: Student, rng: np.random.Generator) -> None:
    """With holes in the data, predictions stay within the labels' range"""
    (X, y), (X_test, _) = steps(rng, 32, 3, 0.05), steps(rng, 12, 3, 0.2)
    tree = student.fit_tree(X, y, 3)
    stays_in_range(student, tree, y, with_holes(rng, X_test), "holes in the test rows")
    X, y = steps(rng, 32, 3, 0.05, then="X[rng.random(X.shape) < 0.15] = np.nan")
    stays_in_range(student, student.fit_tree(X, y, 3), y, X_test, "holes in the training rows")


def judge_route(value: Any, expected: object, x: Array, w: Array, cut: float) -> None:
    names = ("w_left", "w_right")
    items = zip(unpack(value, names), names, strict=True)
    left, right = (numbers(item, w.shape, f"`{name}`") for item, name in items)
    wrong_side = np.abs(np.where(x < cut, right, left)) * ~np.isnan(x)
    for excess, problem, broke, hint in (
        (
            wrong_side,
            "is known, so one side should get it all",
            "known values go to their side",
            "A known value's own side gets all its weight, and the other 0. Left is `x < cut`.",
        ),
        (
            -np.minimum(left, right),
            "gets a negative share",
            "no share is negative",
            "Is the share that you send to each side always between 0 and 1?",
        ),
        (
            np.abs(left + right - w),
            "has shares that do not add up",
            "no weight is lost or gained",
            "For each point, `w_left + w_right` must be `w`. Work both out for that point.",
        ),
    ):
        at = excess.argmax()
        require(
            excess[at] <= 1e-8,
            f"Point {at}, with x = {x[at]:g} and weight {w[at]:g}, {problem}: "
            f"{left[at]:.6g} goes left and {right[at]:.6g} right.",
            broke=broke,
            hint=hint,
        )


@examples("route", points=1, judge=judge_route)
def route_examples() -> Examples:
    """route passes on all the weight of the worked example"""
    yield (vector(3, np.nan, 1), vector(0.2, 0.5, 0.3), 2.0), None

"""Named mistakes in problem 3."""

from typing import Any

import numpy as np

from grader import mistake

from ..solution.missing_data import Tree, fit_tree, predict_tree
from ..solution.splits import Array


@mistake(
    "fit_tree",
    "Your tree predicts one value for every row, even on complete data. Does it ever split?",
    breaks="predictions depend on the features",
)
def predicts_the_mean(X: Array, y: Array, max_depth: int) -> Any:
    return fit_tree(X, y, 0 * max_depth)


@mistake(
    "fit_tree",
    "Your tree grows deeper than it may. `max_depth` counts splits, so depth 1 has two leaves.",
    breaks="max_depth limits the splits on a path",
)
def one_level_too_deep(X: Array, y: Array, max_depth: int) -> Any:
    return fit_tree(X, y, max_depth + 1)


@mistake(
    "fit_tree",
    "Your predictions are those of a tree trained on the complete rows alone. "
    "A row with one hole still has all its other values.",
    breaks="rows with a hole are still used",
)
def drops_incomplete_rows(X: Array, y: Array, max_depth: int) -> Any:
    complete = ~np.isnan(X).any(axis=1)
    return fit_tree(X[complete], y[complete], max_depth if complete.any() else 0)


@mistake(
    "fit_tree",
    "Your tree never splits on a column that has a hole. Most of such a column is still there.",
    breaks="columns with a hole are still used",
)
def drops_incomplete_columns(X: Array, y: Array, max_depth: int) -> Any:
    return fit_tree(np.where(np.isnan(X).any(axis=0), 0.0, X), y, max_depth)


@mistake(
    "predict_tree",
    "Trained on complete data, your tree gives no number for a test row with a hole. "
    "Which way should that row go?",
    breaks="holes in the test rows give finite predictions",
)
def no_prediction_for_holes(tree: Tree, X: Array) -> Any:
    return np.where(np.isnan(X).any(axis=1), np.nan, predict_tree(tree, X))


@mistake(
    "route", "A missing value's weight goes to neither side. Every comparison with NaN is false."
)
def missing_weight_lost(x: Array, w: Array, cut: float) -> Any:
    return w * (x < cut), w * (x > cut)


@mistake("route", "A missing value goes to both sides with its full weight, and so counts twice.")
def missing_weight_doubled(x: Array, w: Array, cut: float) -> Any:
    return w * ~(x > cut), w * ~(x < cut)


@mistake(
    "route", "Each side gets a quarter of a missing value's weight. Is the half applied twice?"
)
def share_applied_twice(x: Array, w: Array, cut: float) -> Any:
    share = np.where(np.isnan(x), 0.5, x < cut)
    return w * share * share, w * (1 - share) * (1 - share)

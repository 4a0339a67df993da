"""Named mistakes in problem 1."""

from typing import Any

import numpy as np
from numpy.random import Generator

from grader import mistake

from ..solution.asymmetric import Array, Learner, asymmetric_loss, cost, resample, reweight


@mistake(
    "cost",
    "numpy refuses to raise an integer to a negative integer power. Make the base a float: `10.0`.",
)
def integer_power(y: Array) -> Any:
    return 10 ** (y - 1)


@mistake("cost", "Your costs are the wrong way round. A false negative is an error on which label?")
def costs_swapped(y: Array) -> Any:
    return np.where(y == 1, 0.1, 1.0)


@mistake("cost", "Your costs are 10 and 1. The ratio is right, but a false negative costs 1.")
def costs_ten_times_too_large(y: Array) -> Any:
    return 10.0**y


@mistake("asymmetric_loss", "Your results are the plain error rate. Where do the costs come in?")
def loss_without_costs(p: Array, y: Array, pred: Array) -> Any:
    return np.sum(p * (pred != y))


@mistake(
    "asymmetric_loss",
    "Your results take the cost of the prediction. Which label does $c$ depend on?",
)
def cost_of_the_prediction(p: Array, y: Array, pred: Array) -> Any:
    return np.sum(p * cost(pred) * (pred != y))


@mistake(
    "asymmetric_loss", "Your results treat all rows as equally likely. Where does `p` come in?"
)
def loss_ignores_probabilities(p: Array, y: Array, pred: Array) -> Any:
    return np.mean(cost(y) * (pred != y))


@mistake("reweight", "Your `p_new` is $p \\cdot c(y)$. Does that sum to 1?")
def weights_not_normalised(p: Array, y: Array) -> Any:
    return p * cost(y), np.sum(p * cost(y))


@mistake("reweight", "Your `W` is the sum of the costs alone. Does `p_new` then sum to 1?")
def constant_ignores_probabilities(p: Array, y: Array) -> Any:
    return p * cost(y) / cost(y).sum(), cost(y).sum()


@mistake(
    "reweighted_error",
    "Your results are the loss under $D$. Do its weights sum to 1, as those of $D'$ do?",
)
def error_not_divided_by_w(p: Array, y: Array, pred: Array) -> Any:
    return asymmetric_loss(p, y, pred)


@mistake(
    "reweighted_error",
    "Your results apply the costs twice. $D'$ has them built in, so its error is a plain one.",
)
def costs_applied_twice(p: Array, y: Array, pred: Array) -> Any:
    return asymmetric_loss(reweight(p, y)[0], y, pred)


@mistake(
    "resample",
    "Your sample has the same shares as the input. Is a positive likelier to be drawn, "
    "and may it be drawn again?",
    breaks="the shares change",
)
def resample_ignores_costs(X: Array, y: Array, rng: Generator) -> Any:
    drawn = rng.integers(len(y), size=len(y))
    return X[drawn], y[drawn]


@mistake(
    "resample",
    "Your sample favours the negatives. Which error costs more?",
    breaks="positives gain weight",
)
def resample_favours_negatives(X: Array, y: Array, rng: Generator) -> Any:
    kept = rng.random(len(y)) < cost(1 - y)
    return X[kept], y[kept]


@mistake(
    "resample",
    "Your sample has as many positives as negatives. $D'$ follows the costs, however rare a "
    "label is. (Drawing without replacement can also even them out.)",
    breaks="the shares follow the costs",
)
def resample_balances_classes(X: Array, y: Array, rng: Generator) -> Any:
    drawn = np.concatenate([rng.choice(np.flatnonzero(y == label), len(y)) for label in (0, 1)])
    return X[drawn], y[drawn]


@mistake(
    "resample",
    "Rows and labels have come apart. Do you pick both with the very same indices?",
    breaks="labels stay with their rows",
)
def labels_drawn_separately(X: Array, y: Array, rng: Generator) -> Any:
    X_new, y_new = resample(X, y, rng)
    return X_new, rng.permutation(y_new)


@mistake(
    "train_cost_sensitive",
    "Your classifier is the one with the least plain error on $D$. Which sample does `learn` get?",
    breaks="the costs change the classifier",
)
def learns_on_the_original_sample(learn: Learner, X: Array, y: Array, rng: Generator) -> Any:
    return learn(X, y)


@mistake(
    "train_cost_sensitive",
    "Your classifier does not come from the black box. Change what `learn` sees, and use "
    "what it returns.",
    breaks="the answer comes from the black box",
)
def bypasses_the_black_box(learn: Learner, X: Array, y: Array, rng: Generator) -> Any:
    learn(X, y)
    return lambda rows: [y[(row == X).all(axis=1)].mean() > 1 / 11 for row in rows]

"""The values on the way to each right result, for wrong ones that have no better hint."""

from itertools import product
from typing import Any

import numpy as np

from grader import worked_steps

from ..solution.asymmetric import Array, cost, reweight
from ..solution.parity import Tree, classify, entropy


@worked_steps("asymmetric_loss")
def asymmetric_loss_steps(p: Array, y: Array, pred: Array) -> dict[str, Any]:
    is_wrong = np.not_equal(pred, y)
    return {
        "Which rows are misclassified": is_wrong,
        "What a mistake costs in each row": cost(y),
        "What each row adds to the loss": p * cost(y) * is_wrong,
    }


@worked_steps("reweight")
def reweight_steps(p: Array, y: Array) -> dict[str, Any]:
    return {
        "What a mistake costs in each row": cost(y),
        "The rows' new weights, before they are scaled to a sum of 1": p * cost(y),
    }


@worked_steps("reweighted_error")
def reweighted_error_steps(p: Array, y: Array, pred: Array) -> dict[str, Any]:
    p_new, _ = reweight(p, y)
    is_wrong = np.not_equal(pred, y)
    return {
        "The rows' probabilities under $D'$": p_new,
        "Which rows are misclassified": is_wrong,
        "What each row adds to the error": p_new * is_wrong,
    }


@worked_steps("entropy")
def entropy_steps(y: Array) -> dict[str, Any]:
    shares = np.bincount(y, minlength=2) / len(y)
    return {
        "The shares of zeros and of ones": shares,
        "What each adds, in bits": [-share * np.log2(share) if share else 0 for share in shares],
    }


@worked_steps("information_gain")
def information_gain_steps(x: Array, y: Array) -> dict[str, Any]:
    branches = [y[x == bit] for bit in (0, 1)]
    return {
        "The entropy of all the labels": entropy(y),
        "The shares of the rows where `x` is 0 and 1": [len(side) / len(y) for side in branches],
        "The entropy in each of those branches": [entropy(side) for side in branches],
    }


@worked_steps("true_error")
def true_error_steps(tree: Tree, n: int) -> dict[str, Any]:
    inputs = list(product((0, 1), repeat=n))
    return {
        f"The true labels of the {len(inputs)} inputs, counting up from all zeros": [
            (x[-1] + x[-2]) % 2 for x in inputs
        ],
        "The tree's answers": [classify(tree, x) for x in inputs],
    }


@worked_steps("expected_squared_loss")
def expected_squared_loss_steps(values: Array, probs: Array, guess: float) -> dict[str, Any]:
    squares = np.subtract(values, guess) ** 2
    return {"The squared errors": squares, "What each adds to the expectation": probs * squares}


@worked_steps("best_guess")
def best_guess_steps(x: Array, y: Array, p: Array, at: float) -> dict[str, Any]:
    given = x == at
    return {
        "The values of `y` in the rows where `x` equals `at`": y[given],
        "The probability of those rows together": p[given].sum(),
        "Each one's probability, given that `x` equals `at`": p[given] / p[given].sum(),
    }

"""Named mistakes in problem 3."""

from typing import Any

import numpy as np

from grader import mistake

from ..solution.squared_loss import Array


@mistake(
    "expected_squared_loss",
    "Your results treat all values as equally likely. Where does `probs` come in?",
)
def values_equally_likely(values: Array, probs: Array, guess: float) -> Any:
    return np.mean((values - guess) ** 2)


@mistake(
    "expected_squared_loss",
    "Your results square the expected error. Square first, then take the expectation.",
)
def square_of_the_expectation(values: Array, probs: Array, guess: float) -> Any:
    return (probs @ values - guess) ** 2


@mistake(
    "best_guess",
    "You weight by the joint probabilities. Do those of the rows with this `x` sum to 1?",
)
def joint_for_conditional(x: Array, y: Array, p: Array, at: float) -> Any:
    return p[x == at] @ y[x == at]


@mistake("best_guess", "Your guess is the same whatever `at` is. Which rows are still possible?")
def ignores_the_condition(x: Array, y: Array, p: Array, at: float) -> Any:
    return p @ y


@mistake(
    "best_guess",
    "Your guess treats the rows with this `x` as equally likely. Where does `p` come in?",
)
def unweighted_conditional_mean(x: Array, y: Array, p: Array, at: float) -> Any:
    return y[x == at].mean()

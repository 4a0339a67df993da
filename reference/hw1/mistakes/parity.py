"""Named mistakes in problem 2."""

from collections.abc import Callable
from itertools import product
from typing import Any

import numpy as np
from numpy.random import Generator

from grader import mistake

from ..public.parity import nodes
from ..solution.parity import Array, Tree, classify, entropy, information_gain, true_error

Gain = Callable[[Array, Array], Any]


@mistake(
    "parity_sample",
    "Your label is the parity of the first two bits. The task uses the last two.",
    breaks="the label depends on the last bits",
)
def parity_of_the_first_bits(n: int, N: int, rng: Generator) -> Any:
    X = rng.integers(2, size=(N, n))
    return X, (X[:, 0] + X[:, 1]) % 2


@mistake(
    "parity_sample",
    "Your rows depend on each other. Draw each afresh, so that repeats happen by chance.",
    breaks="rows are independent",
)
def rows_dealt_evenly(n: int, N: int, rng: Generator) -> Any:
    X = np.resize(rng.permutation(2**n), N)[:, None] >> np.arange(n) & 1
    return X, X[:, -1] ^ X[:, -2]


@mistake(
    "entropy",
    r"For pure labels you get NaN, since numpy makes $0 \cdot \log 0$ NaN. Here it counts as 0.",
)
def zero_log_zero(y: Array) -> Any:
    shares = np.array([np.mean(y), 1 - np.mean(y)])
    return -np.sum(shares * np.log2(shares))


@mistake("entropy", "Your results are in nats. Which base of logarithm gives bits?")
def natural_logarithm(y: Array) -> Any:
    return entropy(y) * np.log(2)


def branches(x: Array, y: Array) -> list[tuple[float, Array]]:
    return [(float(np.mean(x == value)), y[x == value]) for value in np.unique(x)]


@mistake(
    "information_gain",
    "You subtract the branches' entropies as they are. Should a branch of one row count as "
    "much as a large one?",
)
def branches_not_weighted(x: Array, y: Array) -> Any:
    return entropy(y) - sum(entropy(side) for _, side in branches(x, y))


@mistake(
    "information_gain",
    "Your results weight each branch by its share squared. Is the share applied twice?",
)
def branch_weight_applied_twice(x: Array, y: Array) -> Any:
    return entropy(y) - sum(share**2 * entropy(side) for share, side in branches(x, y))


@mistake(
    "information_gain",
    "Your results are the entropy that is left after the test. The gain is how much it fell.",
)
def remaining_entropy_for_gain(x: Array, y: Array) -> Any:
    return sum(share * entropy(side) for share, side in branches(x, y))


def gini_gain(x: Array, y: Array) -> Any:
    return y.var() - sum(share * side.var() for share, side in branches(x, y))


def grown(X: Array, y: Array, gain: Gain, pick: Callable[[Array], Any], least: float = -1) -> Tree:
    """`pick` chooses among the best bits, and growth stops at a gain of `least` or less."""
    usable = np.flatnonzero(np.ptp(X, axis=0))
    gains = np.array([gain(X[:, bit], y) for bit in usable])
    if np.ptp(y) == 0 or gains.max() <= least:
        return int(y.mean() > 0.5)
    bit = int(pick(usable[gains >= gains.max() - 1e-12]))
    return bit, *(
        grown(X[side], y[side], gain, pick, least) for side in (X[:, bit] == 0, X[:, bit] == 1)
    )


def follows(tree: Any, X: Array, y: Array, gain: Gain, least: float = -1) -> bool:
    """Whether `grown` could have made this tree."""
    for bit, label, rows, labels in nodes(tree, X, y):
        gains = [gain(x, labels) for x in rows.T]
        if bit is None and np.any(labels != label) and max(gains) > least:
            return False
        if bit is not None and (gains[bit] < max(gains) - 1e-9 or gains[bit] <= least):
            return False
    return True


@mistake(
    "grow_tree",
    "Your tree stops where every gain is zero. On parity that is the root: split anyway, "
    "until the labels are pure.",
    matches=lambda tree, X, y, rng: follows(tree, X, y, information_gain, least=1e-12),
)
def stops_at_zero_gain(X: Array, y: Array, rng: Generator) -> Any:
    return grown(X, y, information_gain, rng.choice, least=1e-12)


@mistake(
    "grow_tree",
    "Your tree fits the data, but it tests the bits in order. Which one gains most at each node?",
    matches=lambda tree, X, y, rng: (
        follows(tree, X, y, lambda x, y: 0)
        and all(
            bit is None or not np.ptp(rows, axis=0)[:bit].any()
            for bit, _, rows, _ in nodes(tree, X, y)
        )
    ),
)
def bits_tested_in_order(X: Array, y: Array, rng: Generator) -> Any:
    return grown(X, y, lambda x, y: 0, min)


def follows_gini_only(tree: Any, X: Array, y: Array, rng: Generator) -> bool | None:
    if not follows(tree, X, y, gini_gain):
        return False
    return None if follows(tree, X, y, information_gain) else True


@mistake(
    "grow_tree",
    "Your tests are the best by Gini impurity. This task ranks them by information gain.",
    matches=follows_gini_only,
)
def gini_for_entropy(X: Array, y: Array, rng: Generator) -> Any:
    return grown(X, y, gini_gain, rng.choice)


@mistake(
    "grow_tree",
    "Among tied bits you always take the same one, as `argmax` or a fixed seed does. Collect all "
    "the best, and let the `rng` that you are given choose.",
    breaks="ties break at random",
)
def first_of_the_tied_bits(X: Array, y: Array, rng: Generator) -> Any:
    return grown(X, y, information_gain, min)


@mistake(
    "grow_tree",
    "Ties break at random at your root, but not further down. Does each node draw again?",
    breaks="ties break at random below the root",
)
def random_at_the_root_only(X: Array, y: Array, rng: Generator) -> Any:
    pickers = iter([rng.choice])
    return grown(X, y, information_gain, lambda tied: next(pickers, min)(tied))


@mistake("true_error", "Your results are the share of inputs that the tree gets right.")
def accuracy_for_error(tree: Tree, n: int) -> Any:
    return 1 - true_error(tree, n)


@mistake(
    "true_error",
    "Your results compare with the parity of the first two bits. The task uses the last two.",
)
def error_on_the_first_bits(tree: Tree, n: int) -> Any:
    return np.mean([classify(tree, x) != x[0] ^ x[1] for x in product((0, 1), repeat=n)])

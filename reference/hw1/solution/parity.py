"""Problem 2: greedy decision trees on the parity of the last two bits."""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Tree = Any  # 0, 1, or (bit, tree if 0, tree if 1)

SAMPLES_NEEDED = "O(2^n)"
LABEL_ENTROPY = 1
TIE = 1e-12  # gains that are truly equal differ by rounding


def parity_sample(n: int, N: int, rng: np.random.Generator) -> tuple[Array, Array]:
    X = rng.integers(2, size=(N, n))
    return X, (X[:, -1] + X[:, -2]) % 2


def entropy(y: Array) -> float:
    ones = np.count_nonzero(y)
    shares = [count / len(y) for count in (ones, len(y) - ones) if count]
    return float(sum(-share * np.log2(share) for share in shares))


def information_gain(x: Array, y: Array) -> float:
    branches = (np.compress(x, y), np.compress(np.logical_not(x), y))
    return entropy(y) - sum(len(side) / len(y) * entropy(side) for side in branches if len(side))


def grow_tree(X: Array, y: Array, rng: np.random.Generator) -> Tree:
    if y.min() == y.max():
        return int(y[0])
    bits = np.flatnonzero(X.min(axis=0) != X.max(axis=0))
    gains = np.array([information_gain(X[:, bit], y) for bit in bits])
    bit = int(rng.choice(bits[gains >= gains.max() - TIE]))
    return bit, *(grow_tree(X[side], y[side], rng) for side in (X[:, bit] == 0, X[:, bit] == 1))


def classify(tree: Tree, x: Any) -> int:
    while isinstance(tree, tuple):
        bit, *children = tree
        tree = children[x[bit]]
    return int(tree)


def true_error(tree: Tree, n: int) -> float:
    wrong = [classify(tree, x) != (x[-1] + x[-2]) % 2 for x in product((0, 1), repeat=n)]
    return sum(wrong) / len(wrong)

"""Corners of problem 2."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.random import Generator

from grader import Corner, Corners

from ...solution.parity import Array, Tree, grow_tree, information_gain, true_error
from ..parity import some_bits, truth_table

PARITY_SAMPLE = Corners(
    "parity_sample",
    [
        Corner("`n` is 2", lambda n, N, rng: n == 2),
        Corner("`N` is 1", lambda n, N, rng: N == 1),
        Corner("`N` is odd", lambda n, N, rng: N % 2),
        Corner("`N` is less than `n`", lambda n, N, rng: n > N),
        Corner("`N` equals `n`", lambda n, N, rng: n == N),
        Corner("`N` exceeds the number of distinct rows", lambda n, N, rng: 2**n < N),
        Corner("`n` is above 8", lambda n, N, rng: n > 8),
    ],
)


def has_rare_class(y: Array) -> bool:
    return bool(0 < min(y.mean(), 1 - y.mean()) < 0.01)


ENTROPY = Corners(
    "entropy",
    [
        Corner("there is a single label", lambda y: len(y) == 1),
        Corner("all labels agree", lambda y: np.ptp(y) == 0),
        Corner("all labels are 0", lambda y: not y.any(), lambda rng, y: (0 * y,)),
        Corner("all labels are 1", lambda y: y.all(), lambda rng, y: (0 * y + 1,)),
        Corner("the two labels are equally common", lambda y: y.mean() == 0.5),
        Corner(
            "most labels are 1, but not all",
            lambda y: 0.5 < y.mean() < 1,
            lambda rng, y: (some_bits(rng, 7, 5),),
        ),
        Corner("one label is very rare", has_rare_class, lambda rng, y: (some_bits(rng, 125, 1),)),
    ],
)


def has_pure_branch(x: Array, y: Array) -> bool:
    return any(np.ptp(y[x == value]) == 0 for value in np.unique(x))


def independent(rng: Generator, x: Array, y: Array) -> tuple[Any, ...]:
    order = rng.permutation(9)
    return np.repeat([0, 1, 1], 3)[order], np.tile([0, 0, 1], 3)[order]


INFORMATION_GAIN = Corners(
    "information_gain",
    [
        Corner("there is a single row", lambda x, y: len(x) == 1, lambda rng, x, y: (x[:1], y[:1])),
        Corner("all labels agree", lambda x, y: np.ptp(y) == 0),
        Corner(
            "all labels are 0",
            lambda x, y: not y.any(),
            lambda rng, x, y: (some_bits(rng, 5, 2), np.zeros(5, np.int64)),
        ),
        Corner(
            "all labels are 1",
            lambda x, y: y.all(),
            lambda rng, x, y: (some_bits(rng, 5, 2), np.ones(5, np.int64)),
        ),
        Corner("`x` is constant", lambda x, y: np.ptp(x) == 0),
        Corner("`x` is all 0", lambda x, y: not x.any(), lambda rng, x, y: (0 * x, y)),
        Corner("`x` is all 1", lambda x, y: x.all(), lambda rng, x, y: (0 * x + 1, y)),
        Corner("a branch's labels all agree", has_pure_branch),
        Corner(
            "`x` decides the label",
            lambda x, y: np.ptp(x) and np.ptp(x ^ y) == 0,
            lambda rng, x, y: (1 - y, y),
        ),
        Corner(
            "`x` decides a label whose two values are not equally common",
            lambda x, y: np.ptp(x) and np.ptp(x ^ y) == 0 and y.mean() != 0.5,
            lambda rng, x, y: (some_bits(rng, 5, 2),) * 2,
        ),
        Corner(
            "a branch has a single row",
            lambda x, y: 1 in (x.sum(), len(x) - x.sum()),
            lambda rng, x, y: (some_bits(rng, len(x), len(x) - 1), y),
        ),
        Corner("the gain is 0", lambda x, y: abs(information_gain(x, y)) < 1e-12, independent),
        Corner(
            "one label is very rare",
            lambda x, y: has_rare_class(y),
            lambda rng, x, y: (some_bits(rng, 125, 90), some_bits(rng, 125, 1)),
        ),
    ],
)


def nothing_gains(X: Array, y: Array) -> bool:
    return bool(np.ptp(y)) and max(information_gain(x, y) for x in X.T) < 1e-12


def parity_beside(rng: Generator, constants: list[int]) -> tuple[Any, ...]:
    """The parity of four bits, after these constant ones. Until the last test, every bit ties."""
    X = rng.permutation(truth_table(4))
    return np.c_[np.tile(np.array(constants, np.int64), (16, 1)), X], X.sum(axis=1) % 2, rng


def with_one_positive(rng: Generator, *table: Any) -> tuple[Any, ...]:
    X = np.resize(truth_table(2)[:3], (120, 2))
    X[rng.integers(120)] = 1
    return X, X.all(axis=1).astype(np.int64), rng


def with_a_bit_for_each_row(rng: Generator, *table: Any) -> tuple[Any, ...]:
    """Each test parts one row from the rest, so the row of zeros lies 16 tests down."""
    X = rng.permutation(np.eye(17, 16, dtype=np.int64))
    return X, X.sum(axis=1), rng


def needs_a_long_path(X: Array, y: Array, rng: Generator) -> bool:
    return max(map(len, paths(grow_tree(X, y, np.random.default_rng(0))))) > 10


GROW_TREE = Corners(
    "grow_tree",
    [
        Corner("there is a single row", lambda X, y, rng: len(X) == 1),
        Corner("all labels agree", lambda X, y, rng: np.ptp(y) == 0),
        Corner(
            "all labels are 0", lambda X, y, rng: not y.any(), lambda rng, X, y, _: (X, 0 * y, rng)
        ),
        Corner(
            "all labels are 1", lambda X, y, rng: y.all(), lambda rng, X, y, _: (X, 0 * y + 1, rng)
        ),
        Corner("rows repeat", lambda X, y, rng: len(np.unique(X, axis=0)) < len(X)),
        Corner(
            "a bit is the same in all rows",
            lambda X, y, rng: 0 in np.ptp(X, axis=0),
            lambda rng, X, y, _: (np.c_[0 * y, X, 0 * y + 1], y, rng),
        ),
        Corner(
            "no bit gains at the root",
            lambda X, y, rng: nothing_gains(X, y),
            lambda rng, *table: parity_beside(rng, []),
        ),
        Corner(
            "a constant bit ties for the greatest gain",
            lambda X, y, rng: nothing_gains(X, y) and 0 in np.ptp(X, axis=0),
            lambda rng, *table: parity_beside(rng, [0, 1, 0]),
        ),
        Corner(
            "there is a single bit",
            lambda X, y, rng: X.shape[1] == 1,
            lambda rng, *table: (np.array([[1], [0], [1]]), np.array([0, 1, 0]), rng),
        ),
        Corner(
            "there are more bits than rows",
            lambda X, y, rng: X.shape[1] > len(X),
            lambda rng, *table: (np.eye(3, 5, 2, np.int64), some_bits(rng, 3, 1), rng),
        ),
        Corner("the tree must be very deep", needs_a_long_path, with_a_bit_for_each_row),
        Corner("one label is very rare", lambda X, y, rng: has_rare_class(y), with_one_positive),
    ],
)


def paths(tree: Tree) -> Iterator[list[int]]:
    """The bits that are tested on the way to each leaf."""
    if isinstance(tree, tuple):
        bit, *children = tree
        yield from ([bit, *path] for child in children for path in paths(child))
    else:
        yield []


def parity_tree(first: int, second: int, flipped: int) -> Tree:
    return first, (second, flipped, 1 - flipped), (second, 1 - flipped, flipped)


def wrong_on_one_row(n: int) -> Tree:
    """Its error is 1 in 2^n, which no sample and no rounding gives."""
    tree: Tree = (n - 2, (n - 1, 1, 1), (n - 1, 1, 0))
    for bit in reversed(range(n - 2)):
        tree = bit, tree, parity_tree(n - 2, n - 1, 0)
    return tree


TRUE_ERROR = Corners(
    "true_error",
    [
        Corner(
            "the tree is a lone leaf",
            lambda tree, n: not isinstance(tree, tuple),
            lambda rng, tree, n: (0, n),
        ),
        Corner("the tree is the leaf 1", lambda tree, n: tree == 1, lambda rng, tree, n: (1, n)),
        Corner("`n` is 2", lambda tree, n: n == 2),
        Corner("`n` is 10", lambda tree, n: n == 10),
        Corner(
            "the tree is never wrong",
            lambda tree, n: true_error(tree, n) == 0,
            lambda rng, tree, n: (parity_tree(n - 1, n - 2, 0), n),
        ),
        Corner(
            "the tree is always wrong",
            lambda tree, n: true_error(tree, n) == 1,
            lambda rng, tree, n: (parity_tree(n - 2, n - 1, 1), n),
        ),
        Corner(
            "the tree tests a bit that does not matter",
            lambda tree, n: any(bit < n - 2 for path in paths(tree) for bit in path),
            lambda rng, tree, n: ((0, parity_tree(n, n - 1, 0), 1), n + 1),
        ),
        Corner(
            "the tree tests only bits that do not matter",
            lambda tree, n: isinstance(tree, tuple) and max(map(max, paths(tree))) < n - 2,
            lambda rng, tree, n: (parity_tree(0, 1, 0), max(n, 4)),
        ),
        Corner(
            "the leaves lie at different depths",
            lambda tree, n: len(set(map(len, paths(tree)))) > 1,
        ),
        Corner(
            "a path tests every one of 10 bits",
            lambda tree, n: 10 in map(len, paths(tree)),
            lambda rng, tree, n: (wrong_on_one_row(10), 10),
        ),
    ],
)

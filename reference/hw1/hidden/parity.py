"""Hidden checks of problem 2."""

from collections import defaultdict
from itertools import product
from typing import Any

import numpy as np
from numpy.random import Generator

from grader import Failure, Student, check, compare, expect_shares, require, short_answer

from ..public.asymmetric import RISK, Array
from ..public.parity import (
    BITS_TOLERANCE,
    FAIR_BITS,
    GREATEST_GAIN,
    bits,
    drawn,
    nodes,
    require_no_training_error,
    sampled,
)
from ..solution.parity import Tree, information_gain

ANSWERS = [
    short_answer("SAMPLES_NEEDED", points=2, also=["O(n 2^n)"]),
    short_answer("LABEL_ENTROPY", points=2),
]


def truth_table(n: int) -> Array:
    return np.array(list(product((0, 1), repeat=n)))


@check("parity_sample", points=1.5)
def parity_sample_labels(student: Student, rng: Generator) -> None:
    """parity_sample has the right shapes and labels for other sizes"""
    for n, count in ((2, 1), (2, 9), (3, 7), (4, 4), (7, 3), (12, 100)):
        X = sampled(student, rng, n, count)
    require(
        np.ptp(X, axis=0).all(),
        "One bit is the same in all 100 rows.",
        broke="bits are uniform",
        hint=FAIR_BITS,
    )


@check("parity_sample", points=1.5)
def parity_sample_distribution(student: Student, rng: Generator) -> None:
    """parity_sample's rows are uniform and independent"""
    rows = drawn(student, rng, 3, 20_000)[0] @ [4, 2, 1]
    names = [f"rows equal to {row:03b}" for row in range(8)]
    shares = np.bincount(rows, minlength=8) / len(rows)
    expect_shares(
        shares,
        [1 / 8] * 8,
        names,
        draws=len(rows),
        risk=RISK,
        broke="rows are uniform",
        hint=FAIR_BITS,
    )
    repeats, independent = rows[::2] == rows[1::2], "rows are independent"
    name = ["rows that equal the row before"]
    expect_shares(repeats.mean(), 1 / 8, name, draws=len(repeats), risk=RISK, broke=independent)
    # A fair bit is 1 in exactly half of 100 rows 8% of the time, and twelve are once in 10^13.
    require(
        np.any(drawn(student, rng, 12, 100)[0].sum(axis=0) != 50),
        "Every bit is 1 in exactly half of the 100 rows, which chance hardly ever does.",
        broke="a bit's values are independent",
        hint="Draw each bit of each row by itself, and let the counts fall as they may.",
    )
    # Sixteen independent rows of four bits are all different about once in a million samples.
    samples = (drawn(student, rng, 4, 16)[0] for _ in range(2))
    require(
        any(len(np.unique(X, axis=0)) < 16 for X in samples),
        "Samples of 16 rows of 4 bits hold each row exactly once, which chance hardly ever does.",
        broke=independent,
    )


def some_bits(rng: Generator, count: int, ones: int) -> Array:
    return rng.permutation((np.arange(count) < ones).astype(np.int64))


@compare("entropy", points=2, sizes=(1, 2, 3, 4, 5, 7, 12, 25), **BITS_TOLERANCE)
def entropy_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """entropy is right for other labels, pure ones among them"""
    ones = {1: 0, 4: 4}.get(size)
    return (some_bits(rng, size, int(rng.integers(1, size)) if ones is None else ones),)


@compare("information_gain", points=2, sizes=(2, 3, 4, 5, 7, 9, 13, 25), **BITS_TOLERANCE)
def information_gain_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """information_gain is right for uneven branches, and for a constant bit"""
    ones = {2: 0, 4: 4}.get(size, size // 3)
    return some_bits(rng, size, ones), some_bits(rng, size, size // 2)


def require_greedy(tree: Any, X: Array, y: Array) -> None:
    require_no_training_error(tree, X, y)
    for bit, _, rows, labels in nodes(tree, X, y):
        if bit is not None:
            gains = [information_gain(x, labels) for x in rows.T]
            require(
                gains[bit] >= max(gains) - 1e-7,
                f"At a node that {len(rows)} rows reach, the tree tests bit {bit}, with a gain of "
                f"{gains[bit]:.4f}; bit {np.argmax(gains)} gains {max(gains):.4f}.",
                broke="each test has the greatest gain",
                hint=GREATEST_GAIN,
            )


def labelled_rows(rng: Generator, size: int) -> tuple[Any, ...]:
    """Rows that may repeat, labelled by a random function of their bits."""
    n = 2 + int(np.searchsorted([3, 9, 20], size))
    rows = rng.integers(2**n, size=size)
    return truth_table(n)[rows], some_bits(rng, 2**n, 2 ** (n - 1))[rows], rng


@check("grow_tree", points=2, given=labelled_rows, sizes=(1, 3, 5, 9, 12, 20, 24))
def grow_tree_is_greedy(student: Student, rng: Generator, X: Array, y: Array, _: Generator) -> None:
    """grow_tree fits other tables, and tests a bit of greatest gain at each node"""
    require_greedy(student.grow_tree(X, y, rng), X, y)


@check("grow_tree", points=1)
def grow_tree_uses_entropy(student: Student, rng: Generator) -> None:
    """grow_tree ranks bits by information gain, where other measures, or rounding, would differ"""
    X, y = bits("001 001 001 011 011 011 100 101 111 111"), bits("1111110011")
    require_greedy(student.grow_tree(X, y, rng), X, y)
    # Two gains differ by 0.0005. Rounding makes that a tie, which a few trees then break wrongly.
    X = bits("000 000 000 000 000 000 010 011 011 011 100 100 101 101 110 110 110 110")
    y = bits("000000011100111111")
    for _ in range(12):
        require_greedy(student.grow_tree(X, y, rng), X, y)


@check("grow_tree", points=2)
def grow_tree_breaks_ties_at_random(student: Student, rng: Generator) -> None:
    """grow_tree breaks ties at random, at every node

    On the parity of all four bits, every node above the last level has an exact tie. Even with a
    coin flipped for each tied bit in turn, 70 trees show no variety less than once in 10^8 runs.
    """
    X = truth_table(4)
    y = X.sum(axis=1) % 2
    choices: dict[bytes, set[int]] = defaultdict(set)  # by the rows that reach a node
    fixed = {16, 8, 4}  # sizes of the nodes at which no variety has shown yet
    for _ in range(70):
        tree = student.grow_tree(X, y, rng)
        require_no_training_error(tree, X, y)
        for bit, _, rows, _ in nodes(tree, X, y):
            if bit is not None and np.ptp(rows[:, bit]):
                choices[rows.tobytes()].add(bit)
                fixed -= {len(rows)} if len(choices[rows.tobytes()]) > 1 else set()
        if not fixed:
            break
    else:
        where, broke = (
            ("the root", "ties break at random")
            if 16 in fixed
            else ("nodes below the root", "ties break at random below the root")
        )
        raise Failure(f"All bits tie at {where}, yet 70 trees always chose the same.", broke=broke)

    X_twice, y_twice = bits("000 001 110 111"), bits("0011")
    trees = (student.grow_tree(X_twice, y_twice, rng) for _ in range(70))
    first, *_ = next(nodes(next(trees), X_twice, y_twice))
    require(
        any(next(nodes(tree, X_twice, y_twice))[0] != first for tree in trees),
        f"Bits 0 and 1 both gain a whole bit at the root, yet 70 trees all began with bit {first}.",
        broke="ties at a gain above 0 break at random",
        hint="Choose at random among all the bits that share the greatest gain, whatever it is.",
    )

    y = X[:, -1] ^ X[:, -2]
    roots = (next(nodes(student.grow_tree(X, y, rng), X, y))[0] for _ in range(70))
    require(
        any(root in (0, 1) for root in roots),
        "On the parity table all bits tie at the root, yet 70 trees all began with one of "
        "the two that matter.",
        broke="there is no look-ahead",
        hint="Choose among the tied bits by chance alone, and not by what later tests would gain.",
    )


def random_tree(rng: Generator, n: int, known: dict[int, int]) -> Tree:
    """Uneven, and mostly right where it has seen both bits; otherwise the error is just a half."""
    unseen = [bit for bit in (n - 2, n - 1) if bit not in known]
    if not unseen:
        return (known[n - 2] + known[n - 1] + int(rng.random() < 0.2)) % 2
    if known and rng.random() < 0.12 * len(known):
        return int(rng.integers(2))
    others = [bit for bit in range(n - 2) if bit not in known]
    bit = int(rng.choice(others if others and rng.random() < 0.4 else unseen))
    return bit, random_tree(rng, n, known | {bit: 0}), random_tree(rng, n, known | {bit: 1})


@compare("true_error", points=3, sizes=(1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 7, 10))
def true_error_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """true_error is exact for other trees, a lone leaf among them"""
    return (int(rng.integers(2)), 3) if size == 1 else (random_tree(rng, size, {}), size)

"""Public checks of problem 2, and the properties that any right answer has."""

from collections.abc import Iterator
from typing import Any

import numpy as np
from numpy.random import Generator

from grader import Student, Tolerance, check, examples, numbers, require, unpack

from .asymmetric import Array, Examples

FAIR_BITS = "Each bit must be 0 or 1 with equal chance. Print the mean of each column of `X`."
GREATEST_GAIN = (
    "Print every bit's gain at that node, from the rows that reach it alone, and the bits that "
    "you choose among. Only those with the greatest gain may be there."
)


def bits(text: str) -> Array:
    """A vector from "0110", or a table from "01 10"."""
    return np.array([list(map(int, row)) for row in text.split()]).squeeze()


def drawn(student: Student, rng: Generator, n: int, count: int) -> tuple[Array, Array]:
    """A sample of the right shapes, whatever its labels."""
    rows, labels = unpack(student.parity_sample(n, count, rng), ("X", "y"))
    X, y = numbers(rows, (count, n), "`X`"), numbers(labels, (count,), "`y`")
    require(
        np.all((X == 0) | (X == 1)),
        "`X` must hold only 0 and 1.",
        broke="the features are bits",
        hint="Print the values that you draw from. Are they just 0 and 1?",
    )
    return X.astype(int), y


def sampled(student: Student, rng: Generator, n: int, count: int) -> Array:
    """The rows of a sample, once its labels have proved right."""
    X, y = drawn(student, rng, n, count)
    at = np.argmax(y != (X[:, -1] != X[:, -2]))
    broke = "the label is the parity of the last two bits"
    if count > 30 and np.array_equal(y, X[:, 0] != X[:, 1]):
        broke = "the label depends on the last bits"
    require(
        y[at] == (X[at, -1] != X[at, -2]),
        f"The row {X[at].tolist()} has the label {y[at]:g}.",
        broke=broke,
        hint="The label is the sum of the row's last two bits, mod 2. Work yours out for that row.",
    )
    return X


@check("parity_sample", points=1)
def parity_sample_example(student: Student, rng: Generator) -> None:
    """parity_sample gives bits, labelled by the last two"""
    X = sampled(student, rng, 4, 60)
    # A fair bit is the same 60 times running once in 10^17 runs.
    require(
        np.ptp(X, axis=0).all(),
        "One bit is the same in all 60 rows.",
        broke="bits are uniform",
        hint=FAIR_BITS,
    )


BITS_TOLERANCE: dict[str, Any] = {"tolerance": Tolerance(absolute=5e-8)}  # allows log2(q + 1e-8)


@examples("entropy", points=1, **BITS_TOLERANCE)
def entropy_examples() -> Examples:
    """entropy gives the worked examples"""
    yield (bits("0100"),), 0.8112781244591328
    yield (bits("11"),), 0
    yield (bits("01101"),), 0.9709505944546686


@examples("information_gain", points=1, **BITS_TOLERANCE)
def information_gain_examples() -> Examples:
    """information_gain gives the worked examples"""
    yield (bits("0111"), bits("0011")), 0.31127812445913283
    yield (bits("111"), bits("010")), 0
    yield (bits("00011"), bits("00101")), 0.01997309402197489


def nodes(tree: Any, X: Array, y: Array) -> Iterator[tuple[int | None, int, Array, Array]]:
    """(bit, label, rows, labels) of each node that rows reach. A leaf has no bit."""
    if isinstance(tree, tuple | list | np.ndarray) and len(tree) > 1:
        test, *children = unpack(tree, ("i", "tree_if_0", "tree_if_1"), "a node")
        bit = float(numbers(test, (), "a node's `i`"))
        require(bit in range(X.shape[1]), f"A node tests bit {bit:g}, but there are {X.shape[1]}.")
        if len(y):
            yield int(bit), 0, X, y
        for value, child in enumerate(children):
            reaching = X[:, int(bit)] == value
            yield from nodes(child, X[reaching], y[reaching])
    else:
        label = float(numbers(tree, (), "a leaf"))
        require(label in (0, 1), f"A leaf is {label:g}, but must be 0 or 1.")
        if len(y):
            yield None, int(label), X, y


def require_no_training_error(tree: Any, X: Array, y: Array) -> None:
    for bit, label, rows, labels in nodes(tree, X, y):
        require(
            bit is not None or np.all(labels == label),
            f"The tree gives {label} for the training row "
            f"{rows[np.argmax(labels != label)].tolist()}.",
            broke="there is no training error",
            hint="Follow that row down your tree. Does it stop at a leaf whose labels are still "
            "mixed, or take the branch that was grown from the other rows?",
        )


@check("grow_tree", points=1)
def grow_tree_examples(student: Student, rng: Generator) -> None:
    """grow_tree fits the worked examples, and starts with the best bit"""
    X, y = bits("00 01 10 11"), bits("0110")
    require_no_training_error(student.grow_tree(X, y, rng), X, y)
    X, y = bits("000 010 101 111 110 001"), bits("010111")
    tree = student.grow_tree(X, y, rng)
    require_no_training_error(tree, X, y)
    root = next(nodes(tree, X, y))[0]
    require(
        root == 1,
        f"The root tests bit {root}, but bit 1 gains most.",
        broke="each test has the greatest gain",
        hint=GREATEST_GAIN,
    )


@examples("true_error", points=1)
def true_error_examples() -> Examples:
    """true_error gives the worked examples"""
    yield ((0, (1, 0, 1), (1, 1, 0)), 2), 0
    yield ((2, (1, 0, 1), 1), 3), 0.25
    yield ((0, (3, (2, 1, 0), 0), 1), 4), 0.625

"""Public checks of problem 1, and the properties that any right answer has."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from grader import (
    Callback,
    Plot,
    Series,
    Student,
    check,
    examples,
    expect_shares,
    numbers,
    require,
    unpack,
)

Array = NDArray[Any]
Examples = Iterator[tuple[tuple[Any, ...], Any]]
Classifier = Callable[[Any], Array]

RISK = 1e-7  # that one statistical check fails a right answer
SAMPLE_SIZE = 20_000
MAX_CALLS = 200
CELLS = ("y=0, u<½", "y=0, u>½", "y=1, u<½", "y=1, u>½")
TABLE = np.array([0.4, 0.3, 0.2, 0.1]), np.array([0, 0, 1, 1])


@examples("cost", points=1)
def cost_examples() -> Examples:
    """cost gives the worked example"""
    yield (np.array([1, 0, 0]),), [1, 0.1, 0.1]


@examples("asymmetric_loss", points=2)
def asymmetric_loss_examples() -> Examples:
    """asymmetric_loss gives the worked examples"""
    yield (*TABLE, np.array([1, 0, 0, 1])), 0.24
    yield (*TABLE, np.array([1, 1, 1, 0])), 0.17


@examples("reweight", points=2, returns=("p_new", "W"))
def reweight_examples() -> Examples:
    """reweight gives the worked examples"""
    yield (np.array([0.5, 0.5]), np.array([0, 1])), ([1 / 11, 10 / 11], 0.55)
    yield TABLE, (np.array([4, 3, 20, 10]) / 37, 0.37)


@examples("reweighted_error", points=2)
def reweighted_error_examples() -> Examples:
    """reweighted_error gives the worked examples"""
    yield (*TABLE, np.array([1, 0, 0, 1])), 24 / 37
    yield (*TABLE, np.array([1, 1, 1, 0])), 17 / 37


def cell_shares(u: Array, y: Array) -> Array:
    return np.bincount(2 * y.astype(int) + (u > 0.5), minlength=4) / len(y)


def favouring_positives(shares: Array, times: float) -> Array:
    scaled = shares * [1, 1, times, times]
    return np.asarray(scaled / scaled.sum())


def resampled(student: Student, rng: Generator, rate: float) -> tuple[Array, Array]:
    """The cells' shares in a sample from D, and in the student's resample of it."""
    u = rng.random(SAMPLE_SIZE)
    X = np.column_stack([u, np.arange(SAMPLE_SIZE)])
    y = (rng.random(SAMPLE_SIZE) < 2 * rate * u).astype(np.int64)
    rows, labels = unpack(student.resample(X, y, rng), ("X_new", "y_new"))
    X_new = numbers(rows, (None, 2), "`X_new`")
    y_new = numbers(labels, (len(X_new),), "`y_new`")
    require(
        SAMPLE_SIZE / 20 <= len(y_new) <= SAMPLE_SIZE * 20,
        f"From {SAMPLE_SIZE:,} rows you return {len(y_new):,}; "
        "it must be between a twentieth and twenty times as many.",
        broke="the size is within bounds",
    )
    origin = X_new[:, 1].clip(0, SAMPLE_SIZE - 1).astype(int)
    require(
        np.abs(X_new - X[origin]).max() < 1e-6,
        "Some rows of `X_new` are not rows of `X`.",
        broke="rows come from the input",
    )
    require(
        np.all(y_new == y[origin]),
        f"{np.sum(y_new != y[origin]):,} rows come back with another label than their own.",
        broke="labels stay with their rows",
    )
    return cell_shares(u, y), cell_shares(X_new[:, 0], y_new)


def follows_new_distribution(student: Student, rng: Generator, rate: float, samples: int) -> Plot:
    """P(y = 1) is 2·rate·u. Each resample counts as the fewest draws that it may have."""
    given, got = np.mean([resampled(student, rng, rate) for _ in range(samples)], axis=0)
    right = favouring_positives(given, 10)
    plot = Plot(
        "Shares of the labels",
        f"Positives make up {given[2:].sum():.0%} under D, {right[2:].sum():.0%} under D′, "
        f"and {got[2:].sum():.0%} of your resample. The first feature is u.",
        "label, and first feature u",
        "share of rows",
        [
            Series("under D", range(4), given, "bars", "given"),
            Series("under D′", range(4), right, "bars", "expected"),
            Series("your resample", range(4), got, "bars"),
        ],
        categories=list(CELLS),
    )
    lookalikes = {
        "the shares change": given,
        "positives gain weight": favouring_positives(given, 0.1),
        "the shares follow the costs": favouring_positives(
            given, given[:2].sum() / given[2:].sum()
        ),
    }
    near = [name for name, shares in lookalikes.items() if np.abs(shares - got).max() < 0.02]
    broke = near[0] if len(near) == 1 else "the shares are those of D′"
    draws = samples * SAMPLE_SIZE / 20
    labels = [f"rows with {cell}" for cell in CELLS]
    expect_shares(got, right, labels, draws=draws, risk=RISK, broke=broke, plot=plot)
    return plot


@check("resample", points=3)
def resample_example(student: Student, rng: Generator) -> Plot:
    """resample gives rows of the input, with the shares of D′"""
    return follows_new_distribution(student, rng, rate=0.25, samples=1)


class MajorityVote:
    """The black box: each distinct row gets its commonest label, and an unseen row gets 0."""

    def __init__(self, columns: int) -> None:
        self.calls = 0
        self.columns = columns

    def keys(self, X: Any) -> Array:
        table = np.asarray(X, dtype=float)
        if table.ndim not in (1, 2) or table.shape[-1] != self.columns:
            raise ValueError(f"X must be a table with {self.columns} columns")
        # Rows of small whole numbers give exact, distinct keys.
        return np.asarray(np.atleast_2d(table) @ 1024.0 ** np.arange(self.columns))

    def __call__(self, X: Any, y: Any) -> Classifier:
        self.calls += 1
        if self.calls > MAX_CALLS:
            raise RuntimeError(f"learn may be called {MAX_CALLS} times at most")
        keys, labels = self.keys(X), np.ravel(np.asarray(y, dtype=float))
        if len(keys) != len(labels) or not np.all((labels == 0) | (labels == 1)):
            raise ValueError("y must hold a label, 0 or 1, for each row of X")
        distinct = np.unique(keys)
        votes = np.bincount(np.searchsorted(distinct, keys), 2 * labels - 1, len(distinct))
        positive = self.accept(distinct[votes > 0])
        return lambda X: np.isin(self.keys(X), positive).astype(np.int64)

    def accept(self, positive: Array) -> Array:
        return positive


def distinct_rows(rng: Generator, count: int) -> Array:
    return np.column_stack(np.divmod(rng.choice(25, count, replace=False), 5)).astype(float)


def learnt_rule(
    student: Student,
    rng: Generator,
    box: MajorityVote,
    rows: Array,
    rates: Sequence[float],
    each: int,
) -> Array:
    """The student's label for each distinct row, from a sample with just these positive rates."""
    y = np.concatenate([np.arange(each) < round(rate * each) for rate in rates]).astype(np.int64)
    order = rng.permutation(len(y))
    learn = Callback(box, max_values=20 * 3 * len(y) + 1000)
    classifier = student.train_cost_sensitive(
        learn, rows.repeat(each, axis=0)[order], y[order], rng
    )
    require(
        callable(classifier), "It should return a classifier: a function from a table to labels."
    )
    rule = numbers(classifier(rows), (len(rows),), "the classifier's result")
    require(np.isin(rule, (0, 1)).all(), "The classifier must give labels: 0 or 1.")
    require(box.calls, "`learn` was never called.", broke="the answer comes from the black box")
    return rule


def require_least_loss(
    rule: Array, rows: Array, rates: Sequence[float], best: Sequence[int]
) -> None:
    at = int(np.argmax(rule != best))
    broke = "the classifier has the least ρ"
    if np.array_equal(rule, np.array(rates) > 0.5):
        broke = "the costs change the classifier"
    require(
        rule[at] == best[at],
        f"Of the examples with the row {rows[at].tolist()}, {rates[at]:.0%} are positive. "
        f"Your classifier says {rule[at]:g} there, but {best[at]} costs less.",
        broke=broke,
    )


@check("train_cost_sensitive", points=2, patience=2)
def cost_sensitive_example(student: Student, rng: Generator) -> None:
    """The classifier has the least ρ on three distinct rows

    Even the smallest resample that is allowed misleads the vote less than once in 10^8 runs.
    """
    rows, rates = distinct_rows(rng, 3), (0, 0.4, 0.9)
    require_least_loss(
        learnt_rule(student, rng, MajorityVote(2), rows, rates, 1500), rows, rates, (0, 1, 1)
    )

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
    from_recipe,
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


def sample_from_d(rng: Generator, positive: str, size: int, rows: str = "") -> list[Array]:
    """A uniform feature u beside a row's number. `positive` is P(y = 1), as code in terms of u.

    `rows` is code for each example's row number; without it, no row repeats.
    """
    recipe = f"""
        number = {rows or f"np.arange({size})"}
        u = rng.random({size})[number]
        X, y = np.c_[u, number], (rng.random({size}) < {positive}).astype(np.int64)
    """
    return from_recipe(rng, "X y", recipe)


def resampled_shares(student: Student, rng: Generator, X: Array, y: Array) -> Array:
    """The cells' shares in the student's resample, once it has proved to be of the input's rows."""
    rows, labels = unpack(student.resample(X, y, rng), ("X_new", "y_new"))
    X_new = numbers(rows, (None, 2), "`X_new`")
    y_new = numbers(labels, (len(X_new),), "`y_new`")
    require(
        len(y) / 20 <= len(y_new) <= len(y) * 20,
        f"From {len(y):,} rows you return {len(y_new):,}; "
        "it must be between a twentieth and twenty times as many.",
        broke="the size is within bounds",
        hint="What does your sample's size depend on? It must hold for any share of positives.",
    )
    row_with_number = np.full(X.shape, np.inf)
    row_with_number[X[:, 1].astype(int)] = X
    number = X_new[:, 1].clip(0, len(X) - 1).astype(int)
    require(
        np.abs(X_new - row_with_number[number]).max() < 1e-6,
        "Some rows of `X_new` are not rows of `X`.",
        broke="rows come from the input",
        hint="Pick whole rows by their indices. Does a step round, mix or shuffle their values?",
    )
    is_given = np.isin(2 * number + y_new, 2 * X[:, 1] + y) & np.isin(y_new, (0, 1))
    require(
        is_given.all(),
        f"{np.sum(~is_given):,} rows come back with another label than their own.",
        broke="labels stay with their rows",
    )
    return cell_shares(X_new[:, 0], y_new)


def follows_new_distribution(
    student: Student, rng: Generator, X: Array, y: Array, samples: int
) -> Plot:
    """Each resample counts as the fewest draws that it may have."""
    # In other orders, so that even a fixed seed gives independent draws. Feedback shows the last.
    orders = [rng.permutation(len(y)) for _ in range(samples - 1)]
    inputs = [*((X[order], y[order]) for order in orders), (X, y)]
    got = np.mean([resampled_shares(student, rng, *sample) for sample in inputs], axis=0)
    given = cell_shares(X[:, 0], y)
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
    draws = samples * len(y) / 20
    labels = [f"rows with {cell}" for cell in CELLS]
    hint = (
        "Under $D'$, how many times likelier is a positive row than a negative one? Print your "
        "chance of taking each kind. It must not depend on the features."
    )
    expect_shares(got, right, labels, draws=draws, risk=RISK, broke=broke, hint=hint, plot=plot)
    return plot


@check("resample", points=3)
def resample_example(student: Student, rng: Generator) -> Plot:
    """resample gives rows of the input, with the shares of D′"""
    X, y = sample_from_d(rng, "u / 2", SAMPLE_SIZE)
    return follows_new_distribution(student, rng, X, y, samples=1)


class MajorityVote:
    """The black box: each distinct row gets its commonest label, and an unseen row gets 0."""

    # The same, for a call that a student can paste.
    source = (
        "lambda X, y: lambda rows: np.array([int((2 * np.ravel(y) - 1) @ "
        "(np.array(X) == row).all(axis=1) > 0) for row in np.atleast_2d(rows)])"
    )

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
        positive = distinct[votes > 0]
        return lambda X: np.isin(self.keys(X), positive).astype(np.int64)


def distinct_rows(rng: Generator, count: int) -> Array:
    return np.column_stack(np.divmod(rng.choice(25, count, replace=False), 5)).astype(float)


def learnt_rule(
    student: Student,
    rng: Generator,
    box: MajorityVote,
    rows: Array,
    rates: Sequence[float],
    counts: int | list[int],
) -> Array:
    """The student's label for each distinct row, from a sample with just these positive rates."""
    recipe = f"""
        rows, rates = np.array({rows.tolist()}), {list(rates)}
        counts = np.broadcast_to({counts}, len(rows))
        y = np.concatenate([np.arange(n) < round(rate * n) for rate, n in zip(rates, counts)])
        order = rng.permutation(len(y))
        X, y = rows.repeat(counts, axis=0)[order], y[order].astype(np.int64)
    """
    X, y = from_recipe(rng, "X y", recipe)
    learn = Callback(box, box.source, max_values=20 * 3 * len(y) + 1000)
    classifier = student.train_cost_sensitive(learn, X, y, rng)
    require(
        callable(classifier), "It should return a classifier: a function from a table to labels."
    )
    rule = numbers(classifier(rows), (len(rows),), "the classifier's result")
    require(np.isin(rule, (0, 1)).all(), "The classifier must give labels: 0 or 1.")
    require(
        box.calls or not y.any(),  # with no positive, there is nothing to learn
        "`learn` was never called.",
        broke="the answer comes from the black box",
    )
    return rule


def require_least_loss(
    rule: Array, rows: Array, rates: Sequence[float], best: Sequence[int]
) -> None:
    at = int(np.argmax(rule != best))
    broke = "the classifier has the least ρ"
    # At lower rates, costs that are merely too small would give the plain rule too.
    if np.array_equal(rule, np.array(rates) > 0.5) and any(0.25 < rate < 0.5 for rate in rates):
        broke = "the costs change the classifier"
    require(
        rule[at] == best[at],
        f"Of the examples with the row {rows[at].tolist()}, {rates[at]:.0%} are positive. "
        f"Your classifier says {rule[at]:g} there, but {best[at]} costs less.",
        broke=broke,
        hint="In the sample that you give `learn`, what share of that row's labels is 1? "
        "What share would $D'$ give?",
    )


@check("train_cost_sensitive", points=2, patience=2)
def cost_sensitive_example(student: Student, rng: Generator) -> None:
    """The classifier has the least ρ on three distinct rows

    Even the smallest resample that is allowed misleads the vote less than once in 10^8 runs.
    """
    rows, rates = distinct_rows(rng, 3), (0, 0.4, 0.9)
    require_least_loss(
        learnt_rule(student, rng, MajorityVote(2), rows, rates, 2000), rows, rates, (0, 1, 1)
    )

"""Hidden checks of problem 1."""

from typing import Any

import numpy as np
from numpy.random import Generator

from grader import Plot, Student, check, compare, require

from ..public.asymmetric import (
    SAMPLE_SIZE,
    Array,
    Classifier,
    MajorityVote,
    distinct_rows,
    follows_new_distribution,
    learnt_rule,
    require_least_loss,
    sample_from_d,
)

SIZES = (1, 2, 3, 4, 6, 9, 14)
RATES = (0.01, 0.01, 0.02, 0.20, 0.30, 0.30, 0.35, 0.90, 0.95)
BEST_RULE = tuple(int(rate > 1 / 11) for rate in RATES)


def probabilities(rng: Generator, count: int) -> Array:
    """Each is a whole number of tenths, or of hundredths for a longer table, and none is 0."""
    units = 10 if count < 5 else 100
    return np.asarray((1 + rng.multinomial(units - count, rng.dirichlet(np.ones(count)))) / units)


def mixed_labels(rng: Generator, count: int) -> Array:
    return rng.permutation((np.arange(count) + rng.integers(2)) % 2)


def classified_table(rng: Generator, size: int) -> tuple[Any, ...]:
    """From four rows on, it has both kinds of error, and both kinds of right answer."""
    kinds = rng.permutation(np.resize(rng.permutation(4), size))
    return probabilities(rng, size), kinds // 2, kinds % 2


@compare("cost", points=3, sizes=SIZES)
def cost_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """cost is right for other vectors of integer labels"""
    return (mixed_labels(rng, size),)


@compare("asymmetric_loss", points=4, sizes=SIZES)
def asymmetric_loss_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """asymmetric_loss is right for other tables"""
    return classified_table(rng, size)


@compare("reweight", points=3, sizes=SIZES, returns=("p_new", "W"), only="p_new")
def reweight_probabilities(rng: Generator, size: int) -> tuple[Any, ...]:
    """reweight gives the right probabilities for other tables"""
    return probabilities(rng, size), mixed_labels(rng, size)


@compare("reweight", points=3, sizes=SIZES, returns=("p_new", "W"), only="W")
def reweight_constant(rng: Generator, size: int) -> tuple[Any, ...]:
    """reweight gives the right W for other tables"""
    return probabilities(rng, size), mixed_labels(rng, size)


@compare("reweighted_error", points=5, sizes=SIZES)
def reweighted_error_values(rng: Generator, size: int) -> tuple[Any, ...]:
    """reweighted_error is right for other tables"""
    return classified_table(rng, size)


def common_positives(rng: Generator, size: int) -> tuple[Any, ...]:
    return *sample_from_d(rng, "u / 2", size), rng


@check("resample", points=3, given=common_positives, sizes=(SAMPLE_SIZE,))
def resample_common_positives(
    student: Student, rng: Generator, X: Array, y: Array, _: Generator
) -> Plot:
    """resample has the shares of D′ when a quarter of the labels are positive, and at extremes"""
    return follows_new_distribution(student, rng, X, y, samples=3)


@check("resample", points=4)
def resample_rare_positives(student: Student, rng: Generator) -> Plot:
    """resample has the shares of D′ when positives are rare"""
    X, y = sample_from_d(rng, "0.06 * u", SAMPLE_SIZE)
    return follows_new_distribution(student, rng, X, y, samples=3)


# The closest vote is at the rate 0.02. In the smallest resample allowed, it has 70 draws with 17%
# positive, and goes wrong less than once in 10^7 runs. Patience is for 200 calls from plain loops.
@check("train_cost_sensitive", points=5, patience=12)
def cost_sensitive_least_loss(student: Student, rng: Generator) -> None:
    """The classifier has the least ρ on nine distinct rows, and on two close calls"""
    rows = distinct_rows(rng, len(RATES))
    rule = learnt_rule(student, rng, MajorityVote(2), rows, RATES, 5000)
    require_least_loss(rule, rows, RATES, BEST_RULE)
    # On each side of 1/11. The smallest resample has 470 draws with 34% positive, and 730 with 62%.
    rows, rates = distinct_rows(rng, 2), (0.05, 0.14)
    rule = learnt_rule(student, rng, MajorityVote(2), rows, rates, 12_000)
    require_least_loss(rule, rows, rates, (0, 1))


class TwoRowsAlike(MajorityVote):
    """The least plain error among classifiers that cannot tell two rows apart."""

    source = ""

    def __init__(self, first: Array, second: Array) -> None:
        super().__init__(len(first))
        self.first, self.second = super().keys(first), super().keys(second)

    def keys(self, X: Any) -> Array:
        keys = super().keys(X)
        return np.where(keys == self.second, self.first, keys)


class Constant(MajorityVote):
    """A box whose classifiers give one label to every row."""

    def __init__(self, columns: int, label: int) -> None:
        super().__init__(columns)
        self.label = label
        self.source = f"lambda X, y: lambda rows: np.full(len(np.atleast_2d(rows)), {label})"

    def __call__(self, X: Any, y: Any) -> Classifier:
        super().__call__(X, y)
        return lambda X: np.full(len(self.keys(X)), self.label)


def require_answer_from_the_box(student: Student, rng: Generator) -> None:
    """No row is pure here, so that a reduction has no case that it can settle by itself."""
    rows, rates = distinct_rows(rng, 4), (0.02, 0.4, 0.02, 0.9)
    rule = learnt_rule(student, rng, TwoRowsAlike(rows[0], rows[1]), rows, rates, 1500)
    if rule[0] == rule[1]:
        return
    # It may still have asked the box about each row by itself. A useless box settles that; it
    # comes second because a valid reduction, such as boosting, need not cope with one.
    for label in (0, 1):
        rule = learnt_rule(student, rng, Constant(2, label), rows, rates, 1500)
        require(
            not np.array_equal(rule, (0, 1, 0, 1)),
            f"With a black box whose classifiers say {label} on every row, yours is still the "
            "best rule. So it does not come from them.",
            broke="the answer comes from the black box",
        )


# In the smallest resample allowed, each of these misleads the vote less than once in 10^7 runs.
@check("train_cost_sensitive", points=3, patience=4)
def cost_sensitive_uses_the_box(student: Student, rng: Generator) -> None:
    """The classifier has the least ρ on other kinds of sample, and comes from the black box's"""
    samples: list[tuple[Array, tuple[float, ...], int | list[int]]] = [
        (distinct_rows(rng, 4), (0, 0.4, 0.45, 0.9), 2500),
        (np.array([[-1.0], [0], [2]]), (0, 1, 0.4), [3000, 600, 1500]),
        (distinct_rows(rng, 3), (0.4, 0.9, 0.95), 3000),
        (distinct_rows(rng, 2), (0, 0), 1000),
    ]
    for rows, rates, counts in samples:
        rule = learnt_rule(student, rng, MajorityVote(rows.shape[1]), rows, rates, counts)
        require_least_loss(rule, rows, rates, [int(rate > 1 / 11) for rate in rates])
    require_answer_from_the_box(student, rng)

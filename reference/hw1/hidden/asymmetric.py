"""Hidden checks of problem 1."""

from typing import Any

import numpy as np
from numpy.random import Generator

from grader import Plot, Student, check, compare, require

from ..public.asymmetric import (
    Array,
    MajorityVote,
    distinct_rows,
    follows_new_distribution,
    learnt_rule,
    require_least_loss,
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


@check("resample", points=3)
def resample_common_positives(student: Student, rng: Generator) -> Plot:
    """resample has the shares of D′ when a quarter of the labels are positive"""
    return follows_new_distribution(student, rng, rate=0.25, samples=3)


@check("resample", points=4)
def resample_rare_positives(student: Student, rng: Generator) -> Plot:
    """resample has the shares of D′ when positives are rare"""
    return follows_new_distribution(student, rng, rate=0.03, samples=3)


# The closest vote is at the rate 0.02. In the smallest resample allowed, it has 70 draws with 17%
# positive, and goes wrong less than once in 10^7 runs. Patience is for 200 calls from plain loops.
@check("train_cost_sensitive", points=5, patience=12)
def cost_sensitive_least_loss(student: Student, rng: Generator) -> None:
    """The classifier has the least ρ on nine distinct rows"""
    rows = distinct_rows(rng, len(RATES))
    rule = learnt_rule(student, rng, MajorityVote(2), rows, RATES, 5000)
    require_least_loss(rule, rows, RATES, BEST_RULE)


class BlindSpot(MajorityVote):
    """A box whose classifiers never say 1 on one row. No combination of them can tell it apart."""

    def __init__(self, row: Array) -> None:
        super().__init__(len(row))
        self.key = self.keys(row)

    def accept(self, positive: Array) -> Array:
        return np.asarray(positive[positive != self.key])


@check("train_cost_sensitive", points=3, patience=4)
def cost_sensitive_uses_the_box(student: Student, rng: Generator) -> None:
    """The classifier has the least ρ, and comes from the black box's"""
    rows, rates, best = distinct_rows(rng, 4), (0, 0.4, 0.45, 0.9), (0, 1, 1, 1)
    require_least_loss(
        learnt_rule(student, rng, MajorityVote(2), rows, rates, 1500), rows, rates, best
    )
    rule = learnt_rule(student, rng, BlindSpot(rows[1]), rows, rates, 1500)
    require(
        rule[1] == rule[0],
        f"With a black box whose classifiers all say 0 on both {rows[0].tolist()} and "
        f"{rows[1].tolist()}, yours still tells those rows apart.",
        broke="the answer comes from the black box",
    )

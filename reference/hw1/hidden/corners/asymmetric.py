"""Corners of problem 1."""

from typing import Any

import numpy as np
from numpy.random import Generator

from grader import Corner, Corners

from ...public.asymmetric import Array, sample_from_d

SMALL_SAMPLE = 4000


def with_impossible_row(p: Array) -> Array:
    """The first row's probability goes to the last."""
    return np.concatenate([[0], p[1:-1], [round(p[0] + p[-1], 2)]]) if len(p) > 1 else p


COST = Corners(
    "cost",
    [
        Corner("there is a single label", lambda y: len(y) == 1),
        Corner("all labels are 0", lambda y: not y.any(), lambda rng, y: (0 * y,)),
        Corner("all labels are 1", lambda y: y.all(), lambda rng, y: (0 * y + 1,)),
    ],
)

# Of any function of `p`, `y` and perhaps more.
OF_A_TABLE = [
    Corner("the table has a single row", lambda p, *rest: len(p) == 1),
    Corner(
        "all labels are 0",
        lambda p, y, *rest: not y.any(),
        lambda rng, p, y, *rest: (p, 0 * y, *rest),
    ),
    Corner(
        "all labels are 1",
        lambda p, y, *rest: y.all(),
        lambda rng, p, y, *rest: (p, 0 * y + 1, *rest),
    ),
    Corner(
        "a row has probability 0",
        lambda p, *rest: 0 in p,
        lambda rng, p, *rest: (with_impossible_row(p), *rest),
    ),
    Corner(
        "two rows have the same probability",
        lambda p, *rest: len(set(p)) < len(p),
    ),
    Corner(
        "positives are very rare",
        lambda p, y, *rest: 0 < p @ y < 0.005,
        lambda rng, p, y, *rest: (
            np.array([0.6, 0.001, 0.399]),
            np.array([0, 1, 0]),
            *(np.array([0, 0, 1]) for _ in rest),
        ),
    ),
]

OF_A_CLASSIFIER = [
    *OF_A_TABLE,
    Corner(
        "the classifier makes no error",
        lambda p, y, pred: np.all(pred == y),
        lambda rng, p, y, pred: (p, y, y),
    ),
    Corner(
        "the classifier is always wrong",
        lambda p, y, pred: np.all(pred != y),
        lambda rng, p, y, pred: (p, y, 1 - y),
    ),
    Corner(
        "the classifier always says 0",
        lambda p, y, pred: not pred.any(),
        lambda rng, p, y, pred: (p, y, 0 * pred),
    ),
    Corner(
        "the classifier always says 1",
        lambda p, y, pred: pred.all(),
        lambda rng, p, y, pred: (p, y, 0 * pred + 1),
    ),
    Corner("there is a false positive", lambda p, y, pred: p @ (pred > y)),
    Corner("there is a false negative", lambda p, y, pred: p @ (pred < y)),
]

ASYMMETRIC_LOSS = Corners("asymmetric_loss", OF_A_CLASSIFIER)
REWEIGHT = Corners("reweight", OF_A_TABLE)
REWEIGHTED_ERROR = Corners("reweighted_error", OF_A_CLASSIFIER)


def sample_where(rng: Generator, positive: str, rows: str = "") -> tuple[Any, ...]:
    return *sample_from_d(rng, positive, SMALL_SAMPLE, rows), rng


RESAMPLE = Corners(
    "resample",
    [
        Corner(
            "all labels are 0",
            lambda X, y, rng: not y.any(),
            lambda rng, *sample: sample_where(rng, "0"),
        ),
        Corner(
            "all labels are 1",
            lambda X, y, rng: y.all(),
            lambda rng, *sample: sample_where(rng, "1"),
        ),
        Corner(
            "the sample is small",
            lambda X, y, rng: len(y) < 100,
            # With only positives, no right scheme falls below the least size by chance.
            lambda rng, *sample: (*sample_from_d(rng, "1", 40), rng),
        ),
        Corner(
            "positives are very rare",
            lambda X, y, rng: 0 < y.mean() < 0.005,
            lambda rng, *sample: sample_where(rng, "0.002 * u"),
        ),
        Corner(
            "most labels are 1",
            lambda X, y, rng: 0.5 < y.mean() < 1,
            lambda rng, *sample: sample_where(rng, "0.5 + u / 2"),
        ),
        Corner(
            "rows of `X` repeat",
            lambda X, y, rng: len(np.unique(X[:, 1])) < len(X),
            lambda rng, *sample: sample_where(
                rng, "0.2 * u", f"rng.integers(30, size={SMALL_SAMPLE})"
            ),
        ),
    ],
)


def rates(X: Array, y: Array) -> Array:
    """The share of positives among the examples of each distinct row."""
    row = np.unique(X, axis=0, return_inverse=True)[1].ravel()
    return np.asarray(np.bincount(row, y) / np.bincount(row))


TRAIN_COST_SENSITIVE = Corners(
    "train_cost_sensitive",
    [
        Corner(
            "a row's best label is its rarer one",
            lambda learn, X, y, rng: any(1 / 11 < rate < 0.5 for rate in rates(X, y)),
        ),
        Corner(
            "a row's share of positives is near 1/11",
            lambda learn, X, y, rng: any(abs(rate - 1 / 11) < 0.05 for rate in rates(X, y)),
        ),
        Corner("a row has only negatives", lambda learn, X, y, rng: 0 in rates(X, y)),
        Corner("a row has only positives", lambda learn, X, y, rng: 1 in rates(X, y)),
        Corner("all labels are 0", lambda learn, X, y, rng: not y.any()),
        Corner("most labels are 1", lambda learn, X, y, rng: y.mean() > 0.5),
        Corner("`X` has a single column", lambda learn, X, y, rng: X.shape[1] == 1),
        Corner(
            "some rows occur more often than others",
            lambda learn, X, y, rng: np.ptp(np.unique(X, axis=0, return_counts=True)[1]),
        ),
    ],
)

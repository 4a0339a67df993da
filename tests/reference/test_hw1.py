"""hw1's reference against independent workings, and the claims that students are to prove."""

from itertools import count

import numpy as np
import pytest
from scipy.stats import entropy
from sklearn.metrics import mutual_info_score

from reference.hw1.solution import asymmetric, parity, squared_loss

seeds = pytest.mark.parametrize("rng", [np.random.default_rng(seed) for seed in range(5)])


@seeds
def test_error_under_the_new_distribution_is_rho_over_w(rng):
    p, (y, pred) = rng.dirichlet(np.ones(12)), rng.integers(2, size=(2, 12))
    rho = p[(y == 1) & (pred == 0)].sum() + p[(y == 0) & (pred == 1)].sum() / 10
    p_new, W = asymmetric.reweight(p, y)
    assert asymmetric.asymmetric_loss(p, y, pred) == pytest.approx(rho)
    assert (p_new.sum(), W) == pytest.approx((1, p[y == 1].sum() + p[y == 0].sum() / 10))
    assert asymmetric.reweighted_error(p, y, pred) == pytest.approx(rho / W)


@seeds
def test_entropy_and_gain_are_those_of_other_libraries(rng):
    x, y = rng.integers(2, size=(2, 15))
    assert parity.entropy(y) == pytest.approx(entropy(np.bincount(y), base=2))
    assert parity.information_gain(x, y) == pytest.approx(mutual_info_score(x, y) / np.log(2))


def test_the_labels_of_a_large_sample_have_one_bit():
    _, y = parity.parity_sample(5, 100_000, np.random.default_rng(0))
    assert parity.entropy(y) == pytest.approx(parity.LABEL_ENTROPY, abs=1e-3)


def test_the_examples_that_greedy_trees_need_grow_exponentially():
    rng = np.random.default_rng(0)

    def is_exact(n, size):
        return parity.true_error(parity.grow_tree(*parity.parity_sample(n, size, rng), rng), n) == 0

    def needed(n):
        sizes = (int(2 ** (step / 2)) for step in count(2 * n - 2))
        return next(size for size in sizes if all(is_exact(n, size) for _ in range(12)))

    bits = np.array([3, 4, 5, 6, 7])
    doublings_per_bit = np.polyfit(bits, np.log2([needed(n) for n in bits]), 1)[0]
    assert 0.7 < doublings_per_bit < 1.5


@seeds
def test_the_conditional_mean_minimises_squared_loss(rng):
    x, y, p = np.arange(9.0) % 2, rng.normal(size=9), rng.dirichlet(np.ones(9))
    values, probs = y[x == 1], p[x == 1] / p[x == 1].sum()
    guesses = np.linspace(-3, 3, 6001)
    losses = [squared_loss.expected_squared_loss(values, probs, guess) for guess in guesses]
    assert squared_loss.best_guess(x, y, p, 1) == pytest.approx(
        guesses[np.argmin(losses)], abs=1e-3
    )

"""hw5's reference against independent workings, and the claims that students are to prove."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.gaussian_process import GaussianProcessRegressor
from sklearn.gaussian_process.kernels import RBF, DotProduct, ExpSineSquared

from reference.hw5.solution import gaussian_processes as gp
from reference.hw5.solution import missing_data, splits

X_TRAIN, Y_TRAIN = np.array([1.0, 2, 3, 4]), np.array([1.0, 2, 3, 2])
seeds = pytest.mark.parametrize("rng", [np.random.default_rng(seed) for seed in range(5)])


def period_four(x, z):
    return gp.periodic_kernel(x, z, 4)


def on_vectors(kernel):
    return lambda x, z: kernel(x[:, None], z[:, None])


def brute_force_loss(y, w, left):
    loss = 0
    for side in (True, False):
        points = [(a, b) for a, b, goes_left in zip(y, w, left, strict=True) if goes_left == side]
        mean = sum(a * b for a, b in points) / sum(b for _, b in points)
        loss += sum(b * (a - mean) ** 2 for a, b in points)
    return loss


@pytest.mark.parametrize("kernel", [ExpSineSquared(1, 4), 3 * RBF(0.7), RBF(1) * DotProduct(2)])
def test_the_posterior_is_scikit_learns(kernel):
    x = np.linspace(0, 17, 69)
    model = GaussianProcessRegressor(kernel, alpha=1e-12, optimizer=None)
    mean, covariance = model.fit(X_TRAIN[:, None], Y_TRAIN).predict(x[:, None], return_cov=True)
    ours = gp.gp_predict(on_vectors(kernel), X_TRAIN, Y_TRAIN, x)
    assert_allclose(ours, (mean, covariance.diagonal()), atol=1e-7)


@seeds
def test_the_periodic_kernel_is_scikit_learns(rng):
    x, z, p = rng.normal(size=4), rng.normal(size=3), rng.uniform(1, 5)
    assert_allclose(gp.periodic_kernel(x, z, p), on_vectors(ExpSineSquared(1, p))(x, z))


def test_the_short_answers_follow_from_the_functions():
    mean, _ = gp.gp_predict(period_four, X_TRAIN, Y_TRAIN, np.arange(5.0, 13))
    assert_allclose(mean, gp.PREDICTIONS)
    z = 0.3 + 4 * np.arange(3)
    assert_allclose(
        gp.correlation(period_four, z, z)[np.triu_indices(3, 1)], gp.PERIOD_CORRELATIONS
    )


def test_the_posterior_between_the_integers():
    posterior = gp.gp_predict(period_four, X_TRAIN, Y_TRAIN, np.array([0.5, 2.5]))
    assert_allclose(posterior, [[1.329680, 2.635879], [0.171434] * 2], atol=1e-6)


def test_correlation_one_gives_certainty_and_zero_the_prior():
    assert gp.condition(1, 3, 7) == (7, 0)
    assert gp.condition(0, 3, 7) == (0, 3)
    singular = np.array([1.0, 5])
    posterior = gp.gp_predict(period_four, singular, np.array([7.0, 7]), np.array([9.0]))
    assert_allclose(posterior, [[7], [0]], atol=1e-9)


@seeds
def test_the_symmetric_kernel_gives_an_even_mean(rng):
    def kernel(x, z):
        return gp.symmetric_kernel(on_vectors(RBF(1)), x, z)

    x, y = rng.uniform(0, 5, 6), rng.normal(size=4)
    assert_allclose(gp.correlation(kernel, x, -x).diagonal(), 1)
    assert_allclose(*(gp.gp_predict(kernel, X_TRAIN, y, at)[0] for at in (x, -x)))


@seeds
def test_naive_and_running_sum_losses_agree(rng):
    x, y, w = np.sort(rng.normal(size=9)), rng.normal(size=9), rng.dirichlet(np.ones(9))
    right = [brute_force_loss(y, w, np.arange(9) < at) for at in range(1, 9)]
    assert_allclose([splits.split_loss(x, y, w, cut) for cut in splits.candidate_cuts(x)], right)
    assert_allclose(splits.split_losses(y, w), right)
    sides = (0, 0, 0), (w.sum(), w @ y, w @ y**2)
    for at in range(8):
        sides = splits.move_point(*sides, w[at], y[at])
        assert splits.loss_from_sums(*sides) == pytest.approx(right[at])


@seeds
def test_the_best_split_is_the_least_of_all(rng):
    X, y, w = rng.integers(4, size=(12, 3)) * 1.0, rng.normal(size=12), rng.dirichlet(np.ones(12))
    feature, cut, loss = splits.best_split(X, y, w)
    least = min(brute_force_loss(y, w, x < value) for x in X.T for value in x if value > x.min())
    assert_allclose([loss, brute_force_loss(y, w, X[:, feature] < cut)], least)


def test_the_losses_stay_accurate_at_a_large_offset():
    y, w = np.array([0.0, 3, 0, 7]), np.array([0.1, 0.2, 0.3, 0.4])
    assert_allclose(splits.split_losses(y + 1e8, w), [77 / 9, 9, 1.2])


def test_holes_are_filled_with_the_median_or_halved():
    X = np.array([[0.0], [1], [2], [8], [9], [np.nan]])
    tree = missing_data.fit_tree(X, np.array([1.0, 1, 1, 5, 5, 1]), 1)
    assert_allclose(missing_data.predict_tree(tree, np.array([[np.nan], [7]])), [1, 5])
    shares = missing_data.route(np.array([0, np.nan, 3]), np.array([0.2, 0.5, 0.3]), 1)
    assert_allclose(shares, [[0.2, 0.25, 0], [0, 0.25, 0.3]])

import numpy as np


SAMPLES_NEEDED = "O(2ⁿ)"


LABEL_ENTROPY = 1.0


def cost(y):
    return 10 ** (y - 1)


def asymmetric_loss(p, y, pred):
    return (p * cost(y))[pred != y].sum()


def reweight(p, y):
    W = p @ cost(y)
    return (p * cost(y) / W, W)


def reweighted_error(p, y, pred):
    return asymmetric_loss(p, y, pred) / reweight(p, y)[1]


def resample(X, y, rng):
    drawn = rng.choice(len(y), size=len(y), p=cost(y) / cost(y).sum())
    return (X[drawn], y[drawn])


def train_cost_sensitive(learn, X, y, rng):
    X_new, y_new = resample(X, y, rng)
    return learn(X_new, y_new)


def parity_sample(n, N, rng):
    X = rng.random((N, n)) < 0.5
    return (X, X[:, -1] ^ X[:, -2])


def entropy(y):
    shares = np.array([np.mean(y), 1 - np.mean(y)])
    return -np.sum(shares * np.log2(shares))


def information_gain(x, y):
    return entropy(y) - sum((x == v).mean() * entropy(y[x == v]) for v in np.unique(x))


def grow_tree(X, y, rng):
    if (y == y[0]).all():
        return y[0]
    gains = np.array([information_gain(x, y) if np.ptp(x) else -1 for x in X.T])
    i = rng.choice(np.flatnonzero(np.isclose(gains, gains.max(), rtol=0, atol=1e-10)))
    zero = X[:, i] == 0
    return (i, grow_tree(X[zero], y[zero], rng), grow_tree(X[~zero], y[~zero], rng))


def true_error(tree, n):
    X = np.arange(2**n)[:, None] >> np.arange(n) & 1

    def labels(tree):
        if isinstance(tree, int):
            return tree
        return np.where(X[:, tree[0]], labels(tree[2]), labels(tree[1]))

    return np.mean(labels(tree) != X[:, -2:].sum(axis=1) % 2)


def expected_squared_loss(values, probs, guess):
    return probs @ (values - guess) ** 2


def best_guess(x, y, p, at):
    return np.average(y, weights=p * (x == at))


TEAM = {"zz103": "Cy Placeholder"}

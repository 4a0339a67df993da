import numpy as np


PERIOD_CORRELATIONS = np.ones(3)


PREDICTIONS = np.tile([1.0, 2.0, 3.0, 2.0], 2)


NAIVE_COMPLEXITY = "Θ(n²)"


POINTS_MOVED = [1, 0]


FAST_COMPLEXITY = "O(N)"


def correlation(kernel, x, z):
    sd_x, sd_z = (np.sqrt(kernel(x, x).diagonal()), np.sqrt(kernel(z, z).diagonal()))
    return kernel(x, z) / sd_x[:, None] / sd_z[None, :]


def condition(rho, s, y):
    return np.array([rho * y, s - s * rho * rho])


def periodic_kernel(x, z, p):
    return np.exp(-2 * np.square(np.sin(np.pi * (x[:, None] - z[None, :]) / p)))


def gp_predict(kernel, x_train, y_train, x_test):
    inverse = np.linalg.inv(kernel(x_train, x_train) + 1e-06 * np.eye(len(x_train)))
    cross = kernel(x_test, x_train)
    covariance = kernel(x_test, x_test) - cross @ inverse @ cross.T
    return (cross @ inverse @ y_train, np.diag(covariance))


def symmetric_kernel(base, x, z):
    return base(x, z) + base(x, -z)


def leaf_value(y, w):
    return np.average(y, weights=w)


def split_loss(x, y, w, cut):
    left = x < cut
    fitted = np.where(left, leaf_value(y[left], w[left]), leaf_value(y[~left], w[~left]))
    return np.sum(w * (y - fitted) ** 2)


def candidate_cuts(x):
    values = np.unique(x)
    return values[:-1] + np.diff(values) / 2


def loss_from_sums(left, right):
    return left[2] - left[1] ** 2 / left[0] + right[2] - right[1] ** 2 / right[0]


def move_point(left, right, w, y):
    change = w * y ** np.arange(3)
    return np.array([left + change, right - change])


def split_losses(y, w):
    W, P = (np.cumsum(w), np.cumsum(w * y))
    explained = P[:-1] ** 2 / W[:-1] + (P[-1] - P[:-1]) ** 2 / (W[-1] - W[:-1])
    return np.sum(w * y * y) - explained


def best_split(X, y, w):
    order = np.argsort(X, axis=0)
    ends = np.take_along_axis(X, order, axis=0)
    losses = np.column_stack([split_losses(y[rows], w[rows]) for rows in order.T])
    losses[ends[:-1] == ends[1:]] = np.inf
    at, feature = np.unravel_index(np.argmin(losses), losses.shape)
    return (feature, (ends[at, feature] + ends[at + 1, feature]) / 2, losses[at, feature])


def fit_tree(X, y, max_depth):
    means = np.nansum(X, axis=0) / np.maximum(1, (~np.isnan(X)).sum(axis=0))

    def build(X, y, depth):
        if depth == max_depth or np.ptp(y) == 0 or (not np.ptp(X, axis=0).any()):
            return {"value": y.mean()}
        feature, cut, _ = best_split(X, y, np.ones(len(y)) / len(y))
        sides = (X[:, feature] < cut, X[:, feature] >= cut)
        return {"test": (feature, cut), "children": [build(X[s], y[s], depth + 1) for s in sides]}

    return {"means": means, "root": build(np.where(np.isnan(X), means, X), y, 0)}


def predict_tree(tree, X):
    filled = np.where(np.isnan(X), tree["means"], X)

    def values(node):
        if "value" in node:
            return np.full(len(X), node["value"])
        feature, cut = node["test"]
        return np.where(filled[:, feature] < cut, *map(values, node["children"]))

    return values(tree["root"])


def route(x, w, cut):
    left, right = (w * (x < cut), w * (x > cut))
    share = left.sum() / (left.sum() + right.sum())
    return (left + share * w * np.isnan(x), right + (1 - share) * w * np.isnan(x))


TEAM = {"zz101": "Ada Example", "zz102": "Bo Sample"}

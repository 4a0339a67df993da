"""A complete solution in plain Python, in which a missing value always goes right."""

import math
from typing import Any

PERIOD_CORRELATIONS = [1.0, 1.0, 1.0]
PREDICTIONS = [1, 2, 3, 2] * 2
NAIVE_COMPLEXITY = "quadratic"
POINTS_MOVED = (1, 0)
FAST_COMPLEXITY = "linear"


def correlation(kernel: Any, x: Any, z: Any) -> Any:
    return [
        [kernel(a, b).item() / math.sqrt(kernel(a, a).item() * kernel(b, b).item()) for b in z]
        for a in x
    ]


def condition(rho: Any, s: Any, y: Any) -> Any:
    covariance = rho * s
    return [covariance / s * y, s - covariance * covariance / s]


def periodic_kernel(x: Any, z: Any, p: Any) -> Any:
    return [[math.exp(-2 * math.sin(math.pi * abs(a - b) / p) ** 2) for b in z] for a in x]


def solve(matrix: Any, vector: Any) -> Any:
    rows = [[*row, value] for row, value in zip(matrix, vector, strict=True)]
    for i in range(len(rows)):
        rows[i] = [value / rows[i][i] for value in rows[i]]
        for j in range(len(rows)):
            if j != i:
                rows[j] = [a - rows[j][i] * b for a, b in zip(rows[j], rows[i], strict=True)]
    return [row[-1] for row in rows]


def gp_predict(kernel: Any, x_train: Any, y_train: Any, x_test: Any) -> Any:
    gram = [[kernel(a, b).item() for b in x_train] for a in x_train]
    means, variances = [], []
    for point in x_test:
        cross = [kernel(a, point).item() for a in x_train]
        shares = solve(gram, cross)
        means.append(sum(s * y for s, y in zip(shares, y_train, strict=True)))
        variances.append(
            kernel(point, point) - sum(s * c for s, c in zip(shares, cross, strict=True))
        )
    return means, variances


def symmetric_kernel(base: Any, x: Any, z: Any) -> Any:
    return [[base([a], [b])[0, 0] + base([-a], [b])[0, 0] for b in z] for a in x]


def leaf_value(y: Any, w: Any) -> Any:
    return sum(weight * label for weight, label in zip(w, y, strict=True)) / sum(w)


def split_loss(x: Any, y: Any, w: Any, cut: Any) -> Any:
    loss = 0.0
    for is_left in (True, False):
        side = [i for i in range(len(x)) if (x[i] < cut) == is_left]
        value = leaf_value([y[i] for i in side], [w[i] for i in side])
        loss += sum(w[i] * (y[i] - value) ** 2 for i in side)
    return loss


def candidate_cuts(x: Any) -> Any:
    values = sorted(set(x))
    return [(values[i] + values[i + 1]) / 2 for i in range(len(values) - 1)]


def loss_from_sums(left: Any, right: Any) -> Any:
    loss = 0.0
    for W, P, Q in (left, right):
        loss += Q - P * P / W
    return loss


def move_point(left: Any, right: Any, w: Any, y: Any) -> Any:
    return (
        (left[0] + w, left[1] + w * y, left[2] + w * y * y),
        (right[0] - w, right[1] - w * y, right[2] - w * y * y),
    )


def split_losses(y: Any, w: Any) -> Any:
    y, w = [float(label) for label in y], [float(weight) for weight in w]
    left = (w[0], w[0] * y[0], w[0] * y[0] ** 2)
    right = tuple(sum(w[i] * y[i] ** power for i in range(1, len(y))) for power in range(3))
    losses = [loss_from_sums(left, right)]
    for i in range(1, len(y) - 1):
        left, right = move_point(left, right, w[i], y[i])
        losses.append(loss_from_sums(left, right))
    return losses


def best_split(X: Any, y: Any, w: Any) -> Any:
    best = (-1, 0.0, math.inf)
    for feature in range(len(X[0])):
        points = sorted((row[feature], y[i], w[i]) for i, row in enumerate(X))
        losses = split_losses([point[1] for point in points], [point[2] for point in points])
        for i, loss in enumerate(losses):
            if points[i][0] < points[i + 1][0] and loss < best[2]:
                best = (feature, points[i][0], loss)  # a data value, to be read as <=
    return best


class Node:
    def __init__(self, rows: Any, y: Any, depth: Any) -> None:
        self.value = sum(y) / len(y)
        self.children: list[Node] = []
        if depth > 0 and len({tuple(row) for row in rows}) > 1:
            self.feature, self.cut, _ = best_split(rows, y, [1 / len(y)] * len(y))
            for is_left in (True, False):
                side = [
                    i for i, row in enumerate(rows) if (row[self.feature] <= self.cut) == is_left
                ]
                self.children.append(Node([rows[i] for i in side], [y[i] for i in side], depth - 1))


def fit_tree(X: Any, y: Any, max_depth: Any) -> Any:
    rows = [[math.inf if math.isnan(value) else value for value in row] for row in X.tolist()]
    return Node(rows, y.tolist(), max_depth)


def predict_tree(tree: Any, X: Any) -> Any:
    predictions = []
    for row in X:
        node = tree
        while node.children:
            node = node.children[0 if row[node.feature] <= node.cut else 1]
        predictions.append(node.value)
    return predictions


def route(x: Any, w: Any, cut: Any) -> Any:
    left = [weight if value < cut else 0 for value, weight in zip(x, w, strict=True)]
    return left, [weight - share for weight, share in zip(w, left, strict=True)]

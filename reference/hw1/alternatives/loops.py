"""A complete solution in plain Python, with rejection sampling and the `random` module."""

import math
import random
from typing import Any

SAMPLES_NEEDED = "n * 2**n"
LABEL_ENTROPY = 1


def cost(y: Any) -> Any:
    return [1.0 if label == 1 else 0.1 for label in y]


def asymmetric_loss(p: Any, y: Any, pred: Any) -> Any:
    costs = cost(y)
    return sum(p[i] * costs[i] for i in range(len(p)) if pred[i] != y[i])


def reweight(p: Any, y: Any) -> Any:
    weights = [chance * price for chance, price in zip(p, cost(y), strict=True)]
    return [weight / sum(weights) for weight in weights], sum(weights)


def reweighted_error(p: Any, y: Any, pred: Any) -> Any:
    p_new, _ = reweight(p, y)
    return sum(p_new[i] for i in range(len(p)) if pred[i] != y[i])


def resample(X: Any, y: Any, rng: Any) -> Any:
    kept = [i for i, price in enumerate(cost(y)) if random.random() < price]
    return [list(X[i]) for i in kept], [y[i] for i in kept]


def train_cost_sensitive(learn: Any, X: Any, y: Any, rng: Any) -> Any:
    voters = [learn(*resample(X, y, rng)) for _ in range(3)]
    return lambda rows: [sum(voter([row])[0] for voter in voters) >= 2 for row in rows]


def parity_sample(n: Any, N: Any, rng: Any) -> Any:
    rows = [[random.randint(0, 1) for _ in range(n)] for _ in range(N)]
    return rows, [(row[n - 2] + row[n - 1]) % 2 for row in rows]


def entropy(y: Any) -> Any:
    share = sum(y) / len(y)
    if share in (0, 1):
        return 0
    return -share * math.log2(share) - (1 - share) * math.log2(1 - share)


def information_gain(x: Any, y: Any) -> Any:
    gain = entropy(y)
    for value in set(x):
        side = [label for bit, label in zip(x, y, strict=True) if bit == value]
        gain -= len(side) / len(y) * entropy(side)
    return gain


def grow_tree(X: Any, y: Any, rng: Any) -> Any:
    def grow(rows: Any, unused: Any) -> Any:
        labels = [y[row] for row in rows]
        if len(set(labels)) <= 1:
            return bool(labels and labels[0])
        gains = {i: information_gain([X[row][i] for row in rows], labels) for i in unused}
        bit = random.choice([i for i in unused if gains[i] > max(gains.values()) - 1e-9])
        rest = [i for i in unused if i != bit]
        return [bit] + [grow([row for row in rows if X[row][bit] == v], rest) for v in (0, 1)]

    return grow(range(len(y)), list(range(len(X[0]))))


def true_error(tree: Any, n: Any) -> Any:
    def error(tree: Any, seen: Any) -> Any:
        if tree in (0, 1):
            return 0.5 if len(seen) < 2 else float(tree != sum(seen) % 2)
        bit = tree[0]
        return sum(error(tree[1 + v], [*seen, v] if bit >= n - 2 else seen) for v in (0, 1)) / 2

    return error(tree, [])


def expected_squared_loss(values: Any, probs: Any, guess: Any) -> Any:
    return sum(chance * (value - guess) ** 2 for value, chance in zip(values, probs, strict=True))


def best_guess(x: Any, y: Any, p: Any, at: Any) -> Any:
    rows = [i for i in range(len(x)) if x[i] == at]
    return sum(p[i] * y[i] for i in rows) / sum(p[i] for i in rows)

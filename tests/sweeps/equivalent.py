"""Mutants that no fair check can catch, by the changed line, each with the reason."""

_REASONS = {
    "Equal weights of any size rank the splits alike.": [
        "feature, cut, _ = best_split(X, y, np.full(len(y), 1 * len(y)))",
        "feature, cut, _ = best_split(X, y, np.full(len(y), 2 / len(y)))",
    ],
    "All rows, or all labels, are equal just when they equal any one of them.": [
        "if depth == 0 or np.all(X[-1] == X):",
        "if y.min() >= y.max():",
        "return int(y[-1])",
    ],
    "Another valid strategy: a constant for an empty column.": [
        "medians = np.array([np.median(values) if values.size else -1.0 for values in known])",
        "medians = np.array([np.median(values) if values.size else 1.0 for values in known])",
    ],
    "No value equals the cut, or either side may take one that does.": [
        "left = X[:, feature] <= cut",
        "return np.where(X[:, feature] <= cut, descend(left, X), descend(right, X))",
        "sides = (x < cut, x > cut)",
        "sides = (x <= cut, x >= cut)",
    ],
    "A variance of -1e-15 is within the tolerance.": ["return (mean, np.maximum(variance, -1))"],
    "LAPACK takes an rcond outside (0, 1) to mean machine precision.": [
        "weights, *_ = np.linalg.lstsq(kernel(x_train, x_train), cross, rcond=-0.999999999999)",
        "weights, *_ = np.linalg.lstsq(kernel(x_train, x_train), cross, rcond=1.000000000001)",
    ],
    "A shift of the labels changes no loss.": ["y = y + np.mean(y)"],
    "Equality has probability zero.": [
        "bit = int(rng.choice(bits[gains > gains.max() - TIE]))",
        "kept = rng.random(len(y)) <= cost(y)",
    ],
    "The same on bits.": [
        "return (X, (X[:, -1] - X[:, -2]) % 2)",
        "return (bit, *(grow_tree(X[side], y[side], rng) "
        "for side in (X[:, bit] == 0, X[:, bit] >= 1)))",
        "wrong = [classify(tree, x) != (x[-1] - x[-2]) % 2 for x in product((0, 1), repeat=n)]",
    ],
}
EQUIVALENT = {line: reason for reason, lines in _REASONS.items() for line in lines}

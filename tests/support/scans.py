"""Right versions of hw5's `split_losses`, and whether each grows linearly."""

_RUNNING_SUMS = """
def split_losses(y, w):
    y, w = y.tolist(), w.tolist()
    total_p = sum(a * b for a, b in zip(w, y))
    total_q = sum(a * b * b for a, b in zip(w, y))
    total_w, W, P, losses = sum(w), 0.0, 0.0, []
    for i in range(len(y) - 1):
        W += w[i]
        P += w[i] * y[i]
        {extra}
        losses.append(total_q - P * P / W - (total_p - P) ** 2 / (total_w - W))
    return losses
"""
_FROM_SCRATCH = """
def split_losses(y, w):
    def loss(y, w):
        {loss}
    return [loss(y[:i], w[:i]) + loss(y[i:], w[i:]) for i in range(1, len(y))]
"""

LINEAR = {
    "vectorised": """
def split_losses(y, w):
    W, P = np.cumsum(w), np.cumsum(w * y)
    return w @ y**2 - P[:-1] ** 2 / W[:-1] - (P[-1] - P[:-1]) ** 2 / (W[-1] - W[:-1])
""",
    "fast loop": _RUNNING_SUMS.format(extra="pass"),
    "slow loop": _RUNNING_SUMS.format(extra="sum(range(1800))"),  # about 30 µs a point
    "n log n": """
def split_losses(y, w):
    n, levels = len(y), [list(zip(w.tolist(), (w * y).tolist()))]
    while len(levels[-1]) > 1:
        last = levels[-1]
        levels.append([(a[0] + b[0], a[1] + b[1]) for a, b in zip(last[::2], last[1::2])])
    total_w, total_p, total_q, losses = float(w.sum()), float(w @ y), float(w @ y**2), []
    for count in range(1, n):
        W = P = 0.0
        for depth, level in enumerate(levels):
            if count >> depth & 1:
                a, b = level[(count >> depth) - 1]
                W, P = W + a, P + b
        losses.append(total_q - P * P / W - (total_p - P) ** 2 / (total_w - W))
    return losses
""",
}
QUADRATIC = {
    "numpy sums": _FROM_SCRATCH.format(
        loss="return np.sum(w * (y - np.sum(w * y) / np.sum(w)) ** 2)"
    ),
    "dot products": """
def split_losses(y, w):
    ones, Q = np.ones(len(y)), w @ y**2
    return [
        Q - (w[:i] @ y[:i]) ** 2 / (w[:i] @ ones[:i]) - (w[i:] @ y[i:]) ** 2 / (w[i:] @ ones[i:])
        for i in range(1, len(y))
    ]
""",
    "plain loops": _FROM_SCRATCH.format(
        loss="""mean = sum(a * b for a, b in zip(w, y)) / sum(w)
        return sum(a * (b - mean) ** 2 for a, b in zip(w, y))"""
    ),
}

"""The reference solution. It must work as a student's file would."""

from typing import Any

import numpy as np


def loss_and_gradient(W: Any, X: Any, y: Any) -> tuple[float, Any]:
    scores = X @ W
    scores = scores - scores.max(axis=1, keepdims=True)
    log_p = scores - np.log(np.exp(scores).sum(axis=1, keepdims=True))
    wanted = np.eye(W.shape[1])[y]
    return -(wanted * log_p).sum() / len(X), X.T @ (np.exp(log_p) - wanted) / len(X)


class SoftmaxClassifier:
    def __init__(self, steps: int = 300) -> None:
        self.steps = steps

    def fit(self, X: Any, y: Any) -> "SoftmaxClassifier":
        self.classes, numbers = np.unique(y, return_inverse=True)
        self.mean = X.mean(axis=0)
        rows = self.features(X)
        self.W = np.zeros((rows.shape[1], len(self.classes)))
        for _ in range(self.steps):
            self.W -= 0.5 * loss_and_gradient(self.W, rows, numbers)[1]
        return self

    def predict(self, X: Any) -> Any:
        if not hasattr(self, "W"):
            raise ValueError("call fit first")
        return self.classes[(self.features(X) @ self.W).argmax(axis=1)]

    def features(self, X: Any) -> Any:
        return np.column_stack([X - self.mean, np.ones(len(X))])

"""Another right solution, which must get full marks. What it leaves out is the reference's."""

from typing import Any

from .. import solution


class SoftmaxClassifier(solution.SoftmaxClassifier):
    def predict(self, X: Any) -> Any:
        return [str(label) for label in super().predict(X)]

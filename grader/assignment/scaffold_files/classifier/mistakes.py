"""Wrong versions. The audit proves that each is caught, and students who match see its hint."""

from typing import Any

from grader import mistake

from . import solution


@mistake("loss_and_gradient", "Your gradient is that of the sum. The loss is a mean.")
def gradient_of_the_sum(W: Any, X: Any, y: Any) -> Any:
    loss, gradient = solution.loss_and_gradient(W, X, y)
    return loss, gradient * len(X)


@mistake("SoftmaxClassifier", "`X -= …` changes the caller's array. Write `X = X - …`.")
class CentresInPlace(solution.SoftmaxClassifier):
    def fit(self, X: Any, y: Any) -> Any:
        super().fit(X, y)
        X -= self.mean
        return self


# Each student's training differs, so this one is known by the property that it breaks.
@mistake(
    "SoftmaxClassifier",
    "Does the loss still fall when training ends? Does the model have a bias?",
    breaks="it fits the seeds closely",
)
class NoBias(solution.SoftmaxClassifier):
    def features(self, X: Any) -> Any:
        return X

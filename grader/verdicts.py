"""How a check says that it did not pass. A check that raises nothing has passed."""

from grader.differing_rows import DifferingRows
from grader.plot import Plot


class Failure(Exception):
    """The student's answer is wrong.

    `broke` names the property that does not hold, such as "labels stay with their rows".
    `hint` is given where no named mistake or corner explains the failure.
    """

    points: float = 0  # what the answer still earns
    rows: DifferingRows | None = None  # if it is a table
    assertion = ""  # the values in the assertion that failed

    def __init__(
        self,
        message: str,
        *,
        broke: str = "",
        hint: str = "",
        expected: object = None,
        plot: Plot | None = None,
    ) -> None:
        super().__init__(message)
        self.broke = broke
        self.hint = hint
        self.expected = expected
        self.plot = plot


class PartialCredit(Failure):
    """The student's answer earns some of the check's `points`, for a reason that they read."""

    def __init__(
        self,
        points: float,
        reason: str,
        *,
        broke: str = "",
        hint: str = "",
        plot: Plot | None = None,
    ) -> None:
        super().__init__(reason, broke=broke, hint=hint, plot=plot)
        self.points = float(points)


class NeedsReview(Exception):
    """The check cannot tell, and leaves it to a TA."""

    def __init__(self, message: str, *, plot: Plot | None = None) -> None:
        super().__init__(message)
        self.plot = plot


def require(condition: object, message: str, *, broke: str = "", hint: str = "") -> None:
    """Fail the check unless `condition` holds. Only a `unit_test` can do that with `assert`."""
    if not condition:
        raise Failure(message, broke=broke, hint=hint)


def points_despite(error: BaseException | None) -> float:
    """What a check still earns that ends with this error."""
    return error.points if isinstance(error, Failure) else 0

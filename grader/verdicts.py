"""How a check says that it did not pass. A check that raises nothing has passed."""

from grader.plot import Plot


class Failure(Exception):
    """The student's answer is wrong.

    `broke` names the property that does not hold, such as "labels stay with their rows".
    `hint` is given where no named mistake or corner explains the failure.
    """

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


class NeedsReview(Exception):
    """The check cannot tell, and leaves it to a TA."""

    def __init__(self, message: str, *, plot: Plot | None = None) -> None:
        super().__init__(message)
        self.plot = plot


def require(condition: object, message: str, *, broke: str = "", hint: str = "") -> None:
    """Fail the check unless `condition` holds. A bare `assert` would blame the check itself."""
    if not condition:
        raise Failure(message, broke=broke, hint=hint)

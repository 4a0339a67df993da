"""`check("hw5")`, for a student's notebook."""

import os
import sys

GRADING_VARIABLE = "GRADER_IS_GRADING"


def check(homework: str, part: str | None = None) -> None:
    """Run the public checks on the functions as they now stand, and show the report.

    While the notebook itself is being graded, this does nothing.
    """
    if GRADING_VARIABLE in os.environ:
        return
    from grader.runners.notebook import check_namespace

    check_namespace(homework, part, sys._getframe(1).f_globals)

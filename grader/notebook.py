"""`check("hw5")` and `copy_data("hw5")`, for a student's notebook."""

import sys

from grader.runners.notebook import check_namespace, copy_data_here


def check(homework: str, part: str | None = None) -> None:
    """Run the public checks on the functions as they now stand, and show the report.

    While the notebook itself is being graded, this does nothing.
    """
    check_namespace(homework, part, sys._getframe(1).f_globals)


def copy_data(homework: str) -> None:
    """Put the assignment's data files in the current folder, unless they are there already.

    While the notebook itself is being graded, this does nothing.
    """
    copy_data_here(homework)

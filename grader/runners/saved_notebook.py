"""Reads the written answers of a running notebook from its file, since a kernel cannot see them."""

import os
from pathlib import Path
from typing import Any

from grader.assignment.suite import Suite
from grader.errors import InputError
from grader.grading.assignment_info import expected_contents
from grader.intake.single_submission import read_single
from grader.intake.submission import open_submission


def find_saved_notebook(homework: str, namespace: dict[str, Any]) -> Path | None:
    """The file of the notebook that is running, as its editor names it, or else the starter's."""
    named = (namespace.get("__vsc_ipynb_file__"), os.environ.get("JPY_SESSION_NAME"))
    paths = [Path(name) for name in named if isinstance(name, str)]
    # The kernel starts in the notebook's folder, and Jupyter's path may be from its own root.
    paths += [*(Path(path.name) for path in paths), Path(f"{homework}.ipynb")]
    return next((path for path in paths if path.suffix == ".ipynb" and os.path.isfile(path)), None)


def written_answers_in(notebook: Path, suite: Suite) -> dict[str, str]:
    """The answers in a saved notebook and in the writing beside it, by part."""
    files, chosen = read_single(notebook, suite.name)
    submission = open_submission(files, expected_contents(suite), chosen)
    if submission.unreadable:
        raise InputError(submission.unreadable)
    return submission.written.answers

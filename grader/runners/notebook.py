"""The public checks, run inside a student's own notebook kernel."""

import random
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np

from grader.assignment.locating import locate
from grader.assignment.suite import load_for_self_check
from grader.grading.assignment_info import describe_assignment
from grader.grading.check_plan import CheckPlan
from grader.grading.student_code.in_process import InProcessCode
from grader.grading.submission_grader import answer_names, result_of, self_check_warnings
from grader.grading.submission_run import SubmissionRun
from grader.reports import self_check
from grader.reports.findings import find, root_causes_of
from grader.reports.templating import environment


@contextmanager
def _generators_kept() -> Iterator[None]:
    """Checking must not change what the student's next cell draws."""
    numpy_state, python_state = np.random.get_state(), random.getstate()
    try:
        yield
    finally:
        np.random.set_state(numpy_state)
        random.setstate(python_state)


def check_in_process(check_plan: CheckPlan, namespace: dict[str, Any]) -> SubmissionRun:
    """Run the checks on functions that are in this process."""
    code = InProcessCode(namespace)
    code.read_names_and_answers(answer_names(check_plan.suite))
    submission_run = SubmissionRun(check_plan, code)
    submission_run.run()
    return submission_run


def check_namespace(homework: str, part: str | None, namespace: dict[str, Any]) -> None:
    suite = load_for_self_check(locate(homework))
    with _generators_kept():
        submission_run = check_in_process(CheckPlan(suite, parts=[part] if part else ()), namespace)
        result = result_of(submission_run, "notebook")
        result.warnings = self_check_warnings(submission_run, result)
    assignment = describe_assignment(suite)
    text = self_check.report(result, assignment, []).plain
    ipython = sys.modules.get("IPython")
    if ipython is None or ipython.get_ipython() is None:
        print(text)
        return
    html = (
        environment()
        .get_template("inline.html")
        .render(
            result=result,
            findings={finding.subject: finding for finding in find(result, assignment)},
            root_causes=root_causes_of(result.checks()),
            closing=self_check.closing_lines(result, []),
        )
    )
    ipython.display.display({"text/plain": text, "text/html": html}, raw=True)

"""The program that grades one submission inside a Gradescope autograder."""

import sys
from pathlib import Path

import msgspec

from grader.assignment.loading import load_suite
from grader.errors import GraderError
from grader.grading.check_plan import CheckPlan
from grader.grading.submission_grader import SubmissionGrader
from grader.intake.files import read_files
from grader.reports.gradescope_results import gradescope_results
from grader.result.store import write_output
from grader.sandbox.limits import Limits
from grader.sandbox.sandbox import Sandbox

LIMITS = Limits(memory_mb=400)  # the container has 768 MB, for the grader too


def run(root: Path) -> None:
    """Grade the submission in Gradescope's folder `root`, and write its `results.json`."""
    results = root / "results" / "results.json"
    # With no score, Gradescope shows a failure of the autograder, and never a student's zero.
    unfinished = {"output": "The grader did not finish. Please tell the course staff."}
    write_output(results, msgspec.json.encode(unfinished))
    with Sandbox(LIMITS, [root / "source", root / "results"]) as sandbox:
        answers_are_hidden = "landlock" in sandbox.layers or "other_user" in sandbox.layers
        if not answers_are_hidden:
            raise GraderError("Student code could read the answers here, so nothing was graded.")
        check_plan = CheckPlan(load_suite(root / "source" / "assignment"))
        grader = SubmissionGrader(check_plan, sandbox)
        result = grader.grade("submission", read_files({"": root / "submission"}))
    for check in result.checks():
        print(check.staff_note, end="")  # only staff see this
    write_output(results, msgspec.json.encode(gradescope_results(result)))


if __name__ == "__main__":
    run(Path(sys.argv[1]).absolute())

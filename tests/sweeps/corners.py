"""Grades functions that are wrong in one corner only. Each must lose points on every seed."""

import click

from grader.grading.check_plan import CheckPlan
from grader.grading.submission_grader import SubmissionGrader
from grader.intake.files import Files
from grader.sandbox.limits import Limits
from grader.sandbox.sandbox import Sandbox
from tests.support.corner_mistakes import CORNER_MISTAKES
from tests.support.results import about
from tests.support.students import suite_of


def _loses_points(mistake, seed, sandbox):
    check_plan = CheckPlan(suite_of(mistake.homework), seed, parts=[mistake.part])
    files = Files({f"{mistake.homework}.py": mistake.submission.encode()})
    result = SubmissionGrader(check_plan, sandbox).grade("zz1", files)
    return any(check.score == 0 < check.max_score for check in about(result, mistake.name))


@click.command()
@click.option("--seeds", default=20)
def main(seeds):
    missed = 0
    with Sandbox(Limits()) as sandbox:
        for label, mistake in CORNER_MISTAKES.items():
            caught = sum(_loses_points(mistake, f"seed {n}", sandbox) for n in range(seeds))
            print(f"{label}: loses points on {caught} of {seeds} seeds")
            missed += seeds - caught
    raise SystemExit(bool(missed))


if __name__ == "__main__":
    main()

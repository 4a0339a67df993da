"""How often the growth check is right, and what a verdict costs."""

import statistics
import time
from collections import Counter
from dataclasses import dataclass
from functools import cached_property

import click

from grader.assignment.locating import locate
from grader.grading.check_plan import CheckPlan
from grader.grading.resources import GradingResources
from grader.grading.submission_grader import SubmissionGrader
from grader.intake.files import Files
from grader.pool import available_cores, run_jobs
from grader.sandbox.limits import Limits
from tests.support.scans import LINEAR, QUADRATIC

SCANS = LINEAR | QUADRATIC


@dataclass
class _Worker:
    resources: GradingResources

    @cached_property
    def grader(self):
        check_plan = CheckPlan(self.resources.check_plan.suite, select={"split_losses_growth"})
        return SubmissionGrader(check_plan, self.resources.sandbox)

    def __call__(self, name):
        grader, started = self.grader, time.monotonic()
        files = Files({"hw5.py": f"import numpy as np\n{SCANS[name]}".encode()})
        [check] = grader.grade(name, files).checks()
        return check.status, time.monotonic() - started

    def close(self):
        self.resources.close()


@click.command()
@click.option("--runs", default=200)
@click.option("--busy", is_flag=True, help="Run two at once on every core.")
@click.argument("names", nargs=-1, type=click.Choice(list(SCANS)))
def main(runs, busy, names):
    names, wrong = list(names or SCANS), 0
    for name in names:
        worker = _Worker(GradingResources(locate("hw5"), Limits()))
        outcomes = list(run_jobs(worker, [name] * runs, 2 * available_cores() if busy else 1))
        verdicts = Counter(status for status, _ in outcomes)
        seconds = [spent for _, spent in outcomes]
        right = verdicts["passed" if name in LINEAR else "failed"]
        wrong += runs - right
        cost = f"median {statistics.median(seconds):.2f} s, longest {max(seconds):.2f} s"
        print(f"{name:<14}{right} of {runs} right, {cost}  {dict(verdicts)}", flush=True)
    raise SystemExit(wrong > 0)


if __name__ == "__main__":
    main()

"""How often the growth check is right, and what a verdict costs."""

import statistics
import time
from collections import Counter
from contextlib import ExitStack
from multiprocessing import Process

import click

from grader.grading.examiner import Examiner
from grader.grading.grade import Grader
from grader.intake.files import Files
from grader.pool import available_cores
from grader.sandbox.limits import Limits
from grader.sandbox.sandbox import Sandbox
from tests.support.scans import LINEAR, QUADRATIC
from tests.support.students import suite_of

SCANS = LINEAR | QUADRATIC


def spin():
    while True:
        sum(range(10**6))


@click.command()
@click.option("--runs", default=200)
@click.option("--busy", is_flag=True, help="Keep every core busy meanwhile.")
@click.argument("names", nargs=-1, type=click.Choice(list(SCANS)))
def main(runs, busy, names):
    wrong = 0
    with ExitStack() as stack:
        for _ in range(available_cores() * busy):
            process = Process(target=spin, daemon=True)
            process.start()
            stack.callback(process.kill)
        examiner = Examiner(suite_of("hw5"), select={"split_losses_growth"})
        grader = Grader(examiner, stack.enter_context(Sandbox(Limits())))
        for name in names or SCANS:
            files = Files({"hw5.py": f"import numpy as np\n{SCANS[name]}".encode()})
            verdicts, seconds = Counter(), []
            for _ in range(runs):
                started = time.monotonic()
                [check] = grader.grade(name, files).checks()
                seconds.append(time.monotonic() - started)
                verdicts[check.status] += 1
            right = verdicts["passed" if name in LINEAR else "failed"]
            wrong += runs - right
            cost = f"median {statistics.median(seconds):.2f} s, longest {max(seconds):.2f} s"
            print(f"{name:<14}{right} of {runs} right, {cost}  {dict(verdicts)}", flush=True)
    raise SystemExit(wrong > 0)


if __name__ == "__main__":
    main()

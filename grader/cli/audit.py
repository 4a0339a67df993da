"""`grader audit`."""

from contextlib import closing

import click

from grader.cli import options


@click.command()
@options.homework
@click.option(
    "--seeds",
    type=click.IntRange(1),
    default=1,
    show_default=True,
    metavar="N",
    help="Repeat with this many hidden seeds.",
)
@options.jobs
@options.limits
def audit(
    homework: str, seeds: int, jobs: int | None, time_limit: float | None, memory_limit: int | None
) -> int:
    """Test the checks: right solutions get full marks, and each mistake is caught and named."""
    from grader.assignment.locating import locate
    from grader.grading.audit import run_audit
    from grader.grading.resources import GradingResources
    from grader.pool import available_cores
    from grader.reports.terminal import print_table, progress_bar, say
    from grader.reports.text import counted, points
    from grader.sandbox.limits import Limits

    with closing(
        GradingResources(locate(homework), Limits.given(time_limit, memory_limit))
    ) as resources:
        suite = resources.check_plan.suite
        options.announce(suite.name, suite.folder)
        with progress_bar("Auditing") as progress:
            report = run_audit(resources, seeds, jobs or available_cores(), progress)

    rows = [
        [
            suite.part_of[mistake.subject].id,
            mistake.name,
            "–".join(dict.fromkeys(points(f(report.lost[mistake.name])) for f in (min, max))),
            ", ".join(sorted(report.caught_by[mistake.name])) or "nothing",
        ]
        for mistake in suite.mistakes
    ]
    print_table(["part", "mistake", "loses", "caught by"], rows, range(2, 3))
    say()
    if report.idle_checks:
        say(f"Checks that catch no named mistake: {', '.join(report.idle_checks)}.")
    for problem in report.problems:
        say(f"Problem: {problem}", "red")
    counts = f"{len(report.valid)} valid solutions, the starter and {len(suite.mistakes)} mistakes"
    verdict = "is NOT sound" if report.problems else "is sound"
    say(f"{suite.name} {verdict}: {counts}, on {counted(seeds, 'seed')}.", "bold")
    return 1 if report.problems else 0

"""`grader new`, `audit`, `release` and `gradescope`: the commands of an assignment's author."""

from pathlib import Path

import click

from grader.assignment.locating import locate
from grader.assignment.scaffold import TEMPLATES, write_scaffold
from grader.cli import options
from grader.reports.terminal import say
from grader.sandbox.limits import Limits


@click.command()
@click.argument("folder", type=options.PATH)
@click.option(
    "--template",
    type=click.Choice(TEMPLATES),
    default=TEMPLATES[0],
    show_default=True,
    help="Functions and a proof; a class with a data file; or a lab on tables.",
)
def new(folder: Path, template: str) -> None:
    """Start an assignment from a small one that passes its audit."""
    write_scaffold(folder, template)
    say(f"Wrote {folder}. Edit its files, then run: grader audit {folder}")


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
    from grader.commands.audit import audit_assignment

    limits = Limits.given(time_limit, memory_limit)
    is_sound = audit_assignment(locate(homework), seeds, limits, jobs)
    return 0 if is_sound else 1


@click.command()
@options.homework
@click.option("-o", "--output", type=options.PATH, metavar="FOLDER", help="By default HW-kit.")
def release(homework: str, output: Path | None) -> None:
    """Write the student kit: handout, starters and public checks."""
    from grader.commands.release import release_kit

    release_kit(locate(homework), output)


@click.command()
@options.homework
@click.option(
    "-o", "--output", type=options.PATH, metavar="FILE.zip", help="By default HW-gradescope.zip."
)
def gradescope(homework: str, output: Path | None) -> None:
    """Write a Gradescope autograder."""
    from grader.commands.release import release_autograder

    release_autograder(locate(homework), output)

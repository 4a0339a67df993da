"""`grader new`, `grader release` and `grader gradescope`: commands that write a set of files."""

from pathlib import Path

import click

from grader.cli import options


@click.command()
@click.argument("folder", type=options.PATH)
def new(folder: Path) -> None:
    """Start an assignment from a small one that passes its audit."""
    from grader.assignment.scaffold import write_scaffold
    from grader.reports.terminal import say

    write_scaffold(folder)
    say(f"Wrote {folder}. Edit its files, then run: grader audit {folder}")


@click.command()
@options.homework
@click.option("-o", "--output", type=options.PATH, metavar="FOLDER", help="By default HW-kit.")
def release(homework: str, output: Path | None) -> None:
    """Write the student kit: handout, starters and public checks."""
    from grader.assignment.locating import locate
    from grader.packaging.student_kit import write_kit
    from grader.reports.terminal import say

    folder = locate(homework)
    name, output = write_kit(folder, output)
    options.announce(name, folder)
    say(f"Wrote the kit to {output}. Its README.md tells students how to begin.")


@click.command()
@options.homework
@click.option(
    "-o", "--output", type=options.PATH, metavar="FILE.zip", help="By default HW-gradescope.zip."
)
def gradescope(homework: str, output: Path | None) -> None:
    """Write a Gradescope autograder."""
    from grader.assignment.locating import locate
    from grader.assignment.suite import load_suite
    from grader.packaging.gradescope import autograder_zip
    from grader.reports.terminal import say
    from grader.result.store import write_output

    suite = load_suite(locate(homework))
    options.announce(suite.name, suite.folder)
    output = output or Path(f"{suite.name}-gradescope.zip")
    write_output(output, autograder_zip(suite))
    most = sum(part.points for part in suite.assignment.parts)
    say(f"Wrote {output}, for {most:g} autograder points. It holds the answers: staff only.")

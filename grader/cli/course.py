"""`grader review`, `grader marks` and `grader export`: from results to the gradebook."""

from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli import options
from grader.errors import InputError

if TYPE_CHECKING:
    from grader.course.gradebook import GradedClass

results_argument = click.argument("results", type=options.EXISTING)
output_option = click.option("-o", "--output", type=options.PATH, required=True, metavar="FILE")


def _open(results: Path) -> "GradedClass":
    from grader.course.gradebook import GradedClass
    from grader.result.store import Store

    return GradedClass.open(Store(results))


@click.command()
@results_argument
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
def review(results: Path, port: int, no_browser: bool) -> None:
    """Mark written parts and settle doubts, on a local page."""
    from grader.course.review.server import serve

    def announce(address: str) -> None:
        print(f"Marking at {address}\nEach step is saved. Press Ctrl-C to stop.", flush=True)
        if not no_browser:
            click.launch(address)

    serve(_open(results), port, announce)


@click.group(no_args_is_help=False)
def marks() -> None:
    """Export or import the TAs' marks, as CSV."""


@marks.command("export")
@results_argument
@output_option
def marks_export(results: Path, output: Path) -> None:
    """Write all marks and rubric values."""
    from grader.course.exchange import export_marks
    from grader.reports.terminal import say
    from grader.result.store import write_output

    write_output(output, export_marks(_open(results)))
    say(f"Wrote {output}.")


@marks.command("import")
@results_argument
@click.argument("file", type=options.FILE)
@click.option("--overwrite", is_flag=True, help="Where marks differ, take the file's.")
def marks_import(results: Path, file: Path, overwrite: bool) -> None:
    """Add another TA's marks to these."""
    from grader.course.exchange import import_marks
    from grader.course.publish import publish
    from grader.reports.terminal import say
    from grader.reports.text import counted

    graded = _open(results)
    count = import_marks(graded, file, overwrite)
    publish(graded)
    say(f"Imported {counted(count, 'mark')}.")


@click.command()
@results_argument
@click.option(
    "--to", "target", type=click.Choice(["canvas", "moodle", "cmsx", "feedback"]), required=True
)
@output_option
@click.option("--template", type=options.FILE, help="The LMS's own grade sheet, to fill in.")
@click.option("--column", metavar="HEADING", help="The column for the grades.")
@click.option("--force", is_flag=True, help="Go on though some grades are not final.")
def export(
    results: Path, target: str, output: Path, template: Path | None, column: str | None, force: bool
) -> None:
    """Write a gradebook file, or a zip of the pages to hand back."""
    from grader.course.export import export_grades
    from grader.course.handback import export_feedback
    from grader.course.publish import publish
    from grader.reports.terminal import say
    from grader.reports.text import counted
    from grader.result.store import write_output

    if target == "feedback" and (template or column):
        raise InputError("--template and --column are for gradebooks; leave them out.")
    graded = _open(results)
    publish(graded)
    if target == "feedback":
        made = export_feedback(graded)
    else:
        made = export_grades(graded, target, template, column)
    if made.obstacles and not force:
        raise InputError(
            f"Not exported: {'; '.join(made.obstacles)}. Settle them with `grader review`, "
            "or give --force."
        )
    write_output(output, made.content)
    for line in (*made.obstacles, *made.notices):
        say(f"Note: {line}")
    say(f"Wrote {counted(made.count, 'page' if target == 'feedback' else 'grade')} to {output}.")

"""`grader review`, `grader marks` and `grader export`: from results to the gradebook."""

from pathlib import Path

import click

from grader.cli import options

results_argument = click.argument("results", type=options.EXISTING)
output_option = click.option("-o", "--output", type=options.PATH, required=True, metavar="FILE")
marker_option = click.option(
    "--marker", metavar="NAME", help="Your name in the marks' history. By default your login."
)


@click.command()
@results_argument
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@marker_option
def review(results: Path, port: int, no_browser: bool, marker: str | None) -> None:
    """Mark written parts and settle doubts, on a local page."""
    from grader.commands.review import serve_marking_page

    serve_marking_page(results, port, marker, open_browser=not no_browser)


@click.group(no_args_is_help=False)
def marks() -> None:
    """Export or import the TAs' marks, as CSV."""


@marks.command("export")
@results_argument
@output_option
@click.option("--blanks", is_flag=True, help="Add a row to fill in for all that is unmarked.")
def marks_export(results: Path, output: Path, blanks: bool) -> None:
    """Write all marks and rubrics, with their history."""
    from grader.commands.marks import write_marks_csv

    write_marks_csv(results, output, blanks)


@marks.command("import")
@results_argument
@click.argument("file", type=options.FILE)
@click.option("--overwrite", is_flag=True, help="Where marks differ, take the file's.")
@marker_option
def marks_import(results: Path, file: Path, overwrite: bool, marker: str | None) -> None:
    """Add another TA's marks to these."""
    from grader.commands.marks import read_marks_csv

    read_marks_csv(results, file, overwrite, marker)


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
    from grader.commands.export import export_class

    export_class(results, target, output, template, column, force)

"""`grader review`, `grader marks` and `grader export`: from results to the gradebook."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import click

from grader.cli import options
from grader.errors import InputError

if TYPE_CHECKING:
    from grader.course.graded_class import GradedClass

results_argument = click.argument("results", type=options.EXISTING)
output_option = click.option("-o", "--output", type=options.PATH, required=True, metavar="FILE")
marker_option = click.option(
    "--marker", metavar="NAME", help="Your name in the marks' history. By default your login."
)


def _refuse_workbook(output: Path) -> None:
    if output.suffix.lower() in (".xlsx", ".xls"):
        raise InputError(f"Workbooks are read, but not written; name a .csv file, not {output}.")


@contextmanager
def _opened(results: Path) -> Iterator["GradedClass"]:
    """A graded class, which no other command changes meanwhile."""
    from grader.course.graded_class import GradedClass
    from grader.result.store import Store

    store = Store(results)
    store.require_results()  # before the lock leaves its file there
    with store.locked():
        yield GradedClass.open(store)


@click.command()
@results_argument
@click.option("--port", type=click.IntRange(0, 65535), default=0, help="By default any free one.")
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@marker_option
def review(results: Path, port: int, no_browser: bool, marker: str | None) -> None:
    """Mark written parts and settle doubts, on a local page."""
    from grader.course.review.server import serve

    def announce(address: str) -> None:
        print(f"Marking at {address}\nEach step is saved. Press Ctrl-C to stop.", flush=True)
        if not no_browser:
            click.launch(address)

    with _opened(results) as graded:
        graded.marks.read()  # an unusable file is reported now, and not on the page
    serve(graded, port, announce, marker)


@click.group(no_args_is_help=False)
def marks() -> None:
    """Export or import the TAs' marks, as CSV."""


@marks.command("export")
@results_argument
@output_option
@click.option("--blanks", is_flag=True, help="Add a row to fill in for all that is unmarked.")
def marks_export(results: Path, output: Path, blanks: bool) -> None:
    """Write all marks and rubrics, with their history."""
    from grader.course.graded_class import GradedClass
    from grader.course.marks_csv.exporting import export_marks
    from grader.reports.terminal import say
    from grader.result.store import Store, write_output

    _refuse_workbook(output)
    write_output(output, export_marks(GradedClass.open(Store(results)), blanks))
    say(f"Wrote {output}.")


@marks.command("import")
@results_argument
@click.argument("file", type=options.FILE)
@click.option("--overwrite", is_flag=True, help="Where marks differ, take the file's.")
@marker_option
def marks_import(results: Path, file: Path, overwrite: bool, marker: str | None) -> None:
    """Add another TA's marks to these."""
    from grader.course.marks_csv.importing import import_marks
    from grader.course.publish import publish
    from grader.reports.terminal import say
    from grader.reports.text import counted

    with _opened(results) as graded:
        imported, edits = import_marks(graded, file, overwrite, marker)
        submission_grades = publish(graded).submission_grades
    say(f"Imported {counted(len(imported), 'mark')}.")
    for edit in (edit for edit in edits if edit.after.source != "retired"):
        item = edit.after
        outcome = "is removed" if item.removed else f"is worth {item.points:g}"
        say(f"Note: in the rubric of {edit.part}, “{item.wording}” {outcome}.")
    adjusted = {mark.submission for mark in imported if mark.kind == "adjustment"}
    for identifier in sorted(adjusted & submission_grades.keys()):
        adjustments = submission_grades[identifier].adjustments
        if len(adjustments) > 1:
            listed = "; ".join(f"{each.points:+g} ({each.reason})" for each in adjustments)
            say(f"Note: {identifier} now has {len(adjustments)} adjustments: {listed}.")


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
    from grader.course.exports.export import export_feedback
    from grader.course.exports.lms_template import fill_in_template
    from grader.course.exports.new_sheet import new_grade_sheet
    from grader.course.publish import publish
    from grader.reports.terminal import say
    from grader.reports.text import counted
    from grader.result.store import write_output

    if target == "feedback" and (template or column):
        raise InputError("--template and --column are for gradebooks; leave them out.")
    _refuse_workbook(output)
    with _opened(results) as graded:
        publish(graded)
        if target == "feedback":
            made = export_feedback(graded)
        elif template:
            made = fill_in_template(graded, target, template, column)
        else:
            made = new_grade_sheet(graded, target, column)
    if made.obstacles and not force:
        raise InputError(
            f"Not exported: {'; '.join(made.obstacles)}. Settle them with `grader review`, "
            "or give --force."
        )
    write_output(output, made.content)
    for line in (*made.obstacles, *made.notices):
        say(f"Note: {line}")
    say(f"Wrote {counted(made.count, 'page' if target == 'feedback' else 'grade')} to {output}.")
    if made.column:
        say(f"Column: {made.column}")

"""`grader export`: writes a grade sheet or a zip of pages, unless some grades are not final."""

from pathlib import Path

from grader.course.exports.export import make_export
from grader.course.graded_class import GradedClass
from grader.course.publish import publish
from grader.course.sheets import refuse_to_write_workbook
from grader.errors import InputError
from grader.reports.terminal import say
from grader.reports.text import counted
from grader.result.store import Store, write_output


def export_class(
    results: Path, target: str, output: Path, template: Path | None, column: str | None, force: bool
) -> None:
    """Write a class's file for a target, and print what a TA should know before uploading it."""
    if target == "feedback" and (template or column):
        raise InputError("--template and --column are for gradebooks; leave them out.")
    refuse_to_write_workbook(output)
    with GradedClass.locked(Store(results)) as graded:
        publish(graded)
        export = make_export(graded, target, template, column)
    if export.obstacles and not force:
        raise InputError(
            f"Not exported: {'; '.join(export.obstacles)}. Settle them with `grader review`, "
            "or give --force."
        )
    write_output(output, export.content)
    for line in (*export.obstacles, *export.notices):
        say(f"Note: {line}")
    unit = "page" if target == "feedback" else "grade"
    say(f"Wrote {counted(export.count, unit)} to {output}.")
    if export.column:
        say(f"Column: {export.column}")

"""`grader marks export` and `grader marks import`."""

from pathlib import Path

from grader.course.graded_class import GradedClass
from grader.course.marks_csv.exporting import export_marks
from grader.course.marks_csv.importing import import_marks
from grader.course.publish import publish
from grader.course.sheets import refuse_to_write_workbook
from grader.reports.terminal import say
from grader.reports.text import counted
from grader.result.store import Store, write_output


def write_marks_csv(results: Path, output: Path, blanks: bool) -> None:
    """Write a class's marks. With `blanks`, all that is unmarked gets a row to fill in."""
    refuse_to_write_workbook(output)
    write_output(output, export_marks(GradedClass.open(Store(results)), blanks))
    say(f"Wrote {output}.")


def read_marks_csv(results: Path, file: Path, overwrite: bool, marker: str | None) -> None:
    """Add the marks in a file to a class's, and point out what a TA might not expect."""
    with GradedClass.locked(Store(results)) as graded:
        imported, edits = import_marks(graded, file, overwrite, marker)
        grades = publish(graded).submission_grades
    say(f"Imported {counted(len(imported), 'mark')}.")
    for edit in edits:
        item = edit.after
        if item.source != "retired":
            change = "is removed" if item.removed else f"is worth {item.points:g}"
            say(f"Note: in the rubric of {edit.part}, “{item.wording}” {change}.")
    adjusted = {mark.submission for mark in imported if mark.kind == "adjustment"}
    for identifier in sorted(adjusted & grades.keys()):
        adjustments = grades[identifier].adjustments
        if len(adjustments) > 1:
            listed = "; ".join(f"{each.points:+g} ({each.reason})" for each in adjustments)
            say(f"Note: {identifier} now has {len(adjustments)} adjustments: {listed}.")

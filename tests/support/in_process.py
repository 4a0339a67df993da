"""Runs commands in the test's own process, which saves a second of imports on each.

An assignment is imported only once here, so a test that edits one uses `running` instead.
"""

import io
from contextlib import redirect_stdout
from pathlib import Path

import pytest

from grader.cli.main import commands
from grader.errors import InputError
from tests.support.running import table, write

MARKS_HEADER = "submission,kind,target,items,points,comment"


def grader(*arguments):
    """All that a command printed. If it is refused, that is an InputError."""
    one_process = ["-j", "1"] * (arguments[0] == "grade")
    with redirect_stdout(io.StringIO()) as output:
        status = commands.main([*map(str, arguments), *one_process], standalone_mode=False)
    assert not status, output.getvalue()
    return output.getvalue()


def refusal(*arguments):
    with pytest.raises(InputError) as refused:
        grader(*arguments)
    return str(refused.value)


def import_rows(*rows, results="results", options=()):
    write(Path(), {"rows.csv": "\n".join([MARKS_HEADER, *rows])})
    return grader("marks", "import", results, "rows.csv", *options)


def exported_totals(results="results"):
    """By NetID, with whatever is unmarked as zero."""
    grader("export", results, "--to", "cmsx", "-o", "totals.csv", "--force")
    return {row["NetID"]: float(row["Grade"]) for row in table(Path("totals.csv"))}

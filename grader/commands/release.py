"""`grader release` and `grader gradescope`: write an assignment's packages, and say where."""

from pathlib import Path

from grader.assignment.loading import load_suite
from grader.assignment.suite import Suite
from grader.assignment.undeclared import warnings_on_libraries
from grader.packaging.gradescope_zip import autograder_zip
from grader.packaging.student_kit import write_kit
from grader.reports.terminal import announce_assignment, say
from grader.result.store import write_output


def release_kit(folder: Path, output: Path | None) -> None:
    """Write the students' kit of the assignment in a folder."""
    suite = load_suite(folder)
    output = output or Path(f"{suite.name}-kit")
    write_kit(suite, output)
    _announce(suite)
    say(f"Wrote the kit to {output}. Its README.md tells students how to begin.")


def release_autograder(folder: Path, output: Path | None) -> None:
    """Write the Gradescope autograder of the assignment in a folder."""
    suite = load_suite(folder)
    _announce(suite)
    output = output or Path(f"{suite.name}-gradescope.zip")
    write_output(output, autograder_zip(suite))
    most = sum(part.points for part in suite.assignment.parts)
    say(f"Wrote {output}, for {most:g} autograder points. It holds the answers: staff only.")


def _announce(suite: Suite) -> None:
    announce_assignment(suite.name, suite.folder)
    for warning in warnings_on_libraries(suite):
        say(f"Warning: {warning}", "yellow")

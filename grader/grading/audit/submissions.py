"""The submissions that the audit grades: the reference, other right solutions, and each mistake."""

from types import ModuleType

from grader.assignment.data_files import held_out_files
from grader.assignment.mistakes import Mistake
from grader.assignment.source_files import source_files
from grader.assignment.starter import starter_script
from grader.assignment.suite import Suite
from grader.intake.files import Files

REFERENCE = "reference"
STARTER = "starter"
# The mistake imports its own copy of the assignment, so it can still call the right function.
_RIGHT = "reference_copy"
_WRONG = "mistake_copy"


def _relative_name(module_name: str) -> str:
    """A module's name within its assignment's package."""
    return module_name.partition(".")[2]


def reference_submission(suite: Suite, mistake: Mistake | None = None) -> dict[str, bytes]:
    """The reference's modules as a student's files, with at most one function gone wrong."""
    staff = source_files(suite.folder, leaving_out=tuple(suite.data.values()))
    held_out = held_out_files(suite.assignment, suite.folder)

    def imported(module: ModuleType) -> str:
        return f"{_RIGHT}.{_relative_name(module.__name__)}"

    lines = [f"from {imported(suite.home_of(name))} import {name}" for name in suite.asks]
    files = {
        f"{_RIGHT}/{path}": content
        for path, content in staff.items()
        if _could_be_handed_in(path) and path not in held_out
    }
    if mistake:
        name = mistake.subject
        source = f"{_WRONG}.{_relative_name(mistake.function.__module__)}"
        wrong = f"{source}.{mistake.name}.function{'()' if suite.asks[name].is_computed else ''}"
        lines += [f"import {source}", f"{name} = {wrong}"]
        # The other functions now call the wrong one, as a student's would.
        for module in suite.solution:
            if getattr(module, name, None) is suite.reference(name):
                lines += [f"import {imported(module)}", f"{imported(module)}.{name} = {name}"]
        files |= {f"{_WRONG}/{path}": content for path, content in staff.items()}
    return {**files, f"{suite.name}.py": "\n".join(lines).encode()}


def _could_be_handed_in(path: str) -> bool:
    """Whether a file is code, or belongs to a solution. Students have no other, but for `data`."""
    return path.endswith(".py") or path.startswith(("solution/", "alternatives/"))


def valid_solution_labels(suite: Suite) -> list[str]:
    """The labels of the submissions that must get full marks: the reference and alternatives."""
    paths = sorted((suite.folder / "alternatives").glob("*.py"))
    alternatives = [f"alternatives/{path.name}" for path in paths if not path.name.startswith("_")]
    return [REFERENCE, *alternatives]


def submission_for(suite: Suite, label: str) -> Files:
    """The files of the submission that a label stands for.

    `label` is "reference", "starter", the path of an alternative, or a mistake's name.
    """
    main = f"{suite.name}.py"
    if label == STARTER:
        return Files({main: starter_script(suite.assignment).encode()})
    mistake = next((mistake for mistake in suite.mistakes if mistake.name == label), None)
    files = reference_submission(suite, mistake)
    if label.startswith("alternatives/"):  # whatever it leaves out is the reference's
        module = label.removesuffix(".py").replace("/", ".")
        files[main] += f"\nfrom {_RIGHT}.{module} import *".encode()
    return Files(files)

"""The student kit: an outline, public checks, sealed hints, and the proofs' settings as numbers."""

import inspect
import json
import tempfile
from pathlib import Path

import msgspec
import nbformat

from grader.assignment import starter
from grader.assignment.data_files import held_out_files
from grader.assignment.loading import load_suite
from grader.assignment.locating import HINTS_FILE, OUTLINE_FILE, SETTINGS_FILE, kit_package
from grader.assignment.outline import Assignment
from grader.assignment.source_files import source_files
from grader.assignment.suite import Suite
from grader.errors import InputError
from grader.packaging.engine_wheel import engine_wheel
from grader.packaging.hint_sealing import sealed_hints
from grader.packaging.templating import filled
from grader.reports.templating import environment
from grader.result.record import total
from grader.result.store import write_output
from grader.version import STAFF_LIBRARIES


def write_kit(suite: Suite, output: Path) -> None:
    """Write an assignment's kit into a folder, unless that holds anything else."""
    files = _kit_files(suite)
    # Whatever else lies there would go out to students, or be someone's work.
    already_there = source_files(output) if output.is_dir() else {}
    for file, content in already_there.items():
        if files.get(file) != content:
            raise InputError(
                f"{output} already holds another {file}. Remove the folder, or name a new one."
            )
    for file, content in files.items():
        write_output(output / file, content)


def _kit_files(suite: Suite) -> dict[str, bytes]:
    assignment = suite.assignment
    name = assignment.name
    data = {file: path.read_bytes() for file, path in suite.data.items()}
    requirements = [library.requirement for library in suite.required]
    wheel, wheel_bytes = _kit_wheel(suite, data, requirements)
    files = {
        **data,
        wheel: wheel_bytes,
        "requirements.txt": "".join(f"{line}\n" for line in (f"./{wheel}", *requirements)).encode(),
        "README.md": starter.kit_readme(assignment, wheel).encode(),
        "pytest.ini": filled("pytest.ini", name=name),
        ".github/workflows/check.yml": filled("check.yml", name=name),
        "handout.html": _handout(assignment).encode(),
        f"{name}.py": starter.starter_script(assignment).encode(),
        f"{name}.ipynb": _starter_notebook(assignment).encode(),
    }
    if any(part.written for part in assignment.parts):
        files[f"{name}.md"] = starter.starter_markdown(assignment).encode()
    return files


def _kit_wheel(suite: Suite, data: dict[str, bytes], requirements: list[str]) -> tuple[str, bytes]:
    """The file name and bytes of a wheel with the engine and the assignment's public half."""
    package = kit_package(suite.assignment.name)
    held_out = held_out_files(suite.assignment, suite.folder)
    public = data | {
        file: content
        for file, content in source_files(suite.folder).items()
        if file in (OUTLINE_FILE, "public.py")
        or (file.startswith("public/") and file not in held_out)
    }
    _require_standalone(public)
    public[HINTS_FILE] = json.dumps(sealed_hints(suite), indent=0).encode()
    public[SETTINGS_FILE] = msgspec.json.encode(suite.proof_settings)
    checks = {f"{package}/{file}": content for file, content in public.items()}
    checks[f"{package}/__init__.py"] = b""
    return engine_wheel(package, checks, without=STAFF_LIBRARIES.values(), also=requirements)


def _handout(assignment: Assignment) -> str:
    template = environment().get_template("handout.html")
    return template.render(
        assignment=assignment,
        automatic=total(part.points for part in assignment.parts),
        written=total(part.written.points for part in assignment.parts if part.written),
        cleandoc=inspect.cleandoc,
    )


def _require_standalone(public: dict[str, bytes]) -> None:
    """Refuse public files that cannot be loaded without the staff's."""
    with tempfile.TemporaryDirectory() as copy:
        for file, content in public.items():
            write_output(Path(copy, file), content)
        try:
            load_suite(Path(copy), staff=False)
        except InputError as error:
            reason = str(error).replace(f"{copy}/", "")
            raise InputError(
                f"The public checks need a file that students do not get. {reason}"
            ) from None


def _starter_notebook(assignment: Assignment) -> str:
    code, text = nbformat.v4.new_code_cell, nbformat.v4.new_markdown_cell
    cells = [text(starter.title(assignment))]
    if assignment.data:  # on Colab, only the wheel has been uploaded
        cells.append(
            code(f'from grader.notebook import copy_data\n\ncopy_data("{assignment.name}")')
        )
    cells.append(code(starter.preamble(assignment)))
    for part in assignment.parts:
        cells.append(text(starter.statement(part)))
        cells += map(code, starter.code_blocks(part))
        if part.written:
            cells.append(text(starter.written_stub(part)))
    cells.append(code(f'from grader.notebook import check\n\ncheck("{assignment.name}")'))
    for number, cell in enumerate(cells):
        cell["id"] = f"cell-{number}"
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
    return str(nbformat.writes(notebook))

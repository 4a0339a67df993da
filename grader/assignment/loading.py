"""Imports an assignment's folder, and finds its outline, checks and staff material."""

import json
import re
import sys
import traceback
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from pathlib import Path
from types import ModuleType
from typing import TypeVar

import msgspec

from grader.assignment.checks.check import Check
from grader.assignment.checks.growth.check import GrowthWarning
from grader.assignment.corners import Corners
from grader.assignment.locating import HINTS_FILE, OUTLINE_FILE, SETTINGS_FILE
from grader.assignment.mistakes import Mistake
from grader.assignment.outline import Assignment, ModelAnswer
from grader.assignment.steps import Steps
from grader.assignment.suite import Suite
from grader.assignment.validation import find_broken_settings, find_problems
from grader.errors import InputError
from grader.proofs.setting import SettingData

T = TypeVar("T")


def load_suite(folder: Path, staff: bool = True) -> Suite:
    """Load and validate an assignment. Without `staff`, only its public files are imported."""
    suite = _load_valid(folder, staff)
    _refuse_first(find_broken_settings(suite), folder)
    return suite


def _load_valid(folder: Path, staff: bool) -> Suite:
    """An assignment that is valid, but for its proofs' settings, which are slow to validate."""
    try:
        suite = _load(folder, staff)
    except InputError:
        raise
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if Path(frame.filename).is_relative_to(folder)]
        place = f" at {own[-1].filename}, line {own[-1].lineno}" if own else ""
        raise InputError(
            f"The assignment does not load{place}: {type(error).__name__}: {error}"
        ) from error
    _refuse_first(find_problems(suite, staff), folder)
    return suite


def _refuse_first(problems: Iterator[str], folder: Path) -> None:
    if problem := next(problems, None):
        raise InputError(f"The assignment in {folder} is not valid: {problem}.")


def load_for_self_check(folder: Path) -> Suite:
    """The public checks, with the mistakes' hints and the proofs' settings if they are here."""
    suite = load_suite(folder, staff=False)
    if (folder / HINTS_FILE).is_file():
        suite.sealed_hints = json.loads((folder / HINTS_FILE).read_bytes())
        settings = (folder / SETTINGS_FILE).read_bytes()
        suite.proof_settings = msgspec.json.decode(settings, type=dict[str, SettingData])
    else:
        with suppress(InputError):  # the staff's files are missing, or unfinished
            staffs = _load_valid(folder, staff=True)
            suite.mistakes = staffs.mistakes
            suite.proof_settings = staffs.proof_settings
    return suite


def _load(folder: Path, staff: bool) -> Suite:
    outlines = _find(Assignment, _modules(folder, "assignment"))
    if len(outlines) != 1:
        raise InputError(f"{folder / OUTLINE_FILE} must define exactly one Assignment.")
    suite = Suite(folder, outlines[0])
    for check in _find(Check, _modules(folder, "public")):  # type: ignore[type-abstract]
        if isinstance(check, GrowthWarning):
            suite.growth_warnings.append(check)
        else:
            suite.public.append(check)
    for question in suite.asks.values():
        suite.public += question.form_checks()
    if staff:
        _load_staff_files(suite)
    return suite


def _load_staff_files(suite: Suite) -> None:
    folder = suite.folder
    hidden = _modules(folder, "hidden")
    if not hidden:
        raise InputError(f"{suite.name} has only its public checks here; this is for staff.")
    public = [*suite.public, *suite.growth_warnings]  # which a hidden module may import
    checks = _find(Check, hidden)  # type: ignore[type-abstract]
    suite.hidden = [check for check in checks if check not in public]
    suite.seed = next((str(module.SEED) for module in hidden if hasattr(module, "SEED")), "")
    suite.listed_corners = _find(Corners, hidden)
    suite.listed_steps = _find(Steps, hidden)

    suite.solution = _modules(folder, "solution")
    suite.mistakes = _find(Mistake, _modules(folder, "mistakes"))

    written = _modules(folder, "written")
    suite.model_answers = {answer.part: answer for answer in _find(ModelAnswer, written)}
    # Not from the secret seed: a kit holds these numbers.
    suite.proof_settings = {
        part: answer.setting.as_data(seed=part)
        for part, answer in suite.model_answers.items()
        if answer.setting
    }
    suite.former_text = "\n".join(getattr(module, "FORMER_TEXT", "") for module in written)


def _package(folder: Path) -> str:
    """A package for the folder, so that its modules can import each other relatively."""
    name = "_assignment_" + re.sub(r"\W", lambda found: f"_{ord(found[0]):x}", str(folder))
    if name not in sys.modules:
        spec = ModuleSpec(name, None, is_package=True)
        spec.submodule_search_locations = [str(folder)]
        sys.modules[name] = module_from_spec(spec)
    return name


def _modules(folder: Path, name: str) -> list[ModuleType]:
    """`name.py`, or every module in the folder `name`."""
    package = _package(folder)
    paths = [*folder.glob(f"{name}.py"), *sorted((folder / name).rglob("[!.]*.py"))]
    names = (".".join(path.relative_to(folder).with_suffix("").parts) for path in paths)
    # Bytecode is trusted by size and whole seconds, so a quick edit could run the old check.
    previous_setting = sys.dont_write_bytecode
    sys.dont_write_bytecode = True
    try:
        return [import_module(f"{package}.{name.removesuffix('.__init__')}") for name in names]
    finally:
        sys.dont_write_bytecode = previous_setting


def _find(kind: type[T], modules: list[ModuleType]) -> list[T]:
    """The objects of a kind at the top level of the modules, or in lists there."""
    found: dict[int, T] = {}  # by identity, since one module may import another's
    for module in modules:
        for value in vars(module).values():
            items = value if type(value) is list else [value]
            found |= {id(item): item for item in items if isinstance(item, kind)}
    return list(found.values())

"""An assignment's folder, loaded: its outline, checks, reference, mistakes and model answers."""

import json
import math
import re
import sys
import traceback
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from importlib import import_module
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from numbers import Real
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar

from grader.assignment.checks.check import Check
from grader.assignment.checks.growth.check import GrowthCheck, GrowthWarning
from grader.assignment.corners import Corner, Corners
from grader.assignment.locating import HINTS_FILE, OUTLINE_FILE
from grader.assignment.mistakes import Mistake
from grader.assignment.outline import Ask, Assignment, Function, ModelAnswer, Part
from grader.assignment.questions.short_answer import form_check
from grader.assignment.steps import Steps
from grader.errors import InputError

T = TypeVar("T")


@dataclass
class Suite:
    folder: Path
    assignment: Assignment
    public: list[Check]
    hidden: list[Check] = field(default_factory=list)
    seed: str = ""
    solution: list[ModuleType] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)
    model_answers: dict[str, ModelAnswer] = field(default_factory=dict)
    listed_corners: list[Corners] = field(default_factory=list)
    listed_steps: list[Steps] = field(default_factory=list)
    growth_warnings: list[GrowthWarning] = field(default_factory=list)
    sealed_hints: dict[str, str] = field(default_factory=dict)  # in a kit, in place of mistakes
    former_text: str = ""  # what earlier starters said, which is no student's writing either

    @property
    def name(self) -> str:
        return self.assignment.name

    @cached_property
    def asks(self) -> dict[str, Ask]:
        return {ask.name: ask for part in self.assignment.parts for ask in part.asks}

    @cached_property
    def functions(self) -> dict[str, Function]:
        return {name: ask for name, ask in self.asks.items() if isinstance(ask, Function)}

    @cached_property
    def part_of(self) -> dict[str, Part]:
        return {ask.name: part for part in self.assignment.parts for ask in part.asks}

    @cached_property
    def corners(self) -> dict[str, Sequence[Corner]]:
        return {listed.name: listed.corners for listed in self.listed_corners}

    @cached_property
    def steps(self) -> dict[str, Steps]:
        return {listed.name: listed for listed in self.listed_steps}

    @cached_property
    def foundations(self) -> dict[str, set[str]]:
        """All that each function may build on, however indirectly; foundations come first."""
        direct = {name: function.builds_on for name, function in self.functions.items()}
        closed: dict[str, set[str]] = {}
        for name in TopologicalSorter(direct).static_order():
            closed[name] = set(direct[name]).union(*(closed[base] for base in direct[name]))
        return closed

    def home_of(self, name: str) -> ModuleType:
        """The module of the reference solution that defines a graded name."""
        holders = [module for module in self.solution if hasattr(module, name)]
        if not holders:
            raise LookupError(f"the reference solution does not define {name}")
        defined_in = getattr(getattr(holders[0], name), "__module__", None)
        return next((module for module in holders if module.__name__ == defined_in), holders[-1])

    def reference(self, name: str) -> Any:
        return getattr(self.home_of(name), name)

    def checks_in(self, part_ids: Collection[str]) -> set[str] | None:
        """The names of these parts' checks; None, for all, if no part is named."""
        known = [part.id for part in self.assignment.parts]
        if unknown := sorted(set(part_ids) - set(known)):
            raise InputError(
                f"{self.name} has no part {unknown[0]}. Its parts: {', '.join(known)}."
            )
        checks = self.public + self.hidden
        return (
            {c.name for c in checks if self.part_of[c.subject].id in part_ids} if part_ids else None
        )

    def hidden_points(self, part: Part) -> float:
        """Known without the hidden checks, which a student does not have."""
        public = (check.points for check in self.public if self.part_of[check.subject] is part)
        return round(part.points - sum(public), 6)


def load_suite(folder: Path, staff: bool = True) -> Suite:
    """Without `staff`, only the outline and the public checks are imported."""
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
    if problem := next(_problems(suite, staff), None):
        raise InputError(f"The assignment in {folder} is not valid: {problem}.")
    return suite


def load_for_self_check(folder: Path) -> Suite:
    """The public checks, with the hints of the named mistakes if this folder has them."""
    suite = load_suite(folder, staff=False)
    if (folder / HINTS_FILE).is_file():
        suite.sealed_hints = json.loads((folder / HINTS_FILE).read_bytes())
    else:
        with suppress(InputError):  # the staff's files are missing, or unfinished
            suite.mistakes = load_suite(folder).mistakes
    return suite


def _load(folder: Path, staff: bool) -> Suite:
    package = _package(folder)
    outlines = _find(Assignment, _modules(package, folder, "assignment"))
    if len(outlines) != 1:
        raise InputError(f"{folder / OUTLINE_FILE} must define exactly one Assignment.")
    public = _find(Check, _modules(package, folder, "public"))  # type: ignore[type-abstract]
    suite = Suite(folder, outlines[0], [c for c in public if not isinstance(c, GrowthWarning)])
    suite.growth_warnings = [check for check in public if isinstance(check, GrowthWarning)]
    suite.public += [
        form_check(ask) for ask in suite.asks.values() if not isinstance(ask, Function)
    ]
    if staff:
        hidden = _modules(package, folder, "hidden")
        if not hidden:
            raise InputError(f"{suite.name} has only its public checks here; this is for staff.")
        suite.hidden = [check for check in _find(Check, hidden) if check not in public]  # type: ignore[type-abstract]
        suite.seed = next((str(module.SEED) for module in hidden if hasattr(module, "SEED")), "")
        suite.listed_corners = _find(Corners, hidden)
        suite.listed_steps = _find(Steps, hidden)
        suite.solution = _modules(package, folder, "solution")
        suite.mistakes = _find(Mistake, _modules(package, folder, "mistakes"))
        written = _modules(package, folder, "written")
        suite.model_answers = {answer.part: answer for answer in _find(ModelAnswer, written)}
        suite.former_text = "\n".join(getattr(module, "FORMER_TEXT", "") for module in written)
    return suite


def _package(folder: Path) -> str:
    """A package for the folder, so that its modules can import each other relatively."""
    name = "_assignment_" + re.sub(r"\W", lambda found: f"_{ord(found[0]):x}", str(folder))
    if name not in sys.modules:
        spec = ModuleSpec(name, None, is_package=True)
        spec.submodule_search_locations = [str(folder)]
        sys.modules[name] = module_from_spec(spec)
    return name


def _modules(package: str, folder: Path, name: str) -> list[ModuleType]:
    """`name.py`, or every module in the folder `name`."""
    paths = [*folder.glob(f"{name}.py"), *sorted((folder / name).rglob("[!.]*.py"))]
    names = (".".join(path.relative_to(folder).with_suffix("").parts) for path in paths)
    # Bytecode is trusted by size and whole seconds, so a quick edit could run the old check.
    writes_bytecode, sys.dont_write_bytecode = sys.dont_write_bytecode, True
    try:
        return [import_module(f"{package}.{name.removesuffix('.__init__')}") for name in names]
    finally:
        sys.dont_write_bytecode = writes_bytecode


def _find(kind: type[T], modules: list[ModuleType]) -> list[T]:
    """The objects of a kind at the top level of the modules, or in lists there."""
    values = (value for module in modules for value in vars(module).values())
    items = (item for value in values for item in (value if type(value) is list else [value]))
    return list({id(item): item for item in items if isinstance(item, kind)}.values())


def _problems(suite: Suite, staff: bool) -> Iterator[str]:
    parts, checks = suite.assignment.parts, suite.public + suite.hidden
    if not suite.name.isidentifier():
        yield f"its name {suite.name!r} must be a Python identifier, such as hw2"
    yield from _problems_with_points(suite)
    for kind, names in {
        "part": [part.id for part in parts],
        "graded name": [ask.name for part in parts for ask in part.asks],
        "check": [check.name for check in checks],
        "mistake": [mistake.name for mistake in suite.mistakes],
        "list of corners of": [listed.name for listed in suite.listed_corners],
        "list of steps of": [listed.name for listed in suite.listed_steps],
    }.items():
        yield from (
            f"the {kind} {name} stands twice" for name, n in Counter(names).items() if n > 1
        )
    named = [(check.name, subject) for check in checks for subject in check.subjects]
    yield from (
        f"{by} names {name}, which no part asks for" for by, name in named if name not in suite.asks
    )
    named = [(mistake.name, mistake.subject) for mistake in suite.mistakes]
    named += [("a list of corners", listed.name) for listed in suite.listed_corners]
    named += [("a list of steps", listed.name) for listed in suite.listed_steps]
    named += [("a growth warning", warning.subject) for warning in suite.growth_warnings]
    named += [(name, base) for name, ask in suite.functions.items() for base in ask.builds_on]
    yield from (
        f"{by} names {name}, which is not a graded function"
        for by, name in named
        if name not in suite.functions
    )
    try:
        _ = suite.foundations
    except CycleError as error:
        yield f"builds_on has a cycle: {' → '.join(error.args[1])}"
    for check in suite.public:
        if isinstance(check, GrowthCheck):
            yield f"{check.name} measures growth, which needs the reference; move it to hidden"
    for check in suite.hidden:
        if isinstance(check, GrowthWarning):
            yield f"the growth warning of {check.subject} is for students; move it to public"
    if staff and not suite.seed:
        yield "its hidden checks need a secret SEED"
    for part in parts if staff else ():
        points = sum(check.points for check in checks if suite.part_of[check.subject] is part)
        if abs(points - part.points) > 1e-9:
            yield f"part {part.id} is worth {part.points:g}, but its checks add up to {points:g}"


def _problems_with_points(suite: Suite) -> Iterator[str]:
    parts = suite.assignment.parts
    worth = [(f"part {part.id}", part.points) for part in parts]
    worth += [(f"the written part {p.id}", p.written.points) for p in parts if p.written]
    worth += [(check.name, check.points) for check in suite.public + suite.hidden]
    for what, points in worth:
        if not _is_number(points) or points < 0:
            yield f"{what} is worth {points!r}; points must be a number, zero or more"
    for answer in suite.model_answers.values():
        for item, points in answer.rubric.items():
            if not _is_number(points):  # a negative item is a deduction
                yield f"the rubric item {item!r} is worth {points!r}, which is not a number"


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and math.isfinite(value)

"""The rules that an assignment must keep before anything is graded with it."""

import ast
import math
from collections import Counter
from collections.abc import Iterator
from graphlib import CycleError
from numbers import Real

from grader.assignment.checks.comparisons import Comparison
from grader.assignment.checks.growth.check import GrowthCheck, GrowthWarning
from grader.assignment.questions.question import code_from
from grader.assignment.questions.short_answer import AnswerCheck
from grader.assignment.suite import Suite
from grader.proofs.errors import UnreadableError
from grader.proofs.rewards import Reaches

_ROUNDING = 1e-9  # of points
_USUAL_ALIASES = ("np", "pd", "plt", "sp", "sns", "tf", "nn", "F")


def find_problems(suite: Suite, staff: bool) -> Iterator[str]:
    """Each rule that is broken. Read only the first, since later rules count on earlier ones."""
    if not suite.name.isidentifier():
        yield f"its name {suite.name!r} must be a Python identifier, such as hw2"
    yield from _impossible_points(suite)
    yield from _repeated_names(suite)
    yield from _unknown_names(suite)
    try:
        _ = suite.foundations
    except CycleError as error:
        yield f"builds_on has a cycle: {' → '.join(error.args[1])}"
    yield from _misplaced_growth_checks(suite)
    yield from _broken_given_code(suite)
    for name in suite.forbidden:
        if not all(map(str.isidentifier, name.split("."))):
            yield f"forbids has {name!r}, which is not a name such as sklearn or sklearn.tree"
        if name.partition(".")[0] in _USUAL_ALIASES:
            yield f"forbids has {name}; give the library's full name, and not an alias"
    if staff:
        if not suite.seed:
            yield "its hidden checks need a secret SEED"
        yield from _wrong_sums(suite)


def _impossible_points(suite: Suite) -> Iterator[str]:
    parts = suite.assignment.parts
    worth = [(f"part {part.id}", part.points) for part in parts]
    worth += [(f"the written part {p.id}", p.written.points) for p in parts if p.written]
    worth += [(check.name, check.points) for check in suite.checks]
    for what, points in worth:
        if not _is_number(points) or points < 0:
            yield f"{what} is worth {points!r}; points must be a number, zero or more"
    for answer in suite.model_answers.values():
        for item, points in answer.rubric.items():
            if not _is_number(points):  # a negative item is a deduction
                yield f"the rubric item {item!r} is worth {points!r}, which is not a number"


def _repeated_names(suite: Suite) -> Iterator[str]:
    parts = suite.assignment.parts
    names_by_kind = {
        "part": [part.id for part in parts],
        "graded name": [question.name for part in parts for question in part.asks],
        "check": [check.name for check in suite.checks],
        "mistake": [mistake.name for mistake in suite.mistakes],
        "list of corners of": [listed.name for listed in suite.listed_corners],
        "list of steps of": [listed.name for listed in suite.listed_steps],
    }
    for kind, names in names_by_kind.items():
        for name, count in Counter(names).items():
            if count > 1:
                yield f"the {kind} {name} stands twice"


def _unknown_names(suite: Suite) -> Iterator[str]:
    for check in suite.checks:
        for name in check.subjects:
            if name not in suite.asks:
                yield f"{check.name} names {name}, which no part asks for"
            elif isinstance(check, AnswerCheck) and name in suite.functions:
                yield f"{check.name} names {name}, which is not a short answer"
            elif isinstance(check, Comparison | GrowthCheck) and suite.asks[name].is_class:
                yield f"{check.name} compares what the class {name} returns; use a unit_test"
    variables = {name for name, question in suite.asks.items() if question.is_computed}
    uses = [(each.name, each.subject) for each in suite.mistakes if each.subject not in variables]
    uses += [("a list of corners", listed.name) for listed in suite.listed_corners]
    uses += [("a list of steps", listed.name) for listed in suite.listed_steps]
    uses += [("a growth warning", warning.subject) for warning in suite.growth_warnings]
    uses += [(name, base) for name, question in suite.asks.items() for base in question.builds_on]
    for user, name in uses:
        if name not in suite.functions:
            yield f"{user} names {name}, which is not a graded function"


def _misplaced_growth_checks(suite: Suite) -> Iterator[str]:
    for check in suite.public:
        if isinstance(check, GrowthCheck):
            yield f"{check.name} measures growth, which needs the reference; move it to hidden"
    for check in suite.hidden:
        if isinstance(check, GrowthWarning):
            yield f"the growth warning of {check.subject} is for students; move it to public"


def _broken_given_code(suite: Suite) -> Iterator[str]:
    texts = {"the given code": suite.assignment.given}
    texts |= {f"the given code of part {part.id}": part.given for part in suite.assignment.parts}
    for name, question in suite.asks.items():
        if question.skeleton or question.is_class:
            texts[f"the starter code of {name}"] = question.starter_text()
    for what, text in texts.items():
        try:
            ast.parse(code_from(text))
        except SyntaxError as error:
            yield f"{what} is not Python: {error.msg}, at its line {error.lineno}"


def _wrong_sums(suite: Suite) -> Iterator[str]:
    for part in suite.assignment.parts:
        points = sum(check.points for check in suite.checks if suite.part_of[check.subject] is part)
        if abs(points - part.points) > _ROUNDING:
            yield f"part {part.id} is worth {part.points:g}, but its checks add up to {points:g}"


def find_broken_settings(suite: Suite) -> Iterator[str]:
    """Each rule that a proof's setting or its rubric items break. This parses all their LaTeX."""
    written_parts = [part.id for part in suite.assignment.parts if part.written]
    for part, answer in suite.model_answers.items():
        if answer.setting and part not in written_parts:
            yield f"there is a setting for {part}, which is not a written part"
        if not answer.setting and (answer.earned_by or answer.wrong_proofs):
            yield f"the model answer of {part} needs a setting, for its steps to be checked"
        for item, ways in answer.earned_by.items():
            if item not in answer.rubric:
                yield f"earned_by names {item!r}, which is not in the rubric of {part}"
            if isinstance(ways, Reaches):
                yield f"earned_by must give a list for {item!r}, such as [Reaches(…)]"
        if answer.setting:
            try:
                suite.step_checker(part)
            except UnreadableError as error:
                yield f"in the setting or the rubric items of {part}, {error}"


def _is_number(value: object) -> bool:
    return isinstance(value, Real) and math.isfinite(value)

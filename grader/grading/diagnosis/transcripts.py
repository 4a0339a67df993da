"""Matches named mistakes by running the same checks on them, where calls cannot be repeated alone.

A method's result depends on the calls before it, and a unit test's on its seeds and arguments. A
run's *transcript* is all that the code gave, in order.
"""

from collections.abc import Callable, Sequence
from typing import Any

from grader.assignment.checks.check import Check
from grader.assignment.mistakes import Mistake
from grader.assignment.suite import Suite
from grader.grading.check_run import Call, CheckRun
from grader.sandbox.conversation import Raised
from grader.values.remote import Handle
from grader.values.tolerance import Tolerance
from grader.values.type_table import VALUE_TYPES
from grader.values.value_type import Expectation, TableRules

RunMistake = Callable[[Check, Mistake], CheckRun]
_TOLERANCE = Tolerance(1e-5, 1e-7)  # two programs with one mistake still round differently


def needs_transcripts(name: str, runs: Sequence[CheckRun], suite: Suite) -> bool:
    """Whether a graded name is a class or a variable, or fails a unit test."""
    question = suite.asks[name]
    fails_a_unit_test = any(run.check.is_unit_test and run.is_wrong for run in runs)
    return question.is_class or question.is_computed or fails_a_unit_test


def with_same_transcripts(
    runs: Sequence[CheckRun], mistakes: Sequence[Mistake], run_mistake: RunMistake
) -> list[Mistake]:
    """The mistakes that pass the same checks as the student, and fail the rest in the same way."""
    judged = [run for run in runs if run.is_wrong] + [run for run in runs if run.has_passed]
    return [
        mistake
        for mistake in mistakes
        if all(_is_same_run(run, run_mistake(run.check, mistake)) for run in judged)
    ]


def _is_same_run(run: CheckRun, other: CheckRun) -> bool:
    if run.result.status != other.result.status:
        return False
    if run.has_passed:  # right code is free to differ
        return True
    # What it raised is compared too, but a call whose value was too large to keep says nothing.
    if run.failing not in run.calls or len(run.calls) != len(other.calls):
        return False
    tables = getattr(run.check, "tables", TableRules())
    return all(_is_same_call(*pair, tables) for pair in zip(run.calls, other.calls, strict=True))


def _is_same_call(call: Call, other: Call, tables: TableRules) -> bool:
    problem, other_problem = call.reply.problem, other.reply.problem
    if isinstance(problem, Raised) and isinstance(other_problem, Raised):
        return str(problem) == str(other_problem)
    if problem or other_problem:
        return False
    value, mistaken = _without_handles(call.reply.value), _without_handles(other.reply.value)
    return VALUE_TYPES.agrees(value, Expectation(mistaken, "", _TOLERANCE, tables=tables))


def _without_handles(value: Any) -> Any:
    """Objects cannot be compared, and it makes no difference whether `fit` returns `self`."""
    if isinstance(value, Handle):
        return None
    if isinstance(value, list | tuple):
        return list(map(_without_handles, value))
    if isinstance(value, dict):
        return {key: _without_handles(item) for key, item in value.items()}
    return value

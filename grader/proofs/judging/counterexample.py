"""Writes out one instance in which a false step's sides differ, so that a student can check it."""

from typing import Any

import numpy as np

from grader.proofs.errors import ImpossibleError, UnreadableError
from grader.proofs.evaluation.arithmetic import Normal
from grader.proofs.evaluation.context import Context
from grader.proofs.evaluation.sums import UNSTATED_RANGE
from grader.proofs.judging.samples import Match, Pair, clearly_differ, distance, sample
from grader.proofs.reading.syntax import Node
from grader.proofs.setting import Rows
from grader.proofs.steps import Counterexample

_DIGITS = (3, 6)  # significant ones, and more where those would look the same
_MAX_NUMBERS = 16


def counterexample_of(
    context: Context, left: Node, right: Node, failure: Match
) -> tuple[Counterexample, str]:
    """The numbers for a false step, and the condition under which they hold, if any.

    An equation in an unknown, such as `T = …`, is shown where the unknown has its best value.
    """
    model = context.model
    context.reading = failure.reading
    used = [side.trail.stored for side in failure.pairs[0]]
    shown = {0: _shown_in(context, 0, left, right)}
    for world, changed in enumerate(model.changed):
        is_solved_here = model.is_solution(world) and bool(changed & used[0]) != bool(
            changed & used[1]
        )
        if is_solved_here and (pair := _shown_if_different(context, world, left, right)):
            shown[world] = pair
    world = min(shown, key=lambda each: (each == 0, distance(*(s.value for s in shown[each]))))
    first, second = shown[world]
    for digits in _DIGITS:
        sides = _as_latex(first.value, digits), _as_latex(second.value, digits)
        if sides[0] != sides[1]:
            break
    values = (first.trail.shown or {}) | (second.trail.shown or {})
    unstated = values.pop(UNSTATED_RANGE, "")
    numbers = [f"{symbol} = {_as_latex(value, digits + 1)}" for symbol, value in values.items()]
    return Counterexample(*sides, tuple(numbers[:_MAX_NUMBERS]), unstated), model.worlds[world].when


def _shown_in(context: Context, world: int, left: Node, right: Node) -> Pair:
    context.move_to(world, 0)
    return sample(context, left, is_shown=True), sample(context, right, is_shown=True)


def _shown_if_different(context: Context, world: int, left: Node, right: Node) -> Pair | None:
    try:
        first, second = _shown_in(context, world, left, right)
    except (UnreadableError, ImpossibleError):
        return None
    return (first, second) if clearly_differ(first.value, second.value) else None


def _as_latex(value: Any, digits: int) -> str:
    if isinstance(value, Normal):
        return f"N({_as_latex(value.mean, digits)}, {_as_latex(value.variance, digits)})"
    if isinstance(value, Rows):
        return rf"\{{{', '.join(map(str, value.numbers))}\}}"
    if isinstance(value, tuple | np.ndarray):
        entries = np.squeeze(value) if isinstance(value, np.ndarray) else value
        return f"({', '.join(_as_latex(entry, digits) for entry in entries)})"
    rounded = float(f"{round(value, 2 * digits):.{digits}g}")
    return np.format_float_positional(rounded + 0, trim="-")  # adding 0 drops a zero's sign

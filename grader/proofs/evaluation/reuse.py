"""Keeps the values of sides and definitions, to use again wherever nothing they rest on differs.

A chain has most sides twice, a search tries each under many readings that leave it as it is, and a
mean that stands inside a sum is the same for every term.
"""

from collections.abc import Hashable
from typing import Any

from grader.proofs.errors import ImpossibleError, UnreadableError
from grader.proofs.evaluation.context import Context, Scope, Trail, Worked
from grader.proofs.evaluation.meanings import Meaning
from grader.proofs.reading.syntax import Node

_MAX_KEPT = 12  # values of one expression in one instance


def worked_out(context: Context, node: Node, scope: Scope, key: Hashable) -> Worked:
    """An expression's value with a trail of its own. `key` stands for the node and the scope."""
    kept = context.worked.setdefault((key, context.number), [])
    changed = context.model.changed
    for worked in kept:
        is_same_world = worked.world == context.world or (
            worked.world == 0 and changed[context.world].isdisjoint(worked.trail.stored)
        )
        if is_same_world and context.reading.repeats(worked.choices):
            return worked
    context.trail = Trail()
    start = len(context.reading.choices)
    value = context.value(node, scope)
    choices = tuple(dict.fromkeys(context.reading.choices[start:]))
    worked = Worked(node, value, context.trail, context.world, choices)
    kept[:] = [*kept[: _MAX_KEPT - 1], worked]
    return worked


def value_of_body(context: Context, meaning: Meaning, own: Scope, around: Scope) -> Any:
    """The value of a definition. `own` binds its parameters, and `around` is where it is used."""
    reads = context.reads_of.get(meaning, set())
    is_independent = reads is not None and reads.isdisjoint(around) and not meaning.head.index
    if is_independent and context.trail.shown is None:
        worked = _by_itself(context, meaning, own)
        if worked and worked.trail.unbound.isdisjoint(around):
            context.trail.add(worked.trail)
            return worked.value
    return context.value(meaning.body, {**around, **own})


def _by_itself(context: Context, meaning: Meaning, own: Scope) -> Worked | None:
    """A definition's value outside any sum, unless it has none there, or rests on a guess."""
    arguments = [own.get(parameter.key) for parameter in meaning.head.parameters]
    if not all(each is None or isinstance(each, (float, Meaning)) for each in arguments):
        return None
    outer_trail = context.trail
    worked: Worked | None
    try:
        worked = worked_out(
            context, meaning.body, own, (meaning, context.depth_in_setting > 0, *arguments)
        )
    except (ImpossibleError, UnreadableError, ArithmeticError, ValueError):
        worked = None
    finally:
        context.trail = outer_trail
    if worked and worked.trail.guessed:
        worked = None
    context.reads_of[meaning] = worked.trail.unbound if worked else None
    return worked

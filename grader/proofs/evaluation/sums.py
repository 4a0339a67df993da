"""Sums over rows, over sets of them, and over a random variable's values."""

from collections.abc import Sequence
from itertools import product
from typing import Any

from grader.proofs.errors import UnreadableError
from grader.proofs.evaluation.arithmetic import operand
from grader.proofs.evaluation.context import IN_SUM, IN_UNLABELLED, ROW, Context, Scope
from grader.proofs.reading.names import INDICES
from grader.proofs.reading.syntax import Name, Range, Sum, likeliest

RANGE = "range"  # the habit of a reading
UNSTATED_RANGE = "#range"  # among the values that are shown
_MAX_NAMES = 3


def add_up(context: Context, node: Sum, scope: Scope) -> Any:
    """The value of a sum."""
    if not context.model.row_count or len(node.range.names) > _MAX_NAMES:
        raise UnreadableError("this sum is not understood")
    context.work_left -= context.model.row_count
    total: Any = 0.0
    inner = {**scope, IN_SUM: True}
    for bound in _bindings(context, node.range, scope):
        inner.update(bound)
        term = context.value(node.body, inner)
        total = total + (term if type(term) is float else operand(term))
    return total


def _bindings(context: Context, summed: Range, scope: Scope) -> list[Scope]:
    """The values of the bound names, for each term."""
    is_stated = summed.members is not None or summed.conditions or _is_of_values(context, summed)
    return _stated(context, summed, scope) if is_stated else _unstated(context, summed, scope)


def _is_of_values(context: Context, summed: Range) -> bool:
    return any(name in context.model.random for name in summed.names)


def _unstated(context: Context, summed: Range, scope: Scope) -> list[Scope]:
    """The bindings of a sum with no range, in the range that the reading gives it."""
    model = context.model
    options = model.row_ranges if summed.names else tuple(model.ranges)
    latex = context.reading.choose_by_habit(RANGE, id(summed), options)
    if context.trail.shown is not None and len(options) > 1:
        context.trail.shown.setdefault(UNSTATED_RANGE, latex)
    chosen = model.ranges[latex]
    if chosen.members is None or chosen.conditions or chosen.members.key not in model.sets:
        return _renamed(context, _stated(context, chosen, scope), summed.names)
    return _of_rows(context, context.read(model.sets[chosen.members.key]).numbers, summed.names)


def _renamed(context: Context, bindings: list[Scope], names: tuple[str, ...]) -> list[Scope]:
    """The same rows, bound to the names of another sum."""
    if not all(ROW in bound for bound in bindings):
        return bindings
    return _of_rows(context, [bound[ROW] for bound in bindings], names)


def _of_rows(context: Context, rows: Sequence[int], names: tuple[str, ...]) -> list[Scope]:
    """Bindings for some rows. A sum that names no index binds `i` and the random variables."""
    random = context.model.random
    indices = tuple(name for name in names if name not in random)
    columns = () if indices else tuple(map(context.read, random.values()))
    key = (tuple(rows), indices, columns)
    if key not in context.ranges:
        context.ranges[key] = [
            {**dict(zip(indices or INDICES[:1], each, strict=True)), ROW: each[-1]}
            | {
                letter: column[each[-1] - 1]
                for letter, column in zip(random, columns, strict=False)
            }
            for each in product(rows, repeat=len(indices) or 1)
        ]
    return context.ranges[key]


def _stated(context: Context, summed: Range, scope: Scope) -> list[Scope]:
    if _is_of_values(context, summed) and _is_whole_set(context, summed):
        bindings = _of_values(context, summed.names)
    elif summed.members is not None:
        bindings = _of_members(context, summed.members, summed.names, scope)
        if summed.is_outside:
            inside = {bound.get(ROW) for bound in bindings}
            rows = [row for row in range(1, context.model.row_count + 1) if row not in inside]
            bindings = _of_rows(context, rows, summed.names)
    else:
        bindings = _of_rows(context, range(1, context.model.row_count + 1), summed.names)
    if not summed.conditions:
        return bindings
    return [
        bound
        for bound in bindings
        if all(context.number_of(each, {**scope, **bound}) for each in summed.conditions)
    ]


def _is_whole_set(context: Context, summed: Range) -> bool:
    """Whether the variables' set, if one is named, holds all their values, as in `y \\in Y`."""
    members = summed.members
    if members is None or members.key in context.model.distributions:
        return True
    is_named_after = members.key.replace("*", "").lower() == "".join(summed.names)
    if members.key.startswith("(") and not is_named_after:
        context.doubt("a sum lists its values")
        return True
    return is_named_after


def _of_values(context: Context, names: tuple[str, ...]) -> list[Scope]:
    random = context.model.random
    if not all(name in random for name in names):
        raise UnreadableError("this sum is not understood")
    values = [sorted(set(context.read(random[name]))) for name in names]
    return [dict(zip(names, each, strict=True)) for each in product(*values)]


def _of_members(
    context: Context, members: Name, names: tuple[str, ...], scope: Scope
) -> list[Scope]:
    model = context.model
    if members.key in model.sets:
        if scope.get(IN_UNLABELLED):  # what is defined on one set may be used again for another
            others = [Name(key) for key in model.sets if key != members.key]
            members = context.reading.choose(("reused", members.key), [members, *others])
        if members.key in model.range_of_set:
            context.reading.set_habit(RANGE, model.range_of_set[members.key])
        return _of_rows(context, context.read(model.sets[members.key]).numbers, names)
    meanings = context.glossary.find(members) or context.glossary.usual_meanings(members)
    definitions = (likeliest(meaning.body) for meaning in meanings)
    defined = next((body for body in definitions if isinstance(body, Range)), None)
    if defined is not None and defined.members is None:
        bindings = _stated(context, Range((), None, defined.conditions), scope)
    else:
        context.trail.guessed.add(members.key)
        context.trail.constants.add(members.key)
        latex = context.reading.choose(("set", members.key), list(model.ranges))
        context.reading.set_habit(RANGE, latex)
        if context.trail.shown is not None:
            context.trail.shown.setdefault(UNSTATED_RANGE, latex)
        bindings = _stated(context, model.ranges[latex], scope)
    return _renamed(context, bindings, names)

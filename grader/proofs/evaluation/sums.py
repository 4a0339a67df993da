"""Sums over rows, over sets of them, and over a random variable's values."""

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
    for bound in _bindings(context, node.range, scope):
        total = total + operand(context.value(node.body, {**scope, **bound, IN_SUM: True}))
    return total


def _bindings(context: Context, summed: Range, scope: Scope) -> list[Scope]:
    """The values of the bound names, for each term."""
    if summed.members is None and not summed.conditions and not _is_of_values(context, summed):
        summed = _with_unstated_range(context, summed, id(summed), scope)
        if isinstance(summed, list):
            return summed
    return _stated(context, summed, scope)


def _is_of_values(context: Context, summed: Range) -> bool:
    return any(name in context.model.random for name in summed.names)


def _with_unstated_range(context: Context, summed: Range, place: object, scope: Scope) -> Any:
    """The bindings of a sum with no range, in the range that the reading gives it."""
    ranges = context.model.ranges
    if summed.names:
        options = [latex for latex, each in ranges.items() if each.names == INDICES[:1]]
    else:
        options = list(ranges)
    latex = context.reading.choose_by_habit(RANGE, place, options or list(ranges))
    if context.trail.shown is not None and len(options) > 1:
        context.trail.shown.setdefault(UNSTATED_RANGE, latex)
    return _renamed(context, _stated(context, ranges[latex], scope), summed.names)


def _renamed(context: Context, bindings: list[Scope], names: tuple[str, ...]) -> list[Scope]:
    """The same rows, bound to the names of another sum."""
    if not all(ROW in bound for bound in bindings):
        return bindings
    return _of_rows(context, [bound[ROW] for bound in bindings], names)


def _of_rows(context: Context, rows: list[int], names: tuple[str, ...]) -> list[Scope]:
    """Bindings for some rows. A sum that names no index binds `i` and the random variables."""
    random = context.model.random
    indices = [name for name in names if name not in random]
    if indices:
        combinations = product(rows, repeat=len(indices))
        return [{**dict(zip(indices, each, strict=True)), ROW: each[-1]} for each in combinations]
    columns = {letter: context.read(column) for letter, column in random.items()}
    return [
        {INDICES[0]: row, ROW: row}
        | {letter: column[row - 1] for letter, column in columns.items()}
        for row in rows
    ]


def _stated(context: Context, summed: Range, scope: Scope) -> list[Scope]:
    if _is_of_values(context, summed) and _is_whole_set(context, summed):
        bindings = _of_values(context, summed.names)
    elif summed.members is not None:
        bindings = _of_members(context, summed.members, summed.names, scope)
    else:
        bindings = _of_rows(context, list(range(1, context.model.row_count + 1)), summed.names)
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
        for latex, each in model.ranges.items():
            if each.members == members:
                context.reading.set_habit(RANGE, latex)
        return _of_rows(context, list(context.read(model.sets[members.key]).numbers), names)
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

"""The values of names: of the setting's symbols, of definitions, and of guesses."""

import zlib
from typing import Any

from grader.proofs.errors import ImpossibleError, UnreadableError, not_defined
from grader.proofs.evaluation.arithmetic import are_same
from grader.proofs.evaluation.context import IN_EXPECTATION, IN_UNLABELLED, ROW, Context, Scope
from grader.proofs.evaluation.gaussians import value_of_gaussian
from grader.proofs.evaluation.meanings import Applied, FreeValue, InstanceValue, Meaning
from grader.proofs.evaluation.resolving import options_of_call, options_of_name
from grader.proofs.evaluation.reuse import value_of_body
from grader.proofs.reading.names import INDICES
from grader.proofs.reading.syntax import Call, Name, Node, Power
from grader.proofs.setting import INSTANCES, Gaussian, Lookup

GUESSED = "?"  # among the letters that a side mentions, it stands for any that was guessed at


def value_of_name(context: Context, name: Name, scope: Scope) -> Any:
    """The value of a bare name."""
    if name.key in scope:
        bound = scope[name.key]
        return apply(context, Applied(bound), scope) if isinstance(bound, Meaning) else bound
    context.trail.unbound.add(name.key)
    chosen = context.reading.names.get(name.key) or chosen_for(context, name)
    if type(chosen) is Applied:
        return apply(context, chosen, scope)
    return context.value(chosen, scope)


def chosen_for(context: Context, name: Name) -> Node:
    """What the reading takes a name to be, where nothing binds it."""
    options = context.options(name.key, name, lambda: options_of_name(name, context.glossary))
    if len(options) == 1:
        context.reading.names[name.key] = options[0]
    return context.reading.choose(name.key, options)


def value_of_call(context: Context, call: Call, scope: Scope) -> Any:
    """The value of a name before a bracket."""
    bound = scope.get(call.name.key)
    if isinstance(bound, Meaning) and all(isinstance(each, Name) for each in call.arguments):
        applied = Applied(bound, "", call.arguments)
        return context.value(Power(applied, call.exponent) if call.exponent else applied, scope)
    is_bound = bound is not None
    if not is_bound:
        context.trail.unbound.add(call.name.key)
    options = context.options(
        (id(call), is_bound), call, lambda: options_of_call(call, context.glossary, is_bound)
    )
    if not options:
        raise UnreadableError(not_defined(call.name.key))
    # Where a name's options are as many, they are the same, so that it keeps one meaning.
    return context.value(context.reading.choose((call.name.key, len(options)), options), scope)


def function_named(context: Context, node: Node, scope: Scope) -> Meaning | None:
    """The function that an expression names, if it is only the name of one."""
    if not isinstance(node, Name):
        return None
    if node.key in scope:
        bound = scope[node.key]
        return bound if isinstance(bound, Meaning) else None
    context.trail.unbound.add(node.key)
    chosen = context.reading.names.get(node.key) or chosen_for(context, node)
    is_function = isinstance(chosen, Applied) and len(chosen.meaning.head.parameters) == 1
    return chosen.meaning if isinstance(chosen, Applied) and is_function else None


def apply(context: Context, node: Applied, scope: Scope) -> Any:
    """The value of a meaning, at its index and arguments."""
    meaning = node.meaning
    head = meaning.head
    if meaning.source != "setting":
        _note_reliance(context, meaning, scope)
    elif not context.depth_in_setting:
        context.trail.mentioned.add(head.name.base)
    source = meaning.body
    if type(source) is not InstanceValue:
        return _value_of_definition(context, node, scope)
    trail = context.trail
    if source.world is None and not source.shift and trail.shown is None:  # the commonest cases
        stored = context.instance[source.symbol]
        trail.stored.add(source.symbol)
        if not meaning.latex:
            trail.aliases.add(head.name.key)
        if type(stored) is float:
            return stored
        if type(stored) is tuple and node.index in scope:
            return stored[int(scope[node.index]) - 1]
    return _instance_value(context, node, source, scope)


def _value_of_definition(context: Context, node: Applied, scope: Scope) -> Any:
    meaning = node.meaning
    head = meaning.head
    if meaning in context.open_definitions:  # it would be defined by itself
        raise ImpossibleError
    own: Scope = {}
    if len(head.parameters) > 1 and not node.arguments and meaning.source == "setting":
        context.doubt(f"`{head.name.key}` lacks its arguments")
    if head.index:
        own[head.index] = own[ROW] = _row(context, node, scope)
    arguments = [
        function_named(context, argument, scope) or context.value(argument, scope)
        for argument in node.arguments
    ]
    own.update(zip((parameter.key for parameter in head.parameters), arguments, strict=False))
    own[IN_UNLABELLED] = meaning.source == "student" and not head.name.subscript
    context.open_definitions.append(meaning)
    try:
        if meaning.source == "student":
            return value_of_body(context, meaning, own, scope)
        return _value_in_setting(context, meaning, arguments, own, scope)
    finally:
        context.open_definitions.pop()


def _note_reliance(context: Context, meaning: Meaning, scope: Scope) -> None:
    trail = context.trail
    name = meaning.head.name
    if meaning.doubt:
        context.doubt(meaning.doubt)
    if meaning.source != "student":
        trail.mentioned.add(GUESSED)
    if meaning.source == "guess":
        trail.guessed.add(name.key)
        is_table = bool(meaning.head.parameters) and isinstance(meaning.body, InstanceValue)
        if IN_EXPECTATION in scope and not is_table:
            trail.maybe_random.add(name.key)
        else:
            trail.constants.add(name.key)


def _value_in_setting(
    context: Context, meaning: Meaning, arguments: list[Any], own: Scope, around: Scope
) -> Any:
    """The value of a definition that the student did not write, and need not see inside."""
    trail = context.trail
    shown = trail.shown
    is_of_numbers = bool(arguments) and all(isinstance(each, float) for each in arguments)
    context.depth_in_setting += 1
    trail.shown = None if is_of_numbers else shown
    try:
        value = value_of_body(context, meaning, own, around)
    except UnreadableError:
        if meaning.source == "guess" and context.work_left >= 0:
            raise ImpossibleError from None  # the fault is in our guess, and not in the answer
        raise
    finally:
        context.depth_in_setting -= 1
        trail.shown = shown
    is_worked_guess = meaning.source == "guess" and not (meaning.latex or meaning.head.parameters)
    if (
        is_worked_guess
        and isinstance(value, float)
        and are_same(value, 0)
        and not around.get(IN_EXPECTATION)
    ):
        raise ImpossibleError  # nobody gives a name to 0, and it would make too many steps hold
    if is_of_numbers and meaning.latex:
        _show_call(context, meaning.latex, arguments, value)
    return value


def _show_call(context: Context, symbol: str, arguments: list[float], value: Any) -> None:
    if context.trail.shown is not None:
        listed = ", ".join(f"{argument:.3g}" for argument in arguments)
        context.trail.shown[f"{symbol.partition('(')[0]}({listed})"] = value


def _row(context: Context, node: Applied, scope: Scope) -> int:
    """The row at which a column is read. With no index, that is the innermost sum's."""
    if node.index:
        return context.row_of(node.index, scope)
    letter = node.meaning.head.name.key
    if letter in context.model.random:
        context.note_free(letter, scope)
        if context.trail.shown is not None:
            column = context.model.random[letter]
            context.trail.shown[letter] = context.read(column)[context.free_row() - 1]
        return context.free_row()
    if ROW in scope:
        return int(scope[ROW])
    context.doubt(f"`{letter}` has no index")
    return context.row_of(INDICES[0], scope)


def _instance_value(context: Context, node: Applied, source: InstanceValue, scope: Scope) -> Any:
    meaning = node.meaning
    name = meaning.head.name
    if source.world is None and not source.shift:
        stored = context.instance[source.symbol]
        context.trail.stored.add(source.symbol)
    else:
        world = context.model.worlds[source.world or 0]
        stored = world.instances[(context.number + source.shift) % INSTANCES][source.symbol]
    if isinstance(stored, Gaussian):
        return value_of_gaussian(context, source.symbol, stored, scope)
    symbol = meaning.latex or (name.latex if context.trail.shown is not None else "")
    if isinstance(stored, Lookup):
        arguments = [
            context.number_of(each, scope) for each in node.arguments or meaning.head.parameters
        ]
        value = _looked_up(stored, arguments)
        _show_call(context, symbol, arguments, value)
        return value
    if context.trail.shown is not None:
        context.trail.shown[symbol] = stored
    if not isinstance(stored, tuple):
        return stored
    row = _row(context, node, scope)
    if not 1 <= row <= len(stored):
        raise ImpossibleError
    return stored[row - 1]


def _looked_up(function: Lookup, arguments: list[float]) -> float:
    for *inputs, value in function.entries:
        if all(map(are_same, inputs, arguments)):
            return value
    raise ImpossibleError


def free_value(context: Context, node: FreeValue, scope: Scope) -> float:
    """A short number that depends on nothing but the name, the instance and any row."""
    name = node.name
    context.trail.arbitrary.add(name.base + name.marks if name.subscript in INDICES else name.key)
    row = scope.get(name.subscript, "")
    drawn = zlib.crc32(f"{name.key} {row} {context.number} {name.key}".encode(errors="replace"))
    value = (23 + drawn % 71) / 100 + 1.03 * (drawn // 71 % 2)
    if context.trail.shown is not None:
        context.trail.shown[name.latex] = value
    return value

"""Derivatives and minima, taken numerically."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from grader.proofs.errors import ImpossibleError, UnreadableError
from grader.proofs.evaluation.context import Context, Scope
from grader.proofs.evaluation.meanings import Applied, InstanceValue, Meaning
from grader.proofs.evaluation.symbols import function_named
from grader.proofs.reading.syntax import (
    At,
    Call,
    Derivative,
    Minimum,
    Name,
    Node,
    Number,
    Relation,
    Terms,
    likeliest,
    product,
)
from grader.proofs.setting import INSTANCES

DIFFERENTIATED = "∂"  # among the letters that a side mentions, if it has a derivative
_STEP = 2**-12  # small enough for a smooth function, large enough for a second derivative
_FLAT = 1e-7


def at_point(context: Context, node: At, scope: Scope) -> Any:
    """The value of an expression where a variable has some other value."""
    return context.value(node.body, {**scope, node.variable.key: context.value(node.value, scope)})


def differentiate(context: Context, node: Derivative, scope: Scope) -> float:
    """A derivative, as a central difference."""
    trail = context.trail
    value_at = _moved_by(context, node.body, node.variable, scope)
    ahead = value_at(_STEP)
    slope = (ahead - value_at(-_STEP)) / (2 * _STEP)
    is_constant = slope == 0 and value_at(1) == ahead
    trail.mentioned.add(DIFFERENTIATED)
    name = _name_of(node.body)
    if name in trail.guessed:
        # What a student differentiates without defining it is one of the setting's quantities.
        if is_constant:
            raise ImpossibleError
        trail.guessed.discard(name)
    elif is_constant and not isinstance(node.body, Derivative):
        context.doubt("what is differentiated does not have that variable")
    return slope


def _name_of(body: Node) -> str:
    body = likeliest(body)
    name = body.name if isinstance(body, Call) else body
    return name.key if isinstance(name, Name) else ""


def _moved_by(
    context: Context, body: Node, variable: Name, scope: Scope
) -> Callable[[float], float]:
    """An expression as a function of how far a variable is moved from its value."""
    start = context.number_of(variable, scope)
    function = function_named(context, variable, scope)
    if function is None:
        return lambda step: context.number_of(body, {**scope, variable.key: start + step})
    # A function such as g(x) moves at this x alone.
    parameter = function.head.parameters[0]
    is_here = Relation(parameter, "=", Number(context.number_of(parameter, scope)))

    def value_at(step: float) -> float:
        moved = Terms(((1, Applied(function)), (1, product([Number(step), is_here]))))
        meaning = replace(function, body=moved, source="student")
        return context.number_of(body, {**scope, variable.key: meaning})

    return value_at


def minimise(context: Context, node: Minimum, scope: Scope) -> Any:
    """The least value of an expression, or its place."""
    unknowns = context.model.unknowns
    if node.variable is None and not unknowns:
        raise UnreadableError("a minimum has no variable")
    variable = node.variable or unknowns[0].head.name
    function = function_named(context, variable, scope)
    unknown = context.glossary.unknown_behind(variable)
    if function and unknown and not context.model.has_solution(unknown):
        return _among_functions(context, node, variable, unknown, scope)
    value_at = _moved_by(context, node.body, variable, scope)
    before, here, after = value_at(-1), value_at(0), value_at(1)
    curvature = before - 2 * here + after
    step = (before - after) / (2 * curvature)
    least = value_at(step)
    if curvature < 0 or abs(value_at(step - 2) - value_at(step + 2)) > _FLAT:
        raise UnreadableError("it minimises something that is not a parabola")
    if function is not None:
        context.doubt("a minimum may be over whole functions")
    return context.number_of(variable, scope) + step if node.gives_place else least


def _among_functions(
    context: Context, node: Minimum, variable: Name, function: Meaning, scope: Scope
) -> float:
    """A minimum over the few functions that the instances have. A place is one's number."""
    context.doubt("a minimum is over all functions")
    candidates = [
        replace(function, body=InstanceValue(function.latex, 0, shift))
        for shift in range(INSTANCES)
    ]
    values = [context.number_of(node.body, {**scope, variable.key: each}) for each in candidates]
    least = min(values)
    first_least = next(place for place, value in enumerate(values) if value - least < _FLAT)
    return (context.number + first_least) % INSTANCES + 0.5 if node.gives_place else least

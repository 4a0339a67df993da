"""Puts together how each kind of expression is worked out."""

from typing import Any

from grader.proofs.errors import ImpossibleError, UnreadableError
from grader.proofs.evaluation import arithmetic, calculus, meanings, probability, sums, symbols
from grader.proofs.evaluation.context import Context, Handler, Scope
from grader.proofs.evaluation.glossary import Glossary
from grader.proofs.reading import syntax


def new_context(glossary: Glossary) -> Context:
    """A context in which to work out one answer."""
    return Context(glossary, _HANDLERS)


def _either(context: Context, node: syntax.Either, scope: Scope) -> Any:
    return context.value(context.reading.choose(id(node), node.options), scope)


def _unsure(context: Context, node: syntax.Unsure, scope: Scope) -> Any:
    context.doubt(node.why)
    return context.value(node.body, scope)


def _set(context: Context, node: syntax.Range, scope: Scope) -> Any:
    raise ImpossibleError  # a set is no number


def _opaque(context: Context, node: meanings.Opaque, scope: Scope) -> Any:
    raise UnreadableError(f"the definition of `{node.name.key}` is not understood")


_HANDLERS: dict[type, Handler] = {
    syntax.Number: lambda context, node, scope: node.value,
    syntax.Name: symbols.value_of_name,
    syntax.Call: symbols.value_of_call,
    syntax.Terms: arithmetic.add_terms,
    syntax.Product: arithmetic.multiply,
    syntax.Power: arithmetic.raise_to_power,
    syntax.Function: arithmetic.apply_function,
    syntax.Relation: arithmetic.compare,
    syntax.Matrix: arithmetic.build_matrix,
    syntax.Cases: arithmetic.choose_case,
    syntax.Range: _set,
    syntax.Sum: sums.add_up,
    syntax.Moment: probability.moment,
    syntax.Derivative: calculus.differentiate,
    syntax.Minimum: calculus.minimise,
    syntax.At: calculus.at_point,
    syntax.Either: _either,
    syntax.Unsure: _unsure,
    meanings.Applied: symbols.apply,
    meanings.FreeValue: symbols.free_value,
    meanings.Opaque: _opaque,
    meanings.Probability: probability.probability,
}

"""Probabilities, expectations, variances and distributions, over a table or of Gaussians."""

import math
from collections.abc import Sequence
from operator import mul
from typing import Any

import numpy as np

from grader.proofs.errors import ImpossibleError, UnreadableError, not_defined
from grader.proofs.evaluation.arithmetic import Normal, are_same
from grader.proofs.evaluation.context import IN_EXPECTATION, IN_SUM, Context, Scope
from grader.proofs.evaluation.gaussians import Outcomes, gaussian_outcomes
from grader.proofs.evaluation.meanings import Probability
from grader.proofs.reading.syntax import (
    Function,
    Matrix,
    Moment,
    Name,
    Node,
    Number,
    Relation,
    Unsure,
    likeliest,
)

_ARGUMENT_COUNTS = {"E": 1, "Var": 1, "Cov": 2, "Corr": 2}
_AGREEMENT = 1e-7  # between two sets of Gaussian outcomes


def moment(context: Context, node: Moment, scope: Scope) -> Any:
    """The value of an expectation, variance, covariance, correlation or distribution."""
    model = context.model
    if not model.has_chance:
        raise UnreadableError("this part has no random variables")
    arguments = _entries(node.arguments) if node.kind == "law" else node.arguments
    if len(arguments) != _ARGUMENT_COUNTS.get(node.kind, len(arguments)):
        raise UnreadableError(f"`{node.kind}` has the wrong number of arguments")
    conditions = node.conditions or _unsaid_conditions(context, scope)
    if not model.gaussians:
        if node.kind == "law":
            raise UnreadableError("this part has no Gaussians")
        outcomes = _table_outcomes(context, conditions, node.subscript, id(node), scope)
        return _statistic(context, node, arguments, outcomes, conditions)
    first, *others = (
        _statistic(context, node, arguments, outcomes, conditions)
        for outcomes in gaussian_outcomes(context, conditions, scope)
    )
    if isinstance(first, float) and any(abs(first - other) > _AGREEMENT for other in others):
        raise UnreadableError("it takes the expectation of more than a cubic")
    return first


def _entries(arguments: Sequence[Node]) -> Sequence[Node]:
    """The variables whose joint distribution is meant: those listed, or a vector's entries."""
    first = likeliest(arguments[0])
    if isinstance(first, Function) and first.name == "transpose":
        first = first.arguments[0]
    if len(arguments) == 1 and isinstance(first, Matrix):
        return [entry for row in first.rows for entry in row]
    return arguments


def _unsaid_conditions(context: Context, scope: Scope) -> Sequence[Node]:
    """The setting's usual condition, in the readings that take it to be left unsaid."""
    given = context.model.given
    context.trail.unbound.update((IN_EXPECTATION, IN_SUM))
    is_inner = IN_EXPECTATION in scope or IN_SUM in scope
    return context.reading.choose(("given", is_inner), [(), given]) if given else ()


def _statistic(
    context: Context,
    node: Moment,
    arguments: Sequence[Node],
    outcomes: Outcomes,
    conditions: Sequence[Node],
) -> Any:
    kind = node.kind
    weights = [weight for weight, _ in outcomes]
    samples = [[context.number_of(each, inner) for _, inner in outcomes] for each in arguments]
    means = [sum(map(mul, weights, sample)) for sample in samples]
    if any(are_same(min(sample), max(sample)) for sample in samples):
        is_unsaid = conditions and not node.conditions
        if is_unsaid and context.model.gaussians and context.world == 0:
            raise ImpossibleError  # nobody leaves a condition unsaid that fixes the variable
        is_said_in_full = any(isinstance(each, Relation) for each in conditions)
        first = arguments[0]
        is_given_name = isinstance(first, Name) and not context.glossary.own_meanings(first.key)
        if is_given_name and not is_said_in_full:
            context.doubt("what it averages is not random")
    if kind == "E":
        return means[0]

    def covariance(first: int, second: int) -> float:
        pairs = zip(weights, samples[first], samples[second], strict=True)
        return sum(w * (a - means[first]) * (b - means[second]) for w, a, b in pairs)

    if kind == "Corr":
        return covariance(0, 1) / math.sqrt(covariance(0, 0) * covariance(1, 1))
    if kind != "law":
        return covariance(0, -1)
    if len(arguments) == 1:
        return Normal(means[0], covariance(0, 0))
    places = range(len(arguments))
    matrix = [[covariance(row, column) for column in places] for row in places]
    return Normal(np.array(means)[:, None], np.array(matrix))


def probability(context: Context, node: Probability, scope: Scope) -> Any:
    """The probability of events in a table; among Gaussians, a variable's distribution."""
    if context.model.gaussians:
        context.doubt("it has a density")
        return moment(context, Moment("law", node.events, node.conditions), scope)
    is_of_one_value = len(node.events) == 1 and not _is_given(context, node.events[0])
    conditions = node.conditions or (_unsaid_conditions(context, scope) if is_of_one_value else ())
    outcomes = _table_outcomes(context, conditions, node.distribution, id(node), scope)
    events = _events(context, node.events, scope)
    return math.fsum(weight * _chance_of(context, events, inner) for weight, inner in outcomes)


def _chance_of(context: Context, events: Sequence[Node], row: Scope) -> float:
    """The chance of all the events in one row. It is 0 or 1, but for one such as "it is kept"."""
    chance = 1.0
    for event in events:
        chance = chance and chance * context.number_of(event, row)
    return chance


def _is_given(context: Context, event: Node) -> bool:
    """Whether an event is about the variable of the setting's usual condition."""
    subject = event.left if isinstance(event, Relation) else event
    return isinstance(subject, Name) and subject.base in context.model.given_names


def _table_outcomes(
    context: Context, conditions: Sequence[Node], subscript: str, place: int, scope: Scope
) -> Outcomes:
    """The rows in which the conditions hold, with their random variables bound."""
    weights = context.read(_distribution(context, subscript, place))
    columns = {letter: context.read(column) for letter, column in context.model.random.items()}
    events = _events(context, conditions, scope)
    context.work_left -= len(weights)
    outcomes = []
    for row, weight in enumerate(weights):
        inner = {**scope, IN_EXPECTATION: True}
        for letter, column in columns.items():
            inner[letter] = inner[letter.upper()] = column[row]
        if chance := weight * _chance_of(context, events, inner):
            outcomes.append((chance, inner))
    total = sum(weight for weight, _ in outcomes)
    if are_same(total, 0):
        raise ImpossibleError
    return [(weight / total, inner) for weight, inner in outcomes]


def _distribution(context: Context, subscript: str, place: int) -> str:
    """The column of the distribution that a subscript names, or else that the reading takes."""
    model = context.model
    named = [name for name in model.distributions if name in subscript]
    if named:
        return model.distributions[max(named, key=len)]
    ordinary = {*model.random, *map(str.upper, model.random), *"(),|~pP"}
    if not set(subscript.replace(r"\mid", "|")) <= ordinary:
        context.doubt("a distribution is not defined")
    columns = tuple(model.distributions.values())
    return context.reading.choose_by_habit("distribution", place, columns)


def _events(context: Context, listed: Sequence[Node], scope: Scope) -> list[Node]:
    """Events as comparisons. A value that stands alone, as in `p(y | x)`, is its variable's."""
    random = list(context.model.random)
    events: list[Node] = []
    for place, event in enumerate(map(likeliest, listed)):
        if isinstance(event, Relation):
            is_variable = isinstance(event.left, Name) and event.left.key.isupper()
            is_value = isinstance(event.right, Name) and event.right.base.islower()
            if not (is_variable and is_value):
                events.append(event)
                continue
            variable, sign, value = event.left, event.sign, event.right
        elif isinstance(event, Name) and event.base.lower() in random:
            variable, sign, value = Name(event.base.upper()), "=", event
        elif isinstance(event, Number) and len(listed) == len(random):
            variable, sign, value = Name(random[place].upper()), "=", event
        elif isinstance(event, Name) and not context.glossary.find(event):
            events.append(Unsure(event, not_defined(event.key)))
            continue
        else:
            raise UnreadableError("an event is not understood")
        # The value is the one outside, which the rows do not change.
        events.append(Relation(variable, sign, Number(context.number_of(value, scope))))
    return events

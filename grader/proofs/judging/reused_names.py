"""Tells when a step fails only because the student uses one of their names for something else."""

from dataclasses import replace

from grader.proofs.judging.answer_state import AnswerState
from grader.proofs.judging.definitions import may_be_defined
from grader.proofs.judging.failing_step import FailingStep
from grader.proofs.judging.samples import Match
from grader.proofs.judging.suppositions import is_numeric
from grader.proofs.reading.names import PRIME
from grader.proofs.reading.syntax import Call, Derivative, Name, Node, Number, likeliest

_ANY = "#any"  # a name that nobody has defined, and so may be any of the setting's quantities


def is_redefinition(step: FailingStep, state: AnswerState) -> bool:
    """Whether the name with which a step begins has its new meaning from here on."""
    if step.restated is None or not may_be_defined(step.restated.head, step.glossary):
        return False
    name = step.restated.head.name
    is_announced = step.equality.cues.names or step.equality.sign == ":="
    if not step.earlier_meanings:
        return is_announced and step.glossary.unknown_behind(name) is not None
    return (
        is_announced
        or name.key in state.variables
        or bool(step.restated.head.index)  # it may be defined case by case
        or is_numeric(step.equality.right)
        or all(isinstance(each.body, Number) for each in step.earlier_meanings)
        or _names_a_quantity(step, state)
    )


def _names_a_quantity(step: FailingStep, state: AnswerState) -> bool:
    """Whether the right side is one of the quantities that the setting expects to be named."""
    forms: list[Node] = [Name(_ANY)]
    if isinstance(likeliest(step.left), Call):
        forms.append(_renamed(step.left)[0])
    return any(state.compare(form, step.right).match for form in forms)


def match_of_another_quantity(step: FailingStep, state: AnswerState) -> Match | None:
    """How a step holds, if it does once its function is another of the setting's quantities.

    A student may define `f` as a sum over one set, and differentiate it for another set too.
    """
    left, key = _renamed(step.left)
    meanings = step.glossary.own_meanings(key)
    if step.earlier_meanings or not meanings:
        return None
    parameters = meanings[0].head.parameters
    named = Call(Name(_ANY), parameters) if parameters else Name(_ANY)
    is_quantity = state.compare(named, meanings[0].body).match
    return state.compare(left, step.right).match if is_quantity else None


def _renamed(node: Node) -> tuple[Node, str]:
    """A function's value or derivative with an undefined name in its place, and the name's key."""
    node = likeliest(node)
    if isinstance(node, Derivative):
        body, key = _renamed(node.body)
        return Derivative(body, node.variable), key
    if isinstance(node, Call):
        function = replace(node.name, marks=node.name.marks.rstrip(PRIME))
        primes = node.name.marks.removeprefix(function.marks)
        return replace(node, name=Name(_ANY, "", primes)), function.key
    return (Name(_ANY), node.key) if isinstance(node, Name) else (node, "")

"""Tells when an equality introduces a name, and what it then stands for."""

from grader.proofs.evaluation.glossary import BARE, Glossary
from grader.proofs.evaluation.meanings import (
    Applied,
    Head,
    InstanceValue,
    Meaning,
    full_name,
    head_of,
)
from grader.proofs.evaluation.model import names_in
from grader.proofs.evaluation.resolving import options_of_call
from grader.proofs.reading.equalities import Side
from grader.proofs.reading.names import HAT, STAR
from grader.proofs.reading.syntax import (
    Call,
    Function,
    Name,
    Node,
    Number,
    Power,
    Terms,
    Unsure,
    likeliest,
)


def as_definition(named: Node, body: Node) -> Meaning | None:
    """The meaning that `named = body` would give, if `named` is a head or the square of one."""
    named = likeliest(named)
    if isinstance(named, Power) and named.exponent == Number(2) and isinstance(named.base, Name):
        named, body = named.base, Function("sqrt", (body,))
    head = head_of(named)
    return Meaning(head, body, "student") if head else None


def is_equation(meaning: Meaning, body: Side, glossary: Glossary) -> bool:
    """Whether a step defines nothing: its name is in its body, or is an unknown's best value."""
    name = meaning.head.name
    is_plain = not name.marks and not meaning.head.index and not meaning.head.shape[1]
    is_circular = is_plain and name.key in names_in(body.tokens)
    value = head_of(meaning.body)
    unknown = glossary.unknown_behind(value.name) if value else None
    is_solution = unknown is not None and glossary.model.has_solution(unknown)
    return is_circular or (is_solution and body.chain[0] is body)


def is_new(head: Head, glossary: Glossary) -> bool:
    """Whether a head is no name of the setting's, nor one that the student has defined."""
    name = full_name(head)
    if head.shape != BARE:
        return _is_new_function(head, glossary)
    known = [each for each in glossary.find(name) if not each.is_implied]
    if known:  # a column's letter is free for another use, as in `w = \sum w_i`
        is_random = name.key in glossary.model.random
        return not (head.index or is_random) and all(each.head.index for each in known)
    return not _is_best_value(name, glossary)


def may_be_defined(head: Head, glossary: Glossary) -> bool:
    """Whether a name is the student's to define: any but an unknown or the handout's own."""
    known = glossary.find(full_name(head), head.shape)
    is_fixed = any(
        each in glossary.model.unknowns
        or (each.source == "setting" and not isinstance(each.body, InstanceValue))
        for each in known
    )
    is_variant = glossary.unknown_behind(head.name) is not None
    return is_new(head, glossary) or ((bool(known) or is_variant) and not is_fixed)


def may_change(head: Head, glossary: Glossary) -> bool:
    """Whether a step that we cannot confirm may have given a name a new meaning."""
    return may_be_defined(head, glossary) and not _is_best_value(head.name, glossary)


def _is_best_value(name: Name, glossary: Glossary) -> bool:
    """Whether a name, such as `T^*`, must mean an unknown's best value."""
    unknown = glossary.unknown_behind(name)
    is_marked = STAR in name.marks or HAT in name.marks
    return unknown is not None and is_marked and glossary.model.has_solution(unknown)


def _is_new_function(head: Head, glossary: Glossary) -> bool:
    name = full_name(head)
    if glossary.find(name, head.shape) or _is_best_value(name, glossary):
        return False
    if glossary.unknown_behind(name):
        return True
    count = head.shape[0]
    call = Call(name, head.parameters[:count], head.parameters[count:])
    first = next(iter(options_of_call(call, glossary, is_bound=False)), None)
    is_guess = isinstance(first, Applied) and first.meaning.source == "guess"
    is_unknown = is_guess or (isinstance(first, Unsure) and isinstance(first.body, Name | Call))
    is_at_a_value = any(_is_particular(each, glossary) for each in head.parameters)
    return (is_unknown or first is None) and not is_at_a_value


def _is_particular(argument: Name, glossary: Glossary) -> bool:
    """Whether an argument is one value, as in `f(T^*)`, and so no parameter."""
    is_students = any(each.source == "student" for each in glossary.find(argument))
    return is_students or _is_best_value(argument, glossary)


def implied_by(left: Node, right: Node, names: set[str]) -> Meaning | None:
    """The meaning of a new name that stands as one term, as `c` does in `a = 2 b + c`.

    It may be a constant that the next line uses again for another, so it proves nothing false.
    """
    terms = [*_terms_of(left, 1), *_terms_of(right, -1)]
    for place, (sign, term) in enumerate(terms):
        head = head_of(term)
        if head and head.shape == BARE and full_name(head).key in names:
            others = terms[:place] + terms[place + 1 :]
            body = Terms(tuple((-sign * other_sign, other) for other_sign, other in others))
            return Meaning(
                head, body, "student", f"`{head.name.key}` is only implied", is_implied=True
            )
    return None


def _terms_of(node: Node, sign: int) -> list[tuple[int, Node]]:
    first = likeliest(node)
    terms = first.terms if isinstance(first, Terms) else ((1, node),)
    return [(sign * own_sign, term) for own_sign, term in terms]

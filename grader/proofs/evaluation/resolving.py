"""Lists what a name, or a name before a bracket, may be: a value, a call or a product."""

from grader.proofs.errors import not_defined
from grader.proofs.evaluation.glossary import BARE, Glossary
from grader.proofs.evaluation.meanings import Applied, InstanceValue, Meaning, Probability, shape_of
from grader.proofs.reading.names import PRIME, VECTOR
from grader.proofs.reading.syntax import (
    At,
    Call,
    Derivative,
    Function,
    Matrix,
    Name,
    Node,
    Number,
    Power,
    Product,
    Relation,
    Terms,
    Unsure,
    likeliest,
)

_PROBABILITIES = ("P", "p", "Pr")
_DENSITIES = ("f", "q")


def options_of_name(name: Name, glossary: Glossary) -> list[Node]:
    """What a bare name may be, the likeliest first."""
    if known := glossary.find(name):
        return _applied(known, name) + _if_only_supposed(known, name, glossary)
    if VECTOR in name.marks:
        plain = Name(name.base, name.subscript, name.marks.replace(VECTOR, ""))
        return [Unsure(plain, "it has vectors")]
    if entry := _entry_of_matrix(name, glossary):
        return [entry]
    return _applied(glossary.variants(name) or glossary.guesses(name), name)


def options_of_call(call: Call, glossary: Glossary, is_bound: bool) -> list[Node]:
    """What a name before a bracket may be. `is_bound` says that it is a number here."""
    calls = [] if is_bound else _as_function(call, glossary)
    is_number = is_bound or _is_number(call.name, glossary)
    products = _as_product(call)
    if calls:
        may_multiply = not _has_plain_arguments(call) and glossary.find(call.name)
        return _raised(calls, call) + (products if may_multiply else [])
    subscripted = _as_subscript(call, glossary)
    if is_number:
        values = _as_value(call, glossary) if _has_plain_arguments(call) else []
        return _raised(subscripted, call) + products + _raised(values, call)
    if subscripted:
        return _raised(subscripted, call)
    guessed = _raised(_guessed_functions(call, glossary), call)
    if _has_plain_arguments(call):
        is_of_variable = _plain_text(call.arguments[0]).lower() in glossary.model.random
        value = Unsure(call.name, not_defined(call.name.key))
        return guessed + ([] if is_of_variable and guessed else _raised([value], call))
    return products + guessed


def _is_number(name: Name, glossary: Glossary) -> bool:
    usual = [each for each in glossary.usual_meanings(name) if each.source == "usual"]
    return any(each.head.shape == BARE for each in glossary.find(name) or usual)


def _applied(meanings: list[Meaning], name: Name, arguments: tuple[Node, ...] = ()) -> list[Node]:
    return [
        Applied(each, name.subscript if each.head.index else "", arguments) for each in meanings
    ]


def _if_only_supposed(known: list[Meaning], name: Name, glossary: Glossary) -> list[Node]:
    """Other values for a name that has only been set to a number, as in "zero when δ = 0"."""
    if all(each.source == "student" and isinstance(each.body, Number) for each in known):
        return _applied(glossary.variants(name) or glossary.guesses(name), name)
    return []


def _entry_of_matrix(name: Name, glossary: Glossary) -> Node | None:
    place = name.subscript.replace(",", "")
    if not (len(place) == 2 and place.isdigit()):
        return None
    matrix = Name(name.base, "", name.marks)
    if not glossary.find(matrix):
        return None
    return Function("entry", (matrix, Number(int(place[0])), Number(int(place[1]))))


def _as_function(call: Call, glossary: Glossary) -> list[Node]:
    """The readings in which the name is a function that we know."""
    name = call.name
    arguments = call.arguments + call.conditions
    shape = shape_of(call)
    known = _applied(glossary.find(name, shape), name, arguments)
    if known or VECTOR in name.marks:
        return known
    if probability := _as_probability(call, glossary):
        return [probability]
    variants = [each for each in glossary.variants(name) if each.head.shape == shape]
    if variants:
        return _applied(variants, name, arguments)
    return _as_derivative(call, glossary)


def _as_probability(call: Call, glossary: Glossary) -> Node | None:
    model = glossary.model
    name = call.name
    is_taken = any(not each.head.index and each.head.shape == BARE for each in glossary.find(name))
    first = call.arguments[0]
    is_plainly_events = shape_of(call) != (1, 0) or isinstance(first, Relation)
    may_be_event = is_plainly_events or (not is_taken and bool(_plain_text(first)))
    if not (model.has_chance and may_be_event):
        return None
    if model.gaussians and not (isinstance(first, Name) and first.base.isupper()):
        return None  # a density, which is the student's to define
    stem = name.base + name.marks
    if stem in model.distributions:
        return Probability(call.arguments, call.conditions, stem)
    if name.base in _PROBABILITIES:
        # As `p'_i` is a column of D', so `p'(x, y)` and `P'(x, y)` are its probabilities.
        columns = (key for key, column in model.distributions.items() if stem.lower() in column)
        distribution = next(columns, name.marks) if name.marks else name.subscript
        return Probability(call.arguments, call.conditions, distribution)
    if name.base in _DENSITIES and call.conditions:
        return Probability(call.arguments, call.conditions, "")
    return None


def _as_derivative(call: Call, glossary: Glossary) -> list[Node]:
    """The reading of `f'(a)` as a derivative at `a`."""
    name = call.name
    order = len(name.marks) - len(name.marks.rstrip(PRIME))
    if shape_of(call) != (1, 0) or order not in (1, 2):
        return []
    function = Name(name.base, name.subscript, name.marks[:-order])
    point = Name("#point")
    node: Node = Call(function, (point,))
    for _ in range(order):
        node = Derivative(node, point)
    model = glossary.model
    is_solving = any(map(model.has_solution, model.unknowns))
    is_function = is_solving or (glossary.own_meanings(function.key) and not model.unknowns)
    return [At(node, point, call.arguments[0])] if is_function else []


def _as_product(call: Call) -> list[Node]:
    if shape_of(call) != (1, 0):
        return [] if call.conditions else [Product((call.name, _column(call.arguments)))]
    return [Product((call.name, *_raised([call.arguments[0]], call)))]


def _column(items: tuple[Node, ...]) -> Node:
    return Unsure(Matrix(tuple((item,) for item in items)), "a function is not defined")


def _as_subscript(call: Call, glossary: Glossary) -> list[Node]:
    """The reading of `Y(x)` as `Y_x`, or of `p[i]` as `p_i`, if we know such a name."""
    if shape_of(call) != (1, 0) or call.name.subscript:
        return []
    name = Name(call.name.base, _plain_text(call.arguments[0]), call.name.marks)
    return [name] if name.subscript and glossary.find(name) else []


def _as_value(call: Call, glossary: Glossary) -> list[Node]:
    """The readings in which the bracket only says what a number depends on, as in `loss(T)`."""
    is_students = any(each.source == "student" for each in glossary.find(call.name))
    unknowns = glossary.model.unknowns if is_students and shape_of(call) == (1, 0) else []
    at_argument = [At(call.name, each.head.name, call.arguments[0]) for each in unknowns]
    return [
        *at_argument,
        Unsure(call.name, "a function is not defined") if call.conditions else call.name,
    ]


def _guessed_functions(call: Call, glossary: Glossary) -> list[Node]:
    shape = shape_of(call)
    guesses = glossary.guesses(call.name, shape)
    if _plain_text(call.arguments[0]).lower() in glossary.model.random:
        # A function of a random variable is one like the setting's own, before it is a quantity.
        guesses.sort(key=lambda guess: not isinstance(guess.body, InstanceValue))
    # A condition, as in `R(g | x)`, is left as it stands.
    return [
        Applied(each, "", (call.arguments + call.conditions)[: len(each.head.parameters)])
        for each in guesses
        if each.head.shape != BARE
    ]


def _raised(nodes: list[Node], call: Call) -> list[Node]:
    exponent = call.exponent
    return nodes if exponent is None else [Power(node, exponent) for node in nodes]


def _has_plain_arguments(call: Call) -> bool:
    return all(_plain_text(argument) for argument in call.arguments)


def _plain_text(node: Node) -> str:
    """A name or a number, perhaps with a minus sign, as text; or else ""."""
    node = likeliest(node)
    if isinstance(node, Terms) and len(node.terms) == 1:
        inner = _plain_text(node.terms[0][1])
        return inner and f"-{inner}"
    if isinstance(node, Number):
        return f"{node.value:g}"
    return node.key if isinstance(node, Name) else ""

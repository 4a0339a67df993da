"""What a name stands for, and the expressions that a name becomes once that is settled."""

from dataclasses import dataclass, replace
from typing import Literal

from grader.proofs.reading.names import INDICES
from grader.proofs.reading.syntax import Call, Name, Node, likeliest

Shape = tuple[int, int]  # a function's arguments before a conditioning bar, and after it
# A "usual" meaning is what the setting expects of a name that has no definition, such as `FN`.
Source = Literal["setting", "student", "usual", "guess"]


@dataclass(frozen=True)
class Head:
    """The left side of a definition, such as `W`, `e_i` or `f(T)`."""

    name: Name  # without its index
    index: str = ""
    parameters: tuple[Name, ...] = ()
    shape: Shape = (0, 0)


@dataclass(frozen=True, eq=False)
class Meaning:
    """One thing that a name may stand for. Its body is worked out wherever the name is used."""

    head: Head
    body: Node
    source: Source
    doubt: str = ""  # why a step that rests on it cannot be called false
    is_implied: bool = False  # by an equation that has it as a term, until it is defined outright
    latex: str = ""  # the setting's own spelling of the head


@dataclass(slots=True)
class Applied(Node):
    """A meaning in use. Without arguments, a function takes its parameters as they stand."""

    meaning: Meaning
    index: str = ""
    arguments: tuple[Node, ...] = ()


@dataclass(slots=True)
class InstanceValue(Node):
    """The value that an instance gives a symbol."""

    symbol: str
    world: int | None = None  # take it under this condition, whichever the step is tried under
    shift: int = 0  # take it from another instance


@dataclass(slots=True)
class FreeValue(Node):
    """An arbitrary number, for a name that could have any value."""

    name: Name


@dataclass(slots=True)
class Opaque(Node):
    """The body of a definition that could not be read."""

    name: Name


@dataclass(slots=True)
class Probability(Node):
    """The probability of events, under a distribution if one is named."""

    events: tuple[Node, ...]
    conditions: tuple[Node, ...]
    distribution: str


def head_of(node: Node) -> Head | None:
    """The head that an expression would be, if it has the form of one."""
    node = likeliest(node)
    if isinstance(node, Name):
        return _indexed(node)
    if not isinstance(node, Call) or node.exponent is not None:
        return None
    listed = [*node.arguments, *node.conditions]
    parameters = tuple(item for item in listed if isinstance(item, Name))
    if len({parameter.key for parameter in parameters}) != len(listed):
        return None
    return replace(_indexed(node.name), parameters=parameters, shape=shape_of(node))


def full_name(head: Head) -> Name:
    """A head's name, with its index."""
    return Name(head.name.base, head.index, head.name.marks) if head.index else head.name


def shape_of(call: Call) -> Shape:
    """How many arguments and conditions a call has."""
    return len(call.arguments), len(call.conditions)


def _indexed(name: Name) -> Head:
    if name.subscript in INDICES:
        return Head(Name(name.base, "", name.marks), name.subscript)
    return Head(name)

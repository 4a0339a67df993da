"""The expressions that the parser builds. They hold no meaning yet: a `Call` may be a product."""

import re
from dataclasses import dataclass, field


class Node:
    """An expression."""

    __slots__ = ()


@dataclass(slots=True)
class Number(Node):
    """A number, with its count of decimal places."""

    value: float
    decimals: int = field(default=0, compare=False)


@dataclass(slots=True)
class Name(Node):
    """A letter or a word, with its subscript and its marks, such as a hat, a star or a prime."""

    base: str
    subscript: str = ""
    marks: str = ""
    key: str = field(init=False, compare=False)  # all three, as one string

    def __post_init__(self) -> None:
        self.key = self.base + self.marks + (f"_{self.subscript}" if self.subscript else "")

    @property
    def latex(self) -> str:
        """The name as LaTeX."""
        latex = self.base if len(self.base) == 1 else rf"\text{{{self.base}}}"
        for accent in re.findall(r"[a-z]+", self.marks.replace("vector", "vec")):
            latex = rf"\{accent}{{{latex}}}"
        latex += "'" * self.marks.count("'") + ("^*" if "*" in self.marks else "")
        return f"{latex}_{{{self.subscript}}}" if self.subscript else latex


@dataclass(slots=True)
class Call(Node):
    """A name before a bracket, as in `f(x)`, `p(y | x)` or `w (y - T)^2`."""

    name: Name
    arguments: tuple[Node, ...]
    conditions: tuple[Node, ...] = ()
    exponent: Node | None = None


@dataclass(slots=True)
class Terms(Node):
    """A sum of a few terms, each with its sign."""

    terms: tuple[tuple[int, Node], ...]


@dataclass(slots=True)
class Product(Node):
    """Factors, multiplied in order."""

    factors: tuple[Node, ...]


@dataclass(slots=True)
class Power(Node):
    """A power. A fraction's denominator has the exponent -1."""

    base: Node
    exponent: Node


@dataclass(slots=True)
class Function(Node):
    """A function that every setting has, such as `sqrt`."""

    name: str
    arguments: tuple[Node, ...]


@dataclass(slots=True)
class Relation(Node):
    """A comparison. Its value is 1 or 0, so it is its own indicator."""

    left: Node
    sign: str
    right: Node


@dataclass(slots=True)
class Range(Node):
    """What a sum runs over, as far as that is stated."""

    names: tuple[str, ...] = ()  # a row's number such as i, or a variable's values such as y
    members: Name | None = None  # the set that they lie in
    conditions: tuple[Node, ...] = ()
    is_outside: bool = False  # they lie outside `members`, instead


@dataclass(slots=True)
class Sum(Node):
    """A sum, or an integral over a random variable's values."""

    range: Range
    body: Node


@dataclass(slots=True)
class Moment(Node):
    """An expectation, variance, covariance or correlation; or the `law` of its arguments."""

    kind: str
    arguments: tuple[Node, ...]
    conditions: tuple[Node, ...] = ()
    subscript: str = ""


@dataclass(slots=True)
class Matrix(Node):
    """A matrix. A list in brackets is a column."""

    rows: tuple[tuple[Node, ...], ...]


@dataclass(slots=True)
class Cases(Node):
    """Values with their conditions, of which the first that holds applies."""

    cases: tuple[tuple[Node, Node], ...]


@dataclass(slots=True)
class Derivative(Node):
    """A first derivative."""

    body: Node
    variable: Name


@dataclass(slots=True)
class Minimum(Node):
    """The least value of an expression, or the place of it."""

    body: Node
    variable: Name | None
    gives_place: bool


@dataclass(slots=True)
class At(Node):
    """An expression where a variable has some value, as in a limit."""

    body: Node
    variable: Name
    value: Node


@dataclass(slots=True)
class Either(Node):
    """Text that can be read in several ways, the likeliest first."""

    options: tuple[Node, ...]


@dataclass(slots=True)
class Unsure(Node):
    """Text that may also mean something that we cannot work out."""

    body: Node
    why: str


def inverse(node: Node) -> Node:
    """One divided by an expression."""
    return Power(node, Number(-1))


def product(factors: list[Node]) -> Node:
    """The product of one or more factors."""
    return factors[0] if len(factors) == 1 else Product(tuple(factors))


def likeliest(node: Node) -> Node:
    """An expression in its first reading, as far as its outermost form goes."""
    while isinstance(node, Either | Unsure):
        node = node.options[0] if isinstance(node, Either) else node.body
    return node

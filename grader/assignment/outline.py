"""The part of an assignment that students see: what is asked, and for how many points."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import takewhile


@dataclass(frozen=True)
class Function:
    """A function to write, such as `Function("cost(y)", "Return ...")`.

    `builds_on` names the graded functions that it may call. What an `opaque` function returns
    stays in the student's process, whatever it is, and can only be passed back.
    """

    signature: str
    description: str
    builds_on: Sequence[str] = ()
    opaque: bool = False

    @property
    def name(self) -> str:
        return self.signature.partition("(")[0].strip()

    @property
    def parameters(self) -> list[str]:
        """The names of its arguments, up to the first that has an annotation or a default."""
        listed = self.signature.partition("(")[2].rpartition(")")[0].split(",")
        return list(takewhile(str.isidentifier, map(str.strip, listed)))


@dataclass(frozen=True)
class Answer:
    """A short answer: one number, or `count` of them."""

    name: str
    description: str
    count: int | None = None


@dataclass(frozen=True)
class OrderAnswer:
    """A short answer that is an order of growth in n, as text."""

    name: str
    description: str


@dataclass(frozen=True)
class Written:
    """An argument that a TA marks."""

    points: float
    prompt: str


Ask = Function | Answer | OrderAnswer


@dataclass(frozen=True)
class Part:
    """`points` are the automatic ones. All text is Markdown, with maths between dollar signs."""

    id: str
    title: str
    points: float
    asks: Sequence[Ask] = ()
    text: str = ""
    written: Written | None = None


@dataclass(frozen=True)
class Assignment:
    name: str
    title: str
    parts: Sequence[Part]
    introduction: str = ""
    group_size: int = 1


@dataclass(frozen=True)
class ModelAnswer:
    """For staff. `rubric` gives the points of each item that an answer can earn."""

    part: str
    text: str
    rubric: dict[str, float] = field(default_factory=dict)

"""The outline of an assignment: its parts, what each asks, and for how many points."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from grader.assignment.questions.question import Question


@dataclass(frozen=True)
class Written:
    """An argument that a TA marks."""

    points: float
    prompt: str


@dataclass(frozen=True)
class Part:
    """One numbered task, such as 2b.

    `points` are the automatic ones. All text is Markdown, with maths between dollar signs.
    """

    id: str
    title: str
    points: float
    asks: Sequence[Question] = ()
    text: str = ""
    written: Written | None = None


@dataclass(frozen=True)
class Assignment:
    """All that students are told of a homework. The handout and starters are made from it."""

    name: str
    title: str
    parts: Sequence[Part]
    introduction: str = ""
    group_size: int = 1


@dataclass(frozen=True)
class ModelAnswer:
    """The staff's answer to a written part. `rubric` gives the points of each item in it."""

    part: str
    text: str
    rubric: dict[str, float] = field(default_factory=dict)

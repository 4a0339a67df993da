"""The outline of an assignment: its parts, what each asks, and for how many points."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from inspect import cleandoc

from grader.assignment.questions.question import Question
from grader.proofs.rewards import Reaches
from grader.proofs.setting import ProofSetting


@dataclass(frozen=True)
class Written:
    """An argument that a TA marks. `notation` tells students the symbols of its setting."""

    points: float
    prompt: str
    notation: str = ""

    @property
    def text(self) -> str:
        """The prompt and then any notation, as Markdown."""
        notation = f"**Notation.** {cleandoc(self.notation)}" if self.notation else ""
        return f"{cleandoc(self.prompt)}\n\n{notation}".strip()


@dataclass(frozen=True)
class Part:
    """One numbered task, such as 2b.

    `points` are the automatic ones. All text is Markdown, with maths between dollar signs.
    `given` is code that the starter has before this part's questions.
    """

    id: str
    title: str
    points: float
    asks: Sequence[Question] = ()
    text: str = ""
    written: Written | None = None
    given: str = ""


@dataclass(frozen=True)
class Assignment:
    """All that students are told of a homework. The handout and starters are made from it.

    `data` names the files in its folder that lie beside every student's code, and `held_out` those
    that only hidden checks read. `requires` and `forbids` name libraries. `given` is code for the
    top of the starter.
    """

    name: str
    title: str
    parts: Sequence[Part]
    introduction: str = ""
    group_size: int = 1
    data: Sequence[str] = ()
    requires: Sequence[str] = ()
    held_out: Sequence[str] = ()
    forbids: Sequence[str] = ()
    given: str = ""

    def __post_init__(self) -> None:
        for name in ("data", "requires", "held_out", "forbids"):
            if isinstance(value := getattr(self, name), str):
                raise TypeError(f"{name} must be a list, such as [{value!r}]")


@dataclass(frozen=True)
class WrongProof:
    """An argument with a slip, for the audit. `slip` is LaTeX in a side of its first false step."""

    name: str
    text: str
    slip: str


@dataclass(frozen=True)
class ModelAnswer:
    """The staff's answer to a written part. `rubric` gives the points of each item in it.

    With a `setting`, the steps of students' answers are checked. `earned_by` then lists, for each
    rubric item that a step can earn, the ways to earn it.
    """

    part: str
    text: str
    rubric: dict[str, float] = field(default_factory=dict)
    setting: ProofSetting | None = None
    earned_by: Mapping[str, Sequence[Reaches]] = field(default_factory=dict)
    wrong_proofs: Sequence[WrongProof] = ()

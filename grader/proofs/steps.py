"""The verdict on one equality of a written answer. It is a part of `result.json`."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

StepVerdict = Literal["holds", "false", "unread"]
# The notes of steps that hold because the student says so, and that no numbers confirm.
DEFINITION = "as a definition"
SUPPOSITION = "as a supposition"


class Counterexample(Struct, frozen=True):
    """One small instance, in which a step's two sides differ. All of it is LaTeX."""

    left: str
    right: str
    numbers: tuple[str, ...]  # each gives a symbol's value
    unstated_range: str = ""  # what the sums that have no range were taken over


class Step(Struct, frozen=True, omit_defaults=True):
    """An equality, with its sides as they were typed."""

    left: str
    right: str
    verdict: StepVerdict
    note: str = ""  # the condition under which it was judged, or why it is unread
    sign: str = "="  # or "~", before a distribution
    span: tuple[int, int] = (0, 0)  # of its sign, in the answer's text
    counterexample: Counterexample | None = None

    @property
    def is_conditional(self) -> bool:
        """Whether it holds only under a condition, which `note` names."""
        return self.verdict == "holds" and self.note not in ("", DEFINITION, SUPPOSITION)


def first_false(steps: Sequence[Step]) -> tuple[int, Step] | None:
    """The first false step with its number, counting from 1, if there is one."""
    numbered = enumerate(steps, 1)
    return next(((number, step) for number, step in numbered if step.verdict == "false"), None)


def count_verdicts(steps: Sequence[Step]) -> Counter[StepVerdict]:
    """How many of the steps have each verdict."""
    return Counter(step.verdict for step in steps)

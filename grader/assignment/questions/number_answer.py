"""A short answer that is one number or several."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.assignment.questions.short_answer import RightAnswer, ShortAnswer
from grader.values.expectations import expect, numbers
from grader.values.floats import Array, as_floats
from grader.values.tolerance import Tolerance
from grader.values.type_table import show
from grader.verdicts import Failure, NeedsReview

_NEARLY = 0.006  # of the answer's scale: what rounding to two or three digits leaves
_MAX_ENTRIES_NAMED = 10


@dataclass(frozen=True)
class Answer(ShortAnswer):
    """A short answer: one number, or `count` of them."""

    name: str
    description: str
    count: int | None = None

    def require_form(self, value: Any) -> None:
        shape = () if self.count is None else (self.count,)
        numbers(value, shape, f"`{self.name}`")

    def require_right(self, value: Any, right: RightAnswer) -> None:
        items = value if type(value) in (list, tuple) else [value]
        if any(isinstance(item, str) for item in items):
            raise NeedsReview(f"{show(value)} is text, where numbers were asked for.")
        expected = np.asarray(right.value)
        try:
            expect(value, expected, f"`{self.name}`", right.tolerance)
        except Failure as failure:
            failure.hint = _hint(value, expected, right.tolerance)
            raise

    def show_right(self, right: RightAnswer) -> str:
        return show(right.value)


def _hint(value: Any, right: Array, tolerance: Tolerance) -> str:
    """How the numbers stand to the right ones, if that is plain; otherwise nothing."""
    given = as_floats(value)
    if given is None or given.size != right.size or not np.isfinite(given).all():
        return ""
    given, right = given.ravel(), right.ravel().astype(float)
    scale = np.abs(right).max()

    def is_near(candidate: Array, wanted: Array = right) -> bool:
        return bool(np.abs(candidate - wanted).max() <= _NEARLY * scale)

    if is_near(given):
        return "It is close, but not close enough. Give the exact value, or more digits."
    if is_near(np.sort(given), np.sort(right)):
        return (
            "These are the right numbers in another order. Which does the question ask for first?"
        )
    if is_near(-given):
        return "Only the sign is wrong."
    if is_near(given / 100):
        return "It is 100 times too large. Give a share, and not a percentage."
    if is_near(given / math.log(2)) or is_near(given * math.log(2)):
        return r"It is off by a factor of $\ln 2$. Which base should the logarithm have?"
    wrong = np.flatnonzero(np.abs(given - right) > tolerance.around(right))
    if 0 < len(wrong) <= len(right) / 2:
        places = ", ".join(f"[{at}]" for at in wrong[:_MAX_ENTRIES_NAMED])
        return f"Of your {len(right)} numbers, look again at entry {places}. The rest are right."
    return ""

"""What all short answers share: the student assigns a value to a name.

Public checks look only at an answer's form, or students could find it by trying.
"""

import re
import textwrap
from abc import abstractmethod
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

from grader.assignment.checks.check import Check, Context, StudentAccess
from grader.assignment.questions.question import Question
from grader.values.tolerance import DEFAULT_TOLERANCE, Tolerance
from grader.values.value_type import Ordered, TableRules

_COMMENT_WIDTH = 88
_LINE_START = r"""(?m)^[ \t>"`*-]*"""  # in Markdown or JSON too
_NO_VALUE = r"None|=|.*(\.\.\.|…|\?)"  # after `=`: the starter's, a comparison, or a placeholder


@dataclass(frozen=True)
class RightAnswer:
    """The reference's value, and what else its check accepts."""

    value: Any
    also: Sequence[Any]
    tolerance: Tolerance
    tables: TableRules


class ShortAnswer(Question):
    """A question whose answer is a value."""

    is_called = False
    form_title: ClassVar[str] = "{} has the right form"

    @abstractmethod
    def require_form(self, value: Any) -> None:
        """Raise a Failure unless the value is of the kind that is asked for."""

    @abstractmethod
    def require_right(self, value: Any, right: RightAnswer) -> None:
        """Raise a Failure if the value is wrong, or NeedsReview if only a TA can tell."""

    @abstractmethod
    def show_right(self, right: RightAnswer) -> str:
        """The right answer as text, for the TA who settles one."""

    def starter_text(self) -> str:
        description = " ".join(self.description.split())
        comment = textwrap.fill(
            description, _COMMENT_WIDTH, initial_indent="# ", subsequent_indent="# "
        )
        return f"{comment}\n{self.name} = None"

    def is_absent(self, defined_names: Collection[str], value: object) -> bool:
        return value is None

    def is_attempted_in(self, text: str) -> bool:
        return bool(re.search(rf"{_LINE_START}{self.name}[ \t]*=[ \t]*(?!{_NO_VALUE})\S", text))

    def form_checks(self) -> list[Check]:
        check = FormCheck(
            name=f"{self.name.lower()}_form",
            title=self.form_title.format(self.name),
            subjects=(self.name,),
            points=0,
            question=self,
        )
        return [check]


@dataclass(eq=False, kw_only=True)
class FormCheck(Check):
    """The public check that a short answer is of the right kind."""

    question: ShortAnswer

    def run(self, access: StudentAccess, prepared: Context) -> None:
        self.question.require_form(access.answer(self.subject))


@dataclass(eq=False, kw_only=True)
class AnswerCheck(Check):
    """The hidden check that a short answer is the reference's."""

    also: Sequence[Any]
    tolerance: Tolerance
    tables: TableRules

    def prepare(self, context: Context) -> tuple[ShortAnswer, RightAnswer]:
        right = RightAnswer(context.reference(self.subject), self.also, self.tolerance, self.tables)
        return context.questions[self.subject], right

    def run(self, access: StudentAccess, prepared: tuple[ShortAnswer, RightAnswer]) -> None:
        question, right = prepared
        question.require_right(access.answer(self.subject), right)

    def right_answer_text(self, context: Context) -> str:
        question, right = self.prepare(context)
        return question.show_right(right)


def short_answer(
    name: str,
    *,
    points: float,
    also: Sequence[Any] = (),
    tolerance: Tolerance = DEFAULT_TOLERANCE,
    ordered: Ordered = False,
    row_labels: bool = True,
) -> Check:
    """Compare a short answer or a variable with the reference's.

    `also` lists other orders, or other values of a variable, that are right. The last two options
    are those of `expect`.
    """
    return AnswerCheck(
        name=f"{name.lower()}_value",
        title=f"{name} is right",
        subjects=(name,),
        points=points,
        also=also,
        tolerance=tolerance,
        tables=TableRules(ordered, row_labels),
    )

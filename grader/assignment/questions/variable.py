"""A question whose answer is any value that the student's code computes."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from grader.assignment.questions.question import code_from
from grader.assignment.questions.short_answer import RightAnswer, ShortAnswer
from grader.values.type_table import VALUE_TYPES, show
from grader.values.value_type import Expectation
from grader.verdicts import Failure


@dataclass(frozen=True)
class Variable(ShortAnswer):
    """A value to compute, such as a table or a fitted model. `skeleton` is its starter code."""

    name: str
    description: str
    skeleton: str = ""

    is_computed = True
    form_title = "{} has a value"

    def starter_text(self) -> str:
        return code_from(self.skeleton) or super().starter_text()

    def wrong_version(self, function: Callable[..., Any]) -> Any:
        return function()

    def require_form(self, value: Any) -> None:
        """Any value has the right form."""

    def require_right(self, value: Any, right: RightAnswer) -> None:
        def expecting(expected: Any) -> Expectation:
            return Expectation(expected, f"`{self.name}`", right.tolerance, tables=right.tables)

        try:
            VALUE_TYPES.compare(value, expecting(right.value))
        except Failure:
            if not any(VALUE_TYPES.agrees(value, expecting(other)) for other in right.also):
                raise

    def show_right(self, right: RightAnswer) -> str:
        return show(right.value)

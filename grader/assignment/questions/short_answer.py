"""Checks of short answers. Only their form is checked in public, or trying would reveal them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.assignment.answer_hints import hint_on_numbers, hint_on_order
from grader.assignment.checks.check import Check, Context, StudentAccess
from grader.assignment.display import show
from grader.assignment.outline import Answer, OrderAnswer
from grader.assignment.questions.orders import Order, UnreadableOrderError, read_order
from grader.assignment.values import DEFAULT_TOLERANCE, Array, Tolerance, expect, numbers
from grader.verdicts import Failure, NeedsReview


def _order(value: Any) -> Order | None:
    try:
        return read_order(value) if isinstance(value, str) else None
    except UnreadableOrderError:
        return None


@dataclass(eq=False, kw_only=True)
class FormCheck(Check):
    ask: Answer | OrderAnswer

    def run(self, access: StudentAccess, prepared: Context) -> None:
        value = access.answer(self.subject)
        if isinstance(self.ask, Answer):
            numbers(value, () if self.ask.count is None else (self.ask.count,), f"`{self.subject}`")
        elif _order(value) is None:
            raise Failure(
                f"{show(value)} cannot be read as an order of growth, so a TA would have to judge "
                'it. Write text in terms of n alone, such as "O(n^4 log n)".'
            )


def form_check(ask: Answer | OrderAnswer) -> Check:
    title = f"{ask.name} has the right form"
    return FormCheck(
        name=f"{ask.name.lower()}_form", title=title, subjects=(ask.name,), points=0, ask=ask
    )


@dataclass(eq=False, kw_only=True)
class AnswerCheck(Check):
    also: Sequence[str]
    tolerance: Tolerance

    def prepare(self, context: Context) -> Any:
        return context.reference(self.subject)

    def run(self, access: StudentAccess, prepared: Any) -> None:
        value = access.answer(self.subject)
        if isinstance(prepared, str):
            right = [read_order(text) for text in (prepared, *self.also)]
            order = _order(value)
            if order is None:
                raise NeedsReview(f"{show(value)} cannot be read as an order of growth.")
            if order not in right:
                speed = "faster" if order > right[0] else "more slowly"
                message = f"{show(value)} grows {speed} than the answer."
                raise Failure(message, expected=prepared, hint=hint_on_order(order, right[0]))
        elif any(
            isinstance(item, str) for item in (value if type(value) in (list, tuple) else [value])
        ):
            raise NeedsReview(f"{show(value)} is text, where numbers were asked for.")
        else:
            self._expect_numbers(value, np.asarray(prepared))

    def _expect_numbers(self, value: Any, right: Array) -> None:
        try:
            expect(value, right, f"`{self.subject}`", self.tolerance)
        except Failure as failure:
            failure.hint = hint_on_numbers(value, right, self.tolerance)
            raise


def short_answer(
    name: str, *, points: float, also: Sequence[str] = (), tolerance: Tolerance = DEFAULT_TOLERANCE
) -> Check:
    """Compare a short answer with the reference's. `also` lists other orders that are right."""
    return AnswerCheck(
        name=f"{name.lower()}_value",
        title=f"{name} is right",
        subjects=(name,),
        points=points,
        also=also,
        tolerance=tolerance,
    )

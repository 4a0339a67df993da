"""A short answer that is an order of growth, such as "O(n log n)"."""

from dataclasses import dataclass
from typing import Any

from grader.assignment.questions.big_o_parsing import Order, UnreadableOrderError, read_order
from grader.assignment.questions.short_answer import RightAnswer, ShortAnswer
from grader.values.type_table import show
from grader.verdicts import Failure, NeedsReview


@dataclass(frozen=True)
class OrderAnswer(ShortAnswer):
    """A short answer that is an order of growth in n, as text."""

    name: str
    description: str

    def require_form(self, value: Any) -> None:
        if _order_in(value) is None:
            raise Failure(
                f"{show(value)} cannot be read as an order of growth, so a TA would have to judge "
                'it. Write text in terms of n alone, such as "O(n^4 log n)".'
            )

    def require_right(self, value: Any, right: RightAnswer) -> None:
        expected = read_order(right.value)
        accepted = [expected, *map(read_order, right.also)]
        given = _order_in(value)
        if given is None:
            raise NeedsReview(f"{show(value)} cannot be read as an order of growth.")
        if given not in accepted:
            speed = "faster" if given > expected else "more slowly"
            message = f"{show(value)} grows {speed} than the answer."
            raise Failure(message, expected=right.value, hint=_hint(given, expected))

    def show_right(self, right: RightAnswer) -> str:
        return " or ".join(map(str, [right.value, *right.also]))


def _order_in(value: Any) -> Order | None:
    try:
        return read_order(value) if isinstance(value, str) else None
    except UnreadableOrderError:
        return None


def _hint(given: Order, right: Order) -> str:
    """What to think about, for an order of growth that is not the right one."""
    is_too_high = given > right
    differs_by_logarithm = given._replace(logs=right.logs) == right
    if differs_by_logarithm and is_too_high:
        return (
            "It is too high by a logarithm only. Do you count a step, such as sorting, that "
            "the question leaves out?"
        )
    if differs_by_logarithm:
        return "It is too low by a logarithm only. Is there a step, such as sorting, to count too?"
    if _is_polynomial(given) and not _is_polynomial(right):
        return "No power of $n$ is enough. What happens to the count each time $n$ grows by one?"
    if not _is_polynomial(given) and not _is_polynomial(right):
        return "No power of $n$ is enough, as you say. By what factor does it grow with each step?"
    if is_too_high:
        return (
            "A bound that holds but is not tight does not count. How many steps are there, and "
            "what does one of them cost?"
        )
    return "How many steps are there, and what does one of them cost? Does that grow with $n$ too?"


def _is_polynomial(order: Order) -> bool:
    return not (order.factorial or order.log_base)

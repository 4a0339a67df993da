"""Hints for wrong short answers, from how they stand to the right one. They need no authoring."""

import math
from typing import Any

import numpy as np

from grader.assignment.questions.orders import Order
from grader.assignment.values import Array, Tolerance, as_floats

_NEARLY = 0.006  # of the answer's scale: what rounding to two or three digits leaves


def hint_on_order(given: Order, right: Order) -> str:
    """What to think about, for an order of growth that is not the right one."""
    is_too_high = given > right
    if given._replace(logs=right.logs) == right:
        if is_too_high:
            return (
                "It is too high by a logarithm only. Do you count a step, such as sorting, that "
                "the question leaves out?"
            )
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


def hint_on_numbers(value: Any, right: Array, tolerance: Tolerance) -> str:
    """How the numbers stand to the right ones, if that is plain; otherwise nothing."""
    given = as_floats(value)
    if given is None or given.size != right.size or not np.isfinite(given).all():
        return ""
    given, right = given.ravel(), right.ravel().astype(float)
    scale = np.abs(right).max()

    def is_near(candidate: Array, wanted: Array = right) -> bool:
        return bool(np.abs(candidate - wanted).max() <= _NEARLY * scale)

    hints = {
        "It is close, but not close enough. Give the exact value, or more digits.": is_near(given),
        "These are the right numbers in another order. Which does the question ask for first?": (
            is_near(np.sort(given), np.sort(right))
        ),
        "Only the sign is wrong.": is_near(-given),
        "It is 100 times too large. Give a share, and not a percentage.": is_near(given / 100),
        r"It is off by a factor of $\ln 2$. Which base should the logarithm have?": (
            is_near(given / math.log(2)) or is_near(given * math.log(2))
        ),
    }
    if fitting := [hint for hint, fits in hints.items() if fits]:
        return fitting[0]
    wrong = np.flatnonzero(np.abs(given - right) > tolerance.around(right))
    if 0 < len(wrong) <= len(right) / 2:
        places = ", ".join(f"[{at}]" for at in wrong[:10])
        return f"Of your {len(right)} numbers, look again at entry {places}. The rest are right."
    return ""

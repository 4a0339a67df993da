"""A side's value in one instance, and when two such values are equal."""

import math
from typing import Any, NamedTuple

import numpy as np

from grader.proofs.errors import UnreadableError
from grader.proofs.evaluation.arithmetic import Normal
from grader.proofs.evaluation.context import Context, Trail
from grader.proofs.evaluation.readings import Reading
from grader.proofs.evaluation.reuse import worked_out
from grader.proofs.reading.syntax import Node

CONFIRMING = 2  # instances; two different expressions hardly ever agree in both
_EQUAL = 2e-6  # of the values' size; numerical derivatives are no more exact
_DIFFERENT = 1e-4


class Sample(NamedTuple):
    """A side's value, and what working it out relied on."""

    value: Any
    trail: Trail


Pair = tuple[Sample, Sample]


class Match(NamedTuple):
    """A reading and a condition, with a step's sides in each instance under them."""

    reading: Reading
    world: int
    pairs: list[Pair]


def sample(context: Context, node: Node, is_shown: bool = False) -> Sample:
    """Work a side out in the context's instance and reading.

    Raises UnreadableError or ImpossibleError if it has no value there.
    """
    try:
        if is_shown:
            trail = context.trail = Trail(shown={})
            value = context.value(node, {})
        else:
            _, value, trail, *_ = worked_out(context, node, {}, id(node))
    except (ArithmeticError, ValueError, IndexError):
        raise UnreadableError("it has no value with our numbers") from None
    except RecursionError:
        raise UnreadableError("it is too deep") from None
    if not all(map(math.isfinite, entries_of(value))):
        raise UnreadableError("it has no value with our numbers")
    return Sample(value, trail)


def entries_of(value: Any) -> list[float]:
    """The numbers in a value."""
    if isinstance(value, (float, int)):
        return [value]
    if isinstance(value, Normal):
        return entries_of(value.mean) + entries_of(value.variance)
    if isinstance(value, np.ndarray):
        return list(value.ravel().tolist())
    raise UnreadableError("a side is not a number")


def distance(left: Any, right: Any) -> float:
    """How far apart two values are, relative to their size. It is NaN if their kinds differ."""
    if isinstance(left, (float, int)) and isinstance(right, (float, int)):
        return abs(left - right) / max(1, abs(left), abs(right))
    if isinstance(left, Normal) and isinstance(right, Normal):
        return distance(left.mean, right.mean) + distance(left.variance, right.variance)
    if isinstance(left, Normal) or isinstance(right, Normal):
        return math.nan
    first, second = np.squeeze(left), np.squeeze(right)  # a row may be written for a column
    is_zero = any(each.ndim == 0 and each == 0 for each in (first, second))
    if first.shape != second.shape and not is_zero:
        return math.nan
    return float(np.abs(first - second).max() / max(1, np.abs(first).max()))


def are_equal(left: Any, right: Any) -> bool:
    """Whether two values are the same."""
    return distance(left, right) <= _EQUAL


def clearly_differ(left: Any, right: Any) -> bool:
    """Whether two values are of one kind, and further apart than rounding could make them."""
    return distance(left, right) > _DIFFERENT

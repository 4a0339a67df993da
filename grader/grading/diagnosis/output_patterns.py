"""Hints on how a wrong result relates to the right one, such as by having the wrong sign.

These *patterns* need no authoring. Each must hold on every case to be named.
"""

from collections.abc import Callable, Iterator, Sequence
from fractions import Fraction
from functools import partial
from numbers import Real
from typing import Any

import numpy as np

from grader.assignment.checks.comparisons import Comparison
from grader.grading.check_run import Call, CheckRun
from grader.values.expectations import unpack
from grader.values.floats import Array, as_floats
from grader.values.optional_libraries import is_table
from grader.values.tolerance import Tolerance
from grader.verdicts import Failure

Pair = tuple[Array, Array]  # what came back, and what was expected
Factors = dict[str, list[float]]  # by what it is called, a number for each case
Relation = tuple[str, Callable[[Array], Any]]  # its words, and the result from the right one
_MIN_DISTINCT_VALUES = 4  # fewer could fit a pattern by chance
_CLEARLY = 20  # times the tolerance: a smaller error would fit almost any relation

# Each turns a pair into two arrays that agree if the pattern holds.
_REARRANGED: dict[str, Callable[[Array, Array], Pair]] = {
    "has the right numbers in reverse order": lambda got, right: (np.flip(got), right),
    "is the transpose of the right one": lambda got, right: (got.T, right),
    "has one element too many, at the end": lambda got, right: (got[:-1], right),
    "has one element too many, at the start": lambda got, right: (got[1:], right),
    "lacks the last element": lambda got, right: (got, right[:-1]),
    "lacks the first element": lambda got, right: (got, right[1:]),
}
# Each gives what came back from what was expected. The first that fits is named.
_TRANSFORMED: dict[str, Callable[[Array], Array]] = {
    "has the wrong sign": np.negative,
    "is the right one without its sign": np.abs,
    "is the right one with negative values set to 0": lambda right: np.maximum(right, 0),
    "is the square of the right one": np.square,
    "is the square root of the right one": np.sqrt,
    "is 1 divided by the right one": lambda right: 1 / right,
    "is 1 minus the right one": lambda right: 1 - right,
    "is the right one rounded down to a whole number": np.floor,
    "is the right one with its fraction cut off, as in an array of integers": np.trunc,
    "has the right numbers, but sorted": np.sort,
}
_ROUNDED_TO = range(8)  # decimal places


def hint_on_pattern(name: str, runs: Sequence[CheckRun], parameters: Sequence[str]) -> str:
    """How the function's results stand to the right ones, if that is the same on every case."""
    comparisons = [run.check for run in runs if isinstance(run.check, Comparison)]
    if not comparisons or any(comparison.judge for comparison in comparisons):
        return ""
    calls = [call for run in runs for call in run.calls if call.target == name]
    if any(call.reply.problem for call in calls):
        return ""
    known = [call for call in calls if call.expected is not None]
    if any(run.failing not in known for run in runs if run.is_wrong):
        return ""
    outputs = [(call.reply.value, call.expected) for call in known]
    try:
        columns = _columns(outputs, comparisons[0].returns, "your result")
    except Failure:
        return ""
    factors = dict(_factors(known, parameters))
    tolerance = comparisons[0].tolerance
    if outputs:
        tolerance = tolerance.for_precision_of(*outputs[-1], scale=1)
    return _hint_on_columns(columns, factors, tolerance)


def _hint_on_columns(columns: dict[str, list[Pair]], factors: Factors, tolerance: Tolerance) -> str:
    wrong = {what: pairs for what, pairs in columns.items() if not _all_agree(pairs, tolerance)}
    if len(columns) == len(wrong) == 2 and _are_exchanged(columns, tolerance):
        return "On every case, you return the two right values in reverse order."
    found = {what: _pattern(pairs, factors, tolerance) for what, pairs in wrong.items()}
    if all(found.values()):
        return " ".join(f"On every case, {what} {pattern}." for what, pattern in found.items())
    if right := [what for what in columns if what not in wrong]:
        verb = "is" if len(right) == 1 else "are"
        return (
            f"On every case, {' and '.join(right)} {verb} right. "
            f"Look at how you work out {' and '.join(wrong)}."
        )
    return ""


def _are_exchanged(columns: dict[str, list[Pair]], tolerance: Tolerance) -> bool:
    """Whether each of two columns has the values that the other should have."""
    first, second = columns.values()
    crossed = []
    for (got_first, right_first), (got_second, right_second) in zip(first, second, strict=True):
        crossed += [(got_first, right_second), (got_second, right_first)]
    return _all_agree(crossed, tolerance)


def _columns(
    outputs: Sequence[tuple[Any, Any]], names: Sequence[str], what: str
) -> dict[str, list[Pair]]:
    """A column for each item of a returned tuple, or one for the whole result.

    A *column* has a pair for each case, and is keyed by the words that a hint calls it.
    """
    if outputs and isinstance(outputs[0][1], tuple):
        labels = [f"`{name}`" for name in names]
        labels = labels or [f"item {at} of {what}" for at in range(len(outputs[0][1]))]
        rows = [(unpack(got, labels), unpack(right, labels)) for got, right in outputs]
        columns: dict[str, list[Pair]] = {}
        for at, label in enumerate(labels):
            columns |= _columns([(got[at], right[at]) for got, right in rows], (), label)
        return columns
    pairs = []
    for value, expected in outputs:
        got, right = as_floats(value), as_floats(expected)
        # A table's entries are matched by label, so their places say nothing.
        if got is None or right is None or is_table(expected) or not np.isfinite(got).all():
            raise Failure("not numbers")
        right = np.atleast_1d(right)
        pairs.append((np.atleast_1d(got.squeeze() if right.ndim == 1 else got), right))
    return {what: pairs}


def _factors(calls: Sequence[Call], parameters: Sequence[str]) -> Iterator[tuple[str, list[float]]]:
    """What a result may be off by: an argument that is a number, or an array's length."""
    by_parameter = zip(*(call.arguments for call in calls), strict=False)
    for parameter, values in zip(parameters, by_parameter, strict=False):
        if all(isinstance(value, Real) for value in values):
            yield f"`{parameter}`", [float(value) for value in values]
        elif all(isinstance(value, np.ndarray) and value.ndim for value in values):
            yield f"the length of `{parameter}`", [len(value) for value in values]


def _all_agree(pairs: Sequence[Pair], tolerance: Tolerance) -> bool:
    return all(
        got.shape == right.shape
        and np.isfinite(right).all()
        and np.all(np.abs(got - right) <= tolerance.around(right))
        for got, right in pairs
    )


def _pattern(pairs: list[Pair], factors: Factors, tolerance: Tolerance) -> str:
    """The words that end "On every case, your result …", or nothing."""
    right = np.concatenate([expected.ravel() for _, expected in pairs])
    got = np.concatenate([returned.ravel() for returned, _ in pairs])
    if len(pairs) < 2 or _distinct(right) < _MIN_DISTINCT_VALUES:
        return ""
    if len(got) >= _MIN_DISTINCT_VALUES and np.ptp(got) == 0:
        constant = got[0] + 0.0  # adding zero turns -0.0 into 0.0
        verb = "is all" if len(got) > len(pairs) else "is"
        return f"{verb} {constant:.6g}, whatever the input"
    if fitting := _fitting_rearrangements(pairs, tolerance):
        return fitting[0] if len(fitting) == 1 else ""
    is_same_shape = all(returned.shape == expected.shape for returned, expected in pairs)
    if not is_same_shape or _distinct(got) == 1:
        return ""
    is_clearly_wrong = np.abs(got - right).max() > _CLEARLY * tolerance.around(right)
    relations = list(_relations(got, right)) if is_clearly_wrong else []
    relations += _roundings()
    return _first_fitting(relations, pairs, tolerance) or _off_by_factor(pairs, factors, tolerance)


def _fitting_rearrangements(pairs: list[Pair], tolerance: Tolerance) -> list[str]:
    fitting = []
    for text, rearrange in _REARRANGED.items():
        moved = [rearrange(*pair) for pair in pairs]
        numbers_compared = sum(got.size for got, _ in moved)
        if _all_agree(moved, tolerance) and numbers_compared >= _MIN_DISTINCT_VALUES:
            fitting.append(text)
    return fitting


def _relations(got: Array, right: Array) -> Iterator[Relation]:
    """The relations to try: the fixed ones, then the factor and the offset that fit best."""
    yield from _TRANSFORMED.items()
    factor = float(got @ right / (right @ right))  # by least squares
    if not np.isfinite(factor):  # the student's numbers are too large to multiply
        return
    for short in (f"{factor:.4g}", Fraction(factor).limit_denominator(100), f"{factor:.12g}"):
        yield f"is {short} times the right one", partial(np.multiply, float(short))
    offset = float(np.mean(got - right))
    too_what = "large" if offset > 0 else "small"
    yield f"is too {too_what} by {abs(offset):.4g}", partial(np.add, offset)


def _roundings() -> Iterator[Relation]:
    for places in _ROUNDED_TO:
        unit = "decimal place" if places == 1 else "decimal places"
        to_what = f"{places} {unit}" if places else "a whole number"
        yield f"is the right one rounded to {to_what}", partial(np.round, decimals=places)


def _first_fitting(relations: list[Relation], pairs: list[Pair], tolerance: Tolerance) -> str:
    for text, relation in relations:
        if _all_agree([(got, relation(right)) for got, right in pairs], tolerance):
            return text
    return ""


def _off_by_factor(pairs: list[Pair], factors: Factors, tolerance: Tolerance) -> str:
    for what, by_case in factors.items():
        for how, apply in (("times", np.multiply), ("divided by", np.divide)):
            cases = zip(pairs, by_case, strict=True)
            if _all_agree([(got, apply(right, by)) for (got, right), by in cases], tolerance):
                return f"is the right one {how} {what}"
    return ""


def _distinct(values: Array) -> int:
    """How many different numbers there are, rounding errors aside."""
    return len(np.unique(values.round(6)))

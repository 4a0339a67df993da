"""Kinds of wrongness that need no authoring. Each must hold on every case to be named."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from grader.assignment.values import Array, Tolerance, as_floats, unpack
from grader.assignment.verdicts import Failure

Pair = tuple[Array, Array]  # what came back, and what was expected
_MIN_DISTINCT_VALUES = 4  # fewer could fit a pattern by chance
_CLEARLY = 20  # times the tolerance

_REARRANGED: dict[str, Callable[[Array, Array], Pair]] = {
    "has the right numbers in reverse order": lambda got, right: (np.flip(got), right),
    "is the transpose of the right one": lambda got, right: (got.T, right),
    "has one element too many, at the end": lambda got, right: (got[:-1], right),
    "has one element too many, at the start": lambda got, right: (got[1:], right),
    "lacks the last element": lambda got, right: (got, right[:-1]),
    "lacks the first element": lambda got, right: (got, right[1:]),
}


def find_pattern(
    outputs: Sequence[tuple[Any, Any]], names: Sequence[str], tolerance: Tolerance
) -> str:
    """A hint that explains all of the (returned, expected) pairs, or nothing."""
    try:
        columns = _columns(outputs, names, "your result")
    except Failure:
        return ""
    wrong = {what: pairs for what, pairs in columns.items() if not _all_agree(pairs, tolerance)}
    if len(columns) == len(wrong) == 2:
        first, second = columns.values()
        crossed = [
            (a[0], b[1]) for x, y in zip(first, second, strict=True) for a, b in ((x, y), (y, x))
        ]
        if _all_agree(crossed, tolerance):
            return "On every case, you return the two right values in reverse order."
    found = {what: _pattern(pairs, tolerance) for what, pairs in wrong.items()}
    if not all(found.values()):
        return ""
    return " ".join(f"On every case, {what} {pattern}." for what, pattern in found.items())


def _columns(
    outputs: Sequence[tuple[Any, Any]], names: Sequence[str], what: str
) -> dict[str, list[Pair]]:
    """The pairs for each item of a returned tuple, or for the whole result."""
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
        got, right = as_floats(value), np.atleast_1d(np.asarray(expected, dtype=float))
        if got is None or not np.isfinite(got).all():
            raise Failure("not numbers")
        pairs.append((np.atleast_1d(got.squeeze() if right.ndim == 1 else got), right))
    return {what: pairs}


def _all_agree(pairs: Sequence[Pair], tolerance: Tolerance) -> bool:
    return all(
        got.shape == right.shape and np.all(np.abs(got - right) <= tolerance.around(right))
        for got, right in pairs
    )


def _pattern(pairs: list[Pair], tolerance: Tolerance) -> str:
    right = np.concatenate([expected.ravel() for _, expected in pairs])
    if len(pairs) < 2 or len(np.unique(right.round(6))) < _MIN_DISTINCT_VALUES:
        return ""
    fitting = [
        text
        for text, rearrange in _REARRANGED.items()
        if _all_agree(moved := [rearrange(*pair) for pair in pairs], tolerance)
        and sum(got.size for got, _ in moved) >= _MIN_DISTINCT_VALUES
    ]
    if all(got.shape == expected.shape for got, expected in pairs):
        got = np.concatenate([returned.ravel() for returned, _ in pairs])
        clear = _CLEARLY * tolerance.around(right)
        factor, offset = float(got @ right / (right @ right)), float(np.mean(got - right))
        if np.abs(got - right).max() > clear and np.abs(got).max() > clear:
            if _all_agree([(g, -e) for g, e in pairs], tolerance):
                fitting.append("has the wrong sign")
            else:
                fitting += [
                    f"is {short} times the right one"
                    for short in (f"{factor:.{digits}g}" for digits in (4, 12))
                    if _all_agree([(g, float(short) * e) for g, e in pairs], tolerance)
                ][:1]
            if _all_agree([(g, e + offset) for g, e in pairs], tolerance):
                fitting.append(f"is too {'large' if offset > 0 else 'small'} by {abs(offset):.4g}")
    return fitting[0] if len(fitting) == 1 else ""

"""Turns the containers that students return into the few kinds that cross the wire."""

import math
from collections.abc import Iterator, Mapping, Sequence, ValuesView
from contextlib import suppress
from decimal import Decimal
from itertools import islice
from numbers import Complex, Integral, Real
from typing import Any

# Bound now, so that replacing them in numpy does not spoil a student's other answers.
from numpy import asarray, generic, nan, ndarray

from grader.values import wire


class NotPlainError(Exception):
    """The value has to stay in this process."""


def simplify(value: Any) -> Any:
    """One level of a value as plain data; the encoder comes back for what it holds."""
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, generic):
        return _array(asarray(value))
    if isinstance(value, Integral) and abs(int(value)) < 2**63:
        return int(value)
    if isinstance(value, Real | Decimal):
        return float(value)
    if isinstance(value, Complex):
        return asarray(complex(value))
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "shape") and isinstance(value.shape, tuple):
        wire.require_sendable(math.prod(value.shape))
        if hasattr(value, "toarray"):
            return _array(value.toarray())
        if hasattr(value, "filled"):
            return _array(value.astype(float).filled(nan))
    if hasattr(type(value), "__array__"):
        return _array(asarray(value))
    if isinstance(value, Iterator):
        value = list(islice(value, wire.MAX_ITEMS * 10))
    if isinstance(value, Sequence | ValuesView):
        return _sequence(value)
    raise NotPlainError


def _array(array: ndarray[Any, Any]) -> Any:
    if array.dtype.kind == "f" and not wire.is_plain_array(array):
        array = array.astype(float)
    if array.ndim == 0 and array.dtype.kind in "biufU":
        return array.item()
    if wire.is_plain_array(array):
        return array
    if array.dtype.kind in "OiuU" and array.ndim:
        return _sequence(array.tolist())
    raise NotPlainError


def _sequence(items: Any) -> Any:
    wire.require_sendable(len(items))
    if len(items) > wire.LONG_SEQUENCE and not _starts_with_itself(items):
        with suppress(ValueError, TypeError):  # ragged
            array = asarray(items)
            if wire.is_plain_array(array):
                return array
    return tuple(items) if isinstance(items, tuple) else list(items)


def _starts_with_itself(items: Any) -> bool:
    """numpy would explore such a list for ever."""
    for _ in range(32):
        if not (isinstance(items, list | tuple) and items):
            return False
        items = items[0]
    return True

"""Many texts as one run of bytes, for which a message has far more room than for separate items."""

import math
from collections.abc import Sequence
from itertools import accumulate
from typing import Any

# Bound now, so that replacing them in numpy does not spoil a student's other answers.
from numpy import array, int32, ndarray

from grader.values.limits import NOT_A_MESSAGE, WireError
from grader.values.value_type import Decoder, Encoder

_NONE, _NAN = -1, -2  # in place of a length


def are_texts(items: Sequence[Any]) -> bool:
    """Whether each item is text, or is the None or NaN that marks a missing one."""
    return all(
        isinstance(item, str) or item is None or (type(item) is float and math.isnan(item))
        for item in items
    )


def encode_texts(items: Sequence[Any], encoder: Encoder) -> list[Any]:
    """The fields for items that `are_texts`."""
    encoder.count_packed(len(items))
    lengths = [
        len(item) if isinstance(item, str) else _NONE if item is None else _NAN for item in items
    ]
    joined = "".join(item for item in items if isinstance(item, str))
    return encoder.encode_items([array(lengths, int32), joined.encode("utf-8", "replace")])


def decode_texts(fields: Sequence[Any], decoder: Decoder) -> list[Any]:
    """The items that `encode_texts` wrote as these fields."""
    lengths, content = decoder.decode_items(fields)
    if type(lengths) is not ndarray or lengths.ndim != 1 or type(content) is not bytes:
        raise WireError(NOT_A_MESSAGE)
    decoder.count_packed(len(lengths))
    joined = content.decode()
    ends = accumulate(lengths.clip(0).tolist())
    return [
        joined[end - length : end] if length >= 0 else None if length == _NONE else math.nan
        for length, end in zip(lengths.tolist(), ends, strict=True)
    ]

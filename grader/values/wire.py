"""Plain data as bytes. Decoding builds only numbers, text, containers, arrays and references.

A message is a MessagePack structure followed by the raw bytes of its arrays. The structure has
the smaller cap, because each of its bytes can become a whole Python object.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import msgpack
import numpy as np

from grader.sandbox.channel import MAX_MESSAGE_BYTES
from grader.sandbox.limits import MEGABYTE

MAX_DEPTH = 100
MAX_ITEMS = 200_000
MAX_STRUCTURE_BYTES = 2 * MEGABYTE
LONG_SEQUENCE = 100

_LIST, _TUPLE, _DICT, _ARRAY, _BYTES, _REFERENCE, _GENERATOR = range(7)
_DTYPES = {np.dtype(code).str: np.dtype(code) for code in "?bhiqBHIQefdFD"}
_CODES = {dtype: code for code, dtype in _DTYPES.items()}
_TOO_LARGE = f"it is larger than {MAX_MESSAGE_BYTES // MEGABYTE} MB"
_TOO_DEEP = f"it holds itself, or is nested more than {MAX_DEPTH} deep"
_TOO_MANY = "it holds too many separate items, or too much text"


class WireError(ValueError):
    """A value that cannot be sent, or bytes that are not a message."""


@dataclass(frozen=True)
class Reference:
    """Stands for an object that stays in the process that owns it."""

    in_grader: bool
    number: int
    kind: str = ""


def _unchanged(value: Any) -> Any:
    return value


def is_plain_array(value: object) -> bool:
    return type(value) is np.ndarray and value.dtype in _CODES


def require_sendable(items: int) -> None:
    """Refuse before a lazy or broadcast container of so many numbers is laid out in memory."""
    if items * 8 > MAX_MESSAGE_BYTES:
        raise WireError(_TOO_LARGE)


def encode(value: Any, adapt: Callable[[Any], Any] = _unchanged) -> bytes:
    """`adapt` is offered each value that is not plain, and each long list or tuple."""
    encoder = _Encoder(adapt)
    structure: bytes = msgpack.packb(encoder.flatten(value, 0), unicode_errors="replace")
    if len(structure) > MAX_STRUCTURE_BYTES:
        raise WireError(_TOO_MANY)
    if 4 + len(structure) + encoder.size > MAX_MESSAGE_BYTES:
        raise WireError(_TOO_LARGE)
    return b"".join([len(structure).to_bytes(4, "big"), structure, *encoder.blobs])


def decode(data: bytes, resolve: Callable[[Reference], Any] = _unchanged) -> Any:
    """Any bytes give a value or a WireError."""
    view = memoryview(data)
    length = int.from_bytes(view[:4], "big")
    if length > MAX_STRUCTURE_BYTES:
        raise WireError(_TOO_MANY)
    try:
        structure = msgpack.unpackb(
            view[4 : 4 + length], max_array_len=MAX_ITEMS + 1, max_map_len=0
        )
        return _Decoder(view[4 + length :], resolve).build(structure, 0)
    except WireError:
        raise
    except (ValueError, TypeError, LookupError, OverflowError, msgpack.UnpackException) as error:
        raise WireError("it is not a valid message") from error


class _Encoder:
    def __init__(self, adapt: Callable[[Any], Any]) -> None:
        self.adapt = adapt
        self.blobs: list[bytes] = []
        self.size = 0
        self.items = 0

    def flatten(self, value: Any, depth: int, adapted: bool = False) -> Any:
        kind = type(value)
        if value is None or kind is float or kind is str or kind is bool:
            return value
        if kind is int and -(2**63) <= value < 2**64:
            return value
        if depth > MAX_DEPTH:
            raise WireError(_TOO_DEEP)
        if kind is np.ndarray and (code := _CODES.get(value.dtype)):
            self._reserve(value.nbytes)
            self.blobs.append(value.tobytes())
            return [_ARRAY, code, *value.shape]
        if (kind is list or kind is tuple) and (adapted or len(value) <= LONG_SEQUENCE):
            return self._container(_LIST if kind is list else _TUPLE, value, depth)
        if kind is dict:
            return self._container(_DICT, [item for pair in value.items() for item in pair], depth)
        if kind is bytes:
            self._reserve(len(value))
            self.blobs.append(value)
            return [_BYTES, len(value)]
        if kind is Reference:
            return [_REFERENCE, value.in_grader, value.number, value.kind]
        if not adapted:
            return self.flatten(self.adapt(value), depth, adapted=True)
        if kind is np.random.Generator:
            state = value.bit_generator.state["state"]
            return [_GENERATOR, hex(state["state"]), hex(state["inc"])]
        raise WireError(f"a value of type {kind.__name__} cannot be sent")

    def _container(self, tag: int, items: Any, depth: int) -> list[Any]:
        self.items += len(items)
        if self.items > MAX_ITEMS:
            raise WireError(_TOO_MANY)
        return [tag, *[self.flatten(item, depth + 1) for item in items]]

    def _reserve(self, size: int) -> None:
        self.size += size
        if self.size > MAX_MESSAGE_BYTES:
            raise WireError(_TOO_LARGE)


class _Decoder:
    def __init__(self, blob: memoryview, resolve: Callable[[Reference], Any]) -> None:
        self.blob = blob
        self.resolve = resolve
        self.items = 0

    def build(self, node: Any, depth: int) -> Any:
        kind = type(node)
        if kind is not list:
            if node is None or kind is float or kind is int or kind is str or kind is bool:
                return node
            raise WireError("it is not a valid message")
        if depth > MAX_DEPTH:
            raise WireError(_TOO_DEEP)
        tag, *rest = node
        if tag == _ARRAY:
            return self._array(_DTYPES[rest[0]], rest[1:])
        if tag in (_TUPLE, _LIST, _DICT):
            self.items += len(rest)
            if self.items > MAX_ITEMS:
                raise WireError(_TOO_MANY)
            items = [self.build(item, depth + 1) for item in rest]
            if tag == _DICT:
                return dict(zip(items[::2], items[1::2], strict=True))
            return items if tag == _LIST else tuple(items)
        if tag == _BYTES:
            return bytes(self._take(*rest))
        if tag == _REFERENCE and [type(item) for item in rest] == [bool, int, str]:
            return self.resolve(Reference(rest[0], rest[1], rest[2][:60]))
        if tag == _GENERATOR:
            return _generator(*(int(word, 16) for word in rest))
        raise WireError("it is not a valid message")

    def _array(self, dtype: np.dtype[Any], shape: list[Any]) -> Any:
        if len(shape) > 32:
            raise WireError("it is not a valid message")
        for side in shape:
            if type(side) is not int or side < 0:
                raise WireError("it is not a valid message")
        size = math.prod(shape)
        # An empty array takes no bytes, yet a loop over its rows would never end.
        if not size and math.prod(side or 1 for side in shape) > MAX_MESSAGE_BYTES:
            raise WireError(_TOO_LARGE)
        return np.ndarray(shape, dtype, self._take(size * dtype.itemsize)).copy()

    def _take(self, size: int) -> memoryview:
        if not 0 <= size <= len(self.blob):
            raise WireError("it is cut short")
        taken, self.blob = self.blob[:size], self.blob[size:]
        return taken


def _generator(state: int, increment: int) -> np.random.Generator:
    # Seeded from the state too, so that `spawn` differs between generators that differ.
    bits = np.random.PCG64(state % 2**128)
    bits.state = {
        "bit_generator": "PCG64",
        "state": {"state": state, "inc": increment},
        "has_uint32": 0,
        "uinteger": 0,
    }
    return np.random.Generator(bits)

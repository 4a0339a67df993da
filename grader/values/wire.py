"""Values as bytes, to cross between processes. Decoding builds only the types in the table.

A message is a MessagePack structure, followed by the raw bytes of its arrays. The structure has
the smaller limit, because each of its bytes can become a whole Python object.
"""

from collections.abc import Callable, Sequence
from typing import Any

import msgspec

from grader.values import limits
from grader.values.limits import WireError
from grader.values.remote import Reference
from grader.values.table import VALUE_TYPES

_LENGTH_BYTES = 4  # before the structure
_SCALARS = frozenset([type(None), bool, int, float, str])  # MessagePack has these itself
_MALFORMED = (ValueError, TypeError, LookupError, OverflowError, RecursionError)


def _unchanged(value: Any) -> Any:
    return value


def encode(value: Any, convert: Callable[[Any], Any] = _unchanged) -> bytes:
    """A value as a message. `convert` gives what to send for each part that needs converting."""
    encoder = _Encoder(convert)
    structure = msgspec.msgpack.encode(encoder.encode(value))
    if len(structure) > limits.MAX_STRUCTURE_BYTES:
        raise WireError(limits.TOO_MANY)
    encoder.reserve_bytes(_LENGTH_BYTES + len(structure))
    return b"".join([len(structure).to_bytes(_LENGTH_BYTES, "big"), structure, *encoder.raw])


def decode(message: bytes, resolve: Callable[[Reference], Any] = _unchanged) -> Any:
    """The value in a message. Any bytes give a value or a WireError."""
    length = int.from_bytes(message[:_LENGTH_BYTES], "big")
    if length > limits.MAX_STRUCTURE_BYTES:
        raise WireError(limits.TOO_MANY)
    content = memoryview(message)[_LENGTH_BYTES:]
    structure, raw = content[:length], content[length:]
    try:
        # This pass builds nothing. The next would set memory aside for any length that is claimed.
        msgspec.msgpack.decode(structure, type=msgspec.Raw)
        return _Decoder(raw, resolve).decode(msgspec.msgpack.decode(structure))
    except WireError:
        raise
    except (msgspec.DecodeError, *_MALFORMED) as error:
        raise WireError(limits.NOT_A_MESSAGE) from error


class _Containers:
    """Holds one message to the limits on items and depth."""

    def __init__(self) -> None:
        self._items = 0
        self._depth = 0

    def each_item(self, action: Callable[[Any], Any], items: Sequence[Any]) -> list[Any]:
        if self._depth > limits.MAX_DEPTH:
            raise WireError(limits.TOO_DEEP)
        self._items += len(items)
        if self._items > limits.MAX_ITEMS:
            raise WireError(limits.TOO_MANY)
        self._depth += 1
        results = [action(item) for item in items]
        self._depth -= 1
        return results


class _Encoder(_Containers):
    def __init__(self, convert: Callable[[Any], Any]) -> None:
        super().__init__()
        self.raw: list[bytes] = []
        self._convert = convert
        self._reserved = 0

    def encode(self, value: Any) -> Any:
        value_type = VALUE_TYPES.type_of(value)
        if value_type.needs_converting(value):
            value = self._convert(value)
            value_type = VALUE_TYPES.type_of(value)
            if not value_type.can_encode(value):
                raise WireError(f"a value of type {type(value).__name__} cannot be sent")
        return value_type.encode(value, self)

    def encode_items(self, items: Sequence[Any]) -> list[Any]:
        return self.each_item(self.encode, items)

    def reserve_bytes(self, size: int) -> None:
        self._reserved += size
        if self._reserved > limits.MAX_MESSAGE_BYTES:
            raise WireError(limits.TOO_LARGE)

    def add_bytes(self, content: bytes) -> None:
        self.raw.append(content)


class _Decoder(_Containers):
    def __init__(self, raw: memoryview, resolve: Callable[[Reference], Any]) -> None:
        super().__init__()
        self.resolve = resolve
        self._raw = raw

    def decode(self, data: Any) -> Any:
        if type(data) in _SCALARS:
            return data
        if type(data) is not list:
            raise WireError(limits.NOT_A_MESSAGE)
        tag, *fields = data
        return VALUE_TYPES.by_tag[tag].decode(fields, self)

    def decode_items(self, fields: Sequence[Any]) -> list[Any]:
        return self.each_item(self.decode, fields)

    def take_bytes(self, size: int) -> memoryview:
        if not 0 <= size <= len(self._raw):
            raise WireError("it is cut short")
        taken, self._raw = self._raw[:size], self._raw[size:]
        return taken

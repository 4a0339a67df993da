"""Values that hold other values: lists, tuples and dicts."""

from collections.abc import Callable, Iterator, Mapping, Sequence, ValuesView
from contextlib import suppress
from itertools import chain, islice
from typing import Any

# Bound now, so that replacing it in numpy does not spoil a student's other answers.
from numpy import asarray

from grader.values.comparing import require_items
from grader.values.limits import MAX_ITEMS, require_sendable
from grader.values.types.arrays import is_numeric_array
from grader.values.value_type import Decoder, Encoder, Expectation, ValueType

_LONG_SEQUENCE = 100  # a student's longer sequence of numbers is sent as an array
_MAX_ITEMS_DRAWN = 10 * MAX_ITEMS  # from an iterator, which may never end
_MAX_NESTING = 32  # numpy's own limit on axes


class _SequenceType(ValueType):
    """What lists and tuples share."""

    def encode(self, value: Sequence[Any], encoder: Encoder) -> Any:
        if len(value) > _LONG_SEQUENCE and value is not encoder.last_converted:
            return NotImplemented
        return [self.tag, *encoder.encode_items(value)]

    def describe(self, value: Sequence[Any]) -> str:
        return f"a {type(value).__name__} of length {len(value)}"

    def size(self, value: Sequence[Any]) -> int:
        return sum(map(self.table.size, value))


class ListType(_SequenceType):
    """Lists, which also stand in for iterators and other sequences."""

    classes = (list,)

    def convert(self, value: Any) -> Any:
        if isinstance(value, Iterator):
            value = list(islice(value, _MAX_ITEMS_DRAWN))
        if isinstance(value, Sequence | ValuesView):
            return _compact(value, list)
        return NotImplemented

    def decode(self, fields: list[Any], decoder: Decoder) -> list[Any]:
        return decoder.decode_items(fields)

    def show(self, value: list[Any], depth: int) -> str:
        return f"[{self.table.show_items(value, depth)}]"

    def as_code(self, value: list[Any], code_of: Callable[[Any], str]) -> str:
        return f"[{', '.join(map(code_of, value))}]"


class TupleType(_SequenceType):
    """Several results at once. Each item is compared by itself."""

    classes = (tuple,)

    def convert(self, value: Any) -> Any:
        return _compact(value, tuple) if isinstance(value, tuple) else NotImplemented

    def decode(self, fields: list[Any], decoder: Decoder) -> tuple[Any, ...]:
        return tuple(decoder.decode_items(fields))

    def compare(self, value: Any, expectation: Expectation) -> None:
        expected, what = expectation.expected, expectation.what
        labels = expectation.names or [f"item {index}" for index in range(len(expected))]
        items = require_items(self.table, value, labels, what)
        for item, right, label in zip(items, expected, labels, strict=True):
            item_name = f"`{label}`" if expectation.names else f"{label} of {what}"
            self.table.compare(item, Expectation(right, item_name, expectation.tolerance))

    def show(self, value: tuple[Any, ...], depth: int) -> str:
        return _in_parentheses(self.table.show_items(value, depth), len(value))

    def as_code(self, value: tuple[Any, ...], code_of: Callable[[Any], str]) -> str:
        return _in_parentheses(", ".join(map(code_of, value)), len(value))


class DictType(ValueType):
    """Dicts, which also stand in for other mappings."""

    classes = (dict,)

    def convert(self, value: Any) -> Any:
        return dict(value) if isinstance(value, Mapping) else NotImplemented

    def encode(self, value: dict[Any, Any], encoder: Encoder) -> list[Any]:
        keys_and_values = list(chain.from_iterable(value.items()))
        return [self.tag, *encoder.encode_items(keys_and_values)]

    def decode(self, fields: list[Any], decoder: Decoder) -> dict[Any, Any]:
        keys_and_values = decoder.decode_items(fields)
        return dict(zip(keys_and_values[::2], keys_and_values[1::2], strict=True))

    def show(self, value: dict[Any, Any], depth: int) -> str:
        return f"a dict with the keys {self.table.show(list(value), depth + 1)}"

    def describe(self, value: dict[Any, Any]) -> str:
        return "a dict"

    def size(self, value: dict[Any, Any]) -> int:
        return sum(map(self.table.size, value.values()))


def _in_parentheses(items: str, length: int) -> str:
    return f"({items},)" if length == 1 else f"({items})"


def _compact(items: Any, container: type) -> Any:
    """A long sequence of numbers as an array, and any other in that container."""
    require_sendable(len(items))
    if len(items) > _LONG_SEQUENCE and not _starts_with_itself(items):
        with suppress(ValueError, TypeError):  # it is ragged
            array = asarray(items)
            if is_numeric_array(array):
                return array
    return container(items)


def _starts_with_itself(items: Any) -> bool:
    """Whether a list's first item leads back to it, which numpy would explore for ever."""
    for _ in range(_MAX_NESTING):
        if not (isinstance(items, list | tuple) and items):
            return False
        items = items[0]
    return True

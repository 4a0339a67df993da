"""Lists and tuples."""

from collections.abc import Callable, Iterator, MappingView, Sequence
from contextlib import suppress
from itertools import chain, islice
from typing import Any

# Bound now, so that replacing them in numpy does not spoil a student's other answers.
from numpy import asarray, ndarray

from grader.values.comparing import require_close, require_items, wrong_kind
from grader.values.floats import as_floats, is_numeric_array
from grader.values.limits import MAX_ITEMS, NOT_A_MESSAGE, WireError, require_sendable
from grader.values.optional_libraries import as_array, is_table
from grader.values.packed_texts import decode_texts, encode_texts
from grader.values.value_type import Copying, Decoder, Encoder, Expectation, ValueType

_LONG_SEQUENCE = 100  # a longer one of numbers or texts is sent packed
_MAX_ITEMS_DRAWN = 10 * MAX_ITEMS  # from an iterator, which may never end
_MAX_NESTING = 32  # numpy's own limit on axes
_EXACT_IN_A_FLOAT = 2**53  # larger whole numbers are not


class NamedItems(tuple[Any, ...]):
    """The copy of a named tuple. Its items are attributes too."""

    def __new__(cls, items: Sequence[Any], names: Sequence[str] = ()) -> "NamedItems":
        copy = super().__new__(cls, items)
        vars(copy)["_fields"] = tuple(names)
        return copy

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_") or name not in self._fields:
            raise AttributeError(f"the named tuple has no attribute {name!r}")
        return self[self._fields.index(name)]


class _SequenceType(ValueType):
    """What lists and tuples share. The first field says how their items are encoded."""

    is_mutable = True  # a tuple, through its items

    def needs_converting(self, value: Sequence[Any]) -> bool:
        return len(value) > _LONG_SEQUENCE

    def encode(self, value: Sequence[Any], encoder: Encoder) -> Any:
        if len(value) > _LONG_SEQUENCE:
            if set(map(type, value)) == {str}:
                return [self.tag, "texts", *encode_texts(value, encoder)]
            if (grid := _as_grid(value)) is not None:
                encoder.count_packed(grid.size)
                return [self.tag, "numbers", *encoder.encode_items([grid])]
        return [self.tag, None, *encoder.encode_items(value)]

    def decode(self, fields: list[Any], decoder: Decoder) -> Any:
        form, *rest = fields
        if form is None:
            return decoder.decode_items(rest)
        if form == "texts":
            return decode_texts(rest, decoder)
        [grid] = decoder.decode_items(rest)
        if type(grid) is not ndarray or grid.ndim not in (1, 2):
            raise WireError(NOT_A_MESSAGE)
        decoder.count_packed(max(grid.size, len(grid)))
        return grid.tolist()

    def scalars(self, value: Sequence[Any]) -> Iterator[Any]:
        return chain.from_iterable(map(self.table.scalars, value))

    def describe(self, value: Sequence[Any]) -> str:
        return f"a {self.classes[0].__name__} of length {len(value)}"

    def size(self, value: Sequence[Any]) -> int:
        return sum(map(self.table.size, value))


class ListType(_SequenceType):
    """Lists, which also stand in for iterators and other sequences."""

    classes = (list,)

    def convert(self, value: Any, copying: Copying) -> Any:
        if isinstance(value, Iterator) and not copying.exact:
            value = list(islice(value, _MAX_ITEMS_DRAWN))
        if isinstance(value, Sequence | MappingView):
            return _compact(value, list, copying)
        return NotImplemented

    def compare(self, value: Any, expectation: Expectation) -> None:
        expected, what = expectation.expected, expectation.what
        if as_floats(expected) is not None and not any(map(is_table, expected)):
            require_close(self.table, value, expectation)
            return
        items = as_array(value)
        if isinstance(items, ndarray):
            items = items.tolist()
        if not isinstance(items, list | tuple) or len(items) != len(expected):
            raise wrong_kind(self.table, value, f"a sequence of length {len(expected)}", what)
        for index, (item, right) in enumerate(zip(items, expected, strict=True)):
            self.table.compare(item, expectation.of_item(right, f"item {index} of {what}"))

    def copy(self, value: list[Any]) -> list[Any]:
        return list(map(self.table.copy, value))

    def overwrite(self, value: list[Any], new: list[Any]) -> bool:
        # Whoever holds one of its arrays must see that change too.
        if len(value) == len(new):
            pairs = zip(value, new, strict=True)
            new = [old if self.table.overwrite(old, item) else item for old, item in pairs]
        value[:] = new
        return True

    def show(self, value: list[Any], depth: int) -> str:
        return f"[{self.table.show_items(value, depth)}]"

    def as_code(self, value: list[Any], code_of: Callable[[Any], str]) -> str:
        return f"[{', '.join(map(code_of, value))}]"


class TupleType(_SequenceType):
    """Several results at once. Each item is compared by itself."""

    classes = (tuple,)

    def convert(self, value: Any, copying: Copying) -> Any:
        if not isinstance(value, tuple):
            return NotImplemented
        names = getattr(value, "_fields", None) or getattr(value, "__match_args__", None)
        if copying.exact and names:
            return NamedItems(value, names)
        return _compact(value, tuple, copying)

    def encode(self, value: Sequence[Any], encoder: Encoder) -> Any:
        if type(value) is NamedItems:
            return [self.tag, "named", " ".join(value._fields), *encoder.encode_items(value)]
        return super().encode(value, encoder)

    def decode(self, fields: list[Any], decoder: Decoder) -> tuple[Any, ...]:
        if fields[0] is None:  # as most are
            return tuple(decoder.decode_items(fields[1:]))
        if fields[0] == "named":
            return NamedItems(decoder.decode_items(fields[2:]), fields[1].split())
        return tuple(super().decode(fields, decoder))

    def compare(self, value: Any, expectation: Expectation) -> None:
        expected, what = expectation.expected, expectation.what
        labels = expectation.names or [f"item {index}" for index in range(len(expected))]
        items = require_items(self.table, value, labels, what)
        for item, right, label in zip(items, expected, labels, strict=True):
            item_name = f"`{label}`" if expectation.names else f"{label} of {what}"
            self.table.compare(item, expectation.of_item(right, item_name))

    def copy(self, value: tuple[Any, ...]) -> tuple[Any, ...]:
        items = tuple(map(self.table.copy, value))
        return NamedItems(items, value._fields) if hasattr(value, "_fields") else items

    def overwrite(self, value: tuple[Any, ...], new: tuple[Any, ...]) -> bool:
        if len(value) != len(new):
            return False
        pairs = zip(value, new, strict=True)
        done = [self.table.overwrite(old, item) or self._is_same(old, item) for old, item in pairs]
        return all(done)

    def _is_same(self, old: Any, new: Any) -> bool:
        """Whether an item that cannot be changed in place needs no change."""
        return callable(old) or self.table.show(old) == self.table.show(new)

    def show(self, value: tuple[Any, ...], depth: int) -> str:
        return _in_parentheses(self.table.show_items(value, depth), len(value))

    def as_code(self, value: tuple[Any, ...], code_of: Callable[[Any], str]) -> str:
        return _in_parentheses(", ".join(map(code_of, value)), len(value))


def _in_parentheses(items: str, length: int) -> str:
    return f"({items},)" if length == 1 else f"({items})"


def _compact(items: Any, container: type, copying: Copying) -> Any:
    """A long sequence of numbers as an array, if that is allowed; any other in that container."""
    require_sendable(len(items))
    if len(items) > _LONG_SEQUENCE and not copying.exact and not _starts_with_itself(items):
        with suppress(ValueError, TypeError, RuntimeError):  # it is ragged, or holds tensors
            array = asarray(items)
            if is_numeric_array(array) and not _may_have_lost_digits(array):
                return array
    return container(items)


def _may_have_lost_digits(array: Any) -> bool:
    return array.dtype.kind == "f" and bool((abs(array) >= _EXACT_IN_A_FLOAT).any())


def _as_grid(items: Sequence[Any]) -> Any:
    """An array from which `tolist` gives these very numbers, or lists of numbers; or else None."""
    is_nested = set(map(type, items)) == {list} and len(set(map(len, items))) == 1
    kinds = set(map(type, chain.from_iterable(items) if is_nested else items))
    if kinds not in ({float}, {int}, {bool}):
        return None
    array = asarray(items)
    is_faithful = array.dtype.kind in ("f" if kinds == {float} else "biu")
    return array if is_faithful else None


def _starts_with_itself(items: Any) -> bool:
    """Whether a list's first item leads back to it, which numpy would explore for ever."""
    for _ in range(_MAX_NESTING):
        if not (isinstance(items, list | tuple) and items):
            return False
        items = items[0]
    return True

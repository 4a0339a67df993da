"""Dicts and sets, which are compared by key and never by order."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Set
from itertools import chain, islice
from typing import Any

import numpy as np

from grader.values.comparing import capitalised, wrong_kind
from grader.values.labels import on_labels, plain_label, sort_key
from grader.values.optional_libraries import as_array, is_table
from grader.values.value_type import Copying, Decoder, Encoder, Expectation, ValueType
from grader.verdicts import Failure

_ENTRIES_SHOWN = (12, 4, 2)  # of a dict, by its depth


class DictType(ValueType):
    """Dicts, which also stand in for other mappings. A Series may answer for one."""

    classes = (dict,)
    is_mutable = True

    def convert(self, value: Any, copying: Copying) -> Any:
        return dict(value) if isinstance(value, Mapping) else NotImplemented

    def encode(self, value: dict[Any, Any], encoder: Encoder) -> list[Any]:
        keys_and_values = list(chain.from_iterable(value.items()))
        return [self.tag, *encoder.encode_items(keys_and_values)]

    def decode(self, fields: list[Any], decoder: Decoder) -> dict[Any, Any]:
        keys_and_values = decoder.decode_items(fields)
        return dict(zip(keys_and_values[::2], keys_and_values[1::2], strict=True))

    def compare(self, value: Any, expectation: Expectation) -> None:
        what = expectation.what
        is_series = is_table(value) and value.ndim == 1
        if not (is_series or isinstance(value, dict)):
            raise wrong_kind(self.table, value, "a dict", what)
        got, expected = _by_label(value), _by_label(expectation.expected)
        if problem := _difference(self, "key", got, expected):
            raise Failure(f"{capitalised(what)} {problem}.")
        if len(got) < len(value):
            raise Failure(f"{capitalised(what)} has a key twice.")
        for key, right in expected.items():
            entry = f"entry [{self.table.show(key, 1)}] of {what}"
            self.table.compare(got[key], expectation.of_item(right, entry))

    def scalars(self, value: dict[Any, Any]) -> Iterator[Any]:
        for key in sorted(value, key=sort_key):
            yield from self.table.scalars((key, value[key]))

    def copy(self, value: dict[Any, Any]) -> dict[Any, Any]:
        return {key: self.table.copy(item) for key, item in value.items()}

    def overwrite(self, value: dict[Any, Any], new: dict[Any, Any]) -> bool:
        merged = {
            key: value[key] if key in value and self.table.overwrite(value[key], item) else item
            for key, item in new.items()
        }
        value.clear()
        for key, item in merged.items():  # a Counter's `update` would add
            value[key] = item
        return True

    def show(self, value: dict[Any, Any], depth: int) -> str:
        most = _ENTRIES_SHOWN[depth] if depth < len(_ENTRIES_SHOWN) else 0
        shown = [
            f"{self.table.show(key, depth + 1)}: {self.table.show(item, depth + 1)}"
            for key, item in islice(value.items(), most)
        ]
        if len(value) > most:
            shown.append(f"… {len(value) - most} more")
        return f"{{{', '.join(shown)}}}"

    def describe(self, value: dict[Any, Any]) -> str:
        return "a dict"

    def as_code(self, value: dict[Any, Any], code_of: Callable[[Any], str]) -> str:
        entries = (f"{code_of(key)}: {code_of(item)}" for key, item in value.items())
        return f"{{{', '.join(entries)}}}"

    def size(self, value: dict[Any, Any]) -> int:
        return sum(map(self.table.size, value.values()))


class SetType(ValueType):
    """Sets. Any container that holds each member once may answer for one."""

    classes = (set, frozenset)
    is_mutable = True

    def convert(self, value: Any, copying: Copying) -> Any:
        if isinstance(value, frozenset):
            return frozenset(value)
        return set(value) if isinstance(value, Set) else NotImplemented

    def encode(self, value: Set[Any], encoder: Encoder) -> list[Any]:
        return [self.tag, type(value) is frozenset, *encoder.encode_items(_in_order(value))]

    def decode(self, fields: list[Any], decoder: Decoder) -> Set[Any]:
        is_frozen, *members = fields
        return (frozenset if is_frozen is True else set)(decoder.decode_items(members))

    def compare(self, value: Any, expectation: Expectation) -> None:
        what = expectation.what
        members = as_array(value)
        is_array = isinstance(members, np.ndarray) and members.ndim
        if not (is_array or isinstance(members, set | frozenset | list | tuple)):
            raise wrong_kind(self.table, value, "a set", what)
        got = set(map(plain_label, members))
        if problem := _difference(self, "item", got, set(map(plain_label, expectation.expected))):
            raise Failure(f"{capitalised(what)} {problem}.")
        if len(got) < len(members):
            raise Failure(f"{capitalised(what)} should be a set, but has an item twice.")

    def scalars(self, value: Set[Any]) -> Iterator[Any]:
        return self.table.scalars(_in_order(value))

    def copy(self, value: Set[Any]) -> Set[Any]:
        return set(value) if isinstance(value, set) else value

    def overwrite(self, value: Set[Any], new: Set[Any]) -> bool:
        if not isinstance(value, set):
            return False
        value.clear()
        value.update(new)
        return True

    def show(self, value: Set[Any], depth: int) -> str:
        return f"{{{self.table.show_items(_in_order(value), depth)}}}" if value else "set()"

    def describe(self, value: Set[Any]) -> str:
        return f"a set of size {len(value)}"

    def as_code(self, value: Set[Any], code_of: Callable[[Any], str]) -> str:
        code = f"{{{', '.join(map(code_of, _in_order(value)))}}}" if value else "set()"
        return f"frozenset({code})" if isinstance(value, frozenset) else code

    def size(self, value: Set[Any]) -> int:
        return sum(map(self.table.size, value))


def _by_label(mapping: Any) -> dict[Any, Any]:
    return {plain_label(key): item for key, item in mapping.items()}


def _in_order(labels: Iterable[Any]) -> list[Any]:
    return sorted(labels, key=sort_key)


def _difference(entry: ValueType, noun: str, got: Iterable[Any], expected: Iterable[Any]) -> str:
    lacking, extra = set(expected).difference(got), set(got).difference(expected)
    return on_labels(entry.table, noun, _in_order(lacking), _in_order(extra))

"""A student's own kind of tuple, list or dict, such as a tree's node: both value and object."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from grader.values.limits import NOT_A_MESSAGE, WireError
from grader.values.remote import Handle, Reference, remote_of
from grader.values.value_type import Decoder, Encoder, ValueType

_PLAIN = (int, float, str)


@dataclass(frozen=True)
class CopyOfObject:
    """What the child sends for one: its items in a plain container, and its reference."""

    items: Any
    reference: Reference


class WithAttributes:
    """Makes a copy forward any other attribute to the object, which is also what goes back."""

    __handle__: Handle

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return getattr(self.__handle__, name)

    def __setattr__(self, name: str, value: Any) -> None:
        setattr(self.__handle__, name, value)


_WITH_ATTRIBUTES = {
    plain: type(plain.__name__, (WithAttributes, plain), {}) for plain in (tuple, list, dict)
}


class CopyOfObjectType(ValueType):
    """It arrives as a container of its plain kind, and is compared and shown as one."""

    classes = (CopyOfObject,)

    def encode(self, value: CopyOfObject, encoder: Encoder) -> list[Any]:
        return [self.tag, *encoder.encode_items([value.items, value.reference])]

    def decode(self, fields: list[Any], decoder: Decoder) -> Any:
        items, handle = decoder.decode_items(fields)
        if type(handle) is not Handle:
            raise WireError(NOT_A_MESSAGE)
        if type(items) not in _WITH_ATTRIBUTES:  # many numbers came as an array
            return items
        remote = remote_of(handle)
        if not _has_same_items(remote.copy, items):  # so that `tree.root is tree.root`
            remote.copy = _WITH_ATTRIBUTES[type(items)](items)
            vars(remote.copy)["__handle__"] = handle
        return remote.copy


def _has_same_items(copy: Any, items: Any) -> bool:
    if not isinstance(copy, type(items)) or len(copy) != len(items):
        return False
    old, new = (
        [*each, *each.values()] if isinstance(each, dict) else each for each in (copy, items)
    )
    return all(map(_is_same, old, new))


def _is_same(old: Any, new: Any) -> bool:
    if type(old) is type(new) is np.ndarray:
        return old.dtype == new.dtype and np.array_equal(old, new)
    return old is new or (type(old) is type(new) and type(old) in _PLAIN and old == new)

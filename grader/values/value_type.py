"""What the grader must know about a type of value, and the table that finds a value's type."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, ClassVar, NamedTuple, Protocol

import numpy as np

from grader.values.limits import NOT_A_MESSAGE, WireError
from grader.values.remote import Reference
from grader.values.tolerance import Tolerance
from grader.verdicts import Failure

_ITEMS_SHOWN = (24, 8, 8, 3, 3, 3)  # of a sequence, by its depth
_MAX_SHOWN_CHARACTERS = 1200


class NotConvertibleError(Exception):
    """No type can hold a copy of this object, so it stays in the student's process."""


class Encoder(Protocol):
    """What a type needs to write a value into a message."""

    last_converted: object  # what the latest conversion gave, which is not converted again

    def encode_items(self, items: Sequence[Any]) -> list[Any]:
        """Encode the values inside a container."""

    def add_bytes(self, size: int, make: Callable[[], bytes]) -> None:
        """Append raw bytes, which are made only if they fit. The decoder takes them in order."""


class Decoder(Protocol):
    """What a type needs to read a value from a message."""

    resolve: Callable[[Reference], Any]  # gives the object that a reference stands for

    def decode_items(self, fields: Sequence[Any]) -> list[Any]:
        """Decode the values inside a container."""

    def take_bytes(self, size: int) -> memoryview:
        """The next raw bytes of the message."""


class Expectation(NamedTuple):
    """What a returned value is compared with, and how a failure speaks of it."""

    expected: Any
    what: str  # the value in a sentence, such as "the result"
    tolerance: Tolerance
    names: Sequence[str] = ()  # of a tuple's items


class ValueType:
    """One entry of the table: how a type of value is encoded, compared, shown and sized.

    A subclass lists its Python `classes`, and overrides the methods whose defaults do not fit.
    It reaches the values inside its own through `self.table`.
    """

    classes: ClassVar[tuple[type, ...]] = ()

    def __init__(self, table: "ValueTable", tag: int) -> None:
        self.table = table
        self.tag = tag  # marks its values in a message

    def covers(self, python_class: type) -> bool:
        """Whether the values of a class are of this type."""
        return issubclass(python_class, self.classes)

    # Encoding

    def convert(self, value: Any) -> Any:
        """A value to send in place of any object that is like this type, or NotImplemented.

        This runs in the student's process. It turns a Decimal into a float, for example.
        """
        return NotImplemented

    def encode(self, value: Any, encoder: Encoder) -> Any:
        """The value as MessagePack data, or NotImplemented if it must be converted first.

        That data is `[self.tag, *fields]`, unless MessagePack has the type itself. The value is
        exactly of one of the `classes`, since that of a subclass is always converted.
        """
        return NotImplemented

    def decode(self, fields: list[Any], decoder: Decoder) -> Any:
        """The value that `encode` wrote as these fields. Student code may have forged them."""
        raise WireError(NOT_A_MESSAGE)

    # Comparing

    def compare(self, value: Any, expectation: Expectation) -> None:
        """Raise a Failure unless the student's value equals an expected one of this type.

        By default the expected value is read as an array of numbers.
        """
        as_array = np.asarray(expectation.expected, dtype=float)
        self.table.compare(value, Expectation(as_array, expectation.what, expectation.tolerance))

    # Showing

    def show(self, value: Any, depth: int) -> str:
        """The value as short text. `depth` counts the containers around it."""
        return repr(value)

    def describe(self, value: Any) -> str:
        """What kind of thing the value is, to follow "you returned"."""
        return f"the single value {self.show(value, 0)}"

    def as_code(self, value: Any, code_of: Callable[[Any], str]) -> str:
        """Python that makes the value. `code_of` gives that of a value inside it."""
        return repr(value)

    # Sizing

    def size(self, value: Any) -> int:
        """How many numbers the value holds."""
        return 1


class ValueTable:
    """Finds the type of any value, and has that type deal with it."""

    def __init__(self, types: Iterable[type[ValueType]]) -> None:
        self.types = [value_type(self, tag) for tag, value_type in enumerate(types)]
        self.by_tag = dict(enumerate(self.types))
        self.by_exact_class = {own: entry for entry in self.types for own in entry.classes}
        self._other = ValueType(self, -1)  # for any value that no entry covers

    def type_of(self, value: object) -> ValueType:
        """The entry of a value's class, or else the first that covers it."""
        if entry := self.by_exact_class.get(type(value)):
            return entry
        return next((entry for entry in self.types if entry.covers(type(value))), self._other)

    def convert(self, value: object) -> Any:
        """A value to send in place of a student's object, from the first entry that has one."""
        for entry in self.types:
            converted = entry.convert(value)
            if converted is not NotImplemented:
                return converted
        raise NotConvertibleError

    def compare(self, value: Any, expectation: Expectation) -> None:
        """Raise a Failure unless a value is the expected one, whose type decides how."""
        try:
            self.type_of(expectation.expected).compare(value, expectation)
        except Failure as failure:
            failure.expected = expectation.expected
            raise

    def show(self, value: Any, depth: int = 0) -> str:
        """A value of any size as short text, such as `[0.5, 1, … 98 more]`."""
        return self.type_of(value).show(value, depth)

    def show_items(self, items: Any, depth: int) -> str:
        """The first items of a sequence, with commas between them; fewer, the deeper it lies."""
        most = _ITEMS_SHOWN[depth] if depth < len(_ITEMS_SHOWN) else 0
        shown = [self.show(item, depth + 1) for item in items[:most]]
        if len(items) > most:
            shown.append(f"… {len(items) - most} more")
        text = ", ".join(shown)
        return text if len(text) <= _MAX_SHOWN_CHARACTERS else f"{text[:_MAX_SHOWN_CHARACTERS]} …"

    def describe(self, value: Any) -> str:
        """What kind of thing a value is, such as "an array of shape (3, 2)"."""
        return self.type_of(value).describe(value)

    def size(self, value: Any) -> int:
        """How many numbers a value holds."""
        return self.type_of(value).size(value)

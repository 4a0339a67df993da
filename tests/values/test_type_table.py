"""A new type of value is one entry in the table."""

from collections import deque

import pytest

from grader import Failure, Tolerance
from grader.values import wire
from grader.values.type_table import VALUE_TYPES
from grader.values.value_type import Expectation, ValueTable, ValueType


class QueueType(ValueType):
    classes = (deque,)

    def encode(self, value, encoder):
        return [self.tag, *encoder.encode_items(list(value))]

    def decode(self, fields, decoder):
        return deque(decoder.decode_items(fields))

    def compare(self, value, expectation):
        if value != expectation.expected:
            raise Failure(f"{expectation.what} is {self.table.show(value)}")

    def show(self, value, depth):
        return f"<{self.table.show_items(list(value), depth)}>"

    def size(self, value):
        return len(value)


TABLE = ValueTable([*map(type, VALUE_TYPES.types), QueueType])


def test_it_crosses_inside_other_values(monkeypatch):
    value = (deque([1, 3]), [deque([2])])
    with pytest.raises(wire.WireError, match="type deque cannot be sent"):
        wire.encode(value)
    monkeypatch.setattr(wire, "VALUE_TYPES", TABLE)
    assert wire.decode(wire.encode(value)) == value


def test_it_is_shown_and_sized_inside_other_values():
    assert TABLE.show([deque([1, 3]), 0.5]) == "[<1, 3>, 0.5]"
    assert TABLE.size((deque([1, 3]), 0.5)) == 3


def test_it_is_compared_inside_other_values():
    expectation = Expectation((deque([1, 3]), 0.5), "the result", Tolerance())
    TABLE.compare([deque([1, 3]), 0.5], expectation)
    with pytest.raises(Failure, match=r"item 0 of the result is <1>"):
        TABLE.compare([deque([1]), 0.5], expectation)

import tracemalloc

import msgspec
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from grader.values import wire
from grader.values.type_table import VALUE_TYPES

ARRAY = VALUE_TYPES.type_of(np.ones(1)).tag
BYTES = VALUE_TYPES.type_of(b"").tag

atoms = st.none() | st.booleans() | st.integers(-(2**63), 2**63) | st.floats() | st.text()
values = st.recursive(
    atoms | st.binary() | arrays.arrays(st.sampled_from("?qdD"), arrays.array_shapes(min_side=0)),
    lambda inner: st.lists(inner) | st.lists(inner).map(tuple) | st.dictionaries(st.text(), inner),
    max_leaves=12,
)
# Well-formed MessagePack with our tags in it, which random bytes would seldom be.
structures = st.recursive(
    atoms | st.integers(-2, 8) | st.sampled_from(["<f8", "|O", "0x1", "-0x1"]),
    lambda inner: st.builds(
        lambda tag, rest: [tag, *rest], st.integers(0, len(VALUE_TYPES.types)), st.lists(inner)
    ),
    max_leaves=10,
)


def message(structure, blob=b""):
    packed = msgspec.msgpack.encode(structure)
    return len(packed).to_bytes(4, "big") + packed + blob


def assert_plain_or_refused(data):
    try:
        value = wire.decode(data)
    except wire.WireError:
        return
    assert isinstance(wire.encode(value), bytes)


@given(values)
def test_plain_data_crosses_unchanged(value):
    crossed = wire.decode(wire.encode(value))
    assert type(crossed) is type(value)
    np.testing.assert_equal(crossed, value)


@given(st.binary() | st.builds(message, structures, st.binary(max_size=64)))
def test_any_bytes_give_a_value_or_a_clean_error(data):
    assert_plain_or_refused(data)


@given(values, st.integers(0), st.integers(0, 255))
def test_a_damaged_message_gives_a_value_or_a_clean_error(value, at, byte):
    data = bytearray(wire.encode(value))
    data[at % len(data)] = byte
    assert_plain_or_refused(bytes(data))
    assert_plain_or_refused(bytes(data[: at % len(data)]))


@pytest.mark.parametrize(
    "structure",
    [
        [ARRAY, "|O", [1]],
        [ARRAY, "<f8", [10**9, 10**9]],
        [ARRAY, "<f8", [10**12, 0]],
        [BYTES, -1],
        [-1],
        {"a": "map"},
        b"raw",
        msgspec.msgpack.Ext(1, b""),
    ],
)
def test_objects_and_claimed_sizes_are_refused(structure):
    with pytest.raises(wire.WireError):
        wire.decode(message(structure, bytes(8)))


def test_a_generator_crosses_as_its_state():
    rng = np.random.default_rng(5)
    assert wire.decode(wire.encode(rng)).random() == rng.random()


def test_a_forged_array_is_read_like_a_real_one():
    assert wire.decode(message([ARRAY, "<f8", [1]], bytes(8))).tolist() == [0]


@pytest.mark.parametrize(
    "structure",
    [b"\xdd\x7f\xff\xff\xff", b"\xdd\x00\x10\x00\x00" * 500 + bytes(10**6), b"\x91" * 10**6],
    ids=["one", "nested", "deep"],
)
def test_no_memory_is_set_aside_for_lists_that_are_only_claimed(structure):
    forged = len(structure).to_bytes(4, "big") + structure
    tracemalloc.start()
    with pytest.raises(wire.WireError):
        wire.decode(forged)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 10**6


def test_half_of_a_surrogate_pair_crosses_as_a_question_mark():
    assert wire.decode(wire.encode(["é\udc80"])) == ["é?"]

import msgpack
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

from grader.values import wire

atoms = st.none() | st.booleans() | st.integers(-(2**63), 2**63) | st.floats() | st.text()
values = st.recursive(
    atoms | st.binary() | arrays.arrays(st.sampled_from("?qdD"), arrays.array_shapes(min_side=0)),
    lambda inner: st.lists(inner) | st.lists(inner).map(tuple) | st.dictionaries(st.text(), inner),
    max_leaves=12,
)
# Well-formed MessagePack with our tags in it, which random bytes would seldom be.
structures = st.recursive(
    atoms | st.integers(-2, 8) | st.sampled_from(["<f8", "|O", "0x1", "-0x1"]),
    lambda inner: st.builds(lambda tag, rest: [tag, *rest], st.integers(0, 7), st.lists(inner)),
    max_leaves=10,
)


def message(structure, blob=b""):
    packed = msgpack.packb(structure)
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
    "structure", [[3, "|O", 1], [3, "<f8", 10**9, 10**9], [3, "<f8", 10**12, 0], [4, -1]]
)
def test_objects_and_claimed_sizes_are_refused(structure):
    with pytest.raises(wire.WireError):
        wire.decode(message(structure, bytes(8)))


def test_a_generator_crosses_as_its_state():
    rng = np.random.default_rng(5)
    assert wire.decode(wire.encode(rng)).random() == rng.random()

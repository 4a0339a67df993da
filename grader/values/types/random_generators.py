"""numpy's random generators, which cross as their state."""

from collections.abc import Callable
from typing import Any

# Bound now, so that replacing them in numpy does not spoil a student's other answers.
from numpy.random import PCG64, Generator, default_rng

from grader.values.value_type import Copying, Decoder, Encoder, ValueType


class GeneratorType(ValueType):
    """An `rng`. The receiver gets one that draws the same numbers."""

    classes = (Generator,)

    def needs_converting(self, value: Generator) -> bool:
        return True

    def convert(self, value: Any, copying: Copying) -> Any:
        if not isinstance(value, Generator):
            return NotImplemented
        # Drawing from the student's makes their next call differ, as a local call would.
        return default_rng(value.integers(2**63))

    def encode(self, value: Generator, encoder: Encoder) -> Any:
        state = value.bit_generator.state["state"]
        return [self.tag, hex(state["state"]), hex(state["inc"])]

    def decode(self, fields: list[Any], decoder: Decoder) -> Generator:
        state, increment = (int(word, 16) for word in fields)
        # Seeded from the state too, so that `spawn` differs between generators that differ.
        bits = PCG64(state % 2**128)
        bits.state = {
            "bit_generator": "PCG64",
            "state": {"state": state, "inc": increment},
            "has_uint32": 0,
            "uinteger": 0,
        }
        return Generator(bits)

    def as_code(self, value: Generator, code_of: Callable[[Any], str]) -> str:
        seed = getattr(value.bit_generator.seed_seq, "entropy", "")
        return f"np.random.default_rng({seed})"

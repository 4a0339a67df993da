"""A call of a student's function, as Python that they can paste."""

import textwrap
from collections.abc import Sequence
from typing import Any

import numpy as np

from grader.assignment.display import MAX_PASTED_VALUES, describe
from grader.sandbox.conversation import Handle
from grader.values.recipes import recipe_of
from grader.values.remote import Callback, count_values

_LINE_LENGTH = 76
_LONG_VECTOR = 12


def call_text(target: str | Handle, arguments: Sequence[Any]) -> tuple[str, bool]:
    """The call, after the code that makes its large inputs, and whether it can be pasted."""
    writer = _CallWriter()
    call = writer.call(target, arguments)
    return "\n".join([*writer.recipes, call]), writer.is_whole


class _CallWriter:
    def __init__(self) -> None:
        self.recipes: dict[str, None] = {}  # their code, in order and each once
        self.is_whole = True
        self._code_of: dict[str, str] = {}  # by variable

    def call(self, target: str | Handle, arguments: Sequence[Any]) -> str:
        name = target if isinstance(target, str) else self._source(target)
        texts = [self._source(argument) for argument in arguments]
        inside = ", ".join(texts)
        if len(name) + len(inside) > _LINE_LENGTH:
            lines = "".join(f"{text},\n" for text in texts)
            inside = "\n" + textwrap.indent(lines, "    ")
        return f"{name}({inside})"

    def _source(self, value: Any) -> str:
        if isinstance(value, Handle):
            return self.call(value.origin.target, value.origin.arguments)
        if isinstance(value, Callback) and value.source:
            return value.source
        if callable(value):
            return self._left_out("a function of the grader's")
        if isinstance(value, np.random.Generator):
            return f"np.random.default_rng({getattr(value.bit_generator.seed_seq, 'entropy', '')})"
        if short := self._variable_for(value) or _evenly_spaced(value):
            return short
        if count_values(value) > MAX_PASTED_VALUES:
            return self._left_out(describe(value))
        if isinstance(value, np.ndarray):
            return f"np.array({self._source(value.tolist())})"
        if isinstance(value, list | tuple):
            text = ", ".join(map(self._source, value))
            return f"[{text}]" if isinstance(value, list) else f"({text}{',' * (len(value) == 1)})"
        if isinstance(value, np.generic):
            return self._source(value.item())
        if isinstance(value, float) and not np.isfinite(value):
            return repr(value).replace("nan", "np.nan").replace("inf", "np.inf")
        return repr(value)

    def _variable_for(self, value: Any) -> str:
        """The variable of the value's recipe, unless another recipe has taken that name."""
        recipe = recipe_of(value)
        if recipe is None or self._code_of.setdefault(recipe.variable, recipe.code) != recipe.code:
            return ""
        self.recipes[recipe.code] = None
        return recipe.variable

    def _left_out(self, what: str) -> str:
        self.is_whole = False
        return f"<{what}>"


def _evenly_spaced(value: Any) -> str:
    """A short expression for a long grid of floats."""
    is_vector = isinstance(value, np.ndarray) and value.ndim == 1 and value.dtype == float
    if not is_vector or len(value) <= _LONG_VECTOR or not np.isfinite(value).all():
        return ""
    first, last = float(value[0]), float(value[-1])
    is_grid = np.array_equal(value, np.linspace(first, last, len(value)))
    return f"np.linspace({first}, {last}, {len(value)})" if is_grid else ""

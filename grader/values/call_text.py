"""A call of a student's function, as Python that they can paste."""

import textwrap
from collections.abc import Sequence
from typing import Any

import numpy as np

from grader.values.recipes import recipe_of
from grader.values.remote import Callback, Handle
from grader.values.type_table import VALUE_TYPES, describe, size_of

_MAX_PASTED_NUMBERS = 300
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
        if short := self._variable_for(value) or _evenly_spaced(value):
            return short
        if size_of(value) > _MAX_PASTED_NUMBERS:
            return self._left_out(describe(value))
        return VALUE_TYPES.type_of(value).as_code(value, self._source)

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

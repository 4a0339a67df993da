"""Values as text for students: exact Python for inputs, and short numbers for outputs."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from grader.sandbox.callback import Callback, count_values
from grader.sandbox.conversation import Handle

_MAX_PASTED_VALUES = 300
_MAX_SHOWN = 24
_MAX_CHARACTERS = 1200


def show(value: Any, depth: int = 0) -> str:
    """A short reading of a value of any size."""
    if isinstance(value, float | np.floating):
        return f"{value:.6g}"
    if isinstance(value, np.generic):
        return repr(value.item())
    if isinstance(value, np.ndarray) and value.ndim == 0:
        return show(value.item())
    if isinstance(value, np.ndarray) and value.size > _MAX_PASTED_VALUES and value.ndim > 1:
        return f"<{describe(value)}>"
    if isinstance(value, np.ndarray | list | tuple):
        most = _MAX_SHOWN if depth == 0 else 8 if depth < 3 else 3 if depth < 6 else 0
        items = [show(item, depth + 1) for item in value[:most]]
        text = ", ".join(items + [f"… {len(value) - most} more"] * (len(value) > most))
        text = text if len(text) <= _MAX_CHARACTERS else text[:_MAX_CHARACTERS] + " …"
        return f"({text}{',' * (len(value) == 1)})" if isinstance(value, tuple) else f"[{text}]"
    if isinstance(value, dict):
        return f"a dict with the keys {show(list(value), depth + 1)}"
    return repr(value[:200]) if isinstance(value, str | bytes) else repr(value)


def describe(value: Any) -> str:
    """What kind of thing a value is, to follow "you returned"."""
    if value is None:
        return "None"
    if isinstance(value, np.ndarray) and value.ndim:
        return f"an array of shape {value.shape}"
    if isinstance(value, list | tuple):
        return f"a {type(value).__name__} of length {len(value)}"
    if isinstance(value, Handle):
        return f"an object of type {value.reference.kind}"
    if isinstance(value, str):
        return f"the text {show(value)}"
    return "a dict" if isinstance(value, dict) else f"the single value {show(value)}"


def call_text(target: str | Handle, arguments: Sequence[Any]) -> tuple[str, bool]:
    """The call as Python, and whether it is whole enough to paste."""
    pieces = [(target, True) if isinstance(target, str) else _source(target)]
    pieces += map(_source, arguments)
    name, *texts = (text for text, _ in pieces)
    inside = ", ".join(texts)
    if len(name) + len(inside) > 76:
        inside = (
            "".join(f"\n    {text.replace(chr(10), chr(10) + '    ')}," for text in texts) + "\n"
        )
    return f"{name}({inside})", all(exact for _, exact in pieces)


def _source(value: Any) -> tuple[str, bool]:
    if isinstance(value, Handle):
        return call_text(value.origin.target, value.origin.arguments)
    if isinstance(value, Callback) and value.source:
        return value.source, True
    if callable(value):
        return "<a function of the grader's>", False
    if isinstance(value, np.random.Generator):
        return (
            f"np.random.default_rng({getattr(value.bit_generator.seed_seq, 'entropy', '')})",
            True,
        )
    if count_values(value) > _MAX_PASTED_VALUES:
        return f"<{describe(value)}>", False
    if isinstance(value, np.ndarray):
        return f"np.array({_source(value.tolist())[0]})", True
    if isinstance(value, list | tuple):
        items = [_source(item) for item in value]
        text = ", ".join(text for text, _ in items)
        text = f"[{text}]" if isinstance(value, list) else f"({text}{',' * (len(value) == 1)})"
        return text, all(exact for _, exact in items)
    if isinstance(value, np.generic):
        return _source(value.item())
    if isinstance(value, float) and not np.isfinite(value):
        return repr(value).replace("nan", "np.nan").replace("inf", "np.inf"), True
    return repr(value), True

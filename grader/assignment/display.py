"""Values as short text for students."""

import math
from typing import Any

import numpy as np

from grader.sandbox.conversation import Handle

MAX_PASTED_VALUES = 300
_MAX_SHOWN = 24
_MAX_CHARACTERS = 1200


def show(value: Any, depth: int = 0) -> str:
    """A short reading of a value of any size."""
    if isinstance(value, float | np.floating):
        return _number(float(value))
    if isinstance(value, np.generic):
        return repr(value.item())
    if isinstance(value, np.ndarray) and value.ndim == 0:
        return show(value.item())
    if isinstance(value, np.ndarray) and value.size > MAX_PASTED_VALUES and value.ndim > 1:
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


def _number(value: float) -> str:
    """Six digits, or up to ten where those are all that it has: 1000.0125 is not 1000.01."""
    exact = f"{value:.10g}"
    return exact if math.isclose(float(exact), value, rel_tol=1e-14) else f"{value:.6g}"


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

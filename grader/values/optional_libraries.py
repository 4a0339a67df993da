"""Recognises the values of pandas and torch, without ever importing either."""

import sys
from collections.abc import Callable
from functools import lru_cache
from typing import Any

OPTIONAL_LIBRARIES = frozenset({"pandas", "torch"})

# By what kind of value it is: each module, and the names of its classes of that kind.
_CLASSES: dict[str, dict[str, tuple[str, ...]]] = {
    "tensor": {"torch": ("Tensor",)},
    "DataFrame": {"pandas": ("DataFrame",)},
    "Series": {"pandas": ("Series",)},
    "column": {"pandas": ("Index",), "pandas.api.extensions": ("ExtensionArray",)},
    "pandas scalar": {"pandas": ("Timestamp", "Timedelta", "Period", "Interval")},
    "missing": {"pandas.api.typing": ("NAType", "NaTType")},
}


def _kind_of(python_class: type) -> str:
    """The kind of an optional library's class, or "" for any other class.

    A library that has not been imported has no classes, so the answer never changes.
    """
    for kind, modules in _CLASSES.items():
        for module, names in modules.items():
            found = (getattr(sys.modules.get(module), name, None) for name in names)
            if any(isinstance(each, type) and issubclass(python_class, each) for each in found):
                return kind
    return ""


kind_of: Callable[[type], str] = lru_cache(maxsize=1024)(_kind_of)


def is_tensor(value: object) -> bool:
    """Whether a value is one of torch's tensors."""
    return kind_of(type(value)) == "tensor"


def is_table(value: object) -> bool:
    """Whether a value is a DataFrame or a Series."""
    return kind_of(type(value)) in ("DataFrame", "Series")


def as_array(value: Any) -> Any:
    """A tensor's or a table's entries as an array, without labels. Any other value is unchanged."""
    kind = kind_of(type(value))
    if kind == "tensor":
        dense = value.detach().cpu().to_dense().resolve_conj().resolve_neg()
        # numpy has no bfloat16.
        return (dense.float() if "bfloat" in str(dense.dtype) else dense).numpy()
    return value.to_numpy() if kind in ("DataFrame", "Series", "column") else value


def is_missing(value: object) -> bool:
    """Whether a value is None, NaN, or pandas' NA or NaT."""
    if isinstance(value, float):
        return value != value
    return value is None or kind_of(type(value)) == "missing"

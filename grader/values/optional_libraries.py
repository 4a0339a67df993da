"""Recognises the values of pandas and torch, without ever importing either."""

import sys
from typing import Any

OPTIONAL_LIBRARIES = frozenset({"pandas", "torch"})


def loaded_classes(module: str, *names: str) -> tuple[type[Any], ...]:
    """These classes of a module. Until it is imported there are none, nor any value of theirs."""
    found = (getattr(sys.modules.get(module), name, None) for name in names)
    return tuple(each for each in found if isinstance(each, type))


def is_tensor(value: object) -> bool:
    """Whether a value is one of torch's tensors."""
    return isinstance(value, loaded_classes("torch", "Tensor"))


def is_table(value: object) -> bool:
    """Whether a value is a DataFrame or a Series."""
    return isinstance(value, loaded_classes("pandas", "DataFrame", "Series"))


def as_array(value: Any) -> Any:
    """A tensor's or a table's entries as an array, without labels. Any other value is unchanged."""
    if is_tensor(value):
        dense = value.detach().cpu().to_dense().resolve_conj().resolve_neg()
        # numpy has no bfloat16.
        return (dense.float() if "bfloat" in str(dense.dtype) else dense).numpy()
    columns = loaded_classes("pandas.api.extensions", "ExtensionArray")
    if is_table(value) or isinstance(value, loaded_classes("pandas", "Index") + columns):
        return value.to_numpy()
    return value


def is_missing(value: object) -> bool:
    """Whether a value is None, NaN, or pandas' NA or NaT."""
    if value is None or (isinstance(value, float) and value != value):
        return True
    return isinstance(value, loaded_classes("pandas.api.typing", "NAType", "NaTType"))

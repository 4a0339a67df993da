"""Labels: a dict's keys, a set's members, and the names of a table's rows and columns."""

from collections.abc import Hashable, Sequence
from datetime import datetime, time
from typing import Any

import numpy as np

from grader.values.optional_libraries import is_missing
from grader.values.value_type import ValueTable

_MAX_LISTED = 5


def plain_label(label: Any) -> Hashable:
    """A label in the form in which it is matched. A float is rounded, and midnight is a date."""
    if type(label) in (str, int):
        return label  # type: ignore[no-any-return]
    if isinstance(label, np.datetime64):  # in nanoseconds, its `tolist` is a number
        label = label.astype("M8[us]")
    if isinstance(label, np.ndarray | np.generic):
        label = label.tolist()
    if is_missing(label):
        return None
    if isinstance(label, float):
        return label if label.is_integer() else float(f"{label:.12g}")
    if isinstance(label, datetime) and label == datetime.combine(label.date(), time()):
        return label.date()
    if isinstance(label, list | tuple):
        return tuple(map(plain_label, label))
    if isinstance(label, set | frozenset):
        return frozenset(map(plain_label, label))
    return label if isinstance(label, Hashable) else object()


def sort_key(label: Any) -> tuple[int, Any]:
    """Orders labels of any types, the same way in every process."""
    if isinstance(label, int | float) and label == label:
        return 0, label
    if isinstance(label, tuple):
        return 1, list(map(sort_key, label))
    if isinstance(label, frozenset):
        return 2, sorted(map(sort_key, label))
    return 3, label if isinstance(label, str) else repr(label)


def on_labels(table: ValueTable, noun: str, lacking: Sequence[Any], extra: Sequence[Any]) -> str:
    """Words such as "lacks the key 'a', and should not have the keys 1, 2"."""
    clauses = []
    for verb, labels in (("lacks", lacking), ("should not have", extra)):
        if labels:
            listed = ", ".join(table.show(label, 1) for label in labels[:_MAX_LISTED])
            more = f" and {len(labels) - _MAX_LISTED} more" if len(labels) > _MAX_LISTED else ""
            clauses.append(f"{verb} the {noun}{'s' if len(labels) > 1 else ''} {listed}{more}")
    return ", and ".join(clauses)

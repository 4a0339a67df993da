"""Remembers what was converted last, up to a size."""

import threading
from collections import OrderedDict
from collections.abc import Hashable
from typing import Generic, TypeVar

Value = TypeVar("Value")

_ENTRY_SIZE = 1000  # so that the number of small entries is bounded too


class Cache(Generic[Value]):
    """A cache that forgets first what has gone unused longest. Safe to use from many threads."""

    def __init__(self, max_size: int) -> None:
        self._room = max_size
        self._entries: OrderedDict[Hashable, tuple[Value, int]] = OrderedDict()
        self._lock = threading.Lock()

    def __getitem__(self, key: Hashable) -> Value:
        with self._lock:
            self._entries.move_to_end(key)
            return self._entries[key][0]

    def keep(self, key: Hashable, value: Value, size: int) -> None:
        """Remember a value, unless its key is known, and forget entries until all of them fit."""
        with self._lock:
            if key in self._entries:
                return
            self._entries[key] = value, size + _ENTRY_SIZE
            self._room -= size + _ENTRY_SIZE
            while self._room < 0:
                _, (_, freed) = self._entries.popitem(last=False)
                self._room += freed

"""A bounded map, for state whose owner may never come back to remove it."""

import threading
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")

CAPACITY = 10_000


class Recent(Generic[K, V]):
    """A thread-safe map that forgets its oldest entry when it is full."""

    def __init__(self) -> None:
        self._entries: dict[K, V] = {}
        self._lock = threading.Lock()

    def get(self, key: K) -> V | None:
        return self._entries.get(key)

    def put(self, key: K, value: V, *, replace: bool = True) -> None:
        with self._lock:
            if replace or key not in self._entries:
                self._entries[key] = value
            if len(self._entries) > CAPACITY:
                del self._entries[next(iter(self._entries))]

    def pop(self, key: K) -> V | None:
        with self._lock:
            return self._entries.pop(key, None)

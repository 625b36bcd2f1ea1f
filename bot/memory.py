"""Things held in memory that must not grow with the number of games ever played."""

import asyncio
from collections import OrderedDict
from typing import Generic, TypeVar
from weakref import WeakValueDictionary

K = TypeVar("K")
V = TypeVar("V")


class Recent(Generic[K, V]):
    """A mapping that forgets its oldest entries."""

    def __init__(self, size: int) -> None:
        self._size = size
        self._entries: OrderedDict[K, V] = OrderedDict()

    def get(self, key: K) -> V | None:
        return self._entries.get(key)

    def put(self, key: K, value: V) -> None:
        self._entries[key] = value
        self._entries.move_to_end(key)
        if len(self._entries) > self._size:
            self._entries.popitem(last=False)


class Seen:
    """The latest ids that have come by."""

    def __init__(self, size: int = 5000) -> None:
        self._ids: Recent[int, bool] = Recent(size)

    def __contains__(self, number: int) -> bool:
        return bool(self._ids.get(number))

    def first_time(self, number: int) -> bool:
        is_new = number not in self
        self._ids.put(number, True)
        return is_new


class Locks:
    """A lock for each session, which lasts while someone holds or awaits it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, session_id: int) -> asyncio.Lock:
        return self._locks.setdefault(session_id, asyncio.Lock())

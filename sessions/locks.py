"""One lock for each session."""

import asyncio
from weakref import WeakValueDictionary


class Locks:
    """A lock lasts while someone holds or awaits it, so they don't grow with the games ever played."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, session_id: int) -> asyncio.Lock:
        return self._locks.setdefault(session_id, asyncio.Lock())

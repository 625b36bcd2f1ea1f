"""Double taps: the same person, on the same control, before they can have seen what the first tap did."""

import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from cachetools import LRUCache, TTLCache

from bugbox.bot.chat.origin import Origin
from bugbox.bot.chat.taps import Tap

DOUBLE_TAP_SECONDS = 0.5
_REMEMBERED = 5000


class Repeats:
    def __init__(self) -> None:
        self._in_hand: set[Hashable] = set()
        self._played: LRUCache[Hashable, None] = LRUCache(_REMEMBERED)
        self._just_played: TTLCache[Hashable, None] = TTLCache(_REMEMBERED, DOUBLE_TAP_SECONDS, time.perf_counter)

    def is_repeat(self, origin: Origin, tap: Tap) -> bool:
        key = _key(origin, tap)
        return key in self._in_hand or key in self._played

    def was_just_played(self, origin: Origin, tap: Tap) -> bool:
        """On whichever board: the second half of a double tap may land on the next one."""
        return (origin.user.user_id, tap) in self._just_played

    @contextmanager
    def in_hand(self, origin: Origin, tap: Tap) -> Iterator[None]:
        key = _key(origin, tap)
        self._in_hand.add(key)
        try:
            yield
        finally:
            self._in_hand.discard(key)

    def played(self, origin: Origin, tap: Tap) -> None:
        self._played[_key(origin, tap)] = self._just_played[origin.user.user_id, tap] = None


def _key(origin: Origin, tap: Tap) -> Hashable:
    board = (origin.tapped_id, origin.tapped_revision) if tap.version is None else None
    return origin.user.user_id, tap, board

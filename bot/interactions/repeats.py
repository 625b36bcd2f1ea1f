"""Double taps: the same person, on the same control, before they can have seen what the first tap did."""

import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager

from cachetools import LRUCache, TTLCache

from bugbox.bot.chat.origin import Origin
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.taps import Tap

DOUBLE_TAP_SECONDS = 0.5
TOO_SOON_SECONDS = 0.2
"""Discord may have the next board by then, but nobody can have seen it and tapped..."""
NETWORK_SECONDS = 0.06
"""...unless it came with less delay than this, as in a simulator."""
_REMEMBERED = 5000


class Repeats:
    def __init__(self) -> None:
        self._in_hand: set[Hashable] = set()
        self._played: LRUCache[Hashable, None] = LRUCache(_REMEMBERED)
        self._just_played: TTLCache[Hashable, Responder] = TTLCache(_REMEMBERED, DOUBLE_TAP_SECONDS, time.perf_counter)

    def is_repeat(self, origin: Origin, tap: Tap) -> bool:
        key = _key(origin, tap)
        if key in self._in_hand or key in self._played:
            return True
        if (first := self._just_played.get((origin.user.user_id, tap))) is None:
            return False
        gap = (origin.interaction.created_at - first.interaction.created_at).total_seconds()
        return 0 < gap < TOO_SOON_SECONDS and first.answer_seconds > NETWORK_SECONDS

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

    def played(self, responder: Responder, tap: Tap) -> None:
        self._played[_key(responder, tap)] = None
        self._just_played[responder.user.user_id, tap] = responder


def _key(origin: Origin, tap: Tap) -> Hashable:
    board = (origin.tapped_id, origin.tapped_revision) if tap.version is None else None
    return origin.user.user_id, tap, board

"""Double taps: the same person, on the same control, before they can have seen what the first tap did."""

import time
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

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


@dataclass(slots=True)
class _Latest:
    tap: Tap
    board: Hashable
    is_in_hand: bool = True
    was_played: bool = False


class Repeats:
    """Only a person's latest tap can be repeated. Going back to an earlier one is a change of mind."""

    def __init__(self) -> None:
        self._latest: LRUCache[Hashable, _Latest] = LRUCache(_REMEMBERED)
        self._just_played: TTLCache[Hashable, Responder] = TTLCache(_REMEMBERED, DOUBLE_TAP_SECONDS, time.perf_counter)

    def is_repeat(self, origin: Origin, tap: Tap) -> bool:
        latest = self._latest.get(_tapper(origin, tap))
        if latest is None or latest.tap != tap or not (latest.is_in_hand or latest.was_played):
            return False
        if latest.board == _board(origin, tap):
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
        latest = self._latest[_tapper(origin, tap)] = _Latest(tap, _board(origin, tap))
        try:
            yield
        finally:
            latest.is_in_hand = False

    def played(self, responder: Responder, tap: Tap) -> None:
        self._just_played[responder.user.user_id, tap] = responder
        if (latest := self._latest.get(_tapper(responder, tap))) and latest.tap == tap:
            latest.was_played = True


def _tapper(origin: Origin, tap: Tap) -> Hashable:
    return origin.user.user_id, tap.session_id


def _board(origin: Origin, tap: Tap) -> Hashable:
    """A tap with a version says by itself which board it was made on."""
    return (origin.tapped_id, origin.tapped_drawing) if tap.version is None else None

"""The one policy for early taps, in games and puzzles alike: those made before the newest board had arrived.

An early tap is played, unless it is one of these:

- a repeat: the second half of a double tap. It is dropped without a word.
- stale: its control is gone, or has come to mean something else. The person is shown the newest board.
- moot: the rules refuse it, but the next board shows why. It is dropped without a word.
"""

import time
from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any

from cachetools import LRUCache, TTLCache

from bugbox.bot.chat.origin import Origin
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Screen
from bugbox.bot.chat.taps import Tap
from bugbox.bot.faces.face import EarlyTaps
from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.data.records import Session
from bugbox.games.common import Refused
from bugbox.sessions.errors import Over
from bugbox.sessions.service import Changed, SessionService

DOUBLE_TAP_SECONDS = 0.5
TOO_SOON_SECONDS = 0.2
"""The same tap again this soon is a repeat even on the next board, since nobody can have seen that one yet."""
NETWORK_SECONDS = 0.06
"""An answer that took less than this went to a simulator, whose players do see a board at once."""
JUST_ENDED_SECONDS = 5
_PEOPLE_REMEMBERED = 5000
_BOARDS_REMEMBERED = 700
"""Of all games and puzzles together: over 20 seconds' worth at 30 taps a second."""
_ORDINARY = EarlyTaps[Any]()


@dataclass(slots=True)
class _Latest:
    """A person's latest tap. Only that one can be repeated: going back to an earlier one is a change of mind."""

    tap: Tap
    board: Hashable
    is_in_hand: bool = True
    was_played: bool = False


class Judge:
    def __init__(self, database: Database, service: SessionService, by_topic: Mapping[str, EarlyTaps[Any]]) -> None:
        self._database, self._service, self._by_topic = database, service, by_topic
        self._latest: LRUCache[Hashable, _Latest] = LRUCache(_PEOPLE_REMEMBERED)
        self._just_played: TTLCache[Hashable, Responder] = TTLCache(
            _PEOPLE_REMEMBERED, DOUBLE_TAP_SECONDS, time.perf_counter
        )
        self._earlier: LRUCache[Hashable, Callable[[], object]] = LRUCache(_BOARDS_REMEMBERED)

    def early_taps(self, topic: str) -> EarlyTaps[Any]:
        return self._by_topic.get(topic, _ORDINARY)

    def is_repeat(self, origin: Origin, tap: Tap) -> bool:
        latest = self._latest.get((origin.user.user_id, tap.session_id))
        if latest is None or latest.tap != tap or tap.verb in self.early_taps(tap.topic).adding_up:
            return False
        if not (latest.is_in_hand or latest.was_played):
            return False
        if latest.board == _board(origin, tap):
            return True
        if (first := self._just_played.get((origin.user.user_id, tap))) is None:
            return False
        gap = (origin.interaction.created_at - first.interaction.created_at).total_seconds()
        return 0 < gap < TOO_SOON_SECONDS and first.answer_seconds > NETWORK_SECONDS

    @contextmanager
    def in_hand(self, origin: Origin, tap: Tap) -> Iterator[None]:
        """Around the handling of a tap. The same tap is a repeat meanwhile, and afterwards too if it was `played`."""
        latest = self._latest[origin.user.user_id, tap.session_id] = _Latest(tap, _board(origin, tap))
        try:
            yield
        finally:
            latest.is_in_hand = False

    def played(self, responder: Responder, tap: Tap) -> None:
        if tap.verb not in self.early_taps(tap.topic).adding_up:
            self._just_played[responder.user.user_id, tap] = responder
            if (latest := self._latest.get((responder.user.user_id, tap.session_id))) and latest.tap == tap:
                latest.was_played = True

    def on_change(self, changed: Changed) -> None:
        if changed.update and self.early_taps((before := changed.update.session).game).meaning:
            read = partial(self._service.rulebooks[before.game].read, before)
            self.remember(before.game, before.id, before.version, read)

    def remember(self, topic: str, board_id: int, version: int, read: Callable[[], object]) -> None:
        """A board that has been overtaken. `read` gives it back, if a tap on it still comes."""
        self._earlier[topic, board_id, version] = read

    async def reminders_since(self, tap: Tap) -> int:
        """How many versions the clock has added since the tapped one. They change no control, so spoil no tap."""
        if tap.session_id is None or tap.version is None:
            return 0
        return await sessions.clock_changes_since(self._database, tap.session_id, tap.version)

    def is_stale(self, tap: Tap, version: int, board: object, screen: Callable[[], Screen]) -> bool:
        """`version`, `board` and `screen` are all of the game or puzzle as it stands now."""
        if tap.version in (None, version):
            return False
        read_earlier = self._earlier.get((tap.topic, tap.session_id, tap.version))
        early = self.early_taps(tap.topic)
        if read_earlier is None or (meaning := early.meaning) is None:
            return True
        if meaning(read_earlier(), tap) != meaning(board, tap):
            return True
        if early.can_wait(board, tap):
            return False
        return (tap.verb, tap.argument) not in {(one.verb, one.argument) for one in screen().taps()}

    def is_moot(self, origin: Origin, tap: Tap, error: Exception) -> bool:
        is_moot = self.early_taps(tap.topic).is_moot
        if isinstance(error, Over) and error.session:
            return self.has_just_ended(error.session) and is_moot(tap, None)
        if isinstance(refusal := error.__cause__, Refused):
            # The second half of a double tap may land on the next board, and be refused there.
            return is_moot(tap, refusal) or (origin.user.user_id, tap) in self._just_played
        return False

    def has_just_ended(self, ended: Session) -> bool:
        return abs(self._service.now() - ended.changed_at) < JUST_ENDED_SECONDS


def _board(origin: Origin, tap: Tap) -> Hashable:
    """Tells apart the boards that a tap can be made on. A tap that has a version does that by itself."""
    return (origin.tapped_id, origin.tapped_drawing) if tap.version is None else None

"""Each session's latest interactions. A board that goes through one needs no permission, and meets fewer limits."""

import time

from cachetools import TTLCache

from bugbox.bot.chat.responder import Responder
from bugbox.data.records import Session

KEPT_SECONDS = 20
"""Long enough for a computer's turn, and a final replay."""
_MOST_SESSIONS = 400
_MOST_A_SESSION = 3


def _clock() -> float:
    """Looked up at each call, so that a simulator's time counts."""
    return time.monotonic()


class Responders:
    def __init__(self) -> None:
        self._latest: TTLCache[int, dict[int, Responder]] = TTLCache(_MOST_SESSIONS, KEPT_SECONDS, _clock)

    def __contains__(self, session_id: int) -> bool:
        return session_id in self._latest

    def add(self, session_id: int, responder: Responder, message_id: int | None = None) -> None:
        """It takes the place of older ones for the same message: the one that it has posted, or that was tapped."""
        key = message_id or responder.tapped_id or responder.interaction.id
        others = [entry for entry in self._latest.get(session_id, {}).items() if entry[0] != key]
        self._latest[session_id] = dict([*others, (key, responder)][-_MOST_A_SESSION:])

    def of(self, session: Session) -> list[Responder]:
        """Newest first."""
        latest = reversed(self._latest.get(session.id, {}).values())
        return [responder for responder in latest if responder.place.channel_id == session.place.channel_id]

"""Each session's latest interactions. A board that goes through one needs no permission, and meets fewer limits."""

import time
from typing import NamedTuple

from cachetools import TLRUCache

from bugbox.bot.chat.responder import Responder
from bugbox.data.records import Session

KEPT_SECONDS = 20
"""Where the bot can post by itself: long enough for a computer's turn, and a final replay."""
_LIFE_SECONDS = 14 * 60
"""Elsewhere a token is kept for nearly as long as Discord honours it."""
_MOST_SESSIONS, _MOST_A_SESSION = 2000, 5


class Token(NamedTuple):
    """An interaction, through which the bot can post for a while, and change the message that was tapped or posted."""

    responder: Responder
    message_id: int
    kept_until: float


class Tokens:
    def __init__(self) -> None:
        self._by_session = TLRUCache[int, list[Token]](_MOST_SESSIONS, lambda _id, kept, _at: kept[0].kept_until, _now)
        self._by_channel = TLRUCache[int, Token](_MOST_SESSIONS, lambda _id, token, _at: token.kept_until, _now)
        """Where the bot can't post by itself, the newest also serves sessions that nobody has tapped yet."""

    def __contains__(self, session_id: int) -> bool:
        return session_id in self._by_session

    def add(self, session_id: int, responder: Responder, posted_id: int | None = None) -> None:
        """It replaces any older token for the same message."""
        message_id = posted_id or responder.tapped_id or responder.interaction.id
        token = Token(responder, message_id, _now() + (KEPT_SECONDS if responder.bot_can_post else _LIFE_SECONDS))
        others = [one for one in self._by_session.get(session_id, ()) if one.message_id != message_id]
        self._by_session[session_id] = [token, *others][:_MOST_A_SESSION]
        if responder.bot_can_post:
            self._by_channel.pop(responder.place.channel_id, None)
        else:
            self._by_channel[responder.place.channel_id] = token

    def of(self, session: Session) -> list[Responder]:
        """Those that still work in the session's channel, newest first."""
        channel_id, now = session.place.channel_id, _now()
        kept = (token.responder for token in self._by_session.get(session.id, ()) if token.kept_until > now)
        here = [responder for responder in kept if responder.place.channel_id == channel_id]
        if (newest := self._by_channel.get(channel_id)) and newest.responder not in here:
            here.insert(0, newest.responder)
        return [one for one in here if one.bot_can_post or not one.interaction.is_expired()]


def _now() -> float:
    """`time.monotonic` is looked up at each call, since simcord replaces it to make time pass."""
    return time.monotonic()

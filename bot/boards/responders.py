"""Each session's latest interactions. A board that goes through one needs no permission, and meets fewer limits."""

import time
from collections import deque
from collections.abc import Callable
from weakref import ref

from cachetools import TTLCache

from bugbox.bot.chat.responder import Responder
from bugbox.data.records import Session

KEPT_SECONDS = 20
"""Long enough for a computer's turn, and a final replay."""
_TOKEN_SECONDS = 14 * 60
"""Where there is no bot, they are kept for nearly as long as they work."""
_MOST_KEPT = 60
"""Once they are answered. The others are left to the garbage collector, to save memory."""
_MOST_SESSIONS = 2000
_MOST_A_SESSION, _MOST_WITHOUT_BOT = 3, 5

_Held = Callable[[], Responder | None]


def _clock() -> float:
    """Looked up at each call, so that a simulator's time counts."""
    return time.monotonic()


class Responders:
    def __init__(self) -> None:
        self._latest: TTLCache[int, dict[int, _Held]] = TTLCache(_MOST_SESSIONS, KEPT_SECONDS, _clock)
        self._without_bot: TTLCache[int, dict[int, _Held]] = TTLCache(_MOST_SESSIONS, _TOKEN_SECONDS, _clock)
        self._by_channel: TTLCache[int, Responder] = TTLCache(_MOST_SESSIONS, _TOKEN_SECONDS, _clock)
        """The newest where the bot can't post by itself, for a session that another one's tap has opened."""
        self._kept: deque[Responder] = deque(maxlen=_MOST_KEPT)

    def __contains__(self, session_id: int) -> bool:
        return session_id in self._latest or session_id in self._without_bot

    def add(self, session_id: int, responder: Responder, message_id: int | None = None) -> None:
        """It takes the place of older ones for the same message: the one that it has posted, or that was tapped."""
        key = message_id or responder.tapped_id or responder.interaction.id
        has_bot = responder.place.has_bot
        latest, outdated = (self._latest, self._without_bot) if has_bot else (self._without_bot, self._latest)
        if session_id in outdated:
            # The bot has come or gone.
            del outdated[session_id]
        others = [entry for entry in latest.get(session_id, {}).items() if entry[0] != key]
        # Where the bot may not post by itself, it can't do without them.
        held: _Held = (lambda: responder) if responder.missing_permissions or not has_bot else ref(responder)
        most = _MOST_A_SESSION if has_bot else _MOST_WITHOUT_BOT
        latest[session_id] = dict([*others, (key, held)][-most:])
        self._kept.append(responder)
        if responder.missing_permissions or not has_bot:
            self._by_channel[responder.place.channel_id] = responder
        elif responder.place.channel_id in self._by_channel:
            del self._by_channel[responder.place.channel_id]

    def of(self, session: Session) -> list[Responder]:
        """Newest first."""
        kept = self._latest.get(session.id) or self._without_bot.get(session.id, {})
        latest = filter(None, (held() for held in reversed(kept.values())))
        here = [responder for responder in latest if responder.place.channel_id == session.place.channel_id]
        if (newest := self._by_channel.get(session.place.channel_id)) and newest not in here:
            here.insert(0, newest)
        return [one for one in here if one.place.has_bot or not one.interaction.is_expired()]

    def has_bot(self, session: Session) -> bool:
        return session.place.has_bot and session.id not in self._without_bot

    def reaching(self, session: Session, message_id: int) -> Responder | None:
        return next((one for one in self.of(session) if one.reaches(message_id)), None)

    def able_to_post(self, session: Session) -> Responder | None:
        return next((one for one in self.of(session) if one.can_follow_up), None)

    def waiting_command(self, session: Session) -> Responder | None:
        return next((one for one in self.of(session) if one.is_command and not one.is_acknowledged), None)

    def can_post(self, session: Session) -> bool:
        """Without an interaction. Calls that are sure to be forbidden count toward Discord's ban, so none is made."""
        return self.has_bot(session) and not any(newest.missing_permissions for newest in self.of(session)[:1])

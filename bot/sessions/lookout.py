"""Watching what becomes of boards: buried by chat, deleted, or gone with their channel."""

import logging
from dataclasses import dataclass
from typing import TYPE_CHECKING

from bugbox.bot.memory import Seen
from bugbox.bot.sessions.parking import tell_of_parking
from bugbox.data import boards, deadlines, sessions
from bugbox.data.records import Session, Status

if TYPE_CHECKING:
    from bugbox.bot.client import Bugbox

log = logging.getLogger(__name__)

BURIED_UNDER = 8
"""Messages, which are counted and never read."""


@dataclass(slots=True)
class _Watch:
    session_id: int
    message_id: int
    version: int | None = None
    messages_below: int = 0
    came_back_from: frozenset[str] = frozenset()
    """Between two moves, it comes back once from each fate, so it never fights a chat or a moderator."""


class Lookout:
    def __init__(self, bot: "Bugbox") -> None:
        self._bot = bot
        self._watches: dict[int, _Watch] = {}
        self._told = Seen()

    async def load(self) -> None:
        for board in await boards.live(self._bot.database, self._bot.own_shards):
            self._watches.setdefault(board.channel_id, _Watch(board.session_id, board.message_id))

    def watch(self, session: Session, message_id: int) -> None:
        channel_id = session.place.channel_id
        watch = self._watch_of(session)
        if session.status is not Status.LIVE:
            if watch:
                del self._watches[channel_id]
            return
        self._watches[channel_id] = _Watch(
            session.id,
            message_id,
            session.version,
            messages_below=watch.messages_below if watch and watch.message_id == message_id else 0,
            came_back_from=watch.came_back_from if watch and watch.version in (None, session.version) else frozenset(),
        )

    def is_buried(self, session: Session) -> bool:
        watch = self._watch_of(session)
        return watch is not None and watch.messages_below >= BURIED_UNDER

    def message_sent(self, channel_id: int, message_id: int) -> None:
        if (watch := self._watches.get(channel_id)) and message_id > watch.message_id:
            watch.messages_below += 1
            if watch.messages_below == BURIED_UNDER:
                self._come_back(watch, "buried")

    def messages_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        if (
            (watch := self._watches.get(channel_id))
            and watch.message_id in message_ids
            and not self._come_back(watch, "deleted")
        ):
            self._bot.chores.start(self._park(watch.session_id, tell=False), watch.session_id)

    async def place_gone(self, guild_id: int, channel_id: int | None) -> None:
        """A channel or thread was deleted, or with no channel, the bot was removed from the server."""
        for session_id in await boards.live_under(self._bot.database, guild_id, channel_id):
            await self._park(session_id, tell=channel_id is not None, gone=channel_id)

    async def park(self, session: Session, *, tell: bool, is_home_gone: bool = False) -> None:
        """Stop the clock of a game that nobody can see, until a player comes back to it."""
        if self._watch_of(session):
            del self._watches[session.place.channel_id]
        if not await deadlines.park(self._bot.database, session.id, self._bot.now()):
            return
        log.warning("Session %s is parked until a player comes back to it", session.id)
        if tell and self._told.first_time(session.id):
            await tell_of_parking(self._bot, session, is_home_gone=is_home_gone)

    async def _park(self, session_id: int, *, tell: bool, gone: int | None = None) -> None:
        if session := await sessions.load(self._bot.database, session_id):
            await self.park(session, tell=tell, is_home_gone=gone == session.place.home_id)

    def _watch_of(self, session: Session) -> _Watch | None:
        watch = self._watches.get(session.place.channel_id)
        return watch if watch and watch.session_id == session.id else None

    def _come_back(self, watch: _Watch, fate: str) -> bool:
        if fate in watch.came_back_from or self._bot.chores.is_draining:
            return False
        watch.came_back_from |= {fate}
        self._bot.chores.start(self._bot.presenter.repost(watch.session_id), watch.session_id)
        return True

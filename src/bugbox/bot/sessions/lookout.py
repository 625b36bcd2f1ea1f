"""Watching what becomes of boards: buried by chat, deleted, or gone with their channel."""

import logging
from dataclasses import dataclass
from typing import TYPE_CHECKING

import discord

from bugbox.bot.chat.failures import at_best
from bugbox.bot.sessions import notices
from bugbox.data import boards, deadlines, sessions
from bugbox.data.records import NO_GUILD, Session, Status
from bugbox.language import speaking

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
    has_followed: bool = False
    """A board comes back unasked only once between moves, so it never fights a chat or a moderator."""


class Lookout:
    def __init__(self, bot: "Bugbox") -> None:
        self._bot = bot
        self._watches: dict[int, _Watch] = {}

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
            has_followed=bool(watch and watch.has_followed and watch.version in (None, session.version)),
        )

    def is_buried(self, session: Session) -> bool:
        watch = self._watch_of(session)
        return watch is not None and watch.messages_below >= BURIED_UNDER

    def message_sent(self, channel_id: int, message_id: int) -> None:
        if (watch := self._watches.get(channel_id)) and message_id > watch.message_id:
            watch.messages_below += 1
            if watch.messages_below == BURIED_UNDER:
                self._follow(watch)

    def messages_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        if (watch := self._watches.get(channel_id)) and watch.message_id in message_ids:
            self._follow(watch)

    async def place_gone(self, guild_id: int, channel_id: int | None) -> None:
        """A channel or thread was deleted, or with no channel, the bot was removed from the server."""
        for session_id in await boards.live_under(self._bot.database, guild_id, channel_id):
            if session := await sessions.load(self._bot.database, session_id):
                await self.park(session, tell=channel_id is not None, is_home_gone=channel_id == session.place.home_id)

    async def park(self, session: Session, *, tell: bool, is_home_gone: bool = False) -> None:
        """Stop the clock of a game that nobody can see, until a player comes back to it."""
        if self._watch_of(session):
            del self._watches[session.place.channel_id]
        if not await deadlines.park(self._bot.database, session.id, self._bot.now()):
            return
        log.warning("Session %s is parked until a player comes back to it", session.id)
        if not tell or session.status is not Status.LIVE or session.place.guild_id == NO_GUILD:
            return
        with speaking(session.language):
            sentence = notices.out_of_reach(session.place.channel_id)
        if session.place.channel_id != session.place.home_id and not is_home_gone:
            async with at_best("tell a thread's channel about its game"):
                await self._bot.get_partial_messageable(session.place.home_id).send(sentence)
                return
        for user_id in {player.user_id for player in session.players.values()}:
            async with at_best("tell a player about their game"):
                await (await self._bot.create_dm(discord.Object(user_id))).send(sentence)

    def _watch_of(self, session: Session) -> _Watch | None:
        watch = self._watches.get(session.place.channel_id)
        return watch if watch and watch.session_id == session.id else None

    def _follow(self, watch: _Watch) -> None:
        if not (watch.has_followed or self._bot.chores.is_draining):
            watch.has_followed = True
            self._bot.chores.start(self._bot.presenter.repost(watch.session_id), watch.session_id)

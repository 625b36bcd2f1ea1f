"""Watching what becomes of boards: buried by chat, doubled, deleted, or gone with their channel."""

from contextlib import suppress

import discord

from bugbox.bot.boards.locations import BURIED_UNDER, Location, Locations
from bugbox.bot.boards.out_of_reach import OutOfReach
from bugbox.bot.boards.publisher import Publisher
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.data import boards, sessions
from bugbox.data.database import Database
from bugbox.data.errors import StorageError
from bugbox.data.records import Shards
from bugbox.sessions.errors import Damaged
from bugbox.sessions.tasks import Tasks


class BoardWatcher:
    def __init__(
        self, database: Database, tasks: Tasks, publisher: Publisher, locations: Locations, out_of_reach: OutOfReach
    ) -> None:
        self._database, self._tasks, self._publisher = database, tasks, publisher
        self._locations, self._out_of_reach = locations, out_of_reach

    async def load(self, shards: Shards) -> None:
        for board in await boards.live(self._database, shards):
            self._locations.add_stored(board)

    def message_sent(self, channel_id: int, message_id: int) -> None:
        if (location := self._locations.in_channel(channel_id)) and message_id > location.message_id:
            location.messages_below += 1
            if location.messages_below == BURIED_UNDER:
                self._bring_back(location, "buried")

    def own_message_sent(self, message: discord.Message) -> None:
        session_id = _session_of(message)
        if session_id and not self._locations.knows(message.id):
            self._locations.sighted(session_id, message.channel.id, message.id)
            self._tasks.start(self._check_stray(session_id, message.id))

    def messages_deleted(self, channel_id: int, message_ids: set[int]) -> None:
        for location in self._locations.all_in(channel_id):
            if location.message_id in message_ids and not self._bring_back(location, "deleted"):
                self._tasks.start(self._suspend(location.session_id))

    async def place_gone(self, guild_id: int, channel_id: int | None) -> None:
        """A channel or thread was deleted, or with no channel, the bot was removed from the server."""
        for session in await sessions.live_under(self._database, guild_id, channel_id):
            is_home_gone = channel_id == session.place.home_id
            # If the database is too busy, the session is suspended when its board next fails.
            with suppress(Damaged, StorageError):
                await self._out_of_reach.suspend(session, tell=channel_id is not None, is_home_gone=is_home_gone)

    def _bring_back(self, location: Location, cause: str) -> bool:
        if cause in location.came_back_from or self._tasks.is_stopping:
            return False
        location.came_back_from |= {cause}
        self._tasks.start(self._repost(location.session_id))
        return True

    async def _check_stray(self, session_id: int, message_id: int) -> None:
        # The gateway may tell of a new board before the call that posted it has returned its id.
        await self._publisher.until_idle(session_id)
        if not self._locations.knows(message_id):
            self._publisher.refresh(session_id)

    async def _repost(self, session_id: int) -> None:
        await boards.ask_repost(self._database, session_id)
        await self._publisher.show(session_id)

    async def _suspend(self, session_id: int) -> None:
        if session := await sessions.load(self._database, session_id):
            await self._out_of_reach.suspend(session, tell=False)


def _session_of(message: discord.Message) -> int | None:
    """Whose board this is, if it is one."""
    rows = (part for part in message.components if isinstance(part, discord.ActionRow))
    with suppress(UnknownTap):
        return next((Tap.parse(control.custom_id or "").session_id for row in rows for control in row.children), None)
    return None

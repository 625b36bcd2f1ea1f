"""How long things are kept, and forgetting people and servers."""

import asyncio
import logging
import math
from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from typing import Any

from bugbox.data import chats, deadlines, departures, erasure, followers, seasons, sessions
from bugbox.data.database import Database
from bugbox.data.errors import StorageError
from bugbox.data.forgotten import Forgotten, digest
from bugbox.data.records import NO_GUILD, Player, Shards
from bugbox.games.common import Refused
from bugbox.sessions.errors import Over
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import Actor, Update
from bugbox.sessions.uptime import Uptime

log = logging.getLogger(__name__)

KEPT_OUT_OF_REACH = timedelta(days=30)
"""How long a suspended game is kept, and the data of a server that has removed the bot."""
KEPT_WITHOUT_BOT = timedelta(days=365)
"""How long a chat without the bot is kept after its last use, since Discord doesn't say when one is deleted."""
BETWEEN_WIPES = timedelta(minutes=1)
"""The least time between two wipes, since every move must wait while one runs."""
_AWARDS_A_TICK = 50
"""Months end everywhere on the same day, and deadlines wait during awards, so a tick awards only this many servers."""


class Retention:
    def __init__(
        self, database: Database, service: SessionService, uptime: Uptime, forgotten: Forgotten | None = None
    ) -> None:
        """`forgotten` is None where no backup could bring anyone back, as in the demo."""
        self._forgotten = forgotten
        self._database, self._service, self._uptime = database, service, uptime
        self._servers: set[int] = set()
        """The servers that the bot is in."""
        self._swept_on: dict[int, float] = {}
        """When each shard was last swept."""
        self._to_award: list[int] = []
        self._rewritten_at = -math.inf

    async def forget(self, player: Player, direct_channel_id: int | None) -> list[int]:
        """Take a person out of their live games, and delete them. Returns those games' ids."""
        live = [session.id for session in await sessions.live_with(self._database, player.user_id)]
        for session_id in live:
            # Refused if they have left that game already.
            with suppress(Refused, Over):
                await self._service.apply(session_id, Actor(player), self._leave)
        await self._note(digest(player.user_id))
        await erasure.forget_person(self._database, player.user_id, direct_channel_id)
        return live

    async def forget_guest(self, user_id: int, guest_id: int) -> list[int]:
        """Delete a guest. Returns the ids of the live games whose boards may still show the name."""
        await self._note(digest(user_id, guest_id))
        await erasure.forget_guest(self._database, user_id, guest_id)
        await self.wipe()
        return [session.id for session in await sessions.live_with(self._database, user_id)]

    async def wipe(self, *, at_once: bool = False) -> bool:
        """Clear the files of what was deleted. False if that has to wait, for its turn or for a running backup."""
        now = self._service.now()
        try:
            if await erasure.is_rewrite_due(self._database, now):
                # Compare in both directions, since the system clock may have been set back.
                if not at_once and abs(now - self._rewritten_at) < BETWEEN_WIPES.total_seconds():
                    return False
                self._rewritten_at = now
                await erasure.rewrite(self._database)
            return await erasure.finish_wipes(self._database)
        except StorageError as error:
            log.warning("Could not wipe deleted names from the files yet: %s", error)
            return False

    async def removed_from(self, guild_id: int) -> None:
        self._servers.discard(guild_id)
        await departures.note(self._database, guild_id, self._service.now())

    async def member_of(self, guild_ids: Iterable[int]) -> None:
        self._servers.update(guild_ids)
        # A failure is harmless: every tick tries this again before it deletes anything.
        with suppress(StorageError):
            await self._cancel_departures()

    async def tick(self) -> None:
        await self._cancel_departures()
        now, shards = self._service.now(), self._uptime.shards
        too_long_ago = now - KEPT_OUT_OF_REACH.total_seconds()
        for session_id in await deadlines.suspended_before(self._database, shards, too_long_ago):
            await self._service.drop(session_id)
        for guild_id in await departures.before(self._database, shards, too_long_ago):
            log.info("Deleting server %s, which removed the bot %s days ago", guild_id, KEPT_OUT_OF_REACH.days)
            await self._forget_chat(guild_id, 0)
        today = now // timedelta(days=1).total_seconds()
        if unswept := [shard_id for shard_id in shards.ids if self._swept_on.get(shard_id) != today]:
            await self._sweep(shards._replace(ids=unswept), now)
            self._swept_on |= dict.fromkeys(unswept, today)
        for _ in range(min(_AWARDS_A_TICK, len(self._to_award))):
            await seasons.award(self._database, self._to_award.pop(), now)
        await erasure.forget_the_challenged(self._database, now)
        await erasure.forget_ended_bars(self._database, now)
        await self.wipe()

    async def _note(self, who: str) -> None:
        """Before the erasure, so that no crash leaves one that a restore would undo."""
        try:
            if self._forgotten:
                await asyncio.to_thread(self._forgotten.note, who, self._service.now())
        except StorageError as error:
            # A backups' disk that is unplugged must not keep anyone from being forgotten.
            log.warning("Someone was forgotten, but an older backup would bring them back: %s", error)

    async def _sweep(self, shards: Shards, now: float) -> None:
        """Find the servers and chats that are gone or unused. This reads every session, so it runs once a day."""
        before = now - KEPT_WITHOUT_BOT.total_seconds()
        found = await chats.survey(self._database, shards, now, self._servers)
        departed = await departures.servers(self._database)
        for chat in found:
            if chat.had_bot and chat.guild_id not in self._servers and chat.guild_id not in departed:
                # The bot was removed while it was down: Discord would list a server that is only unavailable.
                await departures.note(self._database, chat.guild_id, now)
            elif not chat.had_bot and chat.used_at < before:
                await self._forget_chat(chat.guild_id, chat.home_id)
        if shards.serves(NO_GUILD):
            await chats.clear_introductions(self._database, before)
            await followers.drop_for_the_ended(self._database, now)
            self._to_award = await seasons.to_award(self._database, now)

    async def _forget_chat(self, guild_id: int, home_id: int) -> None:
        await seasons.award(self._database, guild_id or home_id, self._service.now())
        if guild_id:
            await erasure.forget_server(self._database, guild_id)
        else:
            await erasure.forget_chat(self._database, home_id)

    async def _cancel_departures(self) -> None:
        for guild_id in await departures.servers(self._database) & self._servers:
            await departures.cancel(self._database, guild_id)

    def _leave(self, update: Update[Any]) -> None:
        update.act(self._service.rulebooks[update.session.game].leave)

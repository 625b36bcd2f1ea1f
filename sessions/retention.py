"""How long things are kept, and forgetting people and servers."""

import logging
from collections.abc import Iterable
from contextlib import suppress
from datetime import timedelta
from typing import Any

from bugbox.data import chats, deadlines, erasure, sessions
from bugbox.data.database import Database
from bugbox.data.errors import StorageError
from bugbox.data.records import Player
from bugbox.games.common import Refused
from bugbox.sessions.errors import Over
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import Actor, Update
from bugbox.sessions.uptime import Uptime

log = logging.getLogger(__name__)

KEPT_OUT_OF_REACH = timedelta(days=30)
"""A suspended game, or all of a server that the bot was removed from."""
KEPT_WITHOUT_BOT = timedelta(days=365)
"""After a chat's last move. Nothing tells when such a chat is deleted, or Bugbox is removed from it."""
WIPE_WITHIN = timedelta(hours=1)
"""For what nobody asked to have wiped. A wipe rewrites whole tables, so these share one."""


class Retention:
    def __init__(self, database: Database, service: SessionService, uptime: Uptime) -> None:
        self._database, self._service, self._uptime = database, service, uptime
        self._back_in: set[int] = set()
        """Servers whose departure is yet to be crossed off."""
        self._swept_on: float | None = None

    async def forget(self, player: Player, direct_channel_id: int | None) -> list[int]:
        """Take a person out of their live games, and delete them. Returns those games' ids."""
        live = [session.id for session in await sessions.live_with(self._database, player.user_id)]
        for session_id in live:
            # Refused if they have left that game already.
            with suppress(Refused, Over):
                await self._service.apply(session_id, Actor(player), self._leave)
        await erasure.forget_person(self._database, player.user_id, direct_channel_id)
        return live

    async def forget_guest(self, user_id: int, guest_id: int) -> list[int]:
        """Returns the ids of the live games that may show the name."""
        await erasure.forget_guest(self._database, user_id, guest_id)
        await self.wipe()
        return [session.id for session in await sessions.live_with(self._database, user_id)]

    async def wipe(self) -> bool:
        """Clear the files of what was deleted. False if that has to wait, as for a running backup."""
        try:
            return await erasure.wipe_if_due(self._database, self._service.now())
        except StorageError as error:
            log.warning("Could not wipe deleted names from the files yet: %s", error)
            return False

    async def removed_from(self, guild_id: int) -> None:
        self._back_in.discard(guild_id)
        await erasure.note_departure(self._database, guild_id, self._service.now())

    async def member_of(self, guild_ids: Iterable[int]) -> None:
        self._back_in.update(guild_ids)
        # Every tick tries again, before it deletes anything.
        with suppress(StorageError):
            await self._cancel_departures()

    async def tick(self) -> None:
        await self._cancel_departures()
        now, shards = self._service.now(), self._uptime.shards
        too_long_ago = now - KEPT_OUT_OF_REACH.total_seconds()
        for session_id in await deadlines.suspended_before(self._database, shards, too_long_ago):
            await self._service.drop(session_id)
        for guild_id in await erasure.departed_before(self._database, shards, too_long_ago):
            log.info("Deleting server %s, which removed the bot %s days ago", guild_id, KEPT_OUT_OF_REACH.days)
            await erasure.forget_server(self._database, guild_id)
        await self._forget_silent_chats(now)
        await erasure.forget_the_challenged(self._database, now, now + WIPE_WITHIN.total_seconds())
        await self.wipe()

    async def _forget_silent_chats(self, now: float) -> None:
        """Once a day, since it reads every session."""
        today = now // timedelta(days=1).total_seconds()
        if today == self._swept_on or 0 not in self._uptime.shards.ids:
            return
        before = now - KEPT_WITHOUT_BOT.total_seconds()
        for guild_id, channel_id in await chats.silent_since(self._database, before):
            if guild_id:
                await erasure.forget_server(self._database, guild_id)
            else:
                await erasure.forget_chat(self._database, channel_id)
        await chats.clear_introductions(self._database, before)
        self._swept_on = today

    async def _cancel_departures(self) -> None:
        if guild_ids := set(self._back_in):
            await erasure.cancel_departures(self._database, guild_ids)
            self._back_in -= guild_ids

    def _leave(self, update: Update[Any]) -> None:
        update.act(self._service.rulebooks[update.session.game].leave)

"""Passing a server's role on to its reigning champion. It is all worked out from what is stored, at every tick."""

import logging
from collections.abc import Callable, Iterable
from typing import NamedTuple

import discord
from cachetools import TTLCache

from bugbox.bot.chat import roles
from bugbox.bot.chat.channels import Channels
from bugbox.bot.chat.failures import UNKNOWN_MEMBER, Undelivered, best_effort
from bugbox.data import champion_roles, server_rules
from bugbox.data.champion_roles import Choice, Holder
from bugbox.data.database import Database
from bugbox.sessions.errands import Errands
from bugbox.sessions.tasks import Tasks
from bugbox.sessions.uptime import Uptime

log = logging.getLogger(__name__)

GONE, GRANTS = "gone", "grants"
"""Why a role has been switched off."""
RETRY_SECONDS = 60


class _Change(NamedTuple):
    holder: Holder
    is_given: bool


async def is_harmless(database: Database, role: discord.Role) -> bool:
    hosts = (await server_rules.of(database, role.guild.id)).host_role_ids
    return not (role.id in hosts or roles.grants_anything(role))


class ChampionRole:
    def __init__(
        self, database: Database, channels: Channels, *, now: Callable[[], float], uptime: Uptime, tasks: Tasks
    ) -> None:
        self._database, self._channels, self._now, self._uptime = database, channels, now, uptime
        self._failed: TTLCache[_Change, None] = TTLCache(5000, RETRY_SECONDS, now)
        self.tick = Errands(tasks, self._due, self._attend).tick

    async def take_back(self, held: Iterable[Holder]) -> None:
        """From someone who is being forgotten, so it can't be tried again."""
        for holder in held:
            async with best_effort("take a role back"):
                await self._channels.set_role(*holder, is_given=False)

    async def _due(self) -> list[_Change]:
        """Roles are taken back before they are given."""
        shards = self._uptime.shards
        wanted = {
            Holder(choice.guild_id, choice.role_id, user_id)
            for choice, user_id in (await champion_roles.reigning(self._database, shards, self._now())).items()
            if await self._stays_on(choice) and user_id
        }
        held = await champion_roles.holders(self._database, shards)
        changes = [_Change(one, False) for one in held if one not in wanted]
        changes += [_Change(one, True) for one in wanted if not held.get(one)]
        return [one for one in changes if one not in self._failed and self._is_in_reach(one.holder)]

    async def _stays_on(self, choice: Choice) -> bool:
        if (guild := self._channels.server(choice.guild_id)) is None:
            return True
        if (role := guild.get_role(choice.role_id)) and await is_harmless(self._database, role):
            return True
        log.info("The champion's role is off in server %s: it is gone, or grants something", guild.id)
        await champion_roles.switch_off(self._database, guild.id, choice.role_id, GRANTS if role else GONE)
        return False

    def _is_in_reach(self, holder: Holder) -> bool:
        """Calls that are sure to be forbidden count toward Discord's ban, so none is made."""
        if (guild := self._channels.server(holder.guild_id)) is None:
            return False
        return (role := guild.get_role(holder.role_id)) is None or roles.may_give(guild.me, role)

    async def _attend(self, change: _Change) -> None:
        holder = change.holder
        # Noted first, so that a role is taken back even if the bot dies as it gives it.
        if not await champion_roles.note_holder(self._database, holder, is_settled=False) and change.is_given:
            return
        try:
            await self._channels.set_role(*holder, is_given=change.is_given)
        except Undelivered as error:
            if error.code != UNKNOWN_MEMBER:
                log.info("Could not pass on the champion's role in server %s: %s", holder.guild_id, error)
                self._failed[change] = None
                return
        if not change.is_given:
            await champion_roles.forget_holder(self._database, holder)
        elif not await champion_roles.note_holder(self._database, holder, is_settled=True):
            await self.take_back([holder])

"""Keeping a planned contest among its server's own events, wherever the bot may create them."""

import hashlib
import logging
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import partial
from typing import Any

import discord

from bugbox.bot.chat.channels import Channels
from bugbox.bot.chat.failures import Undelivered
from bugbox.bot.chat.words import clipped, escaped, lines
from bugbox.bot.faces import notices
from bugbox.bot.features.nights.openness import open_channel
from bugbox.bot.registry import KINDS
from bugbox.data import server_events, sessions
from bugbox.data.database import Database
from bugbox.data.records import Status
from bugbox.data.server_events import Planned, ServerEvent
from bugbox.language import _, speaking
from bugbox.sessions.errands import Errands
from bugbox.sessions.errors import Damaged
from bugbox.sessions.service import SessionService
from bugbox.sessions.tasks import Tasks
from bugbox.sessions.update import Snapshot
from bugbox.sessions.uptime import Uptime

log = logging.getLogger(__name__)

LENGTH = timedelta(hours=2)
"""Discord asks for an end."""
RETRY_SECONDS, AFTER_REFUSAL_SECONDS = 20, 900
_LONGEST_LOCATION = 100
_Details = dict[str, Any]


class ServerEvents:
    def __init__(
        self, database: Database, service: SessionService, channels: Channels, uptime: Uptime, tasks: Tasks
    ) -> None:
        self._database, self._service, self._channels, self._uptime = database, service, channels, uptime
        self.tick = Errands(tasks, self._due, self._attend).tick

    async def _due(self) -> list[Planned]:
        found = await server_events.planned(self._database, self._uptime.shards, self._service.now())
        return [one for one in found if await self._needs_work(one)]

    async def _needs_work(self, planned: Planned) -> bool:
        guild = self._channels.server(planned.guild_id)
        if guild is None or not guild.me.guild_permissions.create_events:
            return False
        # Everyone in a server sees its events, so one goes if its channel has become private.
        return planned.has_changed if await self._open_channel(planned) else planned.was_tried

    async def _open_channel(self, planned: Planned) -> discord.abc.GuildChannel | discord.Thread | None:
        """discord.py forgets an archived thread. One that has an event is public, so its parent decides."""
        is_archived = planned.event.event_id and self._channels.find(planned.channel_id) is None
        channel_id = (is_archived and planned.home_id) or planned.channel_id
        return await open_channel(self._database, self._channels, channel_id)

    async def _attend(self, planned: Planned) -> None:
        event, now = planned.event, self._service.now()
        session, details = await sessions.load(self._database, event.session_id), None
        if session is None or (guild := self._channels.server(planned.guild_id)) is None:
            return
        channel = await self._open_channel(planned)
        if channel and session.status is Status.LIVE:
            if (session.starts_at or event.starts_at or now) <= now:
                # Its time has come, and Discord starts the event by itself.
                await server_events.note(self._database, event._replace(starts_at=None, version=session.version))
                return
            with suppress(Damaged):
                details = _details(await self._service.read(session), channel.name)
        shown = hashlib.sha256(repr(details).encode()).hexdigest() if details else None
        try:
            if shown is None or shown != event.shown:
                await server_events.note(self._database, event._replace(retry_at=now + RETRY_SECONDS))
                event = await self._make_it_so(guild, event, details)
        except Undelivered as error:
            log.info("Session %s: could not keep its server's event up to date: %s", session.id, error)
            if error.was_refused:
                await server_events.note(self._database, event._replace(retry_at=now + AFTER_REFUSAL_SECONDS))
            return
        if shown:
            right = ServerEvent(session.id, event.event_id, shown, session.starts_at, session.version)
            await server_events.note(self._database, right)
        else:
            await server_events.forget(self._database, session.id)

    async def _make_it_so(self, guild: discord.Guild, event: ServerEvent, details: _Details | None) -> ServerEvent:
        """An event has no nonce. So that a crash can't double one, ours are first looked for by their mark."""
        own = await self._own(guild, event)
        if details and not own and event.event_id is None:
            outside = {"entity_type": discord.EntityType.external, "privacy_level": discord.PrivacyLevel.guild_only}
            create: Any = guild.create_scheduled_event
            made = await self._channels.in_spare_time(partial(create, **details, **outside))
            # After a 5xx, discord.py asks again by itself, which can make a twin.
            own = [made, *(one for one in await self._own(guild, event) if one.id != made.id)]
        elif details and own:
            await self._channels.in_spare_time(partial(own[0].edit, **details))
        for spare in own[bool(details) :]:
            await self._channels.in_spare_time(spare.delete)
        # One that a moderator has deleted keeps its id here, and so is not made again.
        return event._replace(event_id=own[0].id) if own else event

    async def _own(self, guild: discord.Guild, event: ServerEvent) -> list[discord.ScheduledEvent]:
        listed = await self._channels.in_spare_time(partial(guild.fetch_scheduled_events, with_counts=False))
        return [
            one
            for one in sorted(listed, key=lambda one: one.id)
            if one.id == event.event_id
            or (one.creator_id == guild.me.id and (one.description or "").endswith(_mark(event.session_id)))
        ]


def _details(contest: Snapshot[Any], channel_name: str) -> _Details | None:
    """None for one that was started early."""
    if (starts_at := contest.session.starts_at) is None:
        return None
    session, (name, stakes) = contest.session, (contest.state.headline.name, contest.state.headline.stakes)
    start = datetime.fromtimestamp(starts_at, UTC)
    with speaking(session.language):
        title = KINDS[session.game].face.title()
        description = lines(
            title * bool(name),
            stakes and _("At stake: {stakes}").format(stakes=escaped(stakes)),
            _("To play, tap Join in the lobby: {link}").format(link=notices.link(session.place, None)),
        )
    return {
        "name": name or title,
        "description": description + _mark(session.id),
        "location": clipped(f"#{channel_name}", _LONGEST_LOCATION),
        "start_time": start,
        "end_time": start + LENGTH,
    }


def _mark(session_id: int) -> str:
    return f"\nBugbox · {session_id}"

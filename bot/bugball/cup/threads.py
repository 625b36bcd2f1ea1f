"""The chat's side of running a cup: a thread for each match, and never two."""

import asyncio
import logging
from collections.abc import Sequence

import discord
from cachetools import LRUCache

from bugbox.bot.boards.endings import Endings
from bugbox.bot.boards.publisher import Publisher
from bugbox.bot.boards.routes import Routes
from bugbox.bot.boards.threads import NAME_LENGTH, GameThreads, why_no_thread
from bugbox.bot.bugball.cup import words
from bugbox.bot.chat import permissions
from bugbox.bot.chat.failures import Undelivered, best_effort
from bugbox.bot.chat.layout import Text
from bugbox.bot.chat.words import clipped
from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.data.records import Place, Session
from bugbox.games.bugball.cup.state import Cup, Tie
from bugbox.language import _, speaking
from bugbox.sessions.bugball.cup.venues import NotYet
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import Snapshot

log = logging.getLogger(__name__)

REFUSAL_SECONDS = 600
"""After Discord has refused a thread, it is asked for no other in that channel for this long, or as long as it says."""


class CupChat:
    def __init__(
        self,
        database: Database,
        service: SessionService,
        routes: Routes,
        publisher: Publisher,
        *,
        endings: Endings,
        threads: GameThreads,
    ) -> None:
        self._database, self._service, self._channels, self._publisher = database, service, routes.channels, publisher
        self._endings, self._threads, self._routes = endings, threads, routes
        self._refused_until: LRUCache[int, float] = LRUCache(5000)
        self._told: LRUCache[int, None] = LRUCache(5000)
        self._opened: LRUCache[tuple[int, str], int] = LRUCache(500)
        """New threads, by channel and name. discord.py lists one only once the gateway has told of it."""
        self._looked_for: LRUCache[int, None] = LRUCache(5000)

    def has_threads(self, cup: Session) -> bool:
        return self._thread_parent(cup) is not None

    async def thread_for(self, cup: Snapshot[Cup], tie: Tie) -> Place | None:
        place = cup.session.place
        channel = self._thread_parent(cup.session)
        if channel is None or self._service.now() < self._refused_until.get(channel.id, 0):
            return None
        with speaking(cup.session.language):
            name = clipped(f"🏆 {words.pairing(words.view_of(cup), tie)}", NAME_LENGTH)
        thread_id = await self._unused_thread(channel, name, place) or await self._open(channel, name, cup.session)
        return None if thread_id is None else place._replace(channel_id=thread_id)

    async def show(self, session_id: int) -> None:
        await self._publisher.show(session_id)

    def showing_end(self, match_id: int) -> asyncio.Task[None] | None:
        return self._endings.under_way.get(match_id)

    async def put_away(self, match_id: int) -> None:
        if (match := await sessions.load(self._database, match_id)) and not match.is_suspended:
            await self._threads.archive(match)

    async def catch_up(self, cup: Session, matches: Sequence[Session]) -> None:
        await self._show_unseen(cup, matches)
        for session in (cup, *matches):
            await self._look_for_thread(session)

    async def _show_unseen(self, cup: Session, matches: Sequence[Session]) -> None:
        """Without the bot, a new match has no board to tap, so any tap in the chat shows it, after the last result."""
        if not (unseen := [*filter(self._is_unseen, (cup, *matches))]):
            return
        results = [one for one in await sessions.finished_in(self._database, cup.place, 1) if one.parent_id == cup.id]
        for session in (*filter(self._is_unseen, results), *unseen):
            await self._publisher.show(session.id)
            if (after := await sessions.load(self._database, session.id)) and self._is_unseen(after):
                # No token could show it. Stop, or a tap that came just now would show a later board first.
                return

    def _is_unseen(self, session: Session) -> bool:
        """Whether its board waits for a tap, since nothing else will show it."""
        return session.board.is_behind and not (session.board.failures or self._routes.of(session).can_try_later)

    async def _look_for_thread(self, session: Session) -> None:
        place = session.place
        if place.is_thread and session.id not in self._looked_for and self._channels.find(place.home_id):
            self._looked_for[session.id] = None
            if self._channels.find(place.channel_id) is None:
                # Deleted or archived. Only sending the board tells which.
                await self._publisher.show(session.id, redraw=True)

    def _thread_parent(self, cup: Session) -> discord.TextChannel | None:
        place = cup.place
        if place.is_thread or not (place.is_server and self._routes.of(cup).can_try_later):
            return None
        if (channel := self._channels.find(place.channel_id)) is None:
            raise NotYet
        if not isinstance(channel, discord.TextChannel):
            return None
        granted = channel.permissions_for(channel.guild.me)
        may = granted.create_public_threads and not permissions.missing(granted, in_thread=True, in_voice=False)
        return channel if may else None

    async def _unused_thread(self, channel: discord.TextChannel, name: str, place: Place) -> int | None:
        """One that was opened just before a crash. A thread has no nonce, so it is known by its name."""
        named = {
            thread.id
            for thread in channel.threads
            if self._channels.own_thread(thread.id) and thread.name.split() == name.split() and not thread.locked
        }
        candidates = named | set(filter(None, [self._opened.get((channel.id, name))]))
        return (
            min(candidates - await sessions.channels_used(self._database, place), default=None) if candidates else None
        )

    async def _open(self, channel: discord.TextChannel, name: str, cup: Session) -> int | None:
        try:
            self._opened[channel.id, name] = (await self._channels.open_thread(channel, name)).id
        except Undelivered as error:
            log.warning("Could not open a thread for a cup's match in channel %s: %s", channel.id, error)
            if not (error.retry_after or (error.was_refused and error.code)):
                raise NotYet from error
            self._refused_until[channel.id] = self._service.now() + (error.retry_after or REFUSAL_SECONDS)
            await self._tell_why(cup, error)
            return None
        return self._opened[channel.id, name]

    async def _tell_why(self, cup: Session, error: Undelivered) -> None:
        if cup.id in self._told:
            return
        self._told[cup.id] = None
        with speaking(cup.language):
            meanwhile = _("Until I can open more, the cup's other matches are played here, one after another.")
            text = Text(f"{why_no_thread(error)} {meanwhile}")
        async with best_effort("tell a cup why its matches wait"):
            await self._channels.post(cup.place.channel_id, text)

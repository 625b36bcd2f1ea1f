"""The threads of slow games, and of those whose channel is busy: named for their players, and then archived."""

import asyncio
import logging
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Any

import discord
from cachetools import LRUCache

from bugbox.bot.boards.leftovers import Leftovers
from bugbox.bot.boards.publisher import Publisher
from bugbox.bot.chat.channels import Channels
from bugbox.bot.chat.failures import TOO_MANY_THREADS, Undelivered, best_effort
from bugbox.bot.chat.layout import Drawn
from bugbox.bot.chat.limits import THREADS, Limits
from bugbox.bot.chat.origin import Origin
from bugbox.bot.chat.words import Notice, clipped, isolated, lines
from bugbox.bot.faces import notices
from bugbox.bot.faces.face import Face
from bugbox.bot.faces.names import name_of, told_apart
from bugbox.data import boards, sessions
from bugbox.data.database import Database
from bugbox.data.records import Place, Player, Session
from bugbox.language import _, listed, speaking
from bugbox.sessions.service import Changed, ChangeKind, SessionService
from bugbox.sessions.tasks import Tasks

log = logging.getLogger(__name__)

NAME_LENGTH = 100
_MOST_NAMED = 6
"""A thread is renamed for this many players. Discord allows few renames, and a drive would ask at every Join."""


def may_open_thread(origin: Origin) -> bool:
    interaction = origin.interaction
    may = all(
        granted.create_public_threads and granted.send_messages_in_threads
        for granted in (interaction.permissions, interaction.app_permissions)
    )
    is_channel = isinstance(interaction.channel, discord.TextChannel)
    return may and is_channel and origin.bot_can_post


def why_no_thread(error: Undelivered) -> str:
    if error.code == TOO_MANY_THREADS:
        return _("This server has as many open threads as Discord allows.")
    return _("Discord won't let me open a thread just now.")


class GameThreads:
    def __init__(
        self,
        database: Database,
        service: SessionService,
        faces: Mapping[str, Face[Any]],
        tasks: Tasks,
        *,
        channels: Channels,
        publisher: Publisher,
        leftovers: Leftovers,
    ) -> None:
        self._database, self._faces, self._channels, self._tasks = database, faces, channels, tasks
        self._service, self._publisher, self._leftovers = service, publisher, leftovers
        self._limits = Limits()
        self._for_challenges: LRUCache[int, asyncio.Task[Place]] = LRUCache(500)
        service.subscribe(self._on_seating, ChangeKind.SEATED)

    async def open(self, origin: Origin, game: str) -> Place:
        """A new thread where both the person and the bot may open one, and otherwise the channel itself."""
        channel = origin.interaction.channel
        if not (isinstance(channel, discord.TextChannel) and may_open_thread(origin)):
            return origin.place
        self._limits.spend(THREADS, origin.user.user_id, origin.place.scope_id)
        try:
            thread = await self._channels.open_thread(channel, self._name(game, [origin.user]))
        except Undelivered as error:
            log.info("Could not open a thread: %s", error)
            running = await sessions.live_in(self._database, channel.id)
            if running and not self._service.gives_way(await self._service.read(running), origin.user.user_id):
                way_on = _("This channel has a game already, so try another one, or try again later.")
                raise Notice(f"{why_no_thread(error)} {way_on}") from None
            return origin.place
        async with best_effort("add a player to a thread"):
            await self._channels.add_to_thread(thread, origin.user.user_id)
        return origin.place._replace(channel_id=thread.id)

    async def for_a_challenge(self, origin: Origin, session: Session) -> Place:
        """Two people who accept at once get the same thread. If there is none to be had, it is the channel."""

        async def open_once() -> Place:
            with suppress(Notice), speaking(session.language):
                return await self.open(origin, session.game)
            return origin.place

        if session.id not in self._for_challenges:
            self._for_challenges[session.id] = asyncio.create_task(open_once())
        return await self._for_challenges[session.id]

    async def moved_in(self, challenge: Session, thread: Place) -> None:
        """Turn the challenge's old board into a signpost, and bring its players along."""
        if challenge.board.message_id:
            with speaking(challenge.language):
                signpost = Drawn([lines(f"### {self._faces[challenge.game].title()}", notices.in_a_thread(thread))])
            async with best_effort("point to a thread"):
                await self._channels.edit(challenge.place.channel_id, challenge.board.message_id, signpost)
        game, opened = await sessions.load(self._database, challenge.id), self._channels.own_thread(thread.channel_id)
        if game and opened:
            await self._rename(game, game.players)
            for user_id in {player.user_id for player in game.players.values()}:
                async with best_effort("add a player to a thread"):
                    await self._channels.add_to_thread(opened, user_id)

    def _on_seating(self, changed: Changed) -> None:
        if (update := changed.update) is None:
            return
        players = {**update.session.players, **update.seated}
        if update.session.place.is_thread and update.session.parent_id is None and len(players) <= _MOST_NAMED:
            self._tasks.start(self._rename(update.session, players))

    async def archive(self, session: Session) -> None:
        """The last thing to do, since an archived thread takes no deletion, and a message would open it again."""
        if not (session.place.is_thread and await self._tidy(session)):
            return
        thread = self._channels.own_thread(session.place.channel_id)
        if thread is None or await sessions.all_live_in(self._database, thread.id):
            return
        # A later game, which may still be tidying up, archives it by itself.
        if all(one.id <= session.id for one in await sessions.finished_in(self._database, session.place, 1)):
            async with best_effort("archive a thread"):
                await self._channels.archive_thread(thread)

    async def _tidy(self, last: Session) -> bool:
        """Show the boards that are behind, as after a crash, and delete old ones. False if anything is left to do."""
        # Not those of later games, which may be held back until this is done.
        for session_id in await boards.behind_up_to(self._database, last):
            await self._publisher.show(session_id)
        if await boards.behind_up_to(self._database, last):
            return False
        return await self._leftovers.clear_channel(last.place.channel_id)

    async def _rename(self, session: Session, players: Mapping[int, Player]) -> None:
        with speaking(session.language):
            name = self._name(session.game, players.values())
        if (thread := self._channels.own_thread(session.place.channel_id)) and thread.name != name:
            async with best_effort("rename a thread"):
                await self._channels.rename_thread(thread, name)

    def _name(self, game: str, players: Iterable[Player]) -> str:
        # Not guests, who are often children, nor anyone who has yet to answer a challenge.
        names = {one.user_id: name_of(one) for one in players if not (one.guest_name or one.is_invited)}
        people = listed(isolated(name.display) for name in told_apart(names).values())
        return clipped(f"{self._faces[game].title()}: {people}", NAME_LENGTH)

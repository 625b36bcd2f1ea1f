"""Keeping each session's board message up to date. One sender at a time, and only the newest version."""

import asyncio
import logging
from contextlib import nullcontext, suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from bugbox.bot.chat import easel, permissions
from bugbox.bot.chat.exchange import Exchange
from bugbox.bot.chat.failures import Undelivered
from bugbox.bot.chat.layout import Drawn
from bugbox.bot.memory import Locks, Seen
from bugbox.bot.sessions.codec import Unreadable, decode
from bugbox.bot.sessions.courier import Courier
from bugbox.bot.sessions.table import Table
from bugbox.data import boards, sessions, standings
from bugbox.data.errors import StorageError
from bugbox.data.records import Session, Status
from bugbox.language import speaking

if TYPE_CHECKING:
    from bugbox.bot.client import Bugbox

log = logging.getLogger(__name__)

RETRY_SECONDS = (5, 15, 60, 300, 900)
"""The pauses before a board is tried again. After the last, it waits for a tap."""


class Presenter:
    def __init__(self, bot: "Bugbox") -> None:
        self._bot = bot
        self._locks = Locks()
        # A session is read only when a thread is nearly free, so a queue holds no outdated pictures.
        self._easel_room = asyncio.Semaphore(easel.THREADS + 1)
        # Boards that nobody has tapped for leave the other thread to those that somebody has.
        self._background_room = asyncio.Semaphore(1)
        self._kept = Seen()
        self._advised = Seen()

    async def show(self, session_id: int, exchange: Exchange | None = None) -> None:
        """Bring the board up to date, unless another call has done so meanwhile."""
        async with self._locks[session_id]:
            async with nullcontext() if exchange else self._background_room, self._easel_room:
                session = await sessions.load(self._bot.database, session_id)
                if not (session and session.board.is_behind and self._bot.own_shards.serves(session.place.guild_id)):
                    return
                table = await self._bot.dealer.table(session)
                try:
                    keepsake, board = await self._draw(table)
                except Exception:
                    await self._bot.lookout.park(session, tell=False)
                    raise
            try:
                await self._deliver(session, keepsake, board, exchange)
            except Undelivered as error:
                await self._try_later(session, error)
            except StorageError as error:
                # The move is stored and shown. Only the note of that is missing, and a redraw mends it.
                log.warning("Session %s: could not note its board: %s", session_id, error)
        if exchange and (lacking := exchange.missing_permissions) and self._advised.first_time(session_id):
            await exchange.tell(permissions.advice(lacking))

    async def catch_up(self, session_id: int, exchange: Exchange) -> None:
        """Even a refused tap redraws a board that is behind, unless that is being seen to."""
        if not (self._locks[session_id].locked() or exchange.is_command):
            await self.show(session_id, exchange)

    async def repost(self, session_id: int, exchange: Exchange | None = None) -> None:
        await boards.ask_repost(self._bot.database, session_id)
        await self.show(session_id, exchange)

    async def encore(self, session_id: int, exchange: Exchange | None) -> None:
        """Post a finished game's animation. It can be done without, so it is never retried."""
        session = await sessions.load(self._bot.database, session_id)
        if not (session and self._bot.easel.can_animate) or session.is_parked:
            return
        table = await self._bot.dealer.table(session)
        with speaking(session.language):
            screen = table.game.replays.encore(table, await self._bot.dealer.events_of(table))
            drawn = screen and await self._bot.easel.draw(screen)
        if drawn:
            with suppress(Undelivered):
                await Courier(self._bot, session.place, exchange).post(drawn)

    async def _draw(self, table: Table[Any]) -> tuple[Drawn | None, Drawn]:
        session, game, draw = table.session, table.game, self._bot.easel.draw
        if session.status is Status.FINISHED:
            table.aftermath = await standings.aftermath(self._bot.database, session.id)
        keepsake = None
        with speaking(session.language):
            with suppress(Unreadable):
                if session.board.keepsake:
                    earlier = replace(table, state=decode(session.board.keepsake, game.state_type), is_keepsake=True)
                    keepsake = await draw(game.board(earlier).without_controls())
            return keepsake, (await draw(game.board(table)))._replace(mention=table.notified)

    async def _deliver(self, session: Session, keepsake: Drawn | None, board: Drawn, exchange: Exchange | None) -> None:
        courier, lookout = Courier(self._bot, session.place, exchange), self._bot.lookout
        old = session.board.message_id
        if keepsake and session.board.keepsake:
            await self._keep(courier, old, keepsake)
            await boards.mark_kept(self._bot.database, session.id, session.board.keepsake)
            old = None
        stays = old is not None and not session.board.must_repost and not lookout.is_buried(session)
        shown = old if old is not None and stays and await courier.edit(old, board) else await courier.post(board)
        lookout.watch(session, shown)
        await boards.mark_shown(self._bot.database, session.id, session.board.revision, shown)
        # A crash between sending a board and noting it leaves a second one, until someone taps it.
        stray = None
        if exchange:
            stray, exchange.tapped_board = exchange.tapped_board, None
        for message_id in {old, stray} - {shown}:
            if message_id is not None and message_id not in self._kept:
                await courier.delete(message_id)

    async def _keep(self, courier: Courier, old: int | None, keepsake: Drawn) -> None:
        if old is not None and await courier.edit(old, keepsake):
            self._kept.first_time(old)
            return
        await courier.post(keepsake)
        if old is not None:
            await courier.delete(old)

    async def _try_later(self, session: Session, error: Undelivered) -> None:
        log.warning("Session %s: could not show its board: %s", session.id, error)
        failures = session.board.failures
        pause = RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)]
        # The retry takes a new message, since an edit of the old one may still be on its way.
        await boards.mark_failed(self._bot.database, session.id, self._bot.now(), pause)
        if error.is_lasting or failures >= len(RETRY_SECONDS):
            await self._bot.lookout.park(session, tell=error.is_lasting)

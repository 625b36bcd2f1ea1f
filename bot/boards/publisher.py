"""Drawing the boards that are behind: one at a time for each session, and only its newest version."""

import asyncio
import zlib
from collections.abc import Mapping
from contextlib import nullcontext, suppress
from dataclasses import replace
from typing import Any

from bugbox.bot.boards.out_of_reach import OutOfReach
from bugbox.bot.boards.posting import Messages, Posting
from bugbox.bot.boards.routes import Route, Routes
from bugbox.bot.chat.failures import Undelivered, best_effort
from bugbox.bot.chat.layout import Drawn, Text
from bugbox.bot.chat.render_pool import RenderPool
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Screen
from bugbox.bot.faces import album_news
from bugbox.bot.faces.extras import Replays
from bugbox.bot.faces.face import Face
from bugbox.bot.faces.view import View
from bugbox.data import album, boards, sessions, standings
from bugbox.data.database import Database
from bugbox.data.records import Clock, Session, Status
from bugbox.language import speaking
from bugbox.sessions.backlog import MOST_IN_HAND, Backlog
from bugbox.sessions.codec import Unreadable
from bugbox.sessions.locks import Locks
from bugbox.sessions.service import Changed, ChangeKind, SessionService
from bugbox.sessions.tasks import Tasks
from bugbox.sessions.uptime import Uptime

IN_HAND = 8
"""Boards that are being read or drawn. With fewer, a busy bot's drawing would stand idle while the next is read."""


class Publisher:
    def __init__(
        self,
        database: Database,
        service: SessionService,
        tasks: Tasks,
        uptime: Uptime,
        *,
        faces: Mapping[str, Face[Any]],
        replays: Mapping[str, Replays[Any]],
        render_pool: RenderPool,
        routes: Routes,
        posting: Posting,
        out_of_reach: OutOfReach,
    ) -> None:
        self._database, self._service, self._tasks, self._uptime = database, service, tasks, uptime
        self._faces, self._replays, self._render_pool = faces, replays, render_pool
        self._routes, self._posting, self._out_of_reach = routes, posting, out_of_reach
        self._locks, self._backlog = Locks(), Backlog(self.show, tasks)
        self._waiting: dict[int, asyncio.Task[None]] = {}
        """A session has at most one refresh running, and one waiting."""
        self._held: dict[int, asyncio.Task[None]] = {}
        self._redraws: set[int] = set()
        # A session is read only shortly before it can be drawn, so that no outdated picture waits in a queue.
        self._drawing_room = asyncio.Semaphore(IN_HAND)
        # Boards that nobody has tapped for are drawn one at a time, which leaves a thread for people who are waiting.
        self._background_room = asyncio.Semaphore(1)
        service.subscribe(self._on_change, ChangeKind.PLAYED, ChangeKind.ENDED, ChangeKind.RESUMED)

    def refresh(self, session_id: int) -> asyncio.Task[None]:
        if session_id not in self._waiting:
            self._waiting[session_id] = self._tasks.start(self._refresh(session_id))
        return self._waiting[session_id]

    async def show(self, session_id: int, responder: Responder | None = None, *, redraw: bool = False) -> None:
        """Wait until the board is up to date, or has failed. With `redraw`, it is sent even if nothing is new."""
        if responder:
            self._routes.tokens.add(session_id, responder)
        if redraw:
            self._redraws.add(session_id)
        await asyncio.shield(self.refresh(session_id))

    async def redraw_under(self, guild_id: int, channel_id: int | None) -> None:
        """The live boards of a channel or a server, after a setting that they show has changed."""
        for session in await sessions.live_under(self._database, guild_id, channel_id):
            await boards.ask_redraw(self._database, session.id)
            self.refresh(session.id)

    def hold(self, session_id: int, above: asyncio.Task[None]) -> None:
        """Keep a new session's first board back until this task has posted what belongs above it."""
        self._held[session_id] = above

    async def tick(self) -> None:
        """Take up the boards that are still behind: after a failure, a restart or a reset clock."""
        behind = await boards.behind(self._database, self._uptime.shards, self._service.now(), 2 * MOST_IN_HAND)
        self._backlog.add([session_id for session_id in behind if not self.is_busy(session_id)])

    async def post_replay(self, session: Session) -> None:
        """The animation below a finished game's last board."""
        if session.status is not Status.FINISHED or not self._render_pool.can_animate:
            return
        snapshot, events = await self._service.read(session), await self._service.events_of(session)
        with speaking(session.language):
            view = self._faces[session.game].view(snapshot)
            screen = await asyncio.to_thread(self._replays[session.game].final, view, events)
            await self.post_below(session, screen)

    async def post_below(self, session: Session, screen: Screen | None) -> None:
        """A message that belongs after a last board. It is not tried again."""
        if screen:
            drawn = await self._render_pool.draw(screen)
            async with best_effort("post below a last board"):
                await self._routes.of(session).post(drawn)

    def is_busy(self, session_id: int) -> bool:
        return self._locks[session_id].locked()

    async def until_idle(self, session_id: int) -> None:
        async with self._locks[session_id]:
            return

    def _on_change(self, changed: Changed) -> None:
        if not (changed.update and changed.update.is_quiet):
            self.refresh(changed.session_id)

    async def _refresh(self, session_id: int) -> None:
        if above := self._held.pop(session_id, None):
            await asyncio.wait([above])
        is_tapped = session_id in self._routes.tokens
        async with self._locks[session_id], self._service.guarding(session_id):
            async with nullcontext() if is_tapped else self._background_room, self._drawing_room:
                del self._waiting[session_id]
                must_redraw = session_id in self._redraws
                self._redraws.discard(session_id)
                if (session := await self._posting.load(session_id)) is None:
                    return
                route, is_due = self._routes.of(session), session.board.is_behind or must_redraw
                messages = await self._draw(session, route) if route.should_send(is_due=is_due) else None
            try:
                if messages:
                    await self._posting.put_up(session, route, messages)
                elif not route.can_try_later:
                    await self._posting.delete_now(route, route.strays())
            except Undelivered as error:
                await self._out_of_reach.try_later(session, error)

    async def _draw(self, session: Session, route: Route) -> Messages:
        snapshot = await self._service.read(session)
        face = self._faces[session.game]
        view = face.view(snapshot)
        if session.status is Status.FINISHED:
            view.standing_changes = await standings.changes_from(self._database, session.id)
        users = list(view.notified.values())
        # The time is part of the drawing's number, since revisions come round again after a backup is restored.
        number = zlib.crc32(repr((session.board.revision, session.changed_at)).encode()) >> 2
        with speaking(session.language):
            archived = await self._draw_archived(session)
            board = (await self._render_pool.draw(await self._board(face, view)))._replace(drawing=number)
            is_watched = session.clock is not Clock.SLOW and not face.calls_from_afar(view)
            if not users or (is_watched and route.pings_by_board):
                return Messages(archived, board._replace(mentions=users), None)
            # A phone's notification of a board is blank, so someone who isn't watching gets a line of text.
            mentions = " ".join(f"<@{user_id}>" for user_id in users)
            return Messages(archived, board, Text(f"{mentions} {face.ping_reason(view)}", users))

    async def _board(self, face: Face[Any], view: View[Any]) -> Screen:
        if (number := face.result_round(view)) is None:
            return face.board(view)
        firsts = await album.firsts_in(self._database, view.session.id, number)
        return album_news.added_to(face.board(view), view, firsts)

    async def _draw_archived(self, session: Session) -> Drawn | None:
        face, rulebook = self._faces[session.game], self._service.rulebooks[session.game]
        with suppress(Unreadable):
            if session.board.archived:
                view = face.view(rulebook.read(replace(session, state=session.board.archived)))
                view.is_archived = True
                return await self._render_pool.draw((await self._board(face, view)).without_controls())
        return None

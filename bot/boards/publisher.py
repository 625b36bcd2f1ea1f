"""When boards are brought up to date: one sender for each session, and only the newest version."""

import asyncio
from collections.abc import Callable
from contextlib import nullcontext

from bugbox.bot.boards.by_answers import PostingByAnswers
from bugbox.bot.boards.drawing import Drawing, Messages
from bugbox.bot.boards.leftovers import Leftovers
from bugbox.bot.boards.out_of_reach import OutOfReach
from bugbox.bot.boards.posting import Posting
from bugbox.bot.boards.responders import Responders
from bugbox.bot.boards.shown import ShownRecord
from bugbox.bot.chat import permissions, render_pool
from bugbox.bot.chat.failures import Undelivered
from bugbox.bot.chat.responder import Responder
from bugbox.data.records import Session, Shards
from bugbox.language import speaking
from bugbox.sessions.changed import Changed, ChangeKind
from bugbox.sessions.locks import Locks
from bugbox.sessions.service import SessionService
from bugbox.sessions.tasks import Tasks


class Publisher:
    def __init__(
        self,
        service: SessionService,
        own_shards: Callable[[], Shards],
        tasks: Tasks,
        *,
        record: ShownRecord,
        drawing: Drawing,
        posting: Posting,
        by_answers: PostingByAnswers,
        responders: Responders,
        leftovers: Leftovers,
        out_of_reach: OutOfReach,
    ) -> None:
        self._service, self._own_shards, self._tasks = service, own_shards, tasks
        self._record, self._drawing, self._posting, self._by_answers = record, drawing, posting, by_answers
        self._responders, self._leftovers, self._out_of_reach = responders, leftovers, out_of_reach
        self._locks = Locks()
        self._waiting: dict[int, asyncio.Task[None]] = {}
        """A session has at most one refresh running, and one waiting."""
        self._follows: dict[int, int] = {}
        """New sessions, each with the one whose last board belongs above its first."""
        self._redraws: set[int] = set()
        # A session is read only when a thread is nearly free, so a queue holds no outdated pictures.
        self._drawing_room = asyncio.Semaphore(render_pool.THREADS + 1)
        # Boards that nobody has tapped for leave the other thread to those that somebody has.
        self._background_room = asyncio.Semaphore(1)

    def on_change(self, changed: Changed) -> None:
        if changed.follows is not None:
            self._follows[changed.session_id] = changed.follows
        if changed.kind in (ChangeKind.PLAYED, ChangeKind.ENDED, ChangeKind.RESUMED):
            self.refresh(changed.session_id, None if self.is_busy(changed.session_id) else changed.stored)

    def refresh(self, session_id: int, just_stored: Session | None = None) -> asyncio.Task[None]:
        if session_id not in self._waiting:
            self._waiting[session_id] = self._tasks.start(self._refresh(session_id, just_stored))
        return self._waiting[session_id]

    async def show(self, session_id: int, responder: Responder | None = None, *, redraw: bool = False) -> None:
        """Wait until the board is up to date, or has failed. With `redraw`, it is sent even if nothing is new."""
        if responder:
            self._responders.add(session_id, responder)
            if responder.tapped_id and responder.place.has_bot and responder.is_from_board_of(session_id):
                self._leftovers.sighted(session_id, responder.place.channel_id, responder.tapped_id)
        if redraw:
            self._redraws.add(session_id)
        await asyncio.shield(self.refresh(session_id))

    def is_busy(self, session_id: int) -> bool:
        return self._locks[session_id].locked()

    async def until_idle(self, session_id: int) -> None:
        async with self._locks[session_id]:
            return

    async def _refresh(self, session_id: int, just_stored: Session | None) -> None:
        if (earlier := self._follows.pop(session_id, None)) is not None:
            await self.show(earlier)
        is_tapped = session_id in self._responders
        if self.is_busy(session_id) or self._drawing_room.locked() or not is_tapped:
            # It may have to wait, and must then be read again.
            just_stored = None
        async with self._locks[session_id], self._service.guarding(session_id):
            async with nullcontext() if is_tapped else self._background_room, self._drawing_room:
                del self._waiting[session_id]
                must_redraw = session_id in self._redraws
                self._redraws.discard(session_id)
                if (session := await self._record.load(session_id, just_stored)) is None:
                    return
                messages = await self._drawing.draw(session) if self._is_in_need(session, must_redraw) else None
            await self._put_up(session, messages)

    def _is_in_need(self, session: Session, must_redraw: bool) -> bool:
        is_due = session.board.is_behind or must_redraw
        if not self._responders.has_bot(session):
            # By whichever process got the tap.
            return is_due and bool(self._responders.of(session))
        # Sending the board again proves that it is there, before a stray one is deleted.
        return self._own_shards().serves(session.place.guild_id) and bool(is_due or self._leftovers.strays(session))

    async def _put_up(self, session: Session, messages: Messages | None) -> None:
        has_bot = self._responders.has_bot(session)
        try:
            if messages:
                await (self._posting if has_bot else self._by_answers).put_up(session, messages)
            elif not has_bot:
                await self._by_answers.retire(session)
        except Undelivered as error:
            await (self._out_of_reach.try_later if has_bot else self._out_of_reach.wait_for_a_tap)(session, error)
            if error.was_blocked and (newest := next(iter(self._responders.of(session)), None)):
                with speaking(newest.language):
                    await newest.tell(permissions.blocked())

"""A person's tap or command in a game: down to the service, and then up as the board or a private reply."""

from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any, NamedTuple

import discord
from cachetools import LRUCache

from bugbox.bot.boards.publisher import Publisher
from bugbox.bot.boards.threads import GameThreads
from bugbox.bot.chat import permissions
from bugbox.bot.chat.origin import Origin
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Done, Question, Reply, Screen, Suggestion
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.words import Notice, small
from bugbox.bot.faces import notices
from bugbox.bot.faces.doors import with_play_button
from bugbox.bot.faces.face import Face, Step
from bugbox.bot.interactions.gate import Gate
from bugbox.bot.interactions.judge import Judge
from bugbox.bot.interactions.moving_out import MovingOut, ThreadNeeded
from bugbox.bot.interactions.overdue import Overdue
from bugbox.bot.interactions.session_meant import SessionMeant
from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.data.errors import StorageError
from bugbox.games.common import Refused
from bugbox.language import _
from bugbox.sessions.errors import Elsewhere, SessionError, StaleVersion
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import Search, SearchNeeded, Snapshot, Update
from bugbox.sessions.worker_pool import WorkerPool


class Handled(NamedTuple):
    has_changed: bool
    reply: Reply


class Moves:
    def __init__(
        self,
        database: Database,
        service: SessionService,
        faces: Mapping[str, Face[Any]],
        publisher: Publisher,
        workers: WorkerPool,
        *,
        judge: Judge,
        gate: Gate,
        threads: GameThreads,
    ) -> None:
        self._gate, self._threads = gate, threads
        self._database, self._service, self.faces, self._publisher = database, service, faces, publisher
        self._workers, self._judge, self.overdue = workers, judge, Overdue(database, service, publisher)
        self.meant = SessionMeant(service, faces)
        self._advised: LRUCache[int, None] = LRUCache(5000)
        """The sessions whose players have been told which permissions the bot lacks."""

    async def sessions_here(self, origin: Origin) -> list[Snapshot[Any]]:
        """The channel's game first, and then any contests that are open beside it. With none, a notice is raised."""
        if here := await sessions.all_live_in(self._database, origin.place.channel_id):
            return [await self._service.read(session) for session in here]
        await self._gate.admit(origin)
        raise with_play_button(notices.no_game())

    async def play_here(self, responder: Responder, steps: Mapping[str, Step], verb: str | None = None) -> None:
        """Play a command in this channel. `steps` holds what it does in each kind of session, by the kind's key."""
        here = await self.sessions_here(responder)
        if not (fitting := [one for one in here if one.session.game in steps]):
            title = self.faces[here[0].session.game].title()
            raise Notice(_("This channel is playing {game}. `/game show` brings its board back.").format(game=title))
        session = self.meant.for_step(fitting, await self._gate.actor_of(responder), steps, verb).session
        await self.play_in(responder, session.id, steps[session.game])

    def settled_first(self, responder: Responder, session_id: int) -> AbstractAsyncContextManager[None]:
        return nullcontext() if responder.place.has_bot else self.overdue.settled_first(responder, session_id)

    async def play_in(self, responder: Responder, session_id: int, step: Step) -> None:
        async with self.settled_first(responder, session_id):
            handled = await self.play(responder, session_id, step)
        await self.answer(responder, session_id, handled)

    async def on_tap(self, responder: Responder, tap: Tap, session_id: int) -> None:
        try:
            async with self.settled_first(responder, session_id):
                handled = await self.play(responder, session_id, tap)
        except (Notice, SessionError, StorageError) as error:
            if not isinstance(error, Elsewhere):
                await self.catch_up(responder, tap, session_id)
            if not self._judge.is_moot(responder, tap, error):
                raise
            await responder.acknowledge()
            return
        if handled.has_changed:
            self._judge.played(responder, tap)
        await self.answer(responder, session_id, handled)

    async def catch_up(self, responder: Responder, tap: Tap, session_id: int) -> None:
        """A tap that plays nothing still redraws a board that is behind, or a menu that shows the refused choice."""
        is_choice = bool(tap.values) and responder.interaction.type is discord.InteractionType.component
        redraw = is_choice and responder.is_from_public_message
        if redraw or not self._publisher.is_busy(session_id):
            await self._publisher.show(session_id, responder, redraw=redraw)

    async def play(self, origin: Origin, session_id: int, move: Tap | Step) -> Handled:
        """Put a tap, or a command's step, to the game. The rules' `Refused` is raised as the cause of a `Notice`."""
        actor = await self._gate.actor_of(origin)
        reminders = await self._judge.reminders_since(move) if isinstance(move, Tap) else 0
        found: dict[Search, object] = {}
        moving_out, rulebooks = MovingOut(self._threads, origin), self._service.rulebooks

        def step(update: Update[Any]) -> Handled:
            face, update.found = self.faces[update.session.game], found
            if isinstance(move, Tap):
                if move.topic != update.session.game:
                    raise UnknownTap
                version = update.session.version - reminders
                if self._judge.is_stale(move, version, update, lambda: face.board(face.view(update))):
                    raise StaleVersion
            try:
                reply = face.on_tap(update, move) if isinstance(move, Tap) else move(update)
            except Refused as refusal:
                sentence, ways_on = face.explain(refusal, face.view(update)), face.ways_on(refusal, face.view(update))
                raise (Suggestion(sentence, *ways_on) if ways_on else Notice(sentence)) from refusal
            except Question as question:
                # Name the game, since a question is a private message with no board beside it.
                raise Question(Screen([small(self.meant.describe(update.before)), *question.screen.blocks])) from None
            # A command shows in the chat below the board, so the board is posted again below the command.
            update.must_repost |= origin.is_command
            return Handled(update.has_changed, moving_out.after_step(rulebooks[update.session.game], update) or reply)

        while True:
            try:
                handled = await self._service.apply(session_id, actor, step, at=origin.place)
            except Question as question:
                return Handled(False, question.screen)
            except SearchNeeded as needed:
                found[needed.search] = await self._workers.run(needed.search.run)
            except ThreadNeeded as needed:
                await moving_out.open_thread(needed.challenge)
            else:
                await moving_out.finish()
                return handled

    async def answer(self, responder: Responder, session_id: int, handled: Handled) -> None:
        has_changed, reply = handled
        if reply is None or isinstance(reply, Done):
            await self.show(responder, session_id, reply)
        elif has_changed and isinstance(reply, Screen):
            await self._show_board(responder, session_id)
            await responder.show_privately(reply)
        else:
            await responder.reply(reply)
            if isinstance(reply, Screen) and (responder.tapped_id is None or responder.reaches(responder.tapped_id)):
                # Where only interactions can edit the board, the publisher needs each one that is still of use.
                await self._publisher.show(session_id, responder)

    async def show(self, responder: Responder, session_id: int, done: Done | None = None) -> None:
        """Answer with the board. If a private message was tapped, it is replaced by a word of what happened."""
        await self._show_board(responder, session_id)
        await responder.finish(done.sentence if done else _("Done. The board in the chat shows it."))

    async def _show_board(self, responder: Responder, session_id: int) -> None:
        await self._publisher.show(session_id, responder)
        if (lacking := responder.missing_permissions) and session_id not in self._advised:
            self._advised[session_id] = None
            await responder.tell(permissions.advice(lacking))

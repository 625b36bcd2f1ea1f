"""A person's step in a game, from the service to the answer."""

from collections.abc import Mapping
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any, NamedTuple

from cachetools import LRUCache

from bugbox.bot.boards.publisher import Publisher
from bugbox.bot.chat import permissions
from bugbox.bot.chat.origin import Origin
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Done, Question, Reply, Screen, Suggestion
from bugbox.bot.chat.words import Notice, small
from bugbox.bot.faces import notices
from bugbox.bot.faces.doors import with_play_button
from bugbox.bot.faces.face import Face, Step
from bugbox.bot.interactions.overdue import Overdue
from bugbox.bot.interactions.session_meant import SessionMeant
from bugbox.data import preferences, sessions
from bugbox.data.database import Database
from bugbox.games.common import Refused
from bugbox.language import _
from bugbox.sessions.service import SessionService
from bugbox.sessions.snapshot import Snapshot
from bugbox.sessions.update import Actor, Search, SearchNeeded, Update
from bugbox.sessions.worker_pool import WorkerPool


class Outcome(NamedTuple):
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
    ) -> None:
        self._database, self._service, self._faces, self._publisher = database, service, faces, publisher
        self._workers, self.overdue = workers, Overdue(database, service, publisher)
        self.meant = SessionMeant(service, faces)
        self._advised: LRUCache[int, None] = LRUCache(5000)

    async def actor_of(self, origin: Origin) -> Actor:
        chosen = await preferences.of(self._database, origin.user.user_id)
        return Actor(origin.user, origin.is_moderator, chosen, origin.manages_events)

    async def sessions_here(self, origin: Origin) -> list[Snapshot[Any]]:
        """At least one: the channel's game first, and then what stands beside it."""
        if here := await sessions.all_live_in(self._database, origin.place.channel_id):
            return [await self._service.read(session) for session in here]
        raise with_play_button(notices.no_game())

    async def play_here(self, responder: Responder, steps: Mapping[str, Step], verb: str | None = None) -> None:
        """A command's step in this channel, given one for each kind of session that it works in."""
        here = await self.sessions_here(responder)
        if not (fitting := [one for one in here if one.session.game in steps]):
            title = self._faces[here[0].session.game].title()
            raise Notice(_("This channel is playing {game}. `/game show` brings its board back.").format(game=title))
        session = self.meant.for_step(fitting, await self.actor_of(responder), steps, verb).session
        await self.play_in(responder, session.id, steps[session.game])

    def settled_first(self, responder: Responder, session_id: int) -> AbstractAsyncContextManager[None]:
        return nullcontext() if responder.place.has_bot else self.overdue.settled_first(responder, session_id)

    async def play_in(self, responder: Responder, session_id: int, step: Step) -> None:
        async with self.settled_first(responder, session_id):
            outcome = await self.play(responder, session_id, step)
        await self.answer(responder, session_id, outcome)

    async def play(self, origin: Origin, session_id: int, step: Step) -> Outcome:
        """A refusal by the rules is raised as a `Notice`, whose cause it is."""
        found: dict[Search, object] = {}

        def explained(update: Update[Any]) -> Outcome:
            face, update.found = self._faces[update.session.game], found
            try:
                reply = step(update)
            except Refused as refusal:
                sentence, ways_on = face.explain(refusal, face.view(update)), face.ways_on(refusal, face.view(update))
                raise (Suggestion(sentence, *ways_on) if ways_on else Notice(sentence)) from refusal
            except Question as question:
                # It may come from a command, or from a private message that has outlived its game.
                raise Question(Screen([small(self.meant.describe(update.before)), *question.screen.blocks])) from None
            # The command itself now stands below the board.
            update.must_repost |= origin.is_command
            return Outcome(update.has_changed, reply)

        actor = await self.actor_of(origin)
        while True:
            try:
                return await self._service.apply(session_id, actor, explained, at=origin.place)
            except Question as question:
                return Outcome(False, question.screen)
            except SearchNeeded as needed:
                found[needed.search] = await self._workers.run(needed.search.run)

    async def answer(self, responder: Responder, session_id: int, outcome: Outcome) -> None:
        has_changed, reply = outcome
        if reply is None or isinstance(reply, Done):
            await self.show(responder, session_id, reply)
        elif has_changed and isinstance(reply, Screen):
            await self._show_board(responder, session_id)
            await responder.show_privately(reply)
        else:
            await responder.reply(reply)
            if isinstance(reply, Screen) and not responder.place.has_bot:
                # It may be behind, and what the reply leads to needs a token that reaches it.
                await self._publisher.show(session_id, responder)

    async def show(self, responder: Responder, session_id: int, done: Done | None = None) -> None:
        """Answer with the board. A private message that was tapped says what happened."""
        await self._show_board(responder, session_id)
        await responder.finish(done.sentence if done else _("Done. The board in the chat shows it."))

    async def _show_board(self, responder: Responder, session_id: int) -> None:
        await self._publisher.show(session_id, responder)
        if (lacking := responder.missing_permissions) and session_id not in self._advised:
            self._advised[session_id] = None
            await responder.tell(permissions.advice(lacking))

"""Opening a session for a person, in their channel or in a thread of its own."""

from collections.abc import Container
from contextlib import suppress
from typing import Any

from bugbox.bot.boards.threads import GameThreads, may_open_thread
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Done
from bugbox.bot.chat.words import Notice, bold, lines
from bugbox.bot.faces import notices
from bugbox.bot.faces.doors import with_play_button
from bugbox.bot.interactions.challenge_limits import ChallengeLimits
from bugbox.bot.interactions.gate import Gate
from bugbox.bot.interactions.moves import Moves
from bugbox.data import preferences, sessions, settings
from bugbox.data.database import Database
from bugbox.data.records import Clock, Place
from bugbox.language import _, speaking
from bugbox.sessions.contests import check_may_host
from bugbox.sessions.errors import Damaged, PlaceTaken
from bugbox.sessions.locks import Locks
from bugbox.sessions.service import ChangeKind, SessionService
from bugbox.sessions.update import Opening, Update

MOST_OPEN = 10
"""Games and lobbies that one person has opened in one server, and that are still live."""


class Opener:
    def __init__(
        self,
        database: Database,
        service: SessionService,
        moves: Moves,
        threads: GameThreads,
        *,
        gate: Gate,
        contests: Container[str],
    ) -> None:
        """`contests` are the keys of the sessions that not everyone may open."""
        self._gate, self._contests = gate, contests
        self._database, self._service, self._moves, self._threads = database, service, moves, threads
        self._challenges, self._one_at_a_time = ChallengeLimits(service.now), Locks()
        service.subscribe(self._challenges.on_seating, ChangeKind.SEATED)

    async def open(
        self,
        responder: Responder,
        game: str,
        opening: Opening,
        clock: Clock | None,
        *,
        in_thread: bool | None = None,
        done: Done | None = None,
    ) -> None:
        """If `in_thread` is None, a slow game gets a thread and a live game does not."""
        await self._gate.admit(responder)
        actor = await self._gate.actor_of(responder)
        if game in self._contests:
            check_may_host(actor)
        await self._check_invited(responder, opening)
        await self._moves.overdue.make_way(responder)
        if responder.is_muted:
            if running := await sessions.live_in(self._database, responder.place.channel_id):
                raise PlaceTaken(running)
            raise Notice(_("Only you would see that board here. Ask someone else to start the game."))
        if responder.place.has_company and not responder.may_speak:
            raise Notice(_("You can't send messages here, so I can't post a game for you. Try another channel."))
        clock, place = clock or await self.usual_clock(responder.place), responder.place
        wants_thread = clock is Clock.SLOW if in_thread is None else in_thread

        def step(update: Update[Any]) -> None:
            opening.step(update)
            self._challenges.quieten(update)

        async with self._one_at_a_time[responder.user.user_id]:
            await self._check_room(responder)
            if wants_thread and may_open_thread(responder):
                chosen = await settings.in_force(self._database, place)
                with speaking(chosen.get("language", responder.language)):
                    place = await self._threads.open(responder, game)
            session_id = await self._service.open(
                game, opening._replace(step=step), place, actor, language=responder.language, clock=clock
            )
        if place == responder.place:
            await self._moves.show(responder, session_id, done or Done(_("Your game is in the chat.")))
            return
        sentence = _("Your game has a thread of its own: {thread}")
        if in_thread is None:
            sentence = _("A slow game gets its own thread, so this channel stays free: {thread}")
        await responder.tell(sentence.format(thread=f"<#{place.channel_id}>"))

    async def usual_clock(self, place: Place) -> Clock:
        return Clock((await settings.in_force(self._database, place)).get("clock", Clock.LIVE))

    async def _check_room(self, responder: Responder) -> None:
        """A game whose channel is lost doesn't count, since nobody could end it there."""
        user_id, scope_id, opened = responder.user.user_id, responder.place.scope_id, []
        for session in await sessions.live_with(self._database, user_id):
            if session.place.scope_id == scope_id and session.parent_id is None and not session.is_suspended:
                with suppress(Damaged):
                    one, rulebook = await self._service.read(session), self._service.rulebooks[session.game]
                    is_in_it = one.seat_of(user_id) == 0 and rulebook.is_playing(one.state, 0)
                    opened += [session] * (is_in_it or rulebook.is_planned_by(one, user_id))
        if len(opened) >= MOST_OPEN:
            sentence = _("You have opened {most} games here, which is the limit. Finish or end one of them first:")
            links = ("- " + notices.linked(self._moves.faces[one.game].title(), one) for one in opened[:MOST_OPEN])
            raise Notice(lines(sentence.format(most=MOST_OPEN), *links))

    async def _check_invited(self, responder: Responder, opening: Opening) -> None:
        if (invited := opening.invited) is None:
            return
        if (await self._gate.rules_for(responder, invited.user_id)).barred_until is not None:
            raise with_play_button(_("{name} can't be challenged here just now.").format(name=bold(invited.name)))
        if not (await preferences.of(self._database, invited.user_id)).takes_challenges:
            sentence = _("{name} doesn't take challenges. They can still accept one that is open to anyone.")
            raise with_play_button(sentence.format(name=bold(invited.name)))

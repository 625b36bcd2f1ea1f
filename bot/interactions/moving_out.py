"""Giving an open challenge a thread as it becomes a game, if it would be in the way in its channel."""

from typing import Any

from bugbox.bot.boards.threads import GameThreads, may_open_thread
from bugbox.bot.chat.origin import Origin
from bugbox.bot.chat.screen import Done
from bugbox.bot.faces import notices
from bugbox.data import sessions
from bugbox.data.records import Clock, Place, Session, Status
from bugbox.sessions.rulebook import Rulebook
from bugbox.sessions.update import Update


class ThreadNeeded(Exception):
    """The step is taken again once one has been opened, which must not be done under the session's lock."""

    def __init__(self, challenge: Session) -> None:
        self.challenge = challenge


class MovingOut:
    """For one tap or command. The move is stored with its step, so no crash can come between them."""

    def __init__(self, threads: GameThreads, origin: Origin) -> None:
        self._threads, self._origin = threads, origin
        self._thread: Place | None = None
        self._moved: Session | None = None

    def after_step(self, rulebook: Rulebook[Any], update: Update[Any]) -> Done | None:
        """Says where it went, if it moves."""
        self._moved = None
        if self._thread == self._origin.place or not self._is_in_the_way(rulebook, update):
            return None
        if self._thread is None:
            raise ThreadNeeded(update.session)
        self._moved, update.moved_to = update.session, self._thread
        return Done(notices.in_a_thread(self._thread))

    async def open_thread(self, challenge: Session) -> None:
        self._thread = await self._threads.for_a_challenge(self._origin, challenge)

    async def finish(self) -> None:
        """Once the step has been stored."""
        if self._moved and self._thread:
            await self._threads.moved_in(self._moved, self._thread)

    def _is_in_the_way(self, rulebook: Rulebook[Any], update: Update[Any]) -> bool:
        is_taken_up = rulebook.stands_aside(update.before) and not rulebook.stands_aside(update)
        if not (is_taken_up and rulebook.status(update.state) is Status.LIVE and may_open_thread(self._origin)):
            return False
        session = update.session
        running = update.look_up(sessions.live_in, session.place.channel_id)
        return session.clock is Clock.SLOW or (running is not None and running.id != session.id)

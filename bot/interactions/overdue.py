"""Where there is no bot, a tap or command settles a passed deadline, since only then can the outcome be shown."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Any

from bugbox.bot.boards.publisher import Publisher
from bugbox.bot.chat.origin import shared_place_of
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.words import Notice
from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.data.records import Session
from bugbox.games.common import Refused
from bugbox.language import _
from bugbox.sessions.errors import Over, StaleVersion
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import Update


class Overdue:
    """A tap settles one deadline, such as a reminder. The clock for the next starts once that has been shown."""

    def __init__(self, database: Database, service: SessionService, publisher: Publisher) -> None:
        self._database, self._service, self._publisher = database, service, publisher

    @asynccontextmanager
    async def settled_first(self, responder: Responder, session_id: int) -> AsyncIterator[None]:
        """Around a person's step. If it is refused because a deadline has just been settled, they are told that."""
        has_lapsed = await self.settle(responder, session_id)
        try:
            yield
        except (Notice, Over, StaleVersion) as error:
            if has_lapsed and (not isinstance(error, Notice) or isinstance(error.__cause__, Refused)):
                raise Notice(_("The time had run out. The board now shows what happened.")) from None
            raise

    async def settle(self, responder: Responder, session_id: int) -> bool:
        """True if a deadline had passed. The board has then been shown."""
        if responder.place.has_bot or (session := await sessions.load(self._database, session_id)) is None:
            return False
        if responder.place.is_private and session.place.channel_id == responder.interaction.channel_id:
            # This person's answers are private, but the game is one that someone else has opened for all to see.
            responder.place = shared_place_of(responder.interaction)
        if session.place.channel_id != responder.place.channel_id:
            return False
        if session.board.is_behind and not self._publisher.is_busy(session_id):
            # The board that tells of this deadline was never shown, so nobody can be late for it.
            await self._service.restart_clock(session_id)
            return False
        # A reminder that a muted person set off would notify nobody.
        if responder.is_muted or not await self._lapse(session, responder):
            return False
        await self._publisher.show(session_id, responder)
        return True

    async def make_way(self, responder: Responder) -> None:
        """Before a new game, settle the running one's deadline, unless the new game is about to replace it."""
        place = responder.place
        if place.has_bot or (running := await sessions.live_in(self._database, place.channel_id)) is None:
            return
        snapshot = await self._service.read(running)
        is_in_play = self._service.rulebooks[running.game].awaited(snapshot.state)
        if not (is_in_play and self._service.gives_way(snapshot, responder.user.user_id)):
            await self.settle(responder, running.id)

    async def _lapse(self, session: Session, responder: Responder) -> bool:
        """Someone who is late, and comes back before anyone has asked, simply plays on."""

        def lapse(update: Update[Any]) -> bool:
            rulebook = self._service.rulebooks[update.session.game]
            is_as_seen = (update.session.version, update.session.deadline) == (session.version, session.deadline)
            if (
                not is_as_seen
                or responder.user.user_id in rulebook.awaited_users(update)
                or rulebook.computer_turn(update.state)
            ):
                return False
            update.act_for(None, rulebook.lapse)
            return True

        if session.deadline is None or session.deadline > self._service.now():
            return False
        if session.is_suspended or session.board.is_behind:
            return False
        with suppress(Over):
            return await self._service.apply(session.id, None, lapse, at=responder.place)
        return False

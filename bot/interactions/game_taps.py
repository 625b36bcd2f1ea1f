"""Taps on a game's controls. Nobody is punished for tapping before the new board has arrived."""

from collections.abc import Mapping
from typing import Any

import discord

from bugbox.bot.boards.publisher import Publisher
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Reply
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.words import Notice
from bugbox.bot.faces.face import Face
from bugbox.bot.interactions.earlier_boards import EarlierBoards
from bugbox.bot.interactions.moves import Moves, Outcome
from bugbox.bot.interactions.repeats import Repeats
from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.data.errors import StorageError
from bugbox.games.common import Refused
from bugbox.sessions.errors import Elsewhere, Over, SessionError, StaleVersion
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import Update

JUST_ENDED_SECONDS = 5


class GameTaps:
    def __init__(
        self,
        database: Database,
        service: SessionService,
        faces: Mapping[str, Face[Any]],
        *,
        moves: Moves,
        publisher: Publisher,
        repeats: Repeats,
    ) -> None:
        self._database, self._service, self._faces = database, service, faces
        self._moves, self._publisher, self._repeats = moves, publisher, repeats
        self._earlier = EarlierBoards(service.rulebooks, faces)
        service.subscribe(self._earlier.on_change)

    def owns(self, tap: Tap) -> bool:
        return tap.topic in self._faces

    def adds_up(self, tap: Tap) -> bool:
        return self.owns(tap) and tap.verb in self._faces[tap.topic].early_taps.adding_up

    async def on_tap(self, responder: Responder, tap: Tap, session_id: int) -> None:
        try:
            async with self._moves.settled_first(responder, session_id):
                outcome = await self._play(responder, tap, session_id)
        except (Notice, SessionError, StorageError) as error:
            if not isinstance(error, Elsewhere):
                await self.catch_up(responder, tap, session_id)
            if not self._goes_without_saying(responder, tap, error):
                raise
            await responder.acknowledge()
            return
        if outcome.has_changed and not self.adds_up(tap):
            self._repeats.played(responder, tap)
        await self._moves.answer(responder, session_id, outcome)

    async def catch_up(self, responder: Responder, tap: Tap, session_id: int) -> None:
        """A tap that plays nothing still redraws a board that is behind, or a menu that shows the refused choice."""
        is_choice = bool(tap.values) and responder.interaction.type is discord.InteractionType.component
        redraw = is_choice and responder.is_from_public_message
        if redraw or not self._publisher.is_busy(session_id):
            await self._publisher.show(session_id, responder, redraw=redraw)

    async def _play(self, responder: Responder, tap: Tap, session_id: int) -> Outcome:
        newest = tap.version

        def step(update: Update[Any]) -> Reply:
            nonlocal newest
            if tap.topic != update.session.game:
                raise UnknownTap
            if newest not in (None, update.session.version) and not self._earlier.still_offers(update, tap):
                newest = update.session.version
                raise StaleVersion
            return self._faces[tap.topic].on_tap(update, tap)

        try:
            return await self._moves.play(responder, session_id, step)
        except StaleVersion:
            # A reminder changes no control. It may never have been shown, hours or a restart ago.
            if tap.version is None or newest is None or newest <= tap.version:
                raise
            if not await sessions.is_only_the_clock_since(self._database, session_id, tap.version, newest):
                raise
        return await self._moves.play(responder, session_id, step)

    def _goes_without_saying(self, responder: Responder, tap: Tap, error: Exception) -> bool:
        is_moot = self._faces[tap.topic].early_taps.is_moot
        if isinstance(error, Over) and error.session:
            has_just_ended = abs(self._service.now() - error.session.changed_at) < JUST_ENDED_SECONDS
            return has_just_ended and is_moot(tap, None)
        if isinstance(refusal := error.__cause__, Refused):
            return is_moot(tap, refusal) or self._repeats.was_just_played(responder, tap)
        return False

"""Choosing how one's own creature looks, in this game and every later one."""

from contextlib import suppress

from bugbox.bot.chat import limits
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.faces.doors import LOOKS
from bugbox.bot.features.feature import Feature
from bugbox.bot.features.game_option import game_called
from bugbox.bot.interactions.answering import Answering
from bugbox.data import preferences, sessions
from bugbox.data.database import Database
from bugbox.games.common import Refused
from bugbox.sessions.errors import SessionError
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import Actor


class ChoosingLooks(Feature):
    topic = LOOKS.topic

    def __init__(self, answering: Answering, database: Database, service: SessionService) -> None:
        self._answering, self._database, self._service = answering, database, service

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        game, user_id = game_called(tap.argument), responder.user.user_id
        if (looks := game.looks) is None:
            raise UnknownTap
        self._answering.spend(responder, limits.PICTURES)
        chosen = await preferences.of(self._database, user_id)
        if tap.verb != LOOKS.verb:
            species, colour = looks.choose(user_id, chosen, tap)
            await preferences.set_look(self._database, user_id, species, colour)
            chosen = chosen._replace(species=species, colour=colour)
            session = await sessions.live_in(self._database, responder.place.channel_id)
            if session and session.game == game.key:
                # Refused if they aren't in it.
                with suppress(Refused, SessionError):
                    await self._service.apply(session.id, Actor(responder.user, preferences=chosen), looks.wear)
        await responder.show_privately(looks.screen(user_id, chosen))

"""What can still come of an open challenge that nobody accepted in time."""

from msgspec.structs import replace

from bugbox.bot.bugball import challenge, words
from bugbox.bot.chat import limits
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Screen
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.words import lines
from bugbox.bot.faces.doors import with_play_button
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Feature
from bugbox.bot.interactions.here import here_for
from bugbox.bot.interactions.opener import Opener
from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.data.records import Clock
from bugbox.games.bugball.match import CHALLENGER
from bugbox.language import _, speaking
from bugbox.sessions.bugball import seating
from bugbox.sessions.bugball.rulebook import RULEBOOK
from bugbox.sessions.service import SessionService


class RunOut(Feature):
    topic = challenge.COMPUTER_INSTEAD.topic

    def __init__(self, answering: Answering, database: Database, service: SessionService, opener: Opener) -> None:
        self._answering, self._database, self._service, self._opener = answering, database, service, opener

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        self._answering.spend(responder, limits.PICTURES)
        session = await sessions.load(self._database, tap.session_id or 0)
        if not (session and session.game == RULEBOOK.key and session.place.channel_id == responder.place.channel_id):
            raise UnknownTap
        old = await self._service.read(session)
        if not old.state.has_run_out:
            raise UnknownTap
        again = seating.opening(replace(old.state, closing=None, is_asked_for_teams=False), None, at_once=False)
        if tap.verb == challenge.COMPUTER_INSTEAD.verb:
            in_thread = not (await here_for(self._database, self._service, responder)).is_free
            opening = seating.with_computer(again, at_once=True)
            await self._opener.open(responder, session.game, opening, Clock.LIVE, in_thread=in_thread)
        elif tap.verb != challenge.LEAVE_OPEN.verb:
            raise UnknownTap
        elif old.seat_of(responder.user.user_id) == CHALLENGER:
            await self._opener.open(responder, session.game, again, Clock.SLOW, in_thread=False)
            with speaking(session.language):
                text = lines(f"### {_('Bugball')}", _("The challenge was left open, below."))
            await responder.replace(Screen([text]))
        else:
            sentence = _("Only {name} can leave that challenge open. Would you like a game of your own?")
            raise with_play_button(sentence.format(name=words.view_of(old).bold(CHALLENGER)))

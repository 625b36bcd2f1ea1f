"""The buttons that ask to be told of a weekly contest or of any game that wants players, and those that stop it."""

from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Button, Screen, Suggestion, menu_button, row
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in
from bugbox.bot.chat.words import Notice, lines, small
from bugbox.bot.faces.doors import FOLLOW, OWN_SETTINGS, stop_telling_button
from bugbox.bot.interactions.feature import Feature
from bugbox.bot.interactions.gate import Gate
from bugbox.bot.registry import GAMES
from bugbox.data import followers, preferences
from bugbox.data.database import Database
from bugbox.data.followers import ANY_GAME
from bugbox.language import _
from bugbox.sessions.service import SessionService


class Following(Feature):
    topic = FOLLOW.topic
    works_anywhere = True

    def __init__(self, database: Database, service: SessionService, gate: Gate) -> None:
        self._database, self._service, self._gate = database, service, gate

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        if not responder.place.is_server:
            raise UnknownTap
        if tap.verb == FOLLOW.verb:
            text, button = await self._follow(responder, tap.session_id)
        elif tap.verb == "off":
            origin_id, button = number_in(range(2**63), tap.argument), None
            await followers.stop(
                self._database, responder.place.guild_id, origin_id, responder.user.user_id, self._service.now()
            )
            text = _("I won't tell you of its next lobbies. Tell me, on any of them, starts that again.")
            if origin_id == ANY_GAME:
                text = _("I won't tell you when someone here wants a game. Find a game, under `/play`, has the switch.")
        else:
            raise UnknownTap
        await responder.show_privately(
            Screen([text, row(button), row(menu_button() if responder.is_from_private_message else None)])
        )

    async def _follow(self, responder: Responder, session_id: int | None) -> tuple[str, Button]:
        await self._gate.admit(responder)
        if not (await preferences.of(self._database, responder.user.user_id)).wants_pings:
            sentence = _("You have asked me never to ping you. Change that first, and then tap again.")
            raise Suggestion(sentence, Button(_("My settings"), OWN_SETTINGS, emoji="⚙️"))
        if session_id is None:
            origin_id, text = ANY_GAME, _("🔔 I'll ping you when someone here wants a game, at most once a day.")
        else:
            origin_id = await self._weekly(responder, session_id)
            text = lines(
                _("🔔 I'll ping you when each next lobby opens. To play in this one, tap Join too."),
                small(_("If you let three in a row go by, I stop.")),
            )
        await followers.follow(self._database, responder.place.guild_id, origin_id, responder.user.user_id)
        return text, stop_telling_button(origin_id)

    async def _weekly(self, responder: Responder, session_id: int) -> int:
        """The id that this lobby's followers are kept under."""
        lobby = await self._service.live(session_id)
        session = lobby.session
        if session.game in GAMES or session.place.channel_id != responder.place.channel_id:
            raise UnknownTap
        if not (lobby.state.plan and lobby.state.plan.is_weekly):
            raise Notice(_("It won't repeat."))
        return session.chain_id

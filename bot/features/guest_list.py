"""A private list of a game's guests, with who brought each. Pictures have no room for both names in full."""

from bugbox.bot.chat.pages import page_asked, page_of
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import MORE_VERB, Screen, back_button, menu_button, row
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.words import bold, escaped, lines, small
from bugbox.bot.faces.doors import GUEST_LIST
from bugbox.bot.faces.names import name_of
from bugbox.bot.interactions.feature import Feature
from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.data.records import Player, Status
from bugbox.language import _

_ON_A_PAGE = 5


class GuestList(Feature):
    topic = GUEST_LIST.topic

    def __init__(self, database: Database) -> None:
        self._database = database

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        session = await sessions.load(self._database, tap.session_id or 0)
        if session is None or session.place.channel_id != responder.place.channel_id:
            raise UnknownTap
        guests = sorted((one for one in session.players.values() if one.guest_name), key=lambda one: one.username)
        page = page_of(guests, page_asked(tap), _ON_A_PAGE)
        back = back_button(Tap(session.game, MORE_VERB, session_id=session.id))
        turning = page.buttons(GUEST_LIST._replace(session_id=session.id))
        text = lines(page.heading(_("Guests")), *map(_line, page.items))
        await responder.show_privately(
            Screen([text, row(*turning, back if session.status is Status.LIVE else menu_button())])
        )


def _line(guest: Player) -> str:
    guardian = name_of(guest._replace(guest_name=None))
    brought = _("brought by {name} ({username})").format(name=bold(guardian.display), username=escaped(guest.username))
    return lines(bold(name_of(guest).display), small(brought))

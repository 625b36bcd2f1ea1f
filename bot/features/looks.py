"""Choosing how one's own creature looks, or a guest's, in this game and every later one."""

from contextlib import suppress

from bugbox.bot.chat import limits
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Menu, Option, Screen, row
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.words import isolated
from bugbox.bot.faces.doors import LOOKS, way_back
from bugbox.bot.faces.extras import Looks
from bugbox.bot.features.game_option import game_called
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Feature
from bugbox.data import family, preferences, sessions
from bugbox.data.database import Database
from bugbox.data.records import Guest, Look, Preferences
from bugbox.games.common import Refused
from bugbox.language import _
from bugbox.sessions.errors import Damaged, SessionError
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import Actor

_WHOSE, _OWN = "whose", "own"


class ChoosingLooks(Feature):
    topic = LOOKS.topic

    def __init__(self, answering: Answering, database: Database, service: SessionService) -> None:
        self._answering, self._database, self._service = answering, database, service

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        """The tap's argument is `<game key>.<owner>`, where the owner is "own" or a guest's id."""
        head, _dot, whose = tap.argument.partition(".")
        if (looks := game_called(head.partition("-")[0]).looks) is None:
            raise UnknownTap
        self._answering.spend(responder, limits.PICTURES)
        user_id, whose = responder.user.user_id, tap.value if tap.verb == _WHOSE else whose
        chosen = await preferences.of(self._database, user_id)
        guest = next((one for one in chosen.guests if str(one.id) == whose), None)
        look = (guest.look if guest else chosen.look) or await self._last_worn(responder, looks, guest)
        # If the guest has been forgotten since, a tap on their screen must not change the person's own look.
        if tap.verb not in (LOOKS.verb, _WHOSE) and (guest or whose == _OWN):
            await self._change(responder, looks, guest, look := looks.choose(look, tap))
        own_tap = LOOKS._replace(argument=f"{head}.{guest.id if guest else _OWN}")
        blocks = [*looks.screen(look, own_tap).blocks, _whose(chosen, guest, own_tap), row(way_back(tap))]
        await responder.show_privately(Screen(blocks))

    async def _last_worn(self, responder: Responder, looks: Looks, guest: Guest | None) -> Look:
        """The look last worn in this channel, so that changing only the colour keeps the species on the board."""
        place, wearer = responder.place, (responder.user.user_id, guest and guest.name)
        live = await sessions.all_live_in(self._database, place.channel_id)
        for session in (*live, *await sessions.finished_in(self._database, place, 1)):
            for seat, player in session.players.items():
                if session.game in looks.worn and (player.user_id, player.guest_name) == wearer:
                    with suppress(Damaged):
                        return looks.worn[session.game]((await self._service.read(session)).state, seat)
        return looks.usual(guest.id if guest else responder.user.user_id)

    async def _change(self, responder: Responder, looks: Looks, guest: Guest | None, look: Look) -> None:
        user_id = responder.user.user_id
        await (
            family.set_look(self._database, guest.id, look)
            if guest
            else preferences.set_look(self._database, user_id, look)
        )
        actor = Actor(responder.user, preferences=await preferences.of(self._database, user_id))
        for session in await sessions.all_live_in(self._database, responder.place.channel_id):
            if session.game in looks.wear:
                with suppress(Refused, SessionError):
                    await self._service.apply(session.id, actor, looks.wear[session.game])


def _whose(chosen: Preferences, shown: Guest | None, tap: Tap) -> Menu | None:
    options = [
        Option(_("For me"), _OWN, is_chosen=shown is None),
        *(
            Option(_("For {name}").format(name=isolated(guest.name)), str(guest.id), is_chosen=guest == shown)
            for guest in chosen.guests
        ),
    ]
    return Menu(_("For me"), tap._replace(verb=_WHOSE), options) if chosen.guests else None

"""Draw mine: the taps on one's own sheet. They go past the shared board, which they must never hold up."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from bugbox.bot.beetle import sheet, words
from bugbox.bot.beetle.drive import controls as drive_controls
from bugbox.bot.beetle.drive import words as drive_words
from bugbox.bot.boards.publisher import Publisher
from bugbox.bot.chat import limits
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Button, Screen, Suggestion, row
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in, one_of
from bugbox.bot.chat.words import Notice, lines
from bugbox.bot.faces.doors import SHEET, play_button, way_back
from bugbox.bot.faces.view import View
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Feature
from bugbox.data import family, preferences, sessions
from bugbox.data.database import Database
from bugbox.data.records import Guest, Look, Session, Status, folded
from bugbox.games import contest
from bugbox.games.beetle.actions import NotAllowed, Reason
from bugbox.games.beetle.design import COLOURS, SPECIES, STYLES
from bugbox.games.beetle.drawing import PickStyle
from bugbox.games.beetle.parts import Part
from bugbox.language import _
from bugbox.render.beetle.own import COLOUR, Choosing
from bugbox.sessions.beetle import drawing
from bugbox.sessions.beetle.drive.rulebook import RULEBOOK as DRIVE
from bugbox.sessions.beetle.rulebook import RULEBOOK as TABLE
from bugbox.sessions.errors import Over
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import Actor, Update

_VIEWS: dict[str, Any] = {TABLE.key: words.view_of, DRIVE.key: drive_words.view_of}


def _ways_in(view: View[Any]) -> Sequence[Button | None]:
    """For an onlooker: what any other tap of theirs would be offered."""
    if view.session.status is not Status.LIVE:
        return [play_button()]
    if view.session.game == DRIVE.key:
        return drive_controls.ways_on(contest.NotAllowed(contest.Reason.NOT_A_PLAYER), view)
    return words.ways_on(NotAllowed(Reason.NOT_A_PLAYER), view)


class DrawMine(Feature):
    topic = SHEET.topic

    def __init__(self, answering: Answering, database: Database, service: SessionService, publisher: Publisher) -> None:
        self._answering, self._database, self._service, self._publisher = answering, database, service, publisher

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        """The argument is `<seat>.<round>.<choice>`, or nothing on a board."""
        self._answering.spend(responder, limits.SHEETS)
        if tap.session_id is None:
            await self._on_old_control(responder, tap)
            return
        session, choosing = await self._session(responder, tap.session_id), None
        if tap.verb != SHEET.verb:
            with suppress(Over):
                choosing = await self._change(responder, session, tap)
            session = await self._session(responder, session.id)
        await self._show(responder, session, tap.argument.partition(".")[0], choosing)

    async def _session(self, responder: Responder, session_id: int) -> Session:
        session = await sessions.load(self._database, session_id)
        here = (responder.place.channel_id, responder.interaction.channel_id)
        if session is None or session.game not in _VIEWS or session.place.channel_id not in here:
            raise UnknownTap
        return session

    async def _show(self, responder: Responder, session: Session, seat: str, choosing: Choosing | None = None) -> None:
        view = _VIEWS[session.game](await self._service.read(session))
        try:
            own = sheet.screen(view, view.seat_of(responder.user.user_id), seat, choosing)
        except Notice as notice:
            raise Suggestion(str(notice), *_ways_in(view)) from None
        await responder.show_privately(own)
        if not session.place.has_bot and responder.is_from_board_of(session.id):
            # Where only interactions can edit the board, the publisher needs this one to show a colour in the lobby.
            await self._publisher.show(session.id, responder)

    async def _change(self, responder: Responder, session: Session, tap: Tap) -> Choosing | None:
        seat, round_number, first, second, *_rest = *tap.argument.split("."), "", "", ""
        choosing: Choosing | None = None
        if tap.verb == sheet.STYLE:
            choosing = one_of(Part, first)
            pick = PickStyle(choosing, number_in(range(STYLES[choosing]), second))
        elif tap.verb == sheet.PAINT:
            choosing, colour = COLOUR, number_in(range(COLOURS), first)
        elif tap.verb != sheet.SURPRISE:
            raise UnknownTap

        def step(update: Update[Any]) -> bool:
            own, state = sheet.sheet_asked(update.state, update.seat, seat), update.state
            # A colour is no secret, and holds from round to round.
            is_in_time = round_number == str(state.round_number) or tap.verb == sheet.PAINT
            if not (state.allows_drawing and is_in_time and seat == str(own.seat)):
                return False
            if tap.verb == sheet.STYLE:
                drawing.pick(update, own, pick)
            elif tap.verb == sheet.PAINT:
                drawing.paint(update, own, colour)
            else:
                drawing.surprise(update, own)
            return update.has_changed

        if not await self._service.apply(session.id, Actor(responder.user), step):
            return None
        if tap.verb != sheet.STYLE:
            choice = {"colour": colour} if tap.verb == sheet.PAINT else {"species": None}
            await self._remember(responder, session.players[int(seat)].guest_name, choice)
        return choosing

    async def _remember(self, responder: Responder, guest_name: str | None, choice: dict[str, Any]) -> None:
        """For every later game. A guest who has been forgotten meanwhile changes nothing."""
        chosen = await preferences.of(self._database, responder.user.user_id)
        guest = next((one for one in chosen.guests if folded(one.name) == folded(guest_name or "")), None)
        if guest or guest_name is None:
            await self._store(responder, guest, (guest or chosen).look._replace(**choice))

    async def _store(self, responder: Responder, guest: Guest | None, look: Look) -> None:
        if guest:
            await family.set_look(self._database, guest.id, look)
        else:
            await preferences.set_look(self._database, responder.user.user_id, look)

    async def _on_old_control(self, responder: Responder, tap: Tap) -> None:
        """My beetle, and its menus, are still in chats. The argument ends in `.own`, or a dot and a guest's id."""
        if tap.verb not in ("open", "whose", "species", "colour"):
            raise UnknownTap
        user_id, whose, saved = responder.user.user_id, tap.argument.partition(".")[2], ""
        if tap.verb in ("species", "colour"):
            chosen = await preferences.of(self._database, user_id)
            guest = next((one for one in chosen.guests if str(one.id) == whose), None)
            number = number_in(range(SPECIES if tap.verb == "species" else COLOURS), tap.value)
            if guest or whose == "own":
                await self._store(responder, guest, (guest or chosen).look._replace(**{tap.verb: number}))
                saved = _("That is saved, from your next game on.")
        else:
            for session in await sessions.all_live_in(self._database, responder.place.channel_id):
                if session.game in _VIEWS:
                    snapshot = await self._service.read(session)
                    if snapshot.state.is_playing(snapshot.seat_of(user_id)):
                        await self._show(responder, session, "")
                        return
        advice = _("You now draw your beetle as you play. Tap **Draw mine** on the board of a game that you are in.")
        await responder.show_privately(Screen([lines(saved, advice), row(way_back(tap))]))

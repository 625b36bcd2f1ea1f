"""A person's remembered guests: their tally, and forgetting one. Only that person sees it."""

from bugbox.bot.boards.publisher import Publisher
from bugbox.bot.chat import limits
from bugbox.bot.chat.pages import page_asked, page_of
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Menu, Option, Screen, confirmation, row
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.words import bold, isolated, lines, small
from bugbox.bot.faces.doors import way_back
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Feature
from bugbox.bot.registry import KINDS
from bugbox.data import boards, family, preferences
from bugbox.data.database import Database
from bugbox.data.family import FamilyTally
from bugbox.data.records import Guest
from bugbox.language import _
from bugbox.sessions.retention import Retention

OPEN = Tap("family", "open")
_GUESTS_ON_A_PAGE = 2


class Family(Feature):
    topic = OPEN.topic
    works_anywhere = True

    def __init__(self, answering: Answering, database: Database, retention: Retention, publisher: Publisher) -> None:
        self._answering, self._database, self._retention, self._publisher = answering, database, retention, publisher

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        if tap.verb not in (OPEN.verb, "forget") or not responder.is_from_private_message:
            raise UnknownTap
        user_id = responder.user.user_id
        guests = (await preferences.of(self._database, user_id)).guests
        guest_id, dash, mark = tap.argument.partition(".")[0].partition("-")
        panel = OPEN._replace(argument=dash + mark)
        if guest := next((one for one in guests if str(one.id) == (tap.values or [guest_id])[0]), None):
            if not tap.sure:
                question = _("Forget {name}? Their tally goes, and your games will show them as a former player.")
                answer = tap._replace(argument=f"{guest.id}{panel.argument}", values=())
                await responder.replace(
                    confirmation(question.format(name=bold(guest.name)), _("Forget"), answer, panel)
                )
                return
            self._answering.spend(responder, limits.REPLAYS)
            for session_id in await self._retention.forget_guest(user_id, guest.id):
                await boards.ask_redraw(self._database, session_id)
                self._publisher.refresh(session_id)
        nobody = Screen([_("You have no guests that I remember."), row(way_back(panel))])
        await responder.replace(await tally_of(self._database, user_id, panel, page_asked(tap)) or nobody)


async def tally_of(database: Database, user_id: int, panel: Tap = OPEN, number: int = 0) -> Screen | None:
    """The screen of a person's games with their guests, or None if they have no guests."""
    if not (guests := (await preferences.of(database, user_id)).guests):
        return None
    tallies = await family.tallies(database, user_id)
    page = page_of(guests, number, _GUESTS_ON_A_PAGE)
    options = [Option(isolated(guest.name), str(guest.id)) for guest in guests]
    return Screen(
        [
            lines(
                page.heading("👤 " + _("Games with your guests")),
                *(_lines_of(guest, tallies) for guest in page.items),
                small(_("From everywhere that you play. Only you can see it.")),
            ),
            Menu(_("Forget a guest"), panel._replace(verb="forget"), options),
            row(*page.buttons(panel), way_back(panel)),
        ]
    )


def _lines_of(guest: Guest, tallies: list[FamilyTally]) -> str:
    sentence = _("- {game}, {played} played: {guest_wins} to them, {own_wins} to you")
    games = [
        sentence.format(**one._asdict() | {"game": KINDS[one.game].face.title()})
        for one in tallies
        if one.guest_id == guest.id and one.game in KINDS
    ]
    return lines(bold(guest.name), *games or [_("- No game finished yet")])

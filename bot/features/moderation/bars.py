"""Barring someone from playing in a server, and lifting that."""

import math
from contextlib import suppress
from datetime import timedelta
from typing import Any

from bugbox.bot.chat.origin import chosen_moderates, chosen_person
from bugbox.bot.chat.pages import page_asked, page_of
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import DANGER, Button, Buttons, Menu, Option, PeopleMenu, Screen, back_button, row
from bugbox.bot.chat.taps import Tap, UnknownTap, snowflake
from bugbox.bot.chat.words import Notice, bold, clipped, dotted, isolated, lines, small, timestamp
from bugbox.bot.faces.names import NAME_LENGTH, name_of
from bugbox.bot.features.moderators import BARS, PANEL, may_bar
from bugbox.bot.interactions.feature import Feature
from bugbox.bot.interactions.gate import Gate
from bugbox.data import server_rules, sessions
from bugbox.data.database import Database
from bugbox.data.server_rules import Bar
from bugbox.games.common import Refused
from bugbox.language import _
from bugbox.sessions.errors import Over
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import STRANGER, Update

_SECONDS = {
    "day": timedelta(days=1).total_seconds(),
    "week": timedelta(weeks=1).total_seconds(),
    "month": timedelta(days=30).total_seconds(),
    "good": math.inf,
}
_ON_A_PAGE = 5


class Bars(Feature):
    topic = BARS.topic
    works_anywhere = True

    def __init__(self, database: Database, service: SessionService, gate: Gate) -> None:
        self._database, self._service, self._gate = database, service, gate

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        if not responder.is_from_private_message:
            raise UnknownTap
        if not may_bar(responder):
            raise Notice(_("That needs the Manage Messages or Manage Server permission. Ask someone who has it."))
        match tap.verb:
            case BARS.verb:
                screen = await self._panel(responder, number=page_asked(tap))
            case "who":
                screen = await self._how_long(responder, tap.value)
            case "lift":
                await server_rules.lift(self._database, responder.place.guild_id, snowflake(tap.value))
                screen = await self._panel(responder, _("The bar is lifted."))
            case length if length in _SECONDS:
                await self._bar(responder, snowflake(tap.argument), self._service.now() + _SECONDS[length])
                screen = await self._panel(responder, _("They are barred. I have not told them."))
            case _:
                raise UnknownTap
        await responder.replace(screen)

    async def _how_long(self, responder: Responder, user_id: str) -> Screen:
        person = chosen_person(responder.interaction, user_id)
        if person is None or chosen_moderates(responder.interaction, user_id):
            return await self._panel(responder, "⚠️ " + _("Moderators and bots can't be barred."))
        labels = {"day": _("For a day"), "week": _("For a week"), "month": _("For 30 days"), "good": _("For good")}
        stakes = _(
            "They are taken out of games at once, with their guests, but can finish Bugball that has begun. "
            "In a drive or a cup that you are playing too, that can cost you the title and the points for your place."
        )
        weekly = _("A weekly one that they host stops repeating.")
        return Screen(
            [
                lines(
                    _("Bar {name} from playing here?").format(name=bold(name_of(person).display)),
                    small(f"{stakes} {weekly}"),
                ),
                Buttons([Button(label, Tap(self.topic, key, user_id), DANGER) for key, label in labels.items()], 2),
                row(back_button(BARS)),
            ]
        )

    async def _bar(self, responder: Responder, user_id: int, until: float) -> None:
        def expel(update: Update[Any]) -> None:
            rulebook, seat = self._service.rulebooks[update.session.game], update.seat_of(user_id)
            if seat != STRANGER:
                rulebook.expel(update, seat)

        await server_rules.bar(self._database, responder.place.guild_id, user_id, until)
        moderator = (await self._gate.actor_of(responder))._replace(barred_until=None)
        for session in await sessions.live_with(self._database, user_id):
            if session.place.guild_id == responder.place.guild_id:
                with suppress(Over, Refused):
                    await self._service.apply(session.id, moderator, expel)

    async def _panel(self, responder: Responder, done: str = "", number: int = 0) -> Screen:
        bars = await server_rules.bars_in(self._database, responder.place.guild_id, self._service.now())
        page = page_of([*enumerate(bars, start=1)], number, _ON_A_PAGE)
        note = _("Someone who is barred can't join or start anything in this server.")
        options = [Option(f"{place} · {_name(bar)}", str(bar.user_id)) for place, bar in page.items]
        return Screen(
            [
                lines(page.heading(_("Bars")), small(note), done),
                lines(*(small(dotted(str(place), f"<@{bar.user_id}>", _length(bar))) for place, bar in page.items)),
                PeopleMenu(_("Bar someone"), BARS._replace(verb="who")),
                Menu(_("Lift a bar"), BARS._replace(verb="lift"), options) if options else None,
                row(*page.buttons(BARS), back_button(PANEL)),
            ]
        )


def _name(bar: Bar) -> str:
    return isolated(clipped(bar.name, NAME_LENGTH)) if bar.name else str(bar.user_id)


def _length(bar: Bar) -> str:
    return _("for good") if bar.until == math.inf else _("ends {when}").format(when=timestamp(bar.until))

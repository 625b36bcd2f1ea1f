"""The panel on which a server chooses the time zone that rules its days, weeks and months."""

import asyncio
from collections.abc import Callable, Sequence
from datetime import datetime
from zoneinfo import ZoneInfo

from babel.dates import format_datetime

from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import MENU_LENGTH, PRIMARY, Button, Form, Menu, Option, Screen, TextField, back_button, row
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.words import Notice, bold, lines, small
from bugbox.bot.features import zone_search
from bugbox.bot.features.season_words import zone_name
from bugbox.bot.features.settings import SERVER_PANEL, TIME_ZONE
from bugbox.bot.interactions.feature import Feature
from bugbox.data import posts, settings
from bugbox.data.database import Database
from bugbox.data.records import WHOLE_SERVER
from bugbox.language import _, spoken

_ASK, _FIND, _CHOOSE, _CLEAR = (TIME_ZONE._replace(verb=verb) for verb in ("ask", "find", "choose", "clear"))
_LONGEST_NAME = 60


class TimeZone(Feature):
    topic = TIME_ZONE.topic
    works_anywhere = True

    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        if not (responder.is_from_private_message and responder.place.is_server):
            raise UnknownTap
        if not responder.interaction.permissions.manage_guild:
            raise Notice(_("Server defaults need the Manage Server permission. Ask someone who has it."))
        guild_id = responder.place.guild_id
        match tap.verb:
            case TIME_ZONE.verb:
                reply: Screen | Form = await self._panel(guild_id)
            case _ASK.verb:
                field = TextField(_("A city or a country"), _LONGEST_NAME, hint=_("Such as Oslo, New York or Finland."))
                reply = Form(_("Time zone"), _FIND, [field])
            case _FIND.verb:
                reply = await self._find(guild_id, tap.value)
            case _CHOOSE.verb if tap.value in await asyncio.to_thread(zone_search.known):
                reply = await self._choose(guild_id, tap.value)
            case _CLEAR.verb:
                reply = await self._choose(guild_id, zone_search.UTC)
            case _:
                raise UnknownTap
        await responder.reply(reply)

    async def _find(self, guild_id: int, typed: str) -> Screen:
        zones, is_certain = await asyncio.to_thread(zone_search.search, typed)
        if is_certain:
            return await self._choose(guild_id, zones[0])
        if not zones:
            sentence = _("I know no time zone for {name}. Try your country, or the largest city that keeps your time.")
        elif len(zones) > MENU_LENGTH:
            sentence = _("{name} fits more time zones than I can list. Choose one, or try a large city near you.")
        else:
            sentence = _("Which time zone do you mean by {name}?")
        return await self._panel(guild_id, sentence.format(name=bold(typed.strip() or "…")), zones)

    async def _choose(self, guild_id: int, zone: str) -> Screen:
        await settings.choose(self._database, guild_id, WHOLE_SERVER, "zone", None if zone == zone_search.UTC else zone)
        await posts.look_again(self._database, guild_id, self._now())
        return await self._panel(guild_id)

    async def _panel(self, guild_id: int, trouble: str = "", matches: Sequence[str] = ()) -> Screen:
        zone = (await settings.zone_of(self._database, guild_id)).key
        in_force = _("This server goes by {zone}, where it is now {time}.")
        note = _("Its days, weeks and months begin at midnight there. Changing the zone loses no result.")
        kept = _("A drive or cup that has a time already keeps its old zone, until you change the time in its lobby.")
        options = [Option(zone_name(one), one, self._time_in(one)) for one in matches[:MENU_LENGTH]]
        return Screen(
            [
                lines(
                    "### " + _("Time zone"),
                    in_force.format(zone=f"**{zone_name(zone)}**", time=self._time_in(zone)),
                    small(note),
                    small(kept),
                ),
                trouble,
                Menu(_("Choose a time zone"), _CHOOSE, options) if options else None,
                row(
                    Button(_("Try again…") if trouble else _("Change…"), _ASK, PRIMARY),
                    Button(_("Use UTC"), _CLEAR) if zone != zone_search.UTC else None,
                ),
                row(back_button(SERVER_PANEL)),
            ]
        )

    def _time_in(self, zone: str) -> str:
        return format_datetime(datetime.fromtimestamp(self._now(), ZoneInfo(zone)), "cccc HH:mm", locale=spoken())

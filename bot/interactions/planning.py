"""Setting a time for a drive or a cup: who may, and what was meant."""

from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from babel.dates import format_skeleton

from bugbox.bot.chat.origin import Origin
from bugbox.bot.chat.times import read_time
from bugbox.bot.chat.words import Notice, clipped, dotted
from bugbox.data import settings
from bugbox.data.database import Database
from bugbox.games.contest import Plan
from bugbox.language import _, spoken

_EXAMPLES = ("30m", "1h", "18:00", "19:00", "20:00")


def check_may_plan(origin: Origin) -> None:
    if not (origin.place.is_server and origin.place.has_bot):
        raise Notice(_("I can keep a set time only in a server that has added me. Here, start when everyone has come."))
    if not origin.manages_events:
        raise Notice(_("Setting a time needs the Manage Events permission. Ask someone who has it, or start now."))


class Planning:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now

    async def plan(self, origin: Origin, when: str | None, *, is_weekly: bool) -> Plan | None:
        if when is None and not is_weekly:
            return None
        check_may_plan(origin)
        if when is None:
            raise Notice(_("To repeat every week, also say when the first one starts, as in `fri 19:30`."))
        zone = await settings.zone_of(self._database, origin.place.guild_id)
        return Plan(read_time(when, self._now(), zone), zone.key, is_weekly)

    async def readings(self, guild_id: int, typed: str) -> dict[str, str]:
        """How what is typed would be read, or some examples."""
        zone, found = await settings.zone_of(self._database, guild_id), {}
        for text in [typed.strip()] if typed.strip() else _EXAMPLES:
            with suppress(Notice):
                at = datetime.fromtimestamp(read_time(text, self._now(), zone), zone)
                day = format_skeleton("MMMEd", at, tzinfo=zone, locale=spoken())
                found[text] = dotted(clipped(text, 30), f"{day} {at:%H:%M} ({zone.key})")
        return found

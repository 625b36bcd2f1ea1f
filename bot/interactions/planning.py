"""Setting a time for a drive or a cup: who may, and what was meant."""

from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime

from babel.dates import format_skeleton

from bugbox.bot.chat.origin import Origin
from bugbox.bot.chat.screen import Button, Buttons, Screen, Suggestion
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in
from bugbox.bot.chat.times import read_time
from bugbox.bot.chat.words import Notice, clipped, dotted, escaped, lines, small
from bugbox.bot.faces.contests import PLAN
from bugbox.data import settings
from bugbox.data.database import Database
from bugbox.games.contest import Plan
from bugbox.language import _, spoken
from bugbox.sessions.contests import plan_at

SET_AT = PLAN._replace(verb="at")
"""A reading of a time, for a lobby that is open."""
OPEN_AT = PLAN._replace(verb="open")
"""A reading of a command's `when`."""
_EXAMPLES = ("30m", "1h", "18:00", "19:00", "20:00")


def check_may_plan(origin: Origin) -> None:
    if not origin.place.can_schedule:
        raise Notice(_("I can keep a set time only in a server that has added me. Here, start when everyone has come."))
    if not origin.may_plan:
        raise Notice(
            _(
                "Setting a time needs the Create Events or Manage Events permission. "
                "Ask someone who has it, or start now."
            )
        )


class Planning:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now

    async def plan(self, origin: Origin, when: str, ask_with: Tap, *, is_weekly: bool = False) -> Plan:
        """If `when` has several readings, each gets a button: `ask_with`, with the plan put before its argument."""
        check_may_plan(origin)
        zone = await settings.zone_of(self._database, origin.place.guild_id)
        moments = read_time(when, self._now(), zone)
        plans = [plan_at(moment, is_weekly=is_weekly) for moment in moments]
        if len(plans) == 1:
            return plans[0]
        buttons = [
            Button(label, ask_with._replace(argument=f"{plan.at:.0f}.{plan.delay}.{is_weekly:d}.{ask_with.argument}"))
            for label, plan in zip(_labels(moments), plans, strict=True)
        ]
        question = Suggestion(_("Which time do you mean by “{typed}”?").format(typed=escaped(when)))
        note = small(_("This server's time zone is {zone}.").format(zone=escaped(zone.key)))
        question.screen = Screen([lines(str(question), note), Buttons(buttons, per_row=1)])
        raise question

    async def chosen(self, origin: Origin, tap: Tap) -> tuple[Plan, str]:
        """The plan of a reading's button, and the rest of its argument."""
        check_may_plan(origin)
        try:
            at, delay, is_weekly, rest = tap.argument.split(".", 3)
        except ValueError:
            raise UnknownTap from None
        zone = await settings.zone_of(self._database, origin.place.guild_id)
        plan = Plan(number_in(range(10**10), at), zone.key, is_weekly == "1", delay=number_in(range(10**5), delay))
        if plan.at <= self._now():
            raise Notice(_("That time has passed by now. Type another."))
        return plan, rest

    async def readings(self, guild_id: int, typed: str) -> dict[str, str]:
        """Each way to read what is typed, or some examples."""
        zone, found = await settings.zone_of(self._database, guild_id), {}
        for text in [typed.strip()] if typed.strip() else _EXAMPLES:
            with suppress(Notice):
                moments = read_time(text, self._now(), zone)
                for moment, label in zip(moments, _labels(moments), strict=True):
                    value = text if len(moments) == 1 else moment.isoformat(" ", "minutes")
                    found[value] = dotted(clipped(text, 30), f"{label} ({zone.key})")
        return found


def clock_label(at: datetime) -> str:
    return f"{format_skeleton('MMMEd', at.date(), locale=spoken())} {at:%H:%M}"


def _labels(moments: Sequence[datetime]) -> list[str]:
    """What the clocks will show. In the hour that they repeat, the zone's abbreviation tells two apart."""
    shown = [datetime.fromtimestamp(moment.timestamp(), moment.tzinfo) for moment in moments]
    labels = [*map(clock_label, shown)]
    counts = Counter(labels)
    return [f"{label} {at:%Z}" if counts[label] > 1 else label for label, at in zip(labels, shown, strict=True)]

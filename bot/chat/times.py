"""Reading a typed time, such as `19:30`, `fri 7pm` or `in 2h`, in any of our languages."""

import re
from calendar import monthrange
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo

from babel.dates import get_day_names

from bugbox.bot.chat.words import Notice, clipped, escaped
from bugbox.language import LANGUAGES, _

LONGEST_TIME = 60
FURTHEST_AHEAD = timedelta(days=366)

_STAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")
_WAIT = re.compile(r"(?:in |om |\+)?((?:\d{1,4} ?[^\W\d]+ ?)+?)(?: ?päästä)?")
_MOMENT = re.compile(
    r"(?:(?P<day>.+?)(?:[ ,]+|(?<=\d)t))??(?:(?:at|kl|klo)\.? )?"
    r"(?P<hour>\d\d?)(?:[:.](?P<minute>\d\d))? ?(?P<half>[ap]m)?"
)
_DAY_FIRST = re.compile(r"(\d\d?)\.(\d\d?)\.?(\d{4})?")
_COMING = re.compile(r"^(next|this|on|neste|på|ensi) ")
_UNITS = {
    timedelta(minutes=1): "m min mins minute minutes minutt minutter minuutti minuutin minuuttia",
    timedelta(hours=1): "h hr hrs hour hours t time timer tunti tunnin tuntia",
    timedelta(days=1): "d day days dag dager pv päivä päivän päivää",
}
_THIS_EVENING = ("tonight", "i kveld", "tänä iltana")
_DAYS_AHEAD = {0: ("today", "i dag", "tänään", *_THIS_EVENING), 1: ("tomorrow", "i morgen", "huomenna")}


def read_time(typed: str, now: float, zone: ZoneInfo) -> float:
    """The next such moment, or a `Notice` that says what is wrong with it."""
    text, quoted = " ".join(typed.casefold().split()), escaped(clipped(typed, LONGEST_TIME))
    try:
        at = _stamp(text) or _after_a_wait(text, now) or _moment(text, datetime.fromtimestamp(now, zone))
    except (ValueError, OverflowError):
        sentence = _(
            "I can't read “{typed}” as a time. Try `19:30`, `fri 19:30`, `2027-01-31 19:30` or `2h`. "
            "This server's time zone is {zone}."
        )
        raise Notice(sentence.format(typed=quoted, zone=escaped(zone.key))) from None
    if at <= now:
        sentence = _("“{typed}” has passed already. This server's time zone is {zone}.")
        raise Notice(sentence.format(typed=quoted, zone=escaped(zone.key)))
    if at - now > FURTHEST_AHEAD.total_seconds():
        raise Notice(_("“{typed}” is more than a year away. Choose an earlier time.").format(typed=quoted))
    return at


def _stamp(text: str) -> float | None:
    """As Discord writes one."""
    return float(found[1]) if (found := _STAMP.fullmatch(text)) else None


def _after_a_wait(text: str, now: float) -> float | None:
    units = {word: unit for unit, words in _UNITS.items() for word in words.split()}
    amounts = re.findall(r"(\d+) ?([^\W\d]+)", found[1]) if (found := _WAIT.fullmatch(text)) else []
    if not amounts or any(word not in units for _count, word in amounts):
        return None
    return now + sum(int(count) * units[word].total_seconds() for count, word in amounts)


def _moment(text: str, now: datetime) -> float:
    if not (found := _MOMENT.fullmatch(text)):
        raise ValueError(text)
    hour = int(found["hour"])
    if found["half"]:
        if not 1 <= hour <= 12:
            raise ValueError(text)
        hour = hour % 12 + 12 * (found["half"] == "pm")
    elif found["day"] in _THIS_EVENING and hour < 12:
        hour += 12
    clock = time(hour, int(found["minute"] or 0), tzinfo=now.tzinfo)
    moments = [datetime.combine(day, clock).timestamp() for day in _days_meant(found["day"] or "", now.date())]
    return next((at for at in moments if at > now.timestamp()), moments[0])


def _days_meant(text: str, today: date) -> list[date]:
    """The earliest first."""
    week = [today + timedelta(days=ahead) for ahead in range(8)]
    if not text:
        return week
    if named := [week[ahead] for ahead, words in _DAYS_AHEAD.items() if text in words]:
        return named
    if (weekday := _weekdays().get(_COMING.sub("", text).rstrip("."))) is not None:
        return [day for day in week if day.weekday() == weekday]
    if found := _DAY_FIRST.fullmatch(text):
        years = [int(found[3])] if found[3] else [today.year, today.year + 1]
        day, month = int(found[1]), int(found[2])
        possible = [year for year in years if day <= monthrange(year, month)[1]]
        return [date(year, month, day) for year in possible or years]
    return [date.fromisoformat(text)]


@cache
def _weekdays() -> dict[str, int]:
    return {
        name.casefold().rstrip("."): number
        for language in LANGUAGES
        for width in ("wide", "abbreviated")
        for context in ("format", "stand-alone")
        for number, name in get_day_names(width, context, language).items()
    }

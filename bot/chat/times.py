"""Reading a typed time, such as `19:30`, `fri 7pm` or `in 2h`, in any of our languages."""

import re
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bugbox.bot.chat.days import SMALL_HOURS, WrongWeekday, days_meant
from bugbox.bot.chat.time_words import plain_words
from bugbox.bot.chat.words import Notice, clipped, escaped
from bugbox.language import _

LONGEST_TIME = 60
FURTHEST_AHEAD = timedelta(days=366)

_EVENING = 6
"""From this hour on, `at night` can only mean p.m."""
_STAMP = re.compile(r"<t:(\d{1,11})(?::\w)?>")
_WITH_OFFSET = re.compile(r"\d{4}-\d\d-\d\d[ T][\d:.]+(?:Z|[+-][\d:]+)")
_AMOUNT = r"(\d{1,4}(?:[.,]\d\d?)?) ([mhdw])"
_UNITS = {"m": timedelta(minutes=1), "h": timedelta(hours=1), "d": timedelta(days=1), "w": timedelta(weeks=1)}
_PART_OF_DAY = re.compile(r"\b(morning|afternoon|night)\b")
_CLOCK = r"(?:half-(?P<half>past|to) )?(?P<hour>\d\d?)(?:[:.]?(?P<minute>[0-5]\d)(?::00)?)?(?: (?P<suffix>[ap]m))?"
# The full stop of a sentence may follow, but `15.03.` is a date.
_DAY_AND_CLOCK = (rf"(?:(?P<day>.+?) )??{_CLOCK}(?:(?<!\.\d\d)\.)?", rf"{_CLOCK} (?P<day>.+)")


def read_time(typed: str, now: float, zone: ZoneInfo) -> list[datetime]:
    """Each coming moment that it can mean, the earliest first, or a `Notice` that says what is wrong with it.

    A time that the clocks skip keeps the hour that was typed.
    """
    here, text = datetime.fromtimestamp(now, zone), plain_words(typed)
    names = {"typed": escaped(clipped(typed, LONGEST_TIME)), "zone": escaped(zone.key)}
    try:
        moments = _exact(typed.strip(), zone) or _after_a_wait(text, here) or _by_the_clock(text, here)
        if text and not moments and days_meant(_without_part_of_day(text), here):
            raise Notice(_("“{typed}” needs a time of day too, such as `19:30`.").format(**names))
        by_stamp = {moment.timestamp(): moment for moment in moments}
    except WrongWeekday:
        raise Notice(_("The date in “{typed}” is on another day of the week.").format(**names)) from None
    except (ValueError, OverflowError):
        by_stamp = {}
    if coming := [by_stamp[at] for at in sorted(by_stamp) if 0 < at - now <= FURTHEST_AHEAD.total_seconds()]:
        return coming
    if not by_stamp:
        sentence = _(
            "I can't read “{typed}” as a time. Try `19:30`, `fri 19:30`, `2027-01-31 19:30` or `2h`. "
            "This server's time zone is {zone}."
        )
    elif max(by_stamp) <= now:
        sentence = _("“{typed}” has passed already. This server's time zone is {zone}.")
    else:
        sentence = _("“{typed}” is more than a year away. Choose an earlier time.")
    raise Notice(sentence.format(**names))


def _exact(typed: str, zone: ZoneInfo) -> list[datetime]:
    """Discord's timestamp, or an ISO time with its offset."""
    if found := _STAMP.fullmatch(typed):
        return [datetime.fromtimestamp(int(found[1]), zone)]
    if not _WITH_OFFSET.fullmatch(typed):
        return []
    given = datetime.fromisoformat(typed)
    local = given.replace(tzinfo=zone)
    return [local if local.utcoffset() == given.utcoffset() else given.astimezone(zone)]


def _after_a_wait(text: str, now: datetime) -> list[datetime]:
    # `1h30` leaves out the unit, and `tunnin päästä` the number.
    text = re.sub(r"(?<=h )\d\d?(?=$| in$)", r"\g<0> m", re.sub(r"^(?=[mhdw] in$)", "1 ", text))
    if not re.fullmatch(rf"(?:in |\+ ?)?(?:{_AMOUNT} ?)+(?:in)?", text):
        return []
    waits = [(float(count.replace(",", ".")) * _UNITS[unit], unit) for count, unit in re.findall(_AMOUNT, text)]
    # Days keep the time of day through a change of the clocks. Hours are as long as they say.
    days = sum((wait for wait, unit in waits if unit in "dw"), timedelta())
    hours = sum((wait for wait, unit in waits if unit in "mh"), timedelta())
    return [((now + days if days else now).astimezone(UTC) + hours).astimezone(now.tzinfo)]


def _by_the_clock(text: str, now: datetime) -> list[datetime]:
    part, text = "".join(_PART_OF_DAY.findall(text)[:1]), _without_part_of_day(text)
    if text.endswith((f" {now.year}", f" {now.year + 1}")) and days_meant(text, now):
        # The end of `28 march 2030` is a year, and not 20:30.
        return []
    for pattern in _DAY_AND_CLOCK:
        if (found := re.fullmatch(pattern, text)) and (hours := _hours_meant(found, part, now)):
            minutes = {"past": 30, "to": -30}.get(found["half"], 0) + int(found["minute"] or 0)
            if readings := days_meant(found["day"] or "", now):
                clocks = [timedelta(hours=hour, minutes=minutes) for hour in hours]
                return [moment for days in readings for clock in clocks for moment in _first_to_come(days, clock, now)]
    return []


def _without_part_of_day(text: str) -> str:
    return " ".join(_PART_OF_DAY.sub("", text).split())


def _hours_meant(clock: re.Match[str], part: str, now: datetime) -> list[int]:
    """Counted from the day's beginning, so the night after it goes on from 24."""
    hour, suffix, day = int(clock["hour"]), clock["suffix"], clock["day"] or ""
    if hour > 24 or (suffix and not (1 <= hour <= 12 or (suffix == "pm" and 12 < hour < 24 and clock["minute"]))):
        return []
    if suffix:
        hour = hour % 12 + 12 * (suffix == "pm")
    is_settled = suffix or hour > 12 or clock["hour"].startswith("0")
    if part == "night":
        if hour < SMALL_HOURS or hour == 12:
            return [hour % 12 + 24]
        if hour < _EVENING:
            return [hour + 24] if is_settled else [hour + 12, hour + 24]
        return [hour] if is_settled else [hour + 12]
    # Whoever writes `15.3. 10:00` goes by the 24-hour clock.
    if is_settled or (not part and hour >= 10 and re.search(r"\d[.-]\d", day)):
        return [hour]
    if part == "morning":
        return [0, 12] if hour == 12 else [hour]
    if part == "afternoon":
        return [hour % 12 + 12]
    return [hour] if hour == 12 and (day or now.hour < 12) else [hour, hour + 12]


def _first_to_come(days: list[date], clock: timedelta, now: datetime) -> list[datetime]:
    """Or else the last, which has passed. There are two in the hour that the clocks repeat."""
    moments = []
    for day in days:
        first = datetime.combine(day, time(), now.tzinfo) + clock
        second = first.replace(fold=1)
        moments = [first, second] if second.timestamp() > first.timestamp() else [first]
        if moments[-1].timestamp() > now.timestamp():
            break
    return moments

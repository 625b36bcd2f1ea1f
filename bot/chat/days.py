"""Which dates the day of a typed time can mean. The text is in the plain words of `time_words`."""

import re
from contextlib import suppress
from datetime import date, datetime, timedelta

from bugbox.bot.chat.time_words import MONTHS, WEEKDAYS

SMALL_HOURS = 4
"""Until this hour, people count the night as part of the day before."""
_JUST_PASSED = timedelta(days=30)
"""A date without a year that is no older than this was not meant for next year."""

_WEEKDAY = re.compile(rf"(?:(this|next|next w) )?({'|'.join(WEEKDAYS)})(?: (.+))?")
_DAY, _MONTH, _YEAR = r"(?P<day>\d\d?)", r"(?P<month>\d\d?)", r"(?P<year>\d{4}|\d\d)"
_NAMED_MONTH, _YEAR_APART = rf"(?P<month>{'|'.join(MONTHS)})", r"(?: (?P<year>20\d\d))?"
_DATES = (
    rf"(?P<year>\d{{4}})[-/]{_MONTH}[-/]{_DAY}",
    rf"{_DAY}\.{_MONTH}\.{_YEAR}",
    rf"{_DAY}\.{_MONTH}\.?{_YEAR_APART}",
    rf"{_DAY}/{_MONTH}(?:/{_YEAR})?",
    rf"{_MONTH}/{_DAY}(?:/{_YEAR})?",
    rf"{_DAY}(?:\.| th)? {_NAMED_MONTH}{_YEAR_APART}",
    rf"{_NAMED_MONTH} {_DAY}(?:\.| th)?{_YEAR_APART}",
    rf"{_DAY}(?:\.| th)",
)


class WrongWeekday(Exception):
    """The date is not on the weekday that was typed with it."""


def days_meant(text: str, now: datetime) -> list[list[date]]:
    """For each reading, its dates in order: the first on which the time is still to come is meant.

    Some begin with yesterday, whose night may not be over.
    """

    def ahead(*counts: int) -> list[date]:
        return [now.date() + timedelta(days=count) for count in counts]

    if not text:
        return [ahead(-1, 0, 1)]
    if text in ("today", "this"):
        return [ahead(-1, 0)]
    if text in ("tomorrow", "overmorrow"):
        count = 1 if text == "tomorrow" else 2
        return [ahead(count - 1), ahead(count)] if now.hour < SMALL_HOURS else [ahead(count)]
    if found := re.fullmatch(r"(?:in )?(?:(\d{1,3}) )?([dw])(?: in)?", text):
        return [ahead(int(found[1] or 1) * (7 if found[2] == "w" else 1))] if found[1] or "in" in text else []
    if not (found := _WEEKDAY.fullmatch(text)):
        return [[day] for day in _dates(text, now.date())]

    which, weekday, rest = found[1], WEEKDAYS.index(found[2]), found[3]
    in_next_week, coming = 7 + weekday - now.weekday(), (weekday - now.weekday() - 1) % 7 + 1
    if "next w" in (which, rest):
        return [ahead(in_next_week)]
    if rest:
        dates = _dates(rest, now.date())
        if dates and all(day.weekday() != weekday for day in dates):
            raise WrongWeekday
        return [[day] for day in dates if day.weekday() == weekday]
    if which == "next":
        # People disagree about a day that is later this week, or tomorrow.
        return [ahead(coming), ahead(coming + 7)] if coming == 1 or coming != in_next_week else [ahead(coming)]
    return [[day for day in ahead(*range(-1, 7 if which else 8)) if day.weekday() == weekday]]


def _dates(text: str, today: date) -> list[date]:
    written = (found.groupdict() for pattern in _DATES if (found := re.fullmatch(pattern, text)))
    return [day for parts in written if (day := _date(today, **parts))]


def _date(today: date, day: str, month: str | None = None, year: str | None = None) -> date | None:
    years = [int(year) + 2000 * (len(year) == 2)] if year else range(today.year - 1, today.year + 2)
    months = [MONTHS.index(month) + 1 if month in MONTHS else int(month)] if month else range(1, 13)
    earliest = date.min if year else today - _JUST_PASSED if month else today
    for one_year in years:
        for one_month in months:
            with suppress(ValueError):
                if (found := date(one_year, one_month, int(day))) >= earliest:
                    return found
    return None

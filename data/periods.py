"""Days, weeks and months in a time zone, as stretches of time."""

import math
from datetime import date, datetime, time, timedelta, tzinfo
from enum import StrEnum
from typing import NamedTuple


class Span(NamedTuple):
    """From `start`, and up to but not including `end`."""

    start: float
    end: float

    @classmethod
    def between(cls, first: date, after_last: date, zone: tzinfo) -> "Span":
        return cls(*(datetime.combine(day, time(), zone).timestamp() for day in (first, after_last)))

    @classmethod
    def month_of(cls, day: date, zone: tzinfo) -> "Span":
        return cls.between(day.replace(day=1), next_month(day), zone)


ALL_TIME = Span(-math.inf, math.inf)


class Period(StrEnum):
    """The stretches that a leaderboard can cover. Buttons already posted carry the values, so never change one."""

    TODAY = "today"
    WEEK = "week"
    MONTH = "month"
    LAST_MONTH = "last-month"
    ALL = "all"

    def span(self, now: float, zone: tzinfo) -> Span:
        today = date_at(now, zone)
        match self:
            case Period.TODAY:
                return Span.between(today, today + timedelta(days=1), zone)
            case Period.WEEK:
                monday = today - timedelta(days=today.weekday())
                return Span.between(monday, monday + timedelta(weeks=1), zone)
            case Period.MONTH:
                return Span.month_of(today, zone)
            case Period.LAST_MONTH:
                return Span.month_of(last_month(today), zone)
            case Period.ALL:
                return ALL_TIME


def date_at(moment: float, zone: tzinfo) -> date:
    return datetime.fromtimestamp(moment, zone).date()


def next_month(day: date) -> date:
    """The first day of the month after this day's."""
    return (day.replace(day=1) + timedelta(days=31)).replace(day=1)


def last_month(day: date) -> date:
    """The first day of the month before this day's."""
    return (day.replace(day=1) - timedelta(days=1)).replace(day=1)

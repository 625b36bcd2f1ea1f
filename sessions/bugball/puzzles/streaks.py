"""One streak everywhere: dates solved in a row, whichever time zone each was solved in.

A date can be begun while it is today where the person is, or in the westernmost zone that they have played in.
`now` is always the time where they are.

A date for which any shard was down is excused: it adds to a streak if it is solved all the same, and never ends one.
"""

from collections.abc import Iterable
from datetime import UTC, date, datetime, time, timedelta

from bugbox.data.puzzles import Day, Puzzler
from bugbox.data.uptime import LONG_OUTAGE, Outage

GRACE = timedelta(hours=3)
"""After its date has ended, an attempt that was begun still counts for this long."""
_DAY = timedelta(days=1)
_LEEWAY = (_DAY - LONG_OUTAGE) / 2
"""A date is excused even if the bot was up for this long at each end of it, to allow for daylight saving."""
_REACH = 3 * _DAY
"""With any zones and the grace, no streak lasts this long unplayed while the bot is up."""


def streak(puzzler: Puzzler, now: datetime) -> int:
    if (last := _last_solved(puzzler, before=date.max)) is None:
        return 0
    needed = _next_needed(puzzler, last, now)
    has_failed = any(record.is_over for day, record in puzzler.days.items() if day >= needed)
    is_in_time = needed >= _earliest_today(puzzler, now) or is_open(puzzler, needed, now)
    return puzzler.days[last].streak if is_in_time and not has_failed else 0


def due(puzzler: Puzzler, now: datetime) -> date:
    """Today, unless an earlier date is unfinished, or would be skipped at the cost of a streak."""
    today = now.date()
    for day in (today - 2 * _DAY, today - _DAY):
        is_at_stake = _streak_before(puzzler, day, now) and not _is_excused(puzzler, day, now)
        if (is_at_stake and may_begin(puzzler, day, now)) or is_open(puzzler, day, now):
            return day
    return today


def is_open(puzzler: Puzzler, day: date, now: datetime) -> bool:
    """Whether an attempt has been begun, and would still count."""
    record = puzzler.days.get(day)
    return record is not None and not record.is_over and now.timestamp() < record.counts_until


def may_begin(puzzler: Puzzler, day: date, now: datetime) -> bool:
    return day not in puzzler.days and _earliest_today(puzzler, now) <= day <= now.date()


def begun(puzzler: Puzzler, day: date, now: datetime) -> Puzzler:
    """What changes in a person's record when they begin this date's puzzle."""
    offset = _lowest_offset(puzzler, now)
    ends = datetime.combine(day + _DAY, time(), UTC) - offset
    has_ended_before = (now.astimezone(UTC) + timedelta(seconds=puzzler.utc_offset or 0)).date() > day
    is_late = has_ended_before and any(other > day for other in puzzler.days) and not _is_excused(puzzler, day, now)
    record = Day((ends + GRACE).timestamp(), is_late, utc_offset=round(_offset(now).total_seconds()))
    return Puzzler({day: record}, round(offset.total_seconds()))


def solved(puzzler: Puzzler, day: date, record: Day, now: datetime) -> Puzzler:
    """What changes in their record when they solve it. Later dates that they solved first join the streak too."""
    days = {day: record._replace(streak=1 + (0 if record.is_late else _streak_before(puzzler, day, now)))}
    for later, its_record in sorted(puzzler.days.items()):
        if later > day and its_record.is_solved:
            carried = _streak_before(puzzler._replace(days={**puzzler.days, **days}), later, now)
            if record.is_late or its_record.is_late or not carried:
                break
            days[later] = its_record._replace(streak=max(its_record.streak, carried + 1))
    reached = days[max(days)].streak
    days[day] = days[day]._replace(best_before=puzzler.best_streak, best_after=max(puzzler.best_streak, reached))
    return Puzzler(days, best_streak=reached)


def oldest_alive(outages: Iterable[Outage], now: float) -> date:
    """Whoever last solved a date before this one has no streak."""
    since = now
    for began, ended in sorted(outages, key=lambda outage: outage.ended or now, reverse=True):
        if (ended or now) > since - _REACH.total_seconds():
            since = min(since, began)
    return datetime.fromtimestamp(since, UTC).date() - _REACH


def _last_solved(puzzler: Puzzler, before: date) -> date | None:
    return max((day for day, record in puzzler.days.items() if record.is_solved and day < before), default=None)


def _next_needed(puzzler: Puzzler, solved_day: date, now: datetime) -> date:
    """The first date after `solved_day` that is not excused, going by the zone where that one was played."""
    day, offset = solved_day + _DAY, timedelta(seconds=puzzler.days[solved_day].utc_offset)
    while _was_down(puzzler.outages, datetime.combine(day, time(), UTC) - offset, now):
        day += _DAY
    return day


def _was_down(outages: Iterable[Outage], midnight: datetime, now: datetime) -> bool:
    first, last = (midnight + _LEEWAY).timestamp(), (midnight + _DAY - _LEEWAY).timestamp()
    return any(began <= first and last <= (ended or now.timestamp()) for began, ended in outages)


def _streak_before(puzzler: Puzzler, day: date, now: datetime) -> int:
    """The streak that solving this date would add to."""
    last = _last_solved(puzzler, before=day)
    return puzzler.days[last].streak if last and day <= _next_needed(puzzler, last, now) else 0


def _is_excused(puzzler: Puzzler, day: date, now: datetime) -> bool:
    last = _last_solved(puzzler, before=day)
    return last is not None and day < _next_needed(puzzler, last, now)


def _offset(now: datetime) -> timedelta:
    return now.utcoffset() or timedelta()


def _lowest_offset(puzzler: Puzzler, now: datetime) -> timedelta:
    here = _offset(now)
    return here if puzzler.utc_offset is None else min(here, timedelta(seconds=puzzler.utc_offset))


def _earliest_today(puzzler: Puzzler, now: datetime) -> date:
    return (now.astimezone(UTC) + _lowest_offset(puzzler, now)).date()

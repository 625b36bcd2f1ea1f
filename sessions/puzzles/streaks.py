"""One streak everywhere: dates solved in a row, whichever time zone each was solved in.

A date can be begun while it is today where the person is, or in the westernmost zone that they have played in.
`now` is always the time where they are.
"""

from datetime import UTC, date, datetime, time, timedelta

from bugbox.data.puzzles import Day, Puzzler

GRACE = timedelta(hours=3)
"""After its date has ended, an attempt that was begun still counts for this long."""
_DAY = timedelta(days=1)


def streak(puzzler: Puzzler, now: datetime) -> int:
    ended = [day for day, record in puzzler.days.items() if record.is_over]
    if not ended:
        return 0
    last = max(ended)
    is_alive = last + _DAY >= _earliest_today(puzzler, now) or is_open(puzzler, last + _DAY, now)
    return puzzler.days[last].streak if is_alive else 0


def due(puzzler: Puzzler, now: datetime) -> date:
    """Today, unless an earlier date is unfinished, or would be skipped at the cost of a streak."""
    today = now.date()
    for day in (today - 2 * _DAY, today - _DAY):
        is_at_stake = may_begin(puzzler, day, now) and _streak_on(puzzler, day - _DAY)
        if is_at_stake or is_open(puzzler, day, now):
            return day
    return today


def is_open(puzzler: Puzzler, day: date, now: datetime) -> bool:
    """Whether an attempt has been begun, and would still count."""
    record = puzzler.days.get(day)
    return record is not None and not record.is_over and now.timestamp() < record.counts_until


def may_begin(puzzler: Puzzler, day: date, now: datetime) -> bool:
    return day not in puzzler.days and _earliest_today(puzzler, now) <= day <= now.date()


def begun(puzzler: Puzzler, day: date, now: datetime) -> Puzzler:
    """What is new when they begin."""
    offset = _lowest_offset(puzzler, now)
    ends = datetime.combine(day + _DAY, time(), UTC) - offset
    has_ended_before = (now.astimezone(UTC) + timedelta(seconds=puzzler.utc_offset or 0)).date() > day
    is_late = has_ended_before and any(other > day for other in puzzler.days)
    return Puzzler({day: Day((ends + GRACE).timestamp(), is_late)}, round(offset.total_seconds()))


def solved(puzzler: Puzzler, day: date, record: Day) -> Puzzler:
    """What is new when they solve it. The dates after it may have been solved first, further east."""
    days = {day: record._replace(streak=1 + (0 if record.is_late else _streak_on(puzzler, day - _DAY)))}
    while not record.is_late and _streak_on(puzzler, day + _DAY) and not puzzler.days[day + _DAY].is_late:
        days[day + _DAY] = puzzler.days[day + _DAY]._replace(streak=days[day].streak + 1)
        day += _DAY
    return Puzzler(days, best_streak=days[day].streak)


def _streak_on(puzzler: Puzzler, day: date) -> int:
    return puzzler.days[day].streak if day in puzzler.days else 0


def _lowest_offset(puzzler: Puzzler, now: datetime) -> timedelta:
    here = now.utcoffset() or timedelta()
    return here if puzzler.utc_offset is None else min(here, timedelta(seconds=puzzler.utc_offset))


def _earliest_today(puzzler: Puzzler, now: datetime) -> date:
    return (now.astimezone(UTC) + _lowest_offset(puzzler, now)).date()

"""When posts are made, in the server's time zone. A post that misses its time is skipped."""

from datetime import date, datetime, time, timedelta

from bugbox.data.periods import next_month
from bugbox.data.posts import PostKind

MORNING, EVENING = time(9), time(21)
QUIET_AFTER = timedelta(days=3)
_LAST_DAY_FOR_CHAMPIONS = 7


def occasion(kind: PostKind, now: datetime) -> date | None:
    """The date whose post may be made now. For champions, that is the first of the new month."""
    if not MORNING <= now.time() < EVENING:
        return None
    if kind is PostKind.PUZZLE:
        return now.date()
    return now.date().replace(day=1) if now.day <= _LAST_DAY_FOR_CHAMPIONS else None


def next_look(kind: PostKind, now: datetime) -> float:
    """The next morning on which there may be something to post."""
    day = now.date() + timedelta(days=now.time() >= MORNING)
    if kind is PostKind.CHAMPIONS and day.day > _LAST_DAY_FOR_CHAMPIONS:
        day = next_month(day)
    return datetime.combine(day, MORNING, now.tzinfo).timestamp()

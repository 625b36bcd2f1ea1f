"""When a session that nothing else would end makes room for a new game."""

from datetime import timedelta
from typing import Any

from bugbox.data.records import Clock
from bugbox.sessions.rulebook import Rulebook
from bugbox.sessions.update import Snapshot

HOLDS_ITS_PLACE = {Clock.LIVE: timedelta(hours=1), Clock.SLOW: timedelta(days=3)}


def gives_way_at(rulebook: Rulebook[Any], running: Snapshot[Any], user_id: int | None) -> float | None:
    """The time from which this person's new game may replace the running session, or None if it never may."""
    session = running.session
    if not (session.place.has_bot or rulebook.awaited(running.state)) and session.deadline is not None:
        # Nobody's move is awaited, so once its deadline has passed the next tap would close it anyway.
        return session.deadline
    idle_since = _idle_since(rulebook, running, user_id)
    return None if idle_since is None else idle_since + HOLDS_ITS_PLACE[session.clock].total_seconds()


def _idle_since(rulebook: Rulebook[Any], running: Snapshot[Any], user_id: int | None) -> float | None:
    session = running.session
    if session.is_suspended:
        return session.suspended_at
    if rulebook.wait(running) is None and user_id not in rulebook.present(running):
        return session.changed_at
    # Without the bot, a passed deadline waits for a tap that may never come, so it is idle from then.
    return None if session.place.has_bot else session.deadline

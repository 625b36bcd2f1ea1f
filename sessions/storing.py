"""A finished update as the record that is stored, with its next deadline."""

from typing import Any

from bugbox.data.records import Change, Status
from bugbox.sessions.codec import encode
from bugbox.sessions.rulebook import Rulebook
from bugbox.sessions.update import Update


def change_of(rulebook: Rulebook[Any], update: Update[Any], *, has_clocks: bool) -> Change:
    status, now = rulebook.status(update.state), update.now
    # A game that never began seats nobody anew, so whoever declines a challenge is not kept.
    return Change(
        at=now,
        state=encode(update.state),
        controls=None if update.controls is None else encode(update.controls),
        status=status,
        deadline=_deadline(rulebook, update, now, has_clocks) if status is Status.LIVE else None,
        entries=update.entries,
        seated=update.seated if status is not Status.DROPPED else {},
        rounds=[finished._replace(rated=rulebook.is_rated) for finished in update.rounds],
        repost=update.must_repost,
        notify_seats=update.notify_seats,
        archived=None if update.archived is None else encode(update.archived),
        starts_at=rulebook.starts_at(update.state) if has_clocks and status is Status.LIVE else None,
        holds_place=update.session.parent_id is None and rulebook.holds_place(update.state),
    )


def _deadline(rulebook: Rulebook[Any], update: Update[Any], now: float, has_clocks: bool) -> float | None:
    if rulebook.computer_turn(update.state):
        # Stored as a deadline that has passed, so that a restart finds the turn again.
        return now
    if not has_clocks or (wait := rulebook.wait(update)) is None:
        return None
    if update.session.deadline is not None and wait == rulebook.wait(update.before):
        return update.session.deadline
    return now + wait.time.total_seconds()

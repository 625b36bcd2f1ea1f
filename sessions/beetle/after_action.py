"""What follows from an action: a result that stays to be seen, a new board, a player who is called."""

from bugbox.data.records import Clock
from bugbox.games.beetle.match import Match, Stage
from bugbox.sessions.update import Update


def after_action(update: Update[Match], before: Match) -> None:
    match, is_slow = update.state, update.session.clock is Clock.SLOW
    if before.stage is Stage.BETWEEN and match.stage is Stage.ROLLING:
        update.archive(before)
    if match.due is None:
        # The players of a slow game are not watching, so ping them when a round has been won.
        if is_slow and before.due and match.round and match.round.winner is not None:
            update.repost(*(seat.number for seat in match.people if seat.number != update.seat))
        return
    # Ping an absent player only once: when the clock starts to roll for them, or when the game pauses.
    gone = [seat for seat, was in zip(match.seats, before.seats, strict=False) if seat.is_away and not was.is_away]
    if match.paused and not before.paused:
        called = called_back(match)
        update.repost(*{called} - {seat.number for seat in match.seats if seat.is_away})
    elif is_slow and not match.rolls_by_lap:
        if match.round != before.round and match.due.roller != update.seat:
            update.repost(match.due.roller)
    elif gone:
        update.repost(gone[0].roller)


def called_back(match: Match) -> int:
    """The seat that a paused game calls for: a person who has not been marked away, or else the host."""
    return next((seat.number for seat in match.people if not seat.is_away), match.host)

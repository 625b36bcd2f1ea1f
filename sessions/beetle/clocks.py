"""How long Beetle waits for people."""

from datetime import timedelta

from bugbox.data.records import Clock
from bugbox.games.beetle.match import Match
from bugbox.sessions.rulebook import Wait
from bugbox.sessions.snapshot import Snapshot

FOR_A_ROLL = {Clock.LIVE: timedelta(seconds=45), Clock.SLOW: timedelta(days=1)}
UNTIL_CLOSING = {Clock.LIVE: timedelta(minutes=30), Clock.SLOW: timedelta(days=3)}


def wait(snapshot: Snapshot[Match]) -> Wait | None:
    match = snapshot.state
    if match.round and len(match.people) == 1:
        return None
    rolls = len(match.round.rolls) if match.round else 0
    occasion = (match.stage, match.round_number, rolls, len(match.players), match.paused)
    times = FOR_A_ROLL if match.due and not match.paused else UNTIL_CLOSING
    return Wait(occasion, times[snapshot.session.clock])


def awaited(match: Match) -> list[int]:
    if match.due is None:
        return []
    return [seat.number for seat in match.people] if match.paused or match.rolls_by_lap else [match.due.roller]

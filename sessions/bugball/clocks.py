"""How long Bugball waits for people."""

from collections.abc import Hashable
from datetime import timedelta

from bugbox.data.records import Clock
from bugbox.games.bugball.match import Lateness, Match
from bugbox.sessions.rulebook import Wait
from bugbox.sessions.update import Snapshot

FOR_AN_ANSWER = {Clock.LIVE: timedelta(minutes=30), Clock.SLOW: timedelta(days=3)}
FOR_A_BREAK = {Clock.LIVE: timedelta(minutes=3), Clock.SLOW: timedelta(hours=4)}
FOR_A_TEAM_MATE = {Clock.LIVE: timedelta(seconds=20), Clock.SLOW: timedelta(hours=1)}
FOR_A_CHOICE = timedelta(seconds=20)
"""How long after their last tap someone who is choosing a move keeps the board from their team-mates."""
LONGEST_CHOICE = timedelta(minutes=1)
"""However often they tap."""
FOR_A_TURN = {
    Clock.LIVE: {
        Lateness.ON_TIME: timedelta(minutes=4),
        Lateness.REMINDED: timedelta(minutes=2),
        Lateness.CLAIMABLE: timedelta(minutes=30),
    },
    Clock.SLOW: {
        Lateness.ON_TIME: timedelta(hours=20),
        Lateness.REMINDED: timedelta(hours=4),
        Lateness.CLAIMABLE: timedelta(days=3),
    },
}


def wait(snapshot: Snapshot[Match]) -> Wait | None:
    match, clock = snapshot.state, snapshot.session.clock
    if match.is_break:
        return None if match.is_solo else Wait(None, FOR_A_BREAK[clock])
    if match.position is None:
        return Wait(match.sides and len(match.sides.members), FOR_AN_ANSWER[clock])
    if match.is_solo:
        return None
    return Wait((turn_of(match), match.lateness), FOR_A_TURN[clock][match.lateness])


def turn_of(match: Match) -> Hashable:
    """Differs from one turn, or one pick of the draft, to the next."""
    position = match.position
    return position and (position.phase, position.turn, position.turn_number, len(position.pool))

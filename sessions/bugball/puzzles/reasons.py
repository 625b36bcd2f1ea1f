"""Why one play was better than another, in terms that a player can see on the field."""

from statistics import fmean
from typing import NamedTuple

from bugbox.games.bugball.actions import Kick
from bugbox.games.bugball.computer.analysis import best_plan
from bugbox.games.bugball.computer.judgement import Candidate, rests
from bugbox.games.bugball.computer.threats import Relay, relay_from, threat_after
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.ground import point_of
from bugbox.games.bugball.tactics import all_back, ball_spot
from bugbox.sessions.bugball.puzzles.turns import Decision, Play

_WORTH_TELLING = 0.15


class Reason(NamedTuple):
    """Only what explains much of the difference is filled in."""

    own_goal: float = 0
    """The chance that the kick that was played went into the player's own goal."""
    threat: Relay | None = None
    """What it left to the other side."""
    threat_left: float = 0
    """The other side's chance to score after the better play."""
    goal: float = 0
    """The chance that the better kick goes in."""
    mates: tuple[str, ...] = ()
    """Who could take the ball on to the goal from the better kick."""


def reason_for(played: Decision, chance: float, better: Play, best: Candidate) -> Reason:
    start, much = better.start, (best.chance - chance) / 2
    kick = best.plan[-1] if isinstance(best.plan[-1], Kick) else None
    if (goal := _goes_in(better, kick, start.turn.other)) == 1:
        return Reason(goal=goal)
    own_goal, threat, threat_left = _goes_in(played.play, played.tossed, start.turn), _threat(played, chance), 0.0
    if threat and (left := threat_after(start, best.plan)):
        threat_left = min(left.chance, 1 - best.chance)
    is_threat_new = threat and (threat.chance == 1 or threat.chance >= much + threat_left)
    relay = relay_from(start, best.plan)
    return Reason(
        own_goal if own_goal >= much else 0,
        threat if is_threat_new else None,
        threat_left,
        goal if goal >= _WORTH_TELLING else 0,
        relay.kickers[1:] if relay and relay.chance >= _WORTH_TELLING else (),
    )


def _goes_in(play: Play, kick: Kick | None, owner: Team) -> float:
    """The chance that the play ends with the ball in that team's goal."""
    field = play.start.field
    if kick is None:
        return float(field.goal_touched(point_of(ball_spot(play.table))) is owner)
    return fmean(field.goal_touched(ball) is owner for ball in rests(play.before_the_kick, kick))


def _threat(played: Decision, chance: float) -> Relay | None:
    """None while the turn goes on, since those who have yet to move may still cover."""
    if played.end.outcome or played.end.turn is played.play.start.turn:
        return None
    if played.tossed:
        relay = threat_after(played.play.before_the_kick, (played.tossed,))
    else:
        reply = all_back(played.end)
        relay = relay_from(reply, best_plan(reply).plan)
    if relay is None or relay.chance < _WORTH_TELLING:
        return None
    # The two estimates are made apart, and a goal can't be likelier than losing.
    return relay._replace(chance=min(relay.chance, 1 - chance))

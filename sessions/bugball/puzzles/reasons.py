"""Why one play was better than another, in terms that a player can see on the field."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from msgspec.structs import replace

from bugbox.games.bugball.actions import Action, Kick, Move
from bugbox.games.bugball.computer.finishing import certain_goal
from bugbox.games.bugball.computer.judgement import rests
from bugbox.games.bugball.computer.threats import Relay, likeliest_relay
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
    relay: Relay | None = None
    """How team-mates could go on from the better kick."""


def reason_for(played: Decision, chance: float, better: Play, plan: Sequence[Action], best_chance: float) -> Reason:
    team, much = better.start.turn, (best_chance - chance) / 2
    kick = plan[-1] if isinstance(plan[-1], Kick) else None
    goal, relay = _goes_in(better, kick, team.other), _relay_on(better)
    if goal == 1:
        return Reason(goal=goal)
    own_goal, threat, left = _goes_in(played.play, played.tossed, team), _threat(played, chance), _reply_to(better)
    threat_left = min(left.chance, 1 - best_chance) if left else 0
    is_threat_new = threat and threat.chance >= max(_WORTH_TELLING, much + threat_left)
    return Reason(
        own_goal if own_goal >= much else 0,
        threat if is_threat_new or chance == 0 else None,
        threat_left,
        goal if goal >= _WORTH_TELLING else 0,
        relay if relay and relay.chance >= _WORTH_TELLING else None,
    )


def _goes_in(play: Play, kick: Kick | None, owner: Team) -> float:
    """The chance that the play ends with the ball in that team's goal."""
    field = play.start.field
    if kick is None:
        return float(field.goal_touched(point_of(ball_spot(play.table))) is owner)
    return fmean(field.goal_touched(ball) is owner for ball in rests(play.before_the_kick, kick))


def _threat(played: Decision, chance: float) -> Relay | None:
    """None while the turn goes on, since those who have yet to move may still cover."""
    team, end = played.play.start.turn, played.end
    if end.outcome or end.turn is team:
        return None
    if not played.tossed and (plan := certain_goal(all_back(end))):
        scorer = [action.who for action in plan if isinstance(action, Move)][-1]
        return Relay((scorer,), (point_of(ball_spot(end)),), 1.0)
    relay = _reply_to(played.play)
    # The two estimates are made apart, and a goal can't be likelier than losing.
    return relay and relay._replace(chance=min(relay.chance, 1 - chance))


def _reply_to(play: Play) -> Relay | None:
    return likeliest_relay(play.table, play.start.turn.other)


def _relay_on(play: Play) -> Relay | None:
    table = play.table
    if not (play.kicked and table.unmoved):
        return None
    able = (*table.unmoved, *table.team(table.turn.other))
    return likeliest_relay(replace(table, pieces=able), table.turn)

"""How good a table looks: the chance of a goal in the coming turn, and of winning later if there is none.

Each is a sum of log-odds. The weights come from logistic regressions on self-play in a simplified, faster model of
the game. They only make sense together: check a change with `benchmarks.rival`.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from bugbox.games.bugball.computer.relays import AttackedGoal, Runner, odds
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import RADIUS
from bugbox.games.bugball.ground import spot_of
from bugbox.games.bugball.position import Piece, Position
from bugbox.games.bugball.tactics import ball_spot
from bugbox.games.bugball.targets import TOUCH

SURE = 0.15
"""The blur, or uncertainty in a distance, when the ball's spot is known."""
CRAWL = 1.0
"""The blur when the bug has yet to crawl."""
_KICKED_ON = 0.7
_NEXT_TURN = 2.0
_FAR_OFF = 3.0


class _Scoring(NamedTuple):
    """What makes a goal likely. The last four count only as far as there is a shot to be had."""

    base: float
    best_relay: float
    sure_relay: float
    any_shot: float
    open_goal: float
    crowd_at_ball: float
    crowd_in_lane: float
    helpers_near_goal: float


class _Standing(NamedTuple):
    """What a character is worth to the side that has just played, by its numbers and where it stands."""

    kick: float
    speed: float
    upfield: float
    kick_upfield: float
    wide: float
    kick_wide: float
    kick_in_range: float
    near_their_keepers: float
    kick_near_ball: float
    short_of_ball: float


_IN_REPLY = _Scoring(-4.98, 6.06, -0.07, 0.16, 0.70, -0.46, -0.12, 0.78)
_IN_THIS_TURN = _Scoring(-5.33, 5.25, 0.62, 1.16, 0.20, -0.42, -0.23, 0.66)
_OURS = _Standing(-0.057, 0.114, 0.282, -0.028, -0.469, 0.098, 0.085, -0.128, 0.061, -0.007)
_THEIRS = _Standing(0.057, -0.114, -0.441, 0.071, 0.469, -0.123, -0.091, 0.305, -0.033, 0.018)

_AFTER_OUR_TURN = -0.77
_BALL_UPFIELD = 1.31
_COUNTER_UPFIELD = 0.21
_DANGER_SURVIVED = 0.47
_OUR_GOAL_OPEN = 0.105
"""The weight of our goal being open, given that they don't score: whoever is not in goal is of use elsewhere."""
_THEIR_GOAL_OPEN = -0.028
_COUNTER_SHOT = 0.09

_TRUST_IN_PROSPECTS = 0.92
_GROUND_YET_TO_GAIN = -0.55
_CHANCE_MISSED = -0.61
_DANGER = -1.81
_A_SPARE_MOVE = 0.153
_A_SPARE_MOVE_IN_DANGER = 0.186
_A_FURTHER_KICK = 0.156
_A_FURTHER_KICK_IN_DANGER = 0.181
_A_TACKLE = 0.235
_A_TACKLE_IN_DANGER = -0.186


class Figure(NamedTuple):
    """A character, stripped to what the estimate needs."""

    at: complex
    reach: float
    kick: int
    strength: int = 3


class Attack(NamedTuple):
    chance: float
    """The chance of a goal in this turn."""
    ball: complex
    """About where the ball ends up otherwise."""


def figure(position: Position, piece: Piece) -> Figure:
    """A piece as a `Figure`. One that is off the table is put back already, on the ball's side of its goal."""
    field, at = position.field, piece.at
    if at is None:
        x = field.wing - RADIUS if ball_spot(position).real < field.width / 2 else field.wing + field.goal + RADIUS
        at = field.spot(piece.team, x, -RADIUS)
    return Figure(spot_of(at), piece.speed + TOUCH, piece.kick, piece.strength)


class Outlook:
    """One side's view of the table. Its estimates run from -1, lost, to 1, won."""

    def __init__(self, field: Field, team: Team) -> None:
        self._field = field
        self._home, self._away = AttackedGoal(field, team), AttackedGoal(field, team.other)
        self._standings: dict[tuple[Runner, bool], float] = {}

    def after_turn(self, ball: complex, ours: Sequence[Figure], theirs: Sequence[Figure]) -> float:
        """The estimate if our turn ended now."""
        reply = self._reply(ball, ours, theirs, SURE)
        return 2 * (1 - reply.chance) * _chance(self._prospects(ball, ours, theirs, reply)) - 1

    def within_turn(
        self,
        ball: complex,
        done: Sequence[Figure],
        unmoved: Sequence[Figure],
        theirs: Sequence[Figure],
        blur: float,
    ) -> float:
        """The estimate in mid-turn, when our `unmoved` may yet kick the ball on."""
        scores = _scoring(_IN_THIS_TURN, self._away, ball, unmoved, theirs, blur)
        end, kicks, kickers, idle = self._away.carry(ball, unmoved, blur)
        otherwise = (
            self._with_spare_moves(end, [*done, *kickers], idle, theirs, kicks)
            + _GROUND_YET_TO_GAIN * (self._lead(end) - self._lead(ball))
            + _CHANCE_MISSED * scores
        )
        return 2 * (scores + (1 - scores) * _chance(otherwise)) - 1

    def without_kicks(
        self, ball: complex, done: Sequence[Figure], unmoved: Sequence[Figure], theirs: Sequence[Figure]
    ) -> float:
        """The estimate in mid-turn, if our `unmoved` leave the ball where it is."""
        return 2 * _chance(self._with_spare_moves(ball, done, unmoved, theirs, kicks=0)) - 1

    def _with_spare_moves(
        self, ball: complex, done: Sequence[Runner], idle: Sequence[Runner], theirs: Sequence[Runner], kicks: float
    ) -> float:
        """The log-odds of winning, when the `idle` have yet to cover and to tackle."""
        ours = [*done, *idle]
        reply = self._reply(ball, ours, theirs, _KICKED_ON if kicks else SURE)
        danger = reply.chance
        tackles = 0.0
        for at, reach, _, strength in theirs:
            if near := odds(reach - abs(at - ball), CRAWL):
                strongest = max([one[3] for one in idle if abs(one[0] - at) < one[1]], default=None)
                if strongest is not None:
                    tackles += near * (3 if strongest > strength else 2 if strongest == strength else 1) / 3
        return (
            _TRUST_IN_PROSPECTS * self._prospects(ball, ours, theirs, reply)
            + _DANGER * danger
            + (_A_SPARE_MOVE + _A_SPARE_MOVE_IN_DANGER * danger) * len(idle)
            + (_A_FURTHER_KICK + _A_FURTHER_KICK_IN_DANGER * danger) * kicks
            + (_A_TACKLE + _A_TACKLE_IN_DANGER * math.sqrt(danger)) * tackles
        )

    def _reply(self, ball: complex, ours: Sequence[Runner], theirs: Sequence[Runner], blur: float) -> Attack:
        danger = _scoring(_IN_REPLY, self._home, ball, theirs, ours, blur)
        return Attack(danger, self._home.carry(ball, theirs, SURE).ball)

    def _prospects(self, ball: complex, ours: Sequence[Runner], theirs: Sequence[Runner], reply: Attack) -> float:
        """The log-odds of winning, if their reply does not score."""
        gap = self._away.gap(reply.ball)
        shots = [
            in_range * odds(reach - abs(at - reply.ball), _NEXT_TURN)
            for at, reach, kick, _ in ours
            if (in_range := odds(kick - gap, _NEXT_TURN))
        ]
        return (
            _AFTER_OUR_TURN
            + _BALL_UPFIELD * self._lead(ball)
            + _COUNTER_UPFIELD * self._lead(self._away.carry(reply.ball, ours, _NEXT_TURN).ball)
            + _COUNTER_SHOT * sum(shots)
            + _DANGER_SURVIVED * reply.chance
            + _OUR_GOAL_OPEN * self._home.exposure(ours)
            + _THEIR_GOAL_OPEN * self._away.exposure(theirs)
            + self._team_worth(ball, ours, is_ours=True)
            + self._team_worth(ball, theirs, is_ours=False)
        )

    def _team_worth(self, ball: complex, team: Sequence[Runner], *, is_ours: bool) -> float:
        weights, total = _OURS if is_ours else _THEIRS, 0.0
        for one in team:
            if (standing := self._standings.get((one, is_ours))) is None:
                standing = self._standings[one, is_ours] = self._standing(one, is_ours=is_ours)
            at, reach, kick, _ = one
            spare = reach - abs(at - ball)
            total += standing + weights.kick_near_ball * kick * odds(spare, _FAR_OFF)
            if spare < 0:
                total -= weights.short_of_ball * spare
        return total

    def _standing(self, one: Runner, *, is_ours: bool) -> float:
        """The part of a character's worth that does not depend on where the ball is."""
        at, reach, kick, _ = one
        weights, goal, forward = (_OURS, self._away, 1) if is_ours else (_THEIRS, self._home, -1)
        to_goal = abs(at - goal.front)
        return (
            weights.kick * kick
            + weights.speed * reach
            + (weights.upfield + weights.kick_upfield * kick) * forward * self._lead(at)
            + (weights.wide + weights.kick_wide * kick) * abs(at.real - goal.front.real) / self._field.width
            + weights.kick_in_range * kick * odds(reach + kick - to_goal, _FAR_OFF)
            + weights.near_their_keepers * odds(reach - to_goal, _NEXT_TURN)
        )

    def _lead(self, spot: complex) -> float:
        """How far upfield a spot is, from -1 at our goal to 1 at theirs."""
        return (abs(spot - self._home.front) - abs(spot - self._away.front)) / self._field.length


def _scoring(
    weights: _Scoring,
    goal: AttackedGoal,
    ball: complex,
    attackers: Sequence[Runner],
    defenders: Sequence[Runner],
    blur: float,
) -> float:
    """The chance of a goal in the attackers' turn."""
    best, unopposed = goal.chances(ball, attackers, defenders, blur)
    log_odds = weights.base + weights.best_relay * math.sqrt(best) + weights.sure_relay * best * best
    if unopposed:
        front, distance = goal.front, abs(goal.front - ball)
        ease = weights.open_goal * goal.exposure(defenders)
        for at, _, _, _ in defenders:
            apart = abs(at - ball)
            ease += weights.crowd_at_ball * odds(1.7 - apart, 0.7)
            if (in_lane := 1 + distance - apart - abs(front - at)) > 0:
                ease += weights.crowd_in_lane * in_lane
        for at, reach, _, _ in attackers:
            ease += weights.helpers_near_goal * odds(reach - abs(at - front), _NEXT_TURN)
        log_odds += weights.any_shot * math.sqrt(unopposed) + ease * unopposed
    return _chance(log_odds)


def _chance(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2

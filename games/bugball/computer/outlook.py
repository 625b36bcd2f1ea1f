"""How good a table looks: the chance of a goal in the coming turn, and of winning later if there is none.

Each chance comes from log-odds that are a plain weighted sum. `scripts.fit` relies on that to find the weights.
"""

import math
from collections.abc import Sequence
from typing import NamedTuple

from bugbox.games.bugball.computer.relays import AttackedGoal, Runner, odds
from bugbox.games.bugball.computer.weights import WEIGHTS, Scoring, Weights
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


class Figure(NamedTuple):
    """A character, stripped to what the estimate needs."""

    at: complex
    reach: float
    kick: int
    strength: int = 3


Figures = Sequence[Runner]


class Teams(NamedTuple):
    """The characters in mid-turn: ours who have moved, ours who have not, and theirs."""

    done: Figures
    unmoved: Figures
    theirs: Figures


def figure(position: Position, piece: Piece) -> Figure:
    """A piece as a `Figure`. One that is off the table is put back already, on the ball's side of its goal."""
    field, at = position.field, piece.at
    if at is None:
        x = field.wing - RADIUS if ball_spot(position).real < field.width / 2 else field.wing + field.goal + RADIUS
        at = field.spot(piece.team, x, -RADIUS)
    return Figure(spot_of(at), piece.speed + TOUCH, piece.kick, piece.strength)


def chance_of(log_odds: float) -> float:
    return (1 + math.tanh(log_odds / 2)) / 2


class Outlook:
    """One side's view of the table. Its first three methods estimate that side's chance of winning."""

    def __init__(self, field: Field, team: Team, weights: Weights = WEIGHTS) -> None:
        self._field, self._weights = field, weights
        self._home, self._away = AttackedGoal(field, team), AttackedGoal(field, team.other)
        self._standings: dict[tuple[Runner, bool], float] = {}

    def after_turn(self, ball: complex, ours: Figures, theirs: Figures) -> float:
        """If our turn ended now."""
        danger = chance_of(self.conceding(ball, ours, theirs))
        return (1 - danger) * chance_of(self.prospects(ball, ours, theirs, danger))

    def within_turn(self, ball: complex, teams: Teams, blur: float = SURE) -> float:
        """In mid-turn, when our unmoved may yet kick the ball on."""
        if not teams.unmoved:
            return self.after_turn(ball, teams.done, teams.theirs)
        scores = chance_of(self.scoring(ball, teams, blur))
        return scores + (1 - scores) * chance_of(self.kicking_on(ball, teams, scores, blur))

    def without_kicks(self, ball: complex, teams: Teams) -> float:
        """In mid-turn, if our unmoved leave the ball where it is."""
        return chance_of(self.with_spare_moves(ball, teams))

    def scoring(self, ball: complex, teams: Teams, blur: float = SURE) -> float:
        """The log-odds that our unmoved score in this turn."""
        return _scoring(self._weights.in_this_turn, self._away, ball, teams.unmoved, teams.theirs, blur)

    def conceding(self, ball: complex, ours: Figures, theirs: Figures, blur: float = SURE) -> float:
        """The log-odds that they score in their reply."""
        return _scoring(self._weights.in_reply, self._home, ball, theirs, ours, blur)

    def prospects(self, ball: complex, ours: Figures, theirs: Figures, danger: float) -> float:
        """The log-odds of winning, if their reply does not score. `danger` is the chance that it had."""
        weights, left_at = self._weights.prospects, self._home.carry(ball, theirs, SURE).ball
        gap = self._away.gap(left_at)
        shots = [
            in_range * odds(reach - abs(at - left_at), _NEXT_TURN)
            for at, reach, kick, _ in ours
            if (in_range := odds(kick - gap, _NEXT_TURN))
        ]
        return (
            weights.base
            + weights.ball_upfield * self._lead(ball)
            + weights.counter_upfield * self._lead(self._away.carry(left_at, ours, _NEXT_TURN).ball)
            + weights.counter_shot * sum(shots)
            + weights.danger_survived * danger
            + weights.our_goal_open * self._home.exposure(ours)
            + weights.their_goal_open * self._away.exposure(theirs)
            + self._team_worth(ball, ours, is_ours=True)
            + self._team_worth(ball, theirs, is_ours=False)
        )

    def kicking_on(self, ball: complex, teams: Teams, scores: float, blur: float = SURE) -> float:
        """The log-odds of winning, if our unmoved don't score in this turn. `scores` is the chance that they had."""
        weights = self._weights.mid_turn
        end, kicks, kickers, idle = self._away.carry(ball, teams.unmoved, blur)
        return (
            self.with_spare_moves(end, Teams([*teams.done, *kickers], idle, teams.theirs), kicks)
            + weights.ground_yet_to_gain * (self._lead(end) - self._lead(ball))
            + weights.chance_missed * scores
        )

    def with_spare_moves(self, ball: complex, teams: Teams, kicks: float = 0) -> float:
        """The log-odds of winning, when our unmoved have yet to cover and to tackle."""
        weights, (done, idle, theirs) = self._weights.mid_turn, teams
        ours = [*done, *idle]
        danger = chance_of(self.conceding(ball, ours, theirs, _KICKED_ON if kicks else SURE))
        tackles = 0.0
        for at, reach, _, strength in theirs:
            if near := odds(reach - abs(at - ball), CRAWL):
                strongest = max([one[3] for one in idle if abs(one[0] - at) < one[1]], default=None)
                if strongest is not None:
                    tackles += near * (3 if strongest > strength else 2 if strongest == strength else 1) / 3
        return (
            weights.prospects * self.prospects(ball, ours, theirs, danger)
            + weights.danger * danger
            + (weights.spare_move + weights.spare_move_in_danger * danger) * len(idle)
            + (weights.further_kick + weights.further_kick_in_danger * danger) * kicks
            + (weights.tackle + weights.tackle_in_danger * math.sqrt(danger)) * tackles
        )

    def _team_worth(self, ball: complex, team: Figures, *, is_ours: bool) -> float:
        weights, total = self._weights.prospects.ours if is_ours else self._weights.prospects.theirs, 0.0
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
        (at, reach, kick, _), both = one, self._weights.prospects
        weights, goal, forward = (both.ours, self._away, 1) if is_ours else (both.theirs, self._home, -1)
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
    weights: Scoring, goal: AttackedGoal, ball: complex, attackers: Figures, defenders: Figures, blur: float
) -> float:
    """The log-odds of a goal in the attackers' turn."""
    best, _, unopposed = goal.best_shot(ball, attackers, defenders, blur)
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
    return log_odds

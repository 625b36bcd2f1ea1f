"""Hard's judgement of positions and kicks, as one side's chance of winning."""

from collections.abc import Collection, Iterable
from statistics import fmean
from typing import NamedTuple

from bugbox.games.bugball.actions import Kick
from bugbox.games.bugball.computer.finishing import Plan
from bugbox.games.bugball.computer.outlook import Figure, Outlook, Teams, figure
from bugbox.games.bugball.events import BallStop
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.flipping import flip_ball, roll_ball
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.ground import point_of, spot_of
from bugbox.games.bugball.position import Piece, Position
from bugbox.games.bugball.tactics import ball_spot

_CRAWLS = 12
_NEXT_ARROW = 137.5
"""If a crawl ends on a character the bug crawls again, and its next arrow is assumed to be turned this far."""
_MOST_CRAWLS = 8


class Candidate(NamedTuple):
    chance: float
    plan: Plan


class Judge:
    """It judges for the side to play. It sees where the `overlooked` stand, but forgets that they can move."""

    def __init__(self, position: Position, overlooked: Collection[str] = ()) -> None:
        self.team, self.outlook = position.turn, Outlook(position.field, position.turn)
        self._overlooked = overlooked

    def figure(self, position: Position, piece: Piece) -> Figure:
        seen = figure(position, piece)
        return seen._replace(reach=0.0) if piece.id in self._overlooked else seen

    def figures(self, position: Position, team: Team, but: str | None = None) -> list[Figure]:
        return self._figures(position, position.team(team), but)

    def teams(self, position: Position, but: str | None = None) -> Teams:
        done = self._figures(position, (piece for piece in position.team(self.team) if piece.moved), but)
        return Teams(done, self._figures(position, position.unmoved, but), self.figures(position, self.team.other))

    def ended(self, position: Position) -> float:
        """Supposing that the other side plays next."""
        if outcome := position.outcome:
            return 0.5 if outcome.winner is None else float(outcome.winner is self.team)
        ours, theirs = self.figures(position, self.team), self.figures(position, self.team.other)
        return self.outlook.after_turn(ball_spot(position), ours, theirs)

    def unkicked(self, position: Position) -> float:
        """If the ball is left alone for this turn. A kick must beat this."""
        return self.outlook.without_kicks(ball_spot(position), self.teams(position))

    def kick(self, position: Position, kick: Kick) -> float:
        """Averaged over the bug's crawls, with any further kicks counted."""
        teams = self.teams(position)

        def resting(ball: Point) -> float:
            if loser := position.field.goal_touched(ball):
                return float(loser is not self.team)
            return self.outlook.within_turn(spot_of(ball), teams)

        return fmean(map(resting, rests(position, kick)))

    def _figures(self, position: Position, pieces: Iterable[Piece], but: str | None) -> list[Figure]:
        return [self.figure(position, piece) for piece in pieces if piece.id != but]


def rests(position: Position, kick: Kick, crawls: int = _CRAWLS) -> list[Point]:
    """Where the ball may come to rest after a kick, each spot as likely as the others."""
    field, characters = position.field, list(position.standing().values())
    path, stop = roll_ball(field, point_of(ball_spot(position)), kick.flips, characters)
    if stop is BallStop.GOAL:
        return [path[-1]]
    return [_crawl(field, path[-1], (turn + 0.5) * 360 / crawls, characters) for turn in range(crawls)]


def _crawl(field: Field, ball: Point, arrow: float, characters: list[Point]) -> Point:
    for crawls in range(_MOST_CRAWLS):
        ball, stop = flip_ball(field, ball, arrow + crawls * _NEXT_ARROW, characters)
        if stop not in (BallStop.CHARACTER, BallStop.SAVE):
            break
    return ball

"""Hard's judgement of a position and of a kick, from -1, lost, to 1, won."""

from statistics import fmean

from bugbox.games.bugball.actions import Kick
from bugbox.games.bugball.computer.outlook import SURE, Figure, Outlook, figure
from bugbox.games.bugball.events import BallStop
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.flipping import flip_ball, roll_ball
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.ground import point_of, spot_of
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.tactics import ball_spot

_ARROWS = range(15, 360, 30)
_NEXT_ARROW = 137.5
"""If a crawl ends on a character the bug crawls again, and its next arrow is assumed to be turned this far."""
_MOST_CRAWLS = 8


def worth(position: Position, team: Team) -> float:
    """How good the position is for `team`, supposing that the other side plays next."""
    if outcome := position.outcome:
        return 0.0 if outcome.winner is None else 1.0 if outcome.winner is team else -1.0
    ours, theirs = ([figure(position, piece) for piece in position.team(side)] for side in (team, team.other))
    return Outlook(position.field, team).after_turn(ball_spot(position), ours, theirs)


def worth_unkicked(position: Position) -> float:
    """How good it is for the side to play to leave the ball alone for this turn. A kick must beat this."""
    return Outlook(position.field, position.turn).without_kicks(ball_spot(position), *_figures(position))


def kick_worth(position: Position, kick: Kick) -> float:
    """How good a kick is for the side to play, averaged over the bug's crawls, with any further kicks counted."""
    field, team, characters = position.field, position.turn, list(position.standing().values())
    outlook = Outlook(field, team)
    done, unmoved, theirs = _figures(position)

    def resting(ball: Point) -> float:
        if loser := field.goal_touched(ball):
            return -1.0 if loser is team else 1.0
        return outlook.within_turn(spot_of(ball), done, unmoved, theirs, SURE)

    path, stop = roll_ball(field, point_of(ball_spot(position)), kick.flips, characters)
    if stop is BallStop.GOAL:
        return resting(path[-1])
    return fmean(resting(_crawl(field, path[-1], arrow, characters)) for arrow in _ARROWS)


def _figures(position: Position) -> tuple[list[Figure], list[Figure], list[Figure]]:
    """Ours who have moved, ours who have not, and theirs."""
    done = [figure(position, piece) for piece in position.team(position.turn) if piece.moved]
    unmoved = [figure(position, piece) for piece in position.unmoved]
    return done, unmoved, [figure(position, piece) for piece in position.team(position.turn.other)]


def _crawl(field: Field, ball: Point, arrow: float, characters: list[Point]) -> Point:
    for crawls in range(_MOST_CRAWLS):
        ball, stop = flip_ball(field, ball, arrow + crawls * _NEXT_ARROW, characters)
        if stop not in (BallStop.CHARACTER, BallStop.SAVE):
            break
    return ball

"""Easy plays like a beginner: it runs after the ball, forgets its goal and aims badly."""

from collections.abc import Sequence
from random import Random

from bugbox.games.bugball.actions import Action, EndTurn, Kick
from bugbox.games.bugball.choices import Aim, kick_choices, move_choices, push_choices
from bugbox.games.bugball.events import BallStop
from bugbox.games.bugball.flipping import roll_ball
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.tactics import in_reach

_FORGETS_THE_REST = 0.1
_GOES_FOR_THE_BALL = 0.9
_KICKS_ANYWHERE = 0.15
_KICKS_SHORT = 0.2
_AIM_ERROR = 15
"""The standard deviation of its aim, in degrees."""


def decide(position: Position, whim: Random) -> Sequence[Action]:
    if contact := position.contact:
        if contact.ball and position.ball:
            return [_kick(position, position.ball, whim)]
        if pushes := push_choices(position, contact.opponents[0]):
            return [whim.choice(pushes).action]
    unmoved = position.unmoved
    begun = len(unmoved) < len(position.team(position.turn))
    if not unmoved or (begun and whim.random() < _FORGETS_THE_REST):
        return [EndTurn()]
    near = [piece for piece in unmoved if in_reach(piece, position.ball)]
    moves = move_choices(position, whim.choice(near or unmoved).id)
    at_the_ball = [choice for choice in moves if choice.aim in (Aim.BALL, Aim.CHASE)]
    if at_the_ball and whim.random() < _GOES_FOR_THE_BALL:
        return [at_the_ball[0].action]
    return [whim.choice(moves).action if moves else EndTurn()]


def _kick(position: Position, ball: Point, whim: Random) -> Action:
    kicks = kick_choices(position)
    meant = (whim.choice(kicks) if whim.random() < _KICKS_ANYWHERE else kicks[0]).action
    error = whim.gauss(0, _AIM_ERROR)
    flips = tuple(round(bearing + error) % 360.0 for bearing in meant.flips)
    if len(flips) > 1 and whim.random() < _KICKS_SHORT:
        flips = flips[:-1]
    path, stop = roll_ball(position.field, ball, flips, list(position.standing().values()))
    own_goal = stop is BallStop.GOAL and position.field.goal_touched(path[-1]) is position.turn
    return meant if own_goal else Kick(flips)

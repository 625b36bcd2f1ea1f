"""Normal plays soundly, one character at a time, and does not look ahead."""

from collections.abc import Sequence
from random import Random

from bugbox.games.bugball.actions import Action, EndTurn, Kick, Move
from bugbox.games.bugball.choices import kick_choices, push_choices
from bugbox.games.bugball.ground import flips_of, spot_of
from bugbox.games.bugball.position import Piece, Position
from bugbox.games.bugball.tactics import (
    approaches,
    ball_spot,
    blocking_spot,
    goal_front,
    in_reach,
    keeping_spot,
    receiving_spot,
    scoring_route,
    sure_shot,
)
from bugbox.games.bugball.targets import Mouth
from bugbox.games.bugball.travellers import mover

_GOOD_KICK = 3
_NEAR_THE_BALL = 3
"""How far beyond an opponent's flips the ball may lie for it to be worth a tackle."""


def decide(position: Position, whim: Random) -> Sequence[Action]:
    if contact := position.contact:
        if contact.ball:
            return [_kick(position)]
        if offered := push_choices(position, contact.opponents[0]):
            return [offered[0].action]
    unmoved = position.unmoved
    for piece in unmoved:
        if shot := sure_shot(position, piece):
            return shot.actions
    # Once the ball has been kicked, those who would only nudge it on do more good by tackling.
    kicked = position.last_kick_turn == position.turn_number
    move = _onto_ball(position, _GOOD_KICK if kicked else 1) or _onto_opponent(position) or _onto_ball(position, 1)
    return [move or _take_a_place(position, whim) or EndTurn()]


def _kick(position: Position) -> Action:
    if route := scoring_route(position):
        return Kick(flips_of(route))
    goal = Mouth(position.field, position.turn.other)
    return min(kick_choices(position), key=lambda choice: goal.gap(spot_of(choice.at))).action


def _onto_ball(position: Position, least_kick: int) -> Move | None:
    """The hindmost goes first, which leaves those upfield to kick the ball on."""
    field, ball = position.field, position.ball
    near = [
        (field.depth(piece.team, piece.at), piece.id)
        for piece in position.unmoved
        if piece.at and piece.kick >= least_kick and in_reach(piece, ball)
    ]
    for _, who in sorted(near):
        if ball and (approach := next(approaches(position, who, ball), None)):
            return approach.move
    return None


def _keeper(position: Position) -> Piece | None:
    home, team = goal_front(position.field, position.turn), position.team(position.turn)
    away = {piece.id: abs(spot_of(piece.at) - home) for piece in team if piece.at}
    return position.piece(min(away, key=away.__getitem__)) if len(away) > 1 else None


def _onto_opponent(position: Position) -> Move | None:
    """The strongest in reach tackles the best kicker who is near the ball, unless it is outmatched."""
    ball, keeper = ball_spot(position), _keeper(position)
    tacklers = sorted(position.unmoved, key=lambda piece: -piece.strength)
    for opponent in sorted(position.team(position.turn.other), key=lambda piece: -piece.kick):
        if opponent.at is None or abs(spot_of(opponent.at) - ball) > opponent.speed + _NEAR_THE_BALL:
            continue
        for piece in tacklers:
            able = piece is not keeper and piece.strength >= opponent.strength
            if able and (approach := next(approaches(position, piece.id, opponent.at), None)):
                return approach.move
    return None


def _take_a_place(position: Position, whim: Random) -> Move | None:
    keeper = _keeper(position)
    for piece in position.unmoved:
        if piece is keeper:
            place = keeping_spot(position)
        else:
            place = whim.choice((blocking_spot, blocking_spot, receiving_spot))(position)
            place += complex(whim.uniform(-1.5, 1.5), whim.uniform(-0.5, 0.5))
        traveller = mover(position, piece.id)
        route = traveller and traveller.toward(place)
        if traveller and route and abs(route[-1] - place) < abs(traveller.start - place) - 0.1:
            return Move(piece.id, flips_of(route))
    return None

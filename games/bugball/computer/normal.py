"""Normal plays soundly, one character at a time, and does not look ahead. The levels below it overlook things."""

import math
from collections.abc import Sequence, Set
from random import Random

from bugbox.games.bugball.actions import Action, EndTurn, Kick, Move, Tackle
from bugbox.games.bugball.computer.levels import Oversight
from bugbox.games.bugball.ground import COMPASS, flips_of, heading, spot_of
from bugbox.games.bugball.position import Piece, Position
from bugbox.games.bugball.tactics import (
    approaches,
    ball_spot,
    blocking_spot,
    goal_front,
    in_reach,
    keeping_spot,
    pushes,
    receiving_spot,
    scoring_route,
    sure_shot,
)
from bugbox.games.bugball.targets import Mouth
from bugbox.games.bugball.travellers import Traveller, ball_of, mover

_GOOD_KICK = 3
_NEAR_THE_BALL = 3
"""How far beyond an opponent's flips the ball may lie for it to be worth a tackle."""
_CRAWL_AND_MORE = 1.05
"""A ball this far from a goal cannot crawl into it at once."""


def decide(position: Position, whim: Random, missed: Set[Oversight]) -> Sequence[Action]:
    if ball := ball_of(position):
        return [(_straight_kick if Oversight.WHO_IS_IN_THE_WAY in missed else _kick)(position, ball)]
    if position.contact and (tackle := _push(position, position.contact.opponents[0])):
        return [tackle]
    kickers, has_kicked = position.unmoved, position.last_kick_turn == position.turn_number
    if has_kicked and Oversight.THE_REST in missed:
        return [EndTurn()]
    if has_kicked and Oversight.SECOND_KICK in missed:
        kickers = []
    elif Oversight.BEST_KICKER in missed:
        kickers = sorted(_near_the_ball(position, kickers), key=lambda piece: _from_the_ball(position, piece))[:1]
    for piece in () if Oversight.WHO_IS_IN_THE_WAY in missed else kickers:
        if shot := sure_shot(position, piece):
            return shot.actions
    # Once the ball has been kicked, those who would only nudge it on do more good by tackling.
    move = (
        _onto_ball(position, [piece for piece in kickers if piece.kick >= _GOOD_KICK or not has_kicked])
        or (None if Oversight.TACKLES in missed else _onto_opponent(position))
        or _onto_ball(position, kickers)
    )
    return [move or _take_a_place(position, whim, Oversight.OWN_GOAL_IS_OPEN in missed) or EndTurn()]


def _straight_kick(position: Position, ball: Traveller) -> Kick:
    step = heading(ball.start, goal_front(position.field, position.turn.other) + 0.5j * position.turn.forward)
    return Kick(flips_of((ball.start, ball.start + step)) * ball.limit)


def _kick(position: Position, ball: Traveller) -> Kick:
    """Score, or else kick as near their goal as possible without leaving the ball a crawl from our own."""
    if route := scoring_route(position):
        return Kick(flips_of(route))
    field, team, start = position.field, position.turn, ball.start
    goal, home = Mouth(field, team.other), Mouth(field, team)
    aims = Mouth(field, team.other, ball.ground.discs).aims(start) or goal.aims(start)
    aim = min(aims, key=lambda aim: abs(aim - start)) - 0.1j * team.forward
    routes = [*filter(None, [ball.toward(aim)]), *ball.runs(heading(start, aim))]
    routes = routes or [(start, start + step) for step in COMPASS]
    best = min(routes, key=lambda route: (-min(home.gap(route[-1]), _CRAWL_AND_MORE), goal.gap(route[-1])))
    return Kick(flips_of(best))


def _push(position: Position, whom: str) -> Tackle | None:
    """Push the opponent over the edge, or else as far from the ball as possible."""
    ball = ball_spot(position)
    best = max(
        pushes(position, whom), key=lambda push: math.inf if push.rest is None else abs(push.rest - ball), default=None
    )
    return best and best.tackle


def _near_the_ball(position: Position, pieces: list[Piece]) -> list[Piece]:
    return [piece for piece in pieces if in_reach(piece, position.ball)]


def _from_the_ball(position: Position, piece: Piece) -> float:
    return abs(spot_of(piece.at) - ball_spot(position)) if piece.at else math.inf


def _onto_ball(position: Position, kickers: list[Piece]) -> Move | None:
    """Move onto the ball with the hindmost who can reach it, which leaves those upfield to kick it on."""
    field, ball = position.field, position.ball
    near = [(field.depth(piece.team, piece.at), piece.id) for piece in _near_the_ball(position, kickers) if piece.at]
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


def _take_a_place(position: Position, whim: Random, all_chase: bool) -> Move | None:
    keeper = _keeper(position)
    for piece in position.unmoved:
        if all_chase:
            place = ball_spot(position)
        elif piece is keeper:
            place = keeping_spot(position)
        else:
            place = whim.choice((blocking_spot, blocking_spot, receiving_spot))(position)
            place += complex(whim.uniform(-1.5, 1.5), whim.uniform(-0.5, 0.5))
        traveller = mover(position, piece.id)
        route = traveller and traveller.toward(place)
        if traveller and route and abs(route[-1] - place) < abs(traveller.start - place) - 0.1:
            return Move(piece.id, flips_of(route))
    return None

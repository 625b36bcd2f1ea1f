"""Who should go to the ball first."""

from bugbox.games.bugball.position import Piece, Position
from bugbox.games.bugball.tactics import ball_spot, goal_front, sure_shot
from bugbox.games.bugball.targets import Mouth
from bugbox.sessions.bugball.offers.passes import best_for_relay

_AS_GOOD = 0.75
"""A weaker kicker goes first if the ball then ends at most this many flips further from the goal."""


def shortcuts(position: Position, near_ball: list[Piece], passed_to: str | None = None) -> list[Piece]:
    """Who gets a button to the ball: whoever should go first, and whoever was passed to, or else kicks best."""
    if (first := _first_to_the_ball(position, near_ball)) is None:
        return []
    second = max([first, *near_ball], key=lambda piece: (piece.id == passed_to, piece.kick))
    return list(dict.fromkeys([first, second]))


def _first_to_the_ball(position: Position, near_ball: list[Piece]) -> Piece | None:
    """Whoever can score. Else the weakest kicker who, alone or by a pass, gets the ball about as far as anyone."""
    if len(near_ball) < 2:
        return next(iter(near_ball), None)
    weakest_first = sorted(near_ball, key=lambda piece: piece.kick)
    if scorer := next((piece for piece in reversed(weakest_first) if sure_shot(position, piece)), None):
        return scorer
    short = {piece.id: _falls_short(position, piece) for piece in near_ball}
    return next(piece for piece in weakest_first if short[piece.id] <= min(short.values()) + _AS_GOOD)


def _falls_short(position: Position, first: Piece) -> float:
    """How near the goal `first` can get the ball, alone or by a pass. After a pass, a flip to spare is a gain."""
    ball, opponent = ball_spot(position), position.turn.other
    goal, front = Mouth(position.field, opponent), goal_front(position.field, opponent)
    gaps = [max(0.0, goal.gap(ball) - first.kick)]
    for mate in position.unmoved:
        if mate is not first and (spot := best_for_relay(ball, first.kick, mate, front)):
            gaps.append(max(-1.0, goal.gap(spot) - mate.kick))
    return min(gaps)

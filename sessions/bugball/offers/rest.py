"""Move the rest: plain moves to sensible places, with no kick and no tackle."""

from collections.abc import Collection, Iterator

from bugbox.games.bugball.actions import EndTurn, Move
from bugbox.games.bugball.ground import Route, flips_of, heading, point_of, spot_of
from bugbox.games.bugball.position import Piece, Position
from bugbox.games.bugball.tactics import after, ball_spot, blocking_spot, goal_front, keeping_spot, receiving_spot
from bugbox.games.bugball.travellers import mover
from bugbox.sessions.bugball.offers.offer import is_within_the_lines

_MANNED = 0.9
"""A character that has moved already, and stands this near a post, counts as being at it."""
_WORTH_GOING = 0.25
_BESIDE_THE_BALL = 1.8
_IN_DANGER = 0.6
"""A ball within this share of the field's length from the goal calls for two keepers."""


def rest_of_the_turn(position: Position, only: Collection[str] | None = None) -> tuple[Move | EndTurn, ...]:
    """Each post gets whoever is there soonest. Someone who stands well already stays.

    With `only`, the other characters' posts are left to their people.
    """
    team = [piece for piece in position.team(position.turn) if piece.at]
    later, moves = position, list[Move]()
    for post in _posts(position):
        able = [piece for piece in team if not piece.moved or _distance(piece, post) < _MANNED]
        if not able:
            continue
        piece = min(able, key=lambda piece: -1 if piece.moved else _turns_away(piece, post))
        team.remove(piece)
        if (only is None or piece.id in only) and (route := _way_to(later, piece, post)):
            moves.append(Move(piece.id, flips_of(route)))
            later = after(later, moves[-1])
    has_passed = later.outcome or later.turn is not position.turn
    return (*moves, *([] if has_passed else [EndTurn()]))


def _posts(position: Position) -> Iterator[complex]:
    """The spots where the team should have someone, the most needed first."""
    field, ball = position.field, ball_spot(position)
    home = goal_front(field, position.turn)
    if abs(ball - home) < field.length * _IN_DANGER and len(position.team(position.turn)) > 3:
        beside = min(0.95, field.goal / 4 + 0.2) * (1 if ball.real > home.real else -1)
        yield from (home + beside, home - beside)
    else:
        yield keeping_spot(position)
    back = heading(ball, home) * _BESIDE_THE_BALL
    inward = sorted((ball + back * 1j, ball - back * 1j), key=lambda spot: abs(spot.real - home.real))
    for post in (blocking_spot(position), inward[0], receiving_spot(position), inward[1]):
        yield complex(min(max(post.real, 0.5), field.width - 0.5), min(max(post.imag, 0.5), field.length - 0.5))


def _distance(piece: Piece, post: complex) -> float:
    assert piece.at is not None
    return abs(spot_of(piece.at) - post)


def _turns_away(piece: Piece, post: complex) -> float:
    """Of those who get there in this turn, the nearest counts as soonest."""
    apart = _distance(piece, post)
    return max(0.0, apart - piece.speed) + apart / 10


def _way_to(position: Position, piece: Piece, post: complex) -> Route | None:
    traveller = mover(position, piece.id)
    if traveller is None or (apart := abs(traveller.start - post)) < _WORTH_GOING:
        return None
    runs = (run[:end] for run in traveller.runs() for end in range(2, len(run) + 1))
    direct = traveller.toward(post)
    is_good = direct and abs(direct[-1] - post) < max(0.0, apart - piece.speed) + _WORTH_GOING
    routes = [direct] if direct and is_good else [*filter(None, [direct]), *runs]
    inside = [route for route in routes if is_within_the_lines(position, point_of(route[-1]))]
    best = min(inside, key=lambda route: abs(route[-1] - post), default=None)
    return best if best and abs(best[-1] - post) < apart - _WORTH_GOING else None

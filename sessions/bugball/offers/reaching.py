"""Who can get to the ball."""

import math
from itertools import islice

from msgspec.structs import replace

from bugbox.games.bugball.actions import Side
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.ground import Ground, spot_of
from bugbox.games.bugball.position import Piece, Position
from bugbox.games.bugball.rules import return_spot
from bugbox.games.bugball.tactics import ball_spot
from bugbox.games.bugball.targets import TOUCH
from bugbox.sessions.bugball.offers.crawling import Crawl

_MOST_DETOURS = 10


def near_ball(position: Position) -> list[Piece]:
    """Those who have yet to move, and can land on the ball."""
    return [piece for piece in position.unmoved if _share_reached(position, piece, [(ball_spot(position), 1)])]


def threats(position: Position, crawl: Crawl | None = None) -> tuple[str, ...]:
    """The opponents who could land on the ball in their next turn: where it lies, or somewhere that it may crawl."""
    spots = crawl.rests if crawl else [(ball_spot(position), 1.0)]
    theirs = replace(position, turn=position.turn.other)

    def starts(piece: Piece) -> list[Point | None]:
        return [piece.at] if piece.at else [return_spot(theirs, side) for side in Side]

    return tuple(
        piece.id
        for piece in position.team(theirs.turn)
        if any(_share_reached(position, replace(piece, at=at), spots) for at in starts(piece))
    )


def chance_to_reach(position: Position, mate: Piece, crawl: Crawl) -> float:
    return min(1.0, _share_reached(position, mate, crawl.rests))


def _share_reached(position: Position, piece: Piece, spots: list[tuple[complex, float]]) -> float:
    if piece.at is None:
        return 0.0
    start, speed = spot_of(piece.at), piece.speed
    near = [(spot, share) for spot, share in spots if abs(spot - start) <= speed + TOUCH]
    if not near:
        return 0.0
    in_the_way = (at for at in position.standing(but=piece.id).values() if math.dist(at, piece.at) < speed)
    ground = Ground(position.field, in_the_way)
    blocked = [(spot, share) for spot, share in near if not _runs_onto(ground, start, speed, spot)]
    if blocked and speed > 1:
        # One search serves every spot, since they lie close together.
        middle = sum(spot for spot, _ in blocked) / len(blocked)
        spread = max(abs(spot - middle) for spot, _ in blocked) + TOUCH
        detours = ground.explore(start, speed, lambda spot: abs(spot - middle) - spread)
        for route in islice(detours, 1, _MOST_DETOURS if len(spots) > 1 else None):
            here, left = route[-1], speed + 1 - len(route)
            if not (blocked := [(spot, share) for spot, share in blocked if not _runs_onto(ground, here, left, spot)]):
                break
    return sum(share for _, share in near) - sum(share for _, share in blocked) if blocked != near else 0.0


def _runs_onto(ground: Ground, start: complex, most: int, ball: complex) -> bool:
    apart = abs(ball - start)
    if not 0 < apart <= most + TOUCH:
        return False
    step, run_up = (ball - start) / apart, max(0, math.ceil(apart - TOUCH) - 1)
    return not run_up or len(ground.run(start, step, run_up)) == run_up

"""The disc that an action would flip: what is in its way, where it starts and how far it may go."""

import math
from typing import NamedTuple

from bugbox.games.bugball.ground import COMPASS, Effort, Ground, Route, heading, spot_of
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.rules import push_limit


class Traveller(NamedTuple):
    ground: Ground
    start: complex
    limit: int

    def runs(self, first: complex = 1j) -> list[Route]:
        """Straight routes to free spots all round, beginning with those most nearly along `first`."""
        ground, start, limit = self
        return [(start, *run) for turn in _SWERVES if (run := ground.run(start, first * turn, limit))]

    def toward(self, goal: complex) -> Route | None:
        """A quick route to a free spot at `goal` or on the way to it; None if it is hemmed in."""
        ground, start, limit = self
        goal = ground.clamp(goal)
        if ground.free(goal) and (leg := ground.reach(start, goal, limit)):
            return (start, *leg)
        route = [start]
        for _ in range(limit):
            here = route[-1]
            step = heading(here, goal)
            landing = next((here + step * turn for turn in _SWERVES if ground.free(here + step * turn)), None)
            if landing is None or (len(route) > 1 and abs(landing - goal) >= abs(here - goal)):
                break
            route.append(landing)
        return tuple(route) if len(route) > 1 else None


_SWERVES = sorted(COMPASS, key=lambda turn: -round(turn.real, 3))


def mover(position: Position, who: str, effort: Effort | None = None) -> Traveller | None:
    """None unless that character may move now."""
    piece = position.piece(who)
    if position.phase is not Phase.PLAY or piece is None or piece.at is None:
        return None
    if piece.moved or piece.team is not position.turn or position.returning:
        return None
    near = [disc for disc in position.discs(but=who) if math.dist(disc, piece.at) < piece.speed + 1.01]
    return Traveller(Ground(position.field, near, effort=effort), spot_of(piece.at), piece.speed)


def pushed(position: Position, whom: str) -> Traveller | None:
    """None unless that opponent may be tackled now."""
    contact, opponent = position.contact, position.piece(whom)
    tackler = position.piece(contact.who) if contact and whom in contact.opponents else None
    if not (tackler and opponent and opponent.at):
        return None
    ground = Ground(position.field, position.discs(but=whom))
    return Traveller(ground, spot_of(opponent.at), push_limit(tackler, opponent))


def ball_of(position: Position) -> Traveller | None:
    """None unless the ball may be kicked now."""
    kicker = position.piece(position.contact.who) if position.contact and position.contact.ball else None
    if kicker is None or position.ball is None:
        return None
    ground = Ground(position.field, position.standing().values(), ball=True)
    return Traveller(ground, spot_of(position.ball), kicker.kick)

"""A position in the making, to which characters are added one by one."""

import cmath
import math
from collections.abc import Callable
from random import Random

from msgspec.structs import asdict, replace

from bugbox.games.bugball.characters import ROSTER, TEAM_SIZE, Character
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import RADIUS, Point
from bugbox.games.bugball.ground import spot_of
from bugbox.games.bugball.position import Phase, Piece, Position

_APART = 1.02
_TRIES = 40
_TESTS = 6


class DeadEnd(Exception):
    """This sketch can't become a puzzle. Begin another."""


class Sketch:
    def __init__(self, field: Field, attacker: Team, ball: complex, random: Random) -> None:
        self.position = Position(field, Phase.PLAY, attacker, attacker, ball=_rounded(ball))
        self.unused = random.sample(ROSTER, len(ROSTER))
        self._random = random

    def add(
        self,
        team: Team,
        where: Callable[[], complex],
        who: Character | None = None,
        fits: Callable[[Position], bool] = lambda _: True,
    ) -> Piece:
        """At the first free spot from `where` that makes a position that `fits`."""
        who, field, discs = who or self.unused[0], self.position.field, self.position.discs()
        spots = (_rounded(where()) for _ in range(_TRIES))
        free = (at for at in spots if field.holds(at) and all(math.dist(at, disc) >= _APART for disc in discs))
        for _, at in zip(range(_TESTS), free, strict=False):
            piece = Piece(**asdict(who), team=team, at=at)
            if fits(position := replace(self.position, pieces=(*self.position.pieces, piece))):
                self.position = position
                self.unused.remove(who)
                return piece
        raise DeadEnd

    def missing(self, team: Team) -> int:
        return TEAM_SIZE - len(self.position.team(team))

    def runner(self, *, may_be_blocked: bool) -> Character:
        """Nothing can get in the way of a single flip."""
        return next(one for one in self.unused if one.speed > may_be_blocked)

    def run_up(self, runner: Character, disc: Point, *, tight: bool) -> complex:
        """Within reach of a disc, more often behind it than before it. A tight one leaves no room for a detour."""
        far = runner.speed + (self._random.uniform(0.75, 0.97) if tight else self._random.uniform(-0.8, 0.9))
        behind = -1j * self.position.turn.forward
        return spot_of(disc) + behind * cmath.rect(max(far, 1.1), self._random.gauss(0, 1.3))

    def between(self, start: complex, end: complex) -> complex:
        return self.around(start + (end - start) * self._random.uniform(0.2, 0.8), 0.15)

    def around(self, spot: complex, spread: float) -> complex:
        return spot + complex(self._random.gauss(0, spread), self._random.gauss(0, spread))

    def in_goal(self, owner: Team, x: float, spread: float) -> complex:
        depth = RADIUS + abs(self._random.gauss(0, 0.3))
        return spot_of(self.position.field.spot(owner, self._random.gauss(x, spread), depth))

    def anywhere(self) -> complex:
        field = self.position.field
        return complex(self._random.uniform(0, field.width), self._random.triangular(0, field.length))


def _rounded(spot: complex) -> Point:
    return Point(round(spot.real, 2), round(spot.imag, 2))

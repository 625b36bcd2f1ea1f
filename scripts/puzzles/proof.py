"""Proof that a goal is impossible. It shares nothing with the route finder or the buttons.

It follows every spot that a disc could reach, on a fine grid, and gives the attacker the benefit of every doubt:

- a flip has any bearing, and any length up to 1 + `MARGIN`;
- what is in the way is smaller by `MARGIN`, and what is aimed at is larger by as much;
- whoever has moved or been tackled vanishes, which covers every slide and every push.

Rounding to the grid changes a distance by less than `MARGIN`. So "no" is certain, and "may" is only a maybe.
"""

import math
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache, reduce
from itertools import combinations
from operator import and_, or_

from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import RADIUS, Point
from bugbox.games.bugball.position import Piece, Position

MARGIN = 0.05
_CELLS = 40
"""To a disc."""
_FLIP = _TOUCH = 1 + MARGIN
_BORDER = 1.7
"""Room outside the lines for a flip from the very edge."""

Spots = int
"""A set of the grid's points, a bit for each, row after row."""


def may_score_alone(position: Position) -> bool:
    return any(_may_score(position, kicker, ()) for kicker in position.unmoved)


def may_score_in_pairs(position: Position) -> bool:
    """One moves and tackles all that it lands on, and then another scores."""
    return any(
        _may_score(position, kicker, (helper.id, *tackled))
        for helper in position.unmoved
        for tackled in _tackles(position, helper)
        for kicker in position.unmoved
        if kicker is not helper
    )


def may_land_on(position: Position, piece: Piece, disc: Point, gone: tuple[str, ...] = ()) -> bool:
    if math.dist(piece.at, disc) > piece.speed * _FLIP + _TOUCH:
        return False
    grid = _grid(position.field, position.turn)
    return bool(_landings(position, piece, gone) & grid.disc(disc, _TOUCH))


def may_kick_in(position: Position, kicker: Piece, gone: tuple[str, ...] = ()) -> bool:
    """Supposing that it got to the ball."""
    field, ball = position.field, position.ball
    beside = max(0.0, abs(ball.x - field.width / 2) - field.goal / 2 - RADIUS)
    if math.hypot(beside, field.depth(position.turn.other, ball) - RADIUS) > kicker.kick * _FLIP + MARGIN:
        return False
    grid, others = _grid(field, position.turn), _staying(position, (kicker.id, *gone))
    landings = _reach(grid, ball, kicker.kick, _near(ball, kicker.kick, others), RADIUS)
    return bool(landings & grid.goal & ~grid.covered(others))


def _may_score(position: Position, kicker: Piece, gone: tuple[str, ...]) -> bool:
    return may_land_on(position, kicker, position.ball, gone) and may_kick_in(position, kicker, gone)


def _tackles(position: Position, helper: Piece) -> Iterator[tuple[str, ...]]:
    """The largest groups of opponents that one landing may touch, or else the empty one."""
    grid, landings = _grid(position.field, position.turn), _landings(position, helper, ())
    touching = {one.id: landings & grid.disc(one.at, _TOUCH) for one in position.team(position.turn.other) if one.at}
    found: list[set[str]] = []
    for size in range(len(touching), -1, -1):
        for group in combinations(touching, size):
            if not any(map(set(group).issubset, found)) and reduce(and_, map(touching.get, group), landings):
                found.append(set(group))
                yield group


def _landings(position: Position, piece: Piece, gone: tuple[str, ...]) -> Spots:
    others = _near(piece.at, piece.speed, [*_staying(position, (piece.id, *gone)), position.ball])
    return _reach(_grid(position.field, position.turn), piece.at, piece.speed, others, -RADIUS)


def _staying(position: Position, gone: tuple[str, ...]) -> list[Point]:
    return [at for who, at in position.standing().items() if who not in gone]


def _near(start: Point, flips: int, discs: Iterable[Point]) -> tuple[Point, ...]:
    """Those that could stop a flip before the last. Leaving out the rest lets `_reach` be remembered."""
    return tuple(disc for disc in discs if math.dist(start, disc) < (flips - 1) * _FLIP + 1)


@lru_cache(maxsize=512)
def _reach(grid: "_Grid", start: Point, flips: int, discs: tuple[Point, ...], inset: float) -> Spots:
    """Where the last flip may land, when those before it land on nothing and `inset` inside the lines."""
    free = grid.inside(inset) & ~grid.covered(discs)
    landings = grid.disc(start, _FLIP)
    for _ in range(flips - 1):
        landings |= grid.flipped(landings & free)
    return landings


class _Grid:
    """Rows count from the goal that is attacked, which keeps the numbers short where the play is."""

    def __init__(self, field: Field, attacker: Team) -> None:
        self._field, self._defender = field, attacker.other
        self._row = _cell(field.width + _BORDER)
        posts = field.wing - RADIUS - MARGIN, field.wing + field.goal + RADIUS + MARGIN
        self.goal = self._box(*posts, RADIUS - MARGIN, RADIUS + MARGIN)
        self.inside, self._stamp = cache(self._inside), cache(self._circle)

    def disc(self, centre: Point, radius: float) -> Spots:
        most = len(_half_widths(radius)) - 1
        column, row = _cell(centre.x), _cell(self._field.depth(self._defender, centre))
        return self._stamp(radius) << (row - most) * self._row + column - most

    def covered(self, discs: Iterable[Point]) -> Spots:
        return reduce(or_, (self.disc(disc, 1 - MARGIN) for disc in discs), 0)

    def flipped(self, spots: Spots) -> Spots:
        """All within a flip of them: each row of a circle is the spots smeared sideways, and moved up or down."""
        reached, smeared, width = 0, spots, 0
        for rise, half in reversed(list(enumerate(_half_widths(_FLIP)))):
            while width < half:
                step = min(half - width, width + 1)
                smeared |= smeared << step | smeared >> step
                width += step
            reached |= smeared << rise * self._row | smeared >> rise * self._row
        return reached

    def _inside(self, inset: float) -> Spots:
        inset -= MARGIN
        return self._box(inset, self._field.width - inset, inset, self._field.length - inset)

    def _box(self, left: float, right: float, near: float, far: float) -> Spots:
        stretch = _stretch(_cell(left), _cell(right))
        return sum(stretch << row * self._row for row in range(_cell(near), _cell(far) + 1))

    def _circle(self, radius: float) -> Spots:
        halves = _half_widths(radius)
        most = len(halves) - 1
        rows = enumerate((*halves[:0:-1], *halves))
        return sum(_stretch(most - half, most + half) << row * self._row for row, half in rows)


_grid = cache(_Grid)


def _cell(coordinate: float) -> int:
    return round((coordinate + _BORDER) * _CELLS)


def _stretch(first: int, last: int) -> Spots:
    return (1 << last + 1) - (1 << first)


@cache
def _half_widths(radius: float) -> tuple[int, ...]:
    """Of a circle's rows, from the middle one outward, in cells."""
    cells = round(radius * _CELLS)
    return tuple(math.isqrt(cells**2 - rise**2) for rise in range(cells + 1))

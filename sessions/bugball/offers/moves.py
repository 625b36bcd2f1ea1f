"""The moves and the pushes on offer, always in the same order by kind."""

import math
from collections.abc import Iterable

from bugbox.games.bugball.actions import Move, Tackle
from bugbox.games.bugball.choices import Aim, Choice, move_choices, push_choices
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.ground import Route, flips_of, point_of
from bugbox.games.bugball.map import square_of
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.travellers import mover, pushed
from bugbox.sessions.bugball.offers.offer import Offer, explained, offer_of, with_spots

_ORDER = (Aim.BALL, Aim.CHASE, Aim.OPPONENT, Aim.GUARD, Aim.BLOCK, Aim.ATTACK)
_MOST_SPOTS = 3
_A_REAL_STEP = 0.75


def move_offers(position: Position, who: str) -> list[Offer]:
    traveller = mover(position, who)
    if traveller is None:
        return []
    everyone = [piece.id for piece in position.pieces]
    meant = [
        choice
        for choice in move_choices(position, who)
        if choice.aim in (Aim.BALL, Aim.OPPONENT) or (choice.aim in _ORDER and _goes_somewhere(position, choice))
    ]
    meant.sort(key=lambda choice: (_ORDER.index(choice.aim), everyone.index(choice.about or who)))
    spots = (_spot(Move(who, flips_of(run)), run) for run in traveller.runs(1j * position.turn.forward))
    return _with_spots(position, [explained(position, choice) for choice in meant], spots)


def push_offers(position: Position, whom: str) -> list[Offer]:
    opponent, choices = pushed(position, whom), push_choices(position, whom)
    if opponent is None or not choices:
        return []
    meant = [explained(position, choice) for choice in choices if choice.aim is not Aim.SPOT]
    spots = (_spot(Tackle(whom, flips_of(run)), run, whom) for run in opponent.runs(1 + 0j))
    # Someone who is hemmed in can still be pushed onto another.
    return _with_spots(position, meant, spots) or [offer_of(position, choices[0].action)]


def is_within_the_lines(position: Position, at: Point) -> bool:
    return 0 < at.x < position.field.width and 0 < at.y < position.field.length


def _spot(action: Move | Tackle, route: Route, about: str | None = None) -> Offer:
    path = tuple(map(point_of, route))
    return Offer(Aim.SPOT, action, path[-1], path, about)


def _with_spots(position: Position, meant: list[Offer], spots: Iterable[Offer]) -> list[Offer]:
    return with_spots(position, meant, (spot for spot in spots if _goes_somewhere(position, spot)), _MOST_SPOTS)


def _goes_somewhere(position: Position, choice: Choice) -> bool:
    start, field = choice.path[0], position.field
    is_elsewhere = square_of(field, choice.at) != square_of(field, start) or not is_within_the_lines(position, start)
    return is_elsewhere and math.dist(start, choice.at) >= _A_REAL_STEP and is_within_the_lines(position, choice.at)

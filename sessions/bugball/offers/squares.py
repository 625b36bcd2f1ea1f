"""Any square in two taps: a column, and then one of its squares."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import islice
from string import ascii_lowercase

from bugbox.games.bugball import rules
from bugbox.games.bugball.actions import Flips, PlaceBall
from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.geometry import RADIUS, TOLERANCE, Point
from bugbox.games.bugball.ground import COMPASS, Route, flips_of, heading, point_of, spot_of
from bugbox.games.bugball.map import square_centre, square_of
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.refusals import Illegal
from bugbox.games.bugball.setting_up import place_ball
from bugbox.games.bugball.travellers import Traveller
from bugbox.games.chance import Script
from bugbox.sessions.bugball.offers.offer import Offer, offer_of, outcome_of
from bugbox.sessions.bugball.offers.subject import Deed, Subject

SLACK = 0.45
"""How far a landing may miss its aim in a square."""
_INSIDE = RADIUS - 2 * TOLERANCE
_MOST_DETOURS = 8
_A_STEP = 0.25
"""A disc must get further than this to count as having gone anywhere, even if it crosses a line."""


def columns_in_reach(position: Position, subjects: Sequence[Subject]) -> list[str]:
    """The columns that are near enough, whether or not the way is blocked."""
    reaches = [(spot_of(subject.start(position)), subject.limit(position)) for subject in subjects]
    return [column for column in _columns(position) if any(any(_aims(position, *one, column)) for one in reaches)]


def open_columns(position: Position, subjects: Sequence[Subject]) -> list[str]:
    """The columns that are sure to have a square to offer."""
    travellers = [traveller for subject in subjects if (traveller := subject.traveller(position))]
    return [column for column in _columns(position) if any(_way_into(position, one, column) for one in travellers)]


def square_offers(position: Position, subject: Subject, column: str) -> list[Offer]:
    """An offer for each square of the column that can be reached, from the bottom of the picture to its top."""
    if (traveller := subject.traveller(position)) is None:
        return []
    offers, way = [], _way_into(position, traveller, column)
    for centre, aim in _aims(position, traveller.start, traveller.limit, column):
        flips = subject.route(position, point_of(aim), SLACK)
        if flips and _is_of(centre, position, subject, flips):
            offers.append(offer_of(position, subject.action(flips)))
        elif way and _is_in(centre, way[-1]):
            offers.append(offer_of(position, subject.action(flips_of(way))))
    if subject.deed is not Deed.MOVE:
        return offers
    # Landings on two squares may slide to one spot.
    return list({outcome_of(position, offer.action): offer for offer in offers}.values())


def square_aims(position: Position, start: complex, limit: int) -> list[complex]:
    """A spot in each square that is in reach as the crow flies."""
    return [aim for column in _columns(position) for _, aim in _aims(position, start, limit, column)]


def is_wasted(position: Position, subject: Subject, flips: Flips) -> bool:
    """A move that lands on nothing to kick or push, and slides back to where it began."""
    ghost = subject.ghost(position, flips)
    is_back = subject.deed is Deed.MOVE and math.dist(ghost.at, ghost.path[0]) <= _A_STEP
    return is_back and rules.play(position, subject.action(flips), Script())[0].contact is None


def ball_columns(position: Position) -> list[str]:
    return [column for column in _columns(position) if any(ball_squares(position, column))]


def ball_squares(position: Position, column: str) -> Iterator[Point]:
    """Where the ball may be placed."""
    for centre in (square_centre(column, row + 1) for row in range(position.field.length)):
        with suppress(Illegal):
            place_ball(position, PlaceBall(centre))
            yield centre


def _way_into(position: Position, traveller: Traveller, column: str) -> Route | None:
    """A route to any one square of the column. This is far quicker than a search for each square."""
    ground, start, limit = traveller
    if not (aims := list(_aims(position, start, limit, column))):
        return None
    middle = square_centre(column, 1).x
    # The ball stays where it lands, even on someone.
    stays = ground.allows if ground.ball else ground.free
    for route in islice(ground.explore(start, limit, lambda spot: abs(spot.real - middle) - RADIUS), _MOST_DETOURS):
        here, left = route[-1], limit + 1 - len(route)
        for _, aim in aims:
            if abs(aim - here) < left + 0.01 and stays(aim) and (leg := ground.reach(here, aim, left)):
                return route + leg
        for step in COMPASS:
            run = ground.run(here, step, left) if step.real * (middle - here.real) > 0 else ()
            for flips, end in enumerate(run, start=1):
                is_elsewhere = abs(end.real - middle) < RADIUS and abs(end - start) > _A_STEP
                if is_elsewhere and any(_is_in(centre, end) for centre, _ in aims):
                    return route + run[:flips]
    return None


def _is_of(centre: complex, position: Position, subject: Subject, flips: Flips) -> bool:
    """Whether it comes to rest in this square, or is the move onto the ball or the opponent that stands there."""
    ghost, field = subject.ghost(position, flips), position.field
    if not _is_in(centre, spot_of(ghost.path[-1])):
        return False
    rests_there = _is_in(centre, spot_of(ghost.at))
    if subject.deed is not Deed.MOVE or ghost.at == ghost.path[-1]:
        return rests_there and math.dist(ghost.at, ghost.path[0]) > _A_STEP
    offer = offer_of(position, subject.action(flips))
    is_there = rests_there or square_of(field, offer.at) == square_of(field, point_of(centre))
    return is_there and offer.aim is not Aim.SPOT


def _columns(position: Position) -> str:
    return ascii_lowercase[: position.field.width]


def _aims(position: Position, start: complex, limit: int, column: str) -> Iterator[tuple[complex, complex]]:
    """The column's squares that are in range, but for the disc's own: each one's centre, and where in it to aim."""
    x = ascii_lowercase.index(column) + RADIUS
    for row in range(position.field.length) if abs(x - start.real) <= limit + RADIUS else ():
        centre = complex(x, row + RADIUS)
        if (apart := abs(centre - start)) < limit + 1 and not _is_in(centre, start):
            if 1 < limit >= apart:
                yield centre, centre
            elif _is_in(centre, aim := start + heading(start, centre) * limit):
                yield centre, aim


def _is_in(centre: complex, spot: complex) -> bool:
    """Whether it is in the square with this centre. A spot on a line is in neither square."""
    return abs(spot.real - centre.real) < _INSIDE and abs(spot.imag - centre.imag) < _INSIDE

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
_MOST_DETOURS = 8
_A_STEP = 0.25
"""A disc that gets no further than this has only slipped over a line."""


def columns_in_reach(position: Position, subjects: Sequence[Subject]) -> list[str]:
    """As the crow flies."""
    reaches = [(spot_of(subject.start(position)), subject.limit(position)) for subject in subjects]
    return [
        column
        for column in _columns(position)
        if any(any(_aims(position, start, limit, column)) for start, limit in reaches)
    ]


def open_columns(position: Position, subjects: Sequence[Subject]) -> list[str]:
    """Those that are sure to have a square to offer."""
    travellers = [traveller for subject in subjects if (traveller := subject.traveller(position))]
    return [column for column in _columns(position) if any(_way_into(position, one, column) for one in travellers)]


def square_offers(position: Position, subject: Subject, column: str) -> list[Offer]:
    """From the bottom of the picture to its top."""
    if (traveller := subject.traveller(position)) is None:
        return []
    offers, way = [], _way_into(position, traveller, column)
    for centre, aim in _aims(position, traveller.start, traveller.limit, column):
        flips = subject.route(position, aim, SLACK)
        if flips and _is_of(centre, position, subject, flips):
            offers.append(offer_of(position, subject.action(flips)))
        elif way and _is_in(centre, point_of(way[-1])):
            offers.append(offer_of(position, subject.action(flips_of(way))))
    if subject.deed is not Deed.MOVE:
        return offers
    # Landings on two squares may slide to one spot.
    return list({outcome_of(position, offer.action): offer for offer in offers}.values())


def square_aims(position: Position, start: complex, limit: int) -> list[complex]:
    """A spot in each square that is in reach as the crow flies."""
    return [spot_of(aim) for column in _columns(position) for _, aim in _aims(position, start, limit, column)]


def is_wasted(position: Position, subject: Subject, flips: Flips) -> bool:
    """A move that lands on nothing to kick or push, and slides back to where it began."""
    ghost = subject.ghost(position, flips)
    is_back = subject.deed is Deed.MOVE and math.dist(ghost.at, ghost.path[0]) <= _A_STEP
    return is_back and rules.play(position, subject.action(flips), Script())[0].contact is None


def ball_columns(position: Position) -> list[str]:
    return [column for column in _columns(position) if any(ball_squares(position, column))]


def ball_squares(position: Position, column: str) -> Iterator[Point]:
    """Where the ball may be placed."""
    for centre in _centres(position, column):
        with suppress(Illegal):
            place_ball(position, PlaceBall(centre))
            yield centre


def _way_into(position: Position, traveller: Traveller, column: str) -> Route | None:
    """To any of its squares. This is far quicker than searching for each centre."""
    ground, start, limit = traveller
    if not (aims := list(_aims(position, start, limit, column))):
        return None
    middle = square_centre(column, 1).x
    # The ball stays where it lands, even on someone.
    stays = ground.allows if ground.ball else ground.free
    for route in islice(ground.explore(start, limit, lambda spot: abs(spot.real - middle) - RADIUS), _MOST_DETOURS):
        here, left = route[-1], limit + 1 - len(route)
        for _, aim in aims:
            if stays(spot_of(aim)) and (leg := ground.reach(here, spot_of(aim), left)):
                return route + leg
        for step in COMPASS:
            run = ground.run(here, step, left) if step.real * (middle - here.real) > 0 else ()
            for flips, end in enumerate(run, start=1):
                is_elsewhere = abs(end.real - middle) < RADIUS and abs(end - start) > _A_STEP
                if is_elsewhere and any(_is_in(centre, point_of(end)) for centre, _ in aims):
                    return route + run[:flips]
    return None


def _is_of(centre: Point, position: Position, subject: Subject, flips: Flips) -> bool:
    """Whether it comes to rest in this square, or is the move onto the ball or the opponent that stands there."""
    ghost, field = subject.ghost(position, flips), position.field
    if not _is_in(centre, ghost.path[-1]):
        return False
    if subject.deed is not Deed.MOVE or ghost.at == ghost.path[-1]:
        return _is_in(centre, ghost.at) and math.dist(ghost.at, ghost.path[0]) > _A_STEP
    offer = offer_of(position, subject.action(flips))
    is_there = _is_in(centre, ghost.at) or square_of(field, offer.at) == square_of(field, centre)
    return is_there and offer.aim is not Aim.SPOT


def _columns(position: Position) -> str:
    return ascii_lowercase[: position.field.width]


def _centres(position: Position, column: str) -> Iterator[Point]:
    return (square_centre(column, row + 1) for row in range(position.field.length))


def _aims(position: Position, start: complex, limit: int, column: str) -> Iterator[tuple[Point, Point]]:
    """Each other square's centre, with the nearest that the flips come to it, if that is in the square."""
    if abs(square_centre(column, 1).x - start.real) > limit + RADIUS:
        return
    for centre in _centres(position, column):
        apart = abs(spot_of(centre) - start)
        if apart < limit + 1 and not _is_in(centre, point_of(start)):
            aim = centre if 1 < limit >= apart else point_of(start + heading(start, spot_of(centre)) * limit)
            if _is_in(centre, aim):
                yield centre, aim


def _is_in(centre: Point, at: Point) -> bool:
    """A spot on a line is in neither square."""
    return max(abs(at.x - centre.x), abs(at.y - centre.y)) < RADIUS - 2 * TOLERANCE

"""Any square in two taps: a column, and then one of its squares."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from string import ascii_lowercase

from bugbox.games.bugball.actions import PlaceBall
from bugbox.games.bugball.geometry import RADIUS, Point
from bugbox.games.bugball.ground import heading, point_of, spot_of
from bugbox.games.bugball.map import square_centre
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.refusals import Illegal
from bugbox.games.bugball.setting_up import place_ball
from bugbox.sessions.bugball.offers.offer import Offer, offer_of
from bugbox.sessions.bugball.offers.subject import Deed, Subject

_SLACK = 0.45


def columns_in_reach(position: Position, subjects: Sequence[Subject]) -> list[str]:
    """As the crow flies. Which of their squares can be reached is worked out when one is chosen."""
    reaches = [(spot_of(subject.start(position)), subject.limit(position)) for subject in subjects]
    return [
        column
        for column in _columns(position)
        if any(any(_aims(position, start, limit, column)) for start, limit in reaches)
    ]


def square_offers(position: Position, subject: Subject, column: str) -> list[Offer]:
    """From the bottom of the picture to its top. Each lands in its square, though it may slide off someone there."""
    offers = []
    for centre, aim in _aims(position, spot_of(subject.start(position)), subject.limit(position), column):
        if flips := subject.route(position, aim, _SLACK):
            offer = offer_of(position, subject.action(flips))
            is_bump = subject.deed is Deed.MOVE and offer.at != offer.path[-1] and not _is_on_a_disc(position, offer)
            if _is_in(centre, offer.path[-1]) and not is_bump:
                offers.append(offer)
    return offers


def ball_columns(position: Position) -> list[str]:
    return [column for column in _columns(position) if any(ball_squares(position, column))]


def ball_squares(position: Position, column: str) -> Iterator[Point]:
    """Where the ball may be placed."""
    for centre in _centres(position, column):
        with suppress(Illegal):
            place_ball(position, PlaceBall(centre))
            yield centre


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
    return abs(at.x - centre.x) < RADIUS and abs(at.y - centre.y) < RADIUS


def _is_on_a_disc(position: Position, offer: Offer) -> bool:
    return offer.at in position.discs()

"""Where everything in a bracket lies.

A bracket is a row of places. Tie `n` is played between places `2n` and `2n + 1`, and its winner moves on to a later
one. The last is the champion's.
"""

from typing import NamedTuple

from bugbox.games.bugball.cup.state import Cup, Way
from bugbox.render.background import BANNER, WIDTH

EDGE = 12
HEADINGS = 34
"""The height of the line that names the columns."""
_MOST_COLUMNS = 4
_OUTER_WIDTH, _MIDDLE_WIDTH, _BADGE_STEP = 212, 200, 31
_FINALIST_ABOVE, _FINALIST_BELOW, _CHAMPION_BELOW = 128, 128, 48
_BETWEEN_TIES = 0.16
"""Extra room, as a share of a row."""

Pixel = tuple[int, int]


class _Sizes(NamedTuple):
    slip: int
    gap: int
    """Between columns."""
    least_height: int


_SIZES = {2: _Sizes(66, 36, 350), 3: _Sizes(48, 30, 430), 4: _Sizes(38, 22, 480), 5: _Sizes(36, 0, 500)}
"""By the number of rounds."""


class Place(NamedTuple):
    x: int
    y: int
    """Of its middle."""
    width: int
    height: int
    facing: int = 1
    """1 if its player moves on to the right, and -1 if to the left."""

    @property
    def has_name(self) -> bool:
        """Otherwise it has room only for the seed."""
        return self.width > self.height

    @property
    def front(self) -> Pixel:
        return self.x + self.facing * self.width // 2, self.y

    @property
    def badge(self) -> Pixel:
        return self.x - self.facing * (self.width - self.height) // 2, self.y


class Layout(NamedTuple):
    places: dict[int, Place]
    """A bye has none: its player begins in the place that it leads to."""
    routes: dict[int, tuple[Pixel, ...]]
    """From each place to the one that its player is playing for."""
    columns: list[int]
    """The middle of each round's column. There are none if the bracket is in two halves."""
    trophy: Place
    bottom: int

    @property
    def is_in_halves(self) -> bool:
        return not self.columns


def place_after(cup: Cup, tie: int) -> int:
    return len(cup.ties) + 1 + tie


def lay_out(cup: Cup) -> Layout:
    """It depends only on the number of players, so nothing shifts as the cup goes on."""
    return _in_columns(cup) if cup.rounds <= _MOST_COLUMNS else _in_halves(cup)


def _in_columns(cup: Cup) -> Layout:
    """From left to right, with every name in full. The trophy stands between the finalists, or after them."""
    slip, gap, least = _SIZES[cup.rounds]
    count = max(3, cup.rounds)
    width = (WIDTH - 2 * EDGE + gap) // count - gap
    columns = [EDGE + width // 2 + column * (width + gap) for column in range(count)]
    top, first = BANNER + HEADINGS, range(_first_ties(cup))
    height = max(least, round(_rows(cup, first) * (slip + 3)))
    levels = _levels(cup, [first], top, height)
    champion = 2 * len(cup.ties)
    y = levels.pop(champion)
    places = {number: Place(columns[cup.ties[number // 2].round], y, width, slip) for number, y in levels.items()}
    if cup.rounds < count:
        size = 190
    else:
        size = min(170, levels[champion - 1] - levels[champion - 2] - 2 * slip - 34)
        y += size // 2 - 2
    places[champion] = Place(columns[-1], y, width, max(slip, 48))
    trophy = Place(columns[-1], y - places[champion].height // 2 - size // 2 + 6, size, size)
    return Layout(places, _routes(cup, places), columns[: cup.rounds], trophy, top + height)


def _in_halves(cup: Cup) -> Layout:
    """From both sides to the middle. Names are at the sides and in the final, and seeds stand for them in between."""
    slip, _gap, least = _SIZES[cup.rounds]
    first = _first_ties(cup)
    halves = [range(first // 2), range(first // 2, first)]
    height = max(least, *(round(_rows(cup, half) * (slip + 3)) for half in halves))
    levels, champion = _levels(cup, halves, BANNER, height), 2 * len(cup.ties)
    middle, places = BANNER + height // 2, {}
    for number, y in levels.items():
        if number >= champion - 2:
            continue
        round_ = cup.ties[number // 2].round
        facing = 1 if number - (4 * first - (4 * first >> round_)) < first >> round_ else -1
        if round_ == 0 or (round_ == 1 and cup.ties[number - 2 * first].way is Way.BYE):
            inset, width = EDGE + _OUTER_WIDTH // 2, _OUTER_WIDTH
        else:
            inset, width = EDGE + _OUTER_WIDTH - 2 + round_ * _BADGE_STEP, slip
        places[number] = Place(inset if facing == 1 else WIDTH - inset, y, width, slip, facing)
    places[champion - 2] = Place(WIDTH // 2, middle - _FINALIST_ABOVE, _MIDDLE_WIDTH, slip + 6)
    places[champion - 1] = Place(WIDTH // 2, middle + _FINALIST_BELOW, _MIDDLE_WIDTH, slip + 6, -1)
    places[champion] = Place(WIDTH // 2, middle + _CHAMPION_BELOW, _MIDDLE_WIDTH, 48)
    trophy = Place(WIDTH // 2, middle - 32, 124, 124)
    return Layout(places, _routes(cup, places), [], trophy, BANNER + height)


def _first_ties(cup: Cup) -> int:
    return (len(cup.ties) + 1) // 2


def _rows(cup: Cup, ties: range) -> float:
    return sum((1 if cup.ties[number].way is Way.BYE else 2) + _BETWEEN_TIES for number in ties)


def _levels(cup: Cup, stacks: list[range], top: int, height: int) -> dict[int, int]:
    """How far down each place is. Each stack of first ties fills the height, and a winner is between the two."""
    levels = {}
    for stack in stacks:
        pitch, y = height / _rows(cup, stack), float(top)
        apart = min(pitch, _SIZES[cup.rounds].slip * 1.3)
        for number in stack:
            room = pitch * _rows(cup, range(number, number + 1))
            levels[place_after(cup, number)] = middle = round(y + room / 2)
            if cup.ties[number].way is not Way.BYE:
                levels[2 * number], levels[2 * number + 1] = middle - round(apart / 2), middle + round(apart / 2)
            y += room
    for number in range(_first_ties(cup), len(cup.ties)):
        levels[place_after(cup, number)] = (levels[2 * number] + levels[2 * number + 1]) // 2
    return levels


def _routes(cup: Cup, places: dict[int, Place]) -> dict[int, tuple[Pixel, ...]]:
    return {
        number: _route(place, places[place_after(cup, number // 2)])
        for number, place in places.items()
        if number < 2 * len(cup.ties)
    }


def _route(start: Place, end: Place) -> tuple[Pixel, ...]:
    if start.x == end.x:
        return start.badge, (start.badge[0], end.y)
    if not end.has_name:
        return start.badge, (end.x, start.y), end.badge
    turn = (start.front[0] + end.x - end.facing * end.width // 2) // 2 if start.has_name else start.x
    return start.badge, (turn, start.y), (turn, end.y), end.badge

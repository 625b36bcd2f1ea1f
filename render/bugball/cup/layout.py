"""Where everything in a bracket lies.

A bracket is a row of slots. Tie `n` is played between slots `2n` and `2n + 1`, and its winner moves on to a later
one. The last is the champion's.
"""

from collections.abc import Sequence
from itertools import accumulate
from typing import NamedTuple

from bugbox.games.bugball.cup.state import Cup, Way
from bugbox.render.background import WIDTH
from bugbox.render.stamps import Area

PITCH_TOP = 76
HEADINGS = 36
"""The height of the line that names the rounds."""
_EDGE = 10
_BETWEEN_TIES = 0.16
"""The extra room between two ties, as a share of a row."""
_PLINTH, _LARGEST_TROPHY = 48, 176
_OUTER_WIDTH, _MIDDLE_WIDTH, _BADGE_STEP = 214, 188, 31

Pixel = tuple[int, int]
Route = tuple[Pixel, ...]


class _Sizes(NamedTuple):
    slip: int
    least_height: int
    columns: tuple[int, ...] = ()
    """The columns' widths. Empty if there are too many rounds, and the bracket is then drawn in two halves."""


_SIZES_BY_ROUNDS = {
    2: _Sizes(64, 360, (268, 268, 236)),
    3: _Sizes(48, 430, (270, 270, 244)),
    4: _Sizes(37, 500, (208, 208, 184, 184)),
    5: _Sizes(37, 560),
}


class Slot(NamedTuple):
    x: int
    y: int
    """`x` and `y` are its middle."""
    width: int
    height: int
    facing: int = 1
    """1 if its player moves on to the right, and -1 if to the left."""

    @property
    def centre(self) -> Pixel:
        return self.x, self.y

    @property
    def area(self) -> Area:
        left, top = self.x - self.width // 2, self.y - self.height // 2
        return left, top, left + self.width, top + self.height

    @property
    def has_name(self) -> bool:
        """Whether it is wide enough for a name. If not, it shows only the seed."""
        return self.width > self.height

    @property
    def back(self) -> Pixel:
        """The middle of the round end where its player arrives."""
        return self.x - self.facing * (self.width - self.height) // 2, self.y

    @property
    def front(self) -> Pixel:
        return self.x + self.facing * (self.width - self.height) // 2, self.y


class Layout(NamedTuple):
    slots: dict[int, Slot]
    """The slots by number. A bye has none: its player begins in the slot that it leads to."""
    routes: dict[int, Route]
    """The line from each slot to the one that its player is playing for."""
    columns: Sequence[tuple[int, int]]
    """The middle and the width of each column."""
    trophy: Slot
    bottom: int

    @property
    def is_in_halves(self) -> bool:
        return not self.columns


def slot_after(cup: Cup, tie: int) -> int:
    return len(cup.ties) + 1 + tie


def tie_before(cup: Cup, slot: int) -> int | None:
    """The tie whose winner moves to this slot, or None for a slot of the first round."""
    return slot - slot_after(cup, 0) if slot >= slot_after(cup, 0) else None


def lay_out(cup: Cup) -> Layout:
    """Lay out the bracket. That depends only on the number of players, so nothing shifts as the cup goes on."""
    sizes = _SIZES_BY_ROUNDS[cup.rounds]
    return _in_columns(cup, sizes) if sizes.columns else _in_halves(cup, sizes)


def _in_columns(cup: Cup, sizes: _Sizes) -> Layout:
    """Lay it out from left to right, with a name in every slot. The trophy is between or after the finalists."""
    gap = (WIDTH - 2 * _EDGE - sum(sizes.columns)) // (len(sizes.columns) - 1)
    lefts = accumulate((width + gap for width in sizes.columns), initial=_EDGE)
    columns = [(left + width // 2, width) for left, width in zip(lefts, sizes.columns, strict=False)]
    top, champion = PITCH_TOP + HEADINGS, 2 * len(cup.ties)
    levels, bottom = _levels(cup, [range(_first_ties(cup))], top, sizes)
    middle, slots = levels.pop(champion), {}
    for number, y in levels.items():
        x, width = columns[cup.ties[number // 2].round]
        slots[number] = Slot(x, y, width, sizes.slip)
    if cup.rounds < len(columns):
        x, width = columns[-1]
        slots[champion] = Slot(x, middle, width, sizes.slip)
        trophy = _standing_on(slots[champion], min(_LARGEST_TROPHY, middle - PITCH_TOP - sizes.slip // 2))
    else:
        slots[champion], trophy = _prize_between(slots[champion - 2], slots[champion - 1])
    return Layout(slots, _routes(cup, slots), columns, trophy, bottom)


def _in_halves(cup: Cup, sizes: _Sizes) -> Layout:
    """Lay it out from both sides to the middle. Only the outer slots and the final have names, and the rest seeds."""
    first, champion = _first_ties(cup), 2 * len(cup.ties)
    levels, bottom = _levels(cup, [range(first // 2), range(first // 2, first)], PITCH_TOP + 6, sizes)
    slots = {}
    for number in sorted(levels)[:-3]:
        tie, before = cup.ties[number // 2], tie_before(cup, number)
        alongside = [other for other in range(champion) if cup.ties[other // 2].round == tie.round]
        facing = 1 if number in alongside[: len(alongside) // 2] else -1
        if before is None or cup.ties[before].way is Way.BYE:
            inset, width = _EDGE + _OUTER_WIDTH // 2, _OUTER_WIDTH
        else:
            inset, width = _EDGE + _OUTER_WIDTH - 4 + tie.round * _BADGE_STEP, sizes.slip
        slots[number] = Slot(inset if facing == 1 else WIDTH - inset, levels[number], width, sizes.slip, facing)
    # Each finalist's line must branch off between the two semi-finalists, or it would seem to come through one.
    upper = Slot(WIDTH // 2, levels[champion - 6] + _BADGE_STEP, _MIDDLE_WIDTH, sizes.slip + 4)
    lower = upper._replace(y=levels[champion - 3] - _BADGE_STEP, facing=-1)
    slots[champion - 2], slots[champion - 1] = upper, lower
    slots[champion], trophy = _prize_between(upper, lower)
    return Layout(slots, _routes(cup, slots), (), trophy, bottom)


def _prize_between(upper: Slot, lower: Slot) -> tuple[Slot, Slot]:
    """The slots of the plinth and of the trophy, between the two finalists."""
    size = min(_LARGEST_TROPHY, lower.area[1] - upper.area[3] - _PLINTH - 18) // 4 * 4
    plinth = Slot(upper.x, (upper.y + lower.y + size) // 2 - 8, upper.width, _PLINTH)
    return plinth, _standing_on(plinth, size)


def _standing_on(plinth: Slot, size: int) -> Slot:
    return Slot(plinth.x, plinth.area[1] - round(size * 0.42), size, size)


def _first_ties(cup: Cup) -> int:
    return (len(cup.ties) + 1) // 2


def _levels(cup: Cup, stacks: Sequence[range], top: int, sizes: _Sizes) -> tuple[dict[int, int], int]:
    """Each slot's y, and the bracket's bottom. A winner is halfway between the two who played."""
    rows = [(1 if tie.way is Way.BYE else 2) + _BETWEEN_TIES for tie in cup.ties[: _first_ties(cup)]]
    totals = [sum(rows[number] for number in stack) for stack in stacks]
    height = max(sizes.least_height, round(max(totals) * (sizes.slip + 2)))
    levels = {}
    for stack, total in zip(stacks, totals, strict=True):
        row, y = height / total, float(top)
        half = int(min(row, sizes.slip * 1.25) / 2)
        for number in stack:
            levels[slot_after(cup, number)] = middle = round(y + row * rows[number] / 2)
            if cup.ties[number].way is not Way.BYE:
                levels[2 * number], levels[2 * number + 1] = middle - half, middle + half
            y += row * rows[number]
    for number in range(len(rows), len(cup.ties)):
        levels[slot_after(cup, number)] = (levels[2 * number] + levels[2 * number + 1]) // 2
    return levels, top + height + 6


def _routes(cup: Cup, slots: dict[int, Slot]) -> dict[int, Route]:
    return {
        number: _route(slot, slots[slot_after(cup, number // 2)])
        for number, slot in slots.items()
        if number < 2 * len(cup.ties)
    }


def _route(start: Slot, end: Slot) -> Route:
    if start.x == end.x:
        return start.centre, end.centre
    if not end.has_name:
        return start.front, (end.x, start.y), end.centre
    turn = (start.area[2] + end.area[0]) // 2 if start.has_name else start.x
    return start.front, (turn, start.y), (turn, end.y), end.back

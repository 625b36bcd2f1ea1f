"""The columns' letters and the rows' numbers, along all four edges."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from string import ascii_lowercase
from typing import NamedTuple

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.geometry import Point as Spot
from bugbox.render.bugball.teams import COLOURS
from bugbox.render.bugball.view import View
from bugbox.render.palette import DARK_TABLE, PAPER
from bugbox.render.stamps import Stamp
from bugbox.render.text import Style, words

_GAP = 0.38
_CLEAR = 0.68
"""How far a label must be from a disc's centre, along either axis."""
_INWARD_STEPS = (0.64, 1.14, 1.64, 2.14, 2.64)


class _Label(NamedTuple):
    text: str
    at: Spot
    inward: Spot
    net: Team | None = None
    """Whose net it lies on."""


def coordinates(view: View) -> Iterator[Stamp]:
    for label in _labels(view):
        halo = COLOURS[label.net].deep if label.net else None
        yield from words(view.pixel(label.at), label.text, Style(_size(view), PAPER, True, halo), "centre")


def stand_ins(view: View, discs: Sequence[Spot]) -> Iterator[Stamp]:
    """Each label that a disc covers, written again on the nearest free grass of its column or row."""
    field, near = view.field, _CLEAR - _GAP
    outside = [at for at in discs if min(*at, field.width - at.x, field.length - at.y) < near]
    for text, at, inward, _net in _labels(view) if outside else ():
        if _is_covered(at, outside):
            places = (Spot(at.x + inward.x * step, at.y + inward.y * step) for step in _INWARD_STEPS)
            if place := next((place for place in places if not _is_covered(place, discs)), None):
                yield from words(view.pixel(place), text, Style(_size(view), DARK_TABLE, True), "centre")


def _is_covered(at: Spot, discs: Sequence[Spot]) -> bool:
    return any(abs(at.x - x) < _CLEAR - 0.08 and abs(at.y - y) < _CLEAR for x, y in discs)


def _size(view: View) -> int:
    return round(max(view.bar * 0.76, view.unit * 0.36))


@lru_cache(maxsize=16)
def _labels(view: View) -> list[_Label]:
    field = view.field
    labels = [
        _Label(str(row + 1), Spot(x, row + 0.5), Spot(inward, 0))
        for row in range(field.length)
        for x, inward in ((-_GAP, 1), (field.width + _GAP, -1))
    ]
    for team in Team:
        for column, letter in enumerate(ascii_lowercase[: field.width]):
            net = team if field.wing <= column < field.wing + field.goal else None
            labels.append(_Label(letter, field.spot(team, column + 0.5, -_GAP), Spot(0, team.forward), net))
    return labels

"""The columns' letters and the rows' numbers, along all four edges."""

from collections.abc import Iterator, Sequence
from itertools import product
from string import ascii_lowercase

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.geometry import Point as Spot
from bugbox.render.bugball.teams import COLOURS
from bugbox.render.bugball.view import FieldView
from bugbox.render.palette import DARK_TABLE, PAPER
from bugbox.render.stamps import Stamp
from bugbox.render.text import Style, words

_GAP = 0.4
_CLEAR_ACROSS, _CLEAR_ALONG = 0.6, 0.68
"""How far a letter must be from a disc's centre."""
_STAND_IN_DEPTHS = (0.26, 0.76, 1.26, 1.76, 2.26)


def coordinates(view: FieldView) -> Iterator[Stamp]:
    field, style = view.field, Style(_size(view), PAPER, True)
    # Two digits must fit in the margin.
    digits = style._replace(size=min(style.size, round(view.unit * 0.52)))
    for row, x in product(range(field.length), (-_GAP, field.width + _GAP)):
        yield from words(view.pixel(Spot(x, row + 0.5)), str(row + 1), digits, "centre")
    for team, (column, letter) in product(Team, enumerate(ascii_lowercase[: field.width])):
        halo = COLOURS[team].deep if field.wing <= column < field.wing + field.goal else None
        yield from words(view.pixel(field.spot(team, column + 0.5, -_GAP)), letter, style._replace(halo=halo), "centre")


def stand_ins(view: FieldView, taken: Sequence[Spot]) -> Iterator[Stamp]:
    """Each column's letter that is covered, written again on the nearest free grass of that column.

    The rows' numbers are not repeated, since on the grass they would pass for marks.
    """
    field = view.field
    for team in Team:
        outside = [at for at in taken if field.depth(team, at) < _CLEAR_ALONG - _GAP]
        for column, letter in enumerate(ascii_lowercase[: field.width]) if outside else ():
            if _is_covered(field.spot(team, column + 0.5, -_GAP), outside):
                places = (field.spot(team, column + 0.5, depth) for depth in _STAND_IN_DEPTHS)
                if place := next((place for place in places if not _is_covered(place, taken)), None):
                    yield from words(view.pixel(place), letter, Style(_size(view), DARK_TABLE, True), "centre")


def _is_covered(at: Spot, taken: Sequence[Spot]) -> bool:
    return any(abs(at.x - x) < _CLEAR_ACROSS and abs(at.y - y) < _CLEAR_ALONG for x, y in taken)


def _size(view: FieldView) -> int:
    return round(max(view.bar * 0.76, view.unit * 0.36))

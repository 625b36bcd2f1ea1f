"""A species as a postage stamp, or the empty place for one."""

from PIL import Image

from bugbox.render.album.contents import Specimen
from bugbox.render.album.counts import draw_count
from bugbox.render.album.drawing import OUTLINE, outline_of
from bugbox.render.beetle.art import portrait
from bugbox.render.beetle.species import SPECIES
from bugbox.render.cache import cached_art
from bugbox.render.palette import INK, PENCIL, SOFT_INK, lighter
from bugbox.render.pen import Pen, Point, polar, rounded, stamp, turned
from bugbox.render.stamps import centred, paint
from bugbox.render.text import Style, write

_X, _Y = 94, 90
"""Half a stamp's width and height."""
_SHEET = (-_X - 8, -_Y - 8, _X + 8, _Y + 8)
_TILTS = (-1.6, 1.2, -1, 1.6, 1.4, -1.4, 1, -1.2)
_BEETLE, _ABOVE = 138, 14


def draw_specimen(picture: Image.Image, centre: Point, specimen: Specimen) -> None:
    (x, y), beetle = centre, portrait(specimen.look, _BEETLE)
    if specimen.times:
        stamp(picture, _stamp(specimen.look), centre)
        stamp(picture, beetle, (x, y - _ABOVE))
    else:
        stamp(picture, _empty_place(), centre)
        paint(picture, [centred(outline_of(beetle), (x, y - _ABOVE), OUTLINE)])
    style = Style(24, INK if specimen.times else SOFT_INK, heavy=specimen.times > 0)
    write(picture, (x, y + _Y - 22), specimen.label, style, "centre", 2 * _X - 18)
    draw_count(picture, round(x + _X + 3), round(y - _Y + 8), specimen.times)


def _perforated() -> list[Point]:
    outline: list[Point] = []
    for quarter, (along, out) in enumerate(((_X, _Y), (_Y, _X)) * 2):
        holes = [along * (hole - 5) / 5.6 for hole in range(11)]
        edge = [polar((x, -out), 4.6, degrees) for x in holes for degrees in range(180, -1, -30)]
        outline += turned([(-along, -out), *edge], 90 * quarter)
    return outline


@cached_art
def _stamp(look: int) -> Image.Image:
    pen, tilt, shell = Pen(_SHEET, oversample=2), _TILTS[look], SPECIES[look].shell
    edge, window = turned(_perforated(), tilt), turned(rounded((11 - _X, 11 - _Y, _X - 11, _Y - 38), 5), tilt)
    pen.fill(edge, lighter(shell, 0.42))
    with pen.inside(window):
        pen.fill(window, lighter(shell, 0.74))
        for degrees in range(0, 360, 45):
            ray = [polar((0, -_ABOVE), 140, degrees + step) for step in (-11, 11)]
            pen.fill([(0, -_ABOVE), *ray], lighter(shell, 0.92))
    return pen.sprite()


@cached_art
def _empty_place() -> Image.Image:
    pen, edge = Pen(_SHEET, oversample=2), rounded((2 - _X, 2 - _Y, _X - 2, _Y - 2), 10)
    pen.dashes([*edge, edge[0]], 3, PENCIL, 9, 9)
    return pen.sprite()

"""The open album: stamps of beetles on the upper page, and shelves of trophies on the lower."""

from collections.abc import Sequence
from itertools import product

from PIL import Image

from bugbox.language import _
from bugbox.render.album.contents import Album, Specimen, Trophy
from bugbox.render.album.drawing import OUTLINE, coloured, outline_of
from bugbox.render.background import WIDTH, draw_panel, draw_paper, draw_tape, grown, tablecloth
from bugbox.render.beetle.art import portrait
from bugbox.render.beetle.crayons import CRAYONS
from bugbox.render.cache import cached_art
from bugbox.render.encode import png
from bugbox.render.names import Name
from bugbox.render.palette import (
    DARK_TABLE,
    GOLD,
    INK,
    ORANGE,
    PAPER,
    PENCIL,
    RED,
    SHADED_PAPER,
    SILVER,
    SOFT_INK,
    TABLE,
    TEAL,
    WHITE,
    WOOD,
    Colour,
    darker,
    lighter,
    mix,
)
from bugbox.render.pen import Pen, Point, moved, oval, polar, rounded, stamp, star, turned
from bugbox.render.prizes import crown, draw_rays, point_star
from bugbox.render.stamps import centred, paint
from bugbox.render.text import Style, measure, write, write_name

_HEIGHT = 1040
_LEFT, _RIGHT = 20, WIDTH - 20
_TOP, _FOLD, _BOTTOM = 104, 566, _HEIGHT - 24
_COLUMNS, _ACROSS, _DOWN = 4, 202, 193
_UPPER_SHELF, _LOWER_SHELF = 766, 936
_STAMP_X, _STAMP_Y = 94, 90
"""Half a stamp's width and height."""
_SHEET = (-_STAMP_X - 8, -_STAMP_Y - 8, _STAMP_X + 8, _STAMP_Y + 8)
_TILTS = (-1.6, 1.2, -1, 1.6, 1.4, -1.4, 1, -1.2)
_BEETLE, _ABOVE = 138, 14
_GREAT, _SMALL = 166, 122
"""How tall a trophy is."""
_PLANK = 38
_MOST_COUNTED = 99
_COUNT_STYLE = Style(24, heavy=True)


def draw_album(name: Name, album: Album) -> bytes:
    picture = tablecloth(_HEIGHT)
    _draw_book(picture, album.is_full)
    _draw_heading(picture, name, album)
    _draw_beetles(picture, album)
    _draw_trophies(picture, album)
    return png(picture)


def _draw_book(picture: Image.Image, is_full: bool) -> None:
    """Draw the open book, with a golden cover if the album is full."""
    cover = GOLD if is_full else darker(RED, 0.12)
    draw_paper(picture, grown((_LEFT, _TOP, _RIGHT, _BOTTOM), 10), cover)
    for page in ((_LEFT, _TOP, _RIGHT, _FOLD - 4), (_LEFT, _FOLD + 4, _RIGHT, _BOTTOM)):
        draw_panel(picture, page, PAPER, 8)
    for step in range(-8, 9):
        stamp(picture, _ring(), (WIDTH / 2 + step * 47, _FOLD))


def _draw_heading(picture: Image.Image, name: Name, album: Album) -> None:
    draw_tape(picture, (_LEFT - 6, 12, 560, 84), GOLD)
    write_name(picture, ((_LEFT + 554) / 2, 48), name.legible(), Style(46, heavy=True), "centre", 496)
    draw_panel(picture, (580, 12, _RIGHT + 10, 84), DARK_TABLE, 18)
    stamp(picture, crown(76) if album.is_full else _gauge(album.found / len(album.places())), (622, 50))
    write(picture, (752, 30), _("Bugbox album"), Style(23, mix(TABLE, PAPER, 0.9)), "centre", 180)
    write(picture, (752, 62), album.progress(), Style(36, PAPER, heavy=True), "centre", 180)


def _draw_beetles(picture: Image.Image, album: Album) -> None:
    """Draw the page of species, headed by crayons until all are collected, and then by stars."""
    if album.has_every_species:
        for side, (distance, size) in product((-1, 1), ((372, 24), (340, 30), (303, 37))):
            stamp(picture, point_star(size, True), (WIDTH / 2 + side * distance, _TOP + 27))
    else:
        stamp(picture, _crayon(TEAL, 6), (_LEFT + 76, _TOP + 26))
        stamp(picture, _crayon(ORANGE, 174), (_RIGHT - 76, _TOP + 26))
    _draw_caption(picture, (_LEFT + 140, _RIGHT - 140), _TOP + 27, album.about_beetles())
    for index, specimen in enumerate(album.specimens()):
        row, column = divmod(index, _COLUMNS)
        centre = WIDTH / 2 + (column - (_COLUMNS - 1) / 2) * _ACROSS, _TOP + 147 + row * _DOWN
        _draw_specimen(picture, centre, specimen)


def _draw_trophies(picture: Image.Image, album: Album) -> None:
    _draw_shelf(picture, (_LEFT + 14, _RIGHT - 14), _UPPER_SHELF, album.titles(), _GREAT)
    for span, trophies, caption in (
        ((_LEFT + 14, WIDTH // 2 - 8), album.levels(), album.about_levels()),
        ((WIDTH // 2 + 8, _RIGHT - 14), album.streaks(), album.about_streaks()),
    ):
        _draw_shelf(picture, span, _LOWER_SHELF, trophies, _SMALL)
        _draw_caption(picture, span, _BOTTOM - 21, caption)


def _draw_caption(picture: Image.Image, span: tuple[int, int], y: int, text: str) -> None:
    left, right = span
    write(picture, ((left + right) / 2, y), text, Style(27, SOFT_INK), "centre", right - left)


@cached_art
def _ring() -> Image.Image:
    pen = Pen((-10, -22, 10, 22))
    for y in (-14, 14):
        pen.dot((0, y), 6.5, SOFT_INK)
    pen.shape(rounded((-4, -16, 4, 16), 4), SILVER, 2)
    return pen.sprite()


@cached_art
def _crayon(colour: Colour, degrees: int) -> Image.Image:
    pen = Pen((-62, -20, 62, 20))
    pen.shape(turned([(36, -7), (56, -2), (56, 2), (36, 7)], degrees), colour, 2.6)
    pen.shape(turned(rounded((-54, -9, 38, 9), 3), degrees), colour, 2.6)
    pen.shape(turned(rounded((-42, -9, 26, 9), 1), degrees), lighter(colour, 0.55), 2.2)
    pen.fill(turned(oval((-8, 0), 18, 4.5), degrees), colour)
    return pen.sprite()


def _gauge(share: float) -> Image.Image:
    """A star that fills with gold from below."""
    pen, outline = Pen((-32, -32, 32, 32)), star((0, 2), 30, 18)
    with pen.inside(outline):
        pen.fill(outline, PAPER)
        pen.fill(moved(rounded((-32, 0, 32, 64), 0), 0, 26 - 50 * share), GOLD)
    pen.shape(outline, None, 3)
    return pen.sprite()


def _draw_specimen(picture: Image.Image, centre: Point, specimen: Specimen) -> None:
    (x, y), beetle = centre, portrait(specimen.look, _BEETLE)
    if specimen.times:
        stamp(picture, _stamp(specimen.look), centre)
        stamp(picture, beetle, (x, y - _ABOVE))
    else:
        stamp(picture, _empty_place(), centre)
        paint(picture, [centred(outline_of(beetle), (x, y - _ABOVE), OUTLINE)])
    style = Style(24, INK if specimen.times else SOFT_INK, heavy=specimen.times > 0)
    write(picture, (x, y + _STAMP_Y - 22), specimen.label, style, "centre", 2 * _STAMP_X - 18)
    _draw_count(picture, round(x + _STAMP_X + 3), round(y - _STAMP_Y + 8), specimen.times)


def _perforated() -> list[Point]:
    outline: list[Point] = []
    for quarter, (along, out) in enumerate(((_STAMP_X, _STAMP_Y), (_STAMP_Y, _STAMP_X)) * 2):
        holes = [along * (hole - 5) / 5.6 for hole in range(11)]
        edge = [polar((x, -out), 4.6, degrees) for x in holes for degrees in range(180, -1, -30)]
        outline += turned([(-along, -out), *edge], 90 * quarter)
    return outline


@cached_art
def _stamp(look: int) -> Image.Image:
    pen, tilt, shell = Pen(_SHEET, oversample=2), _TILTS[look], CRAYONS[look].shell
    edge, window = (
        turned(_perforated(), tilt),
        turned(rounded((11 - _STAMP_X, 11 - _STAMP_Y, _STAMP_X - 11, _STAMP_Y - 38), 5), tilt),
    )
    pen.fill(edge, lighter(shell, 0.42))
    with pen.inside(window):
        pen.fill(window, lighter(shell, 0.74))
        for degrees in range(0, 360, 45):
            ray = [polar((0, -_ABOVE), 140, degrees + step) for step in (-11, 11)]
            pen.fill([(0, -_ABOVE), *ray], lighter(shell, 0.92))
    return pen.sprite()


@cached_art
def _empty_place() -> Image.Image:
    pen, edge = Pen(_SHEET, oversample=2), rounded((2 - _STAMP_X, 2 - _STAMP_Y, _STAMP_X - 2, _STAMP_Y - 2), 10)
    pen.dashes([*edge, edge[0]], 3, PENCIL, 9, 9)
    return pen.sprite()


def _draw_shelf(picture: Image.Image, span: tuple[int, int], top: int, trophies: Sequence[Trophy], height: int) -> None:
    left, right = span
    across = (right - left) / len(trophies)
    middles = [left + across * (index + 0.5) for index in range(len(trophies))]
    for x, trophy in zip(middles, trophies, strict=True):
        sprite, centre = coloured(trophy.drawing, height), (x, top - height / 2 + 1)
        if not trophy.times:
            paint(picture, [centred(outline_of(sprite), centre, OUTLINE)])
            continue
        if height == _GREAT:
            draw_rays(picture, (x, centre[1] + 8), height + 16)
        stamp(picture, sprite, centre)
        _draw_count(picture, round(x + min(across / 2 - 2, 126)), top - 17, trophy.times)
    draw_panel(picture, (left, top, right, top + _PLANK), darker(WOOD, 0.2), 8)
    draw_panel(picture, (left, top, right, top + _PLANK - 3), WOOD, 8)
    for x, trophy in zip(middles, trophies, strict=True):
        plate = round(x - across / 2 + 5), top + 3, round(x + across / 2 - 5), top + _PLANK - 5
        draw_panel(picture, plate, lighter(GOLD, 0.3) if trophy.times else SHADED_PAPER, 6)
        style = Style(25, INK if trophy.times else SOFT_INK, heavy=trophy.times > 0)
        write(picture, (x, top + _PLANK / 2 - 1), trophy.label, style, "centre", across - 18)


def _draw_count(picture: Image.Image, right: int, y: int, times: int) -> None:
    if times < 2:
        return
    text = f"×{times}" if times <= _MOST_COUNTED else f"{_MOST_COUNTED}+"
    width = round(measure(text, _COUNT_STYLE.size, _COUNT_STYLE.heavy)) + 12
    area = right - width, y - 13, right, y + 13
    draw_panel(picture, grown(area, 2), INK, 15)
    draw_panel(picture, area, WHITE, 13)
    write(picture, (right - width / 2, y), text, _COUNT_STYLE, "centre")

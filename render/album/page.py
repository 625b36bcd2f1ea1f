"""The open album: stamps of beetles on the upper page, and shelves of trophies on the lower."""

from itertools import product

from PIL import Image

from bugbox.language import _
from bugbox.render.album import props
from bugbox.render.album.contents import Album
from bugbox.render.album.postage import draw_specimen
from bugbox.render.album.shelves import GREAT, SMALL, draw_shelf
from bugbox.render.background import WIDTH, draw_panel, draw_paper, draw_tape, grown, tablecloth
from bugbox.render.encode import png
from bugbox.render.names import Name
from bugbox.render.palette import (
    DARK_TABLE,
    GOLD,
    ORANGE,
    PAPER,
    RED,
    SOFT_INK,
    TABLE,
    TEAL,
    darker,
    mix,
)
from bugbox.render.pen import stamp
from bugbox.render.prizes import crown, point_star
from bugbox.render.text import Style, write, write_name

_HEIGHT = 1040
_LEFT, _RIGHT = 20, WIDTH - 20
_TOP, _FOLD, _BOTTOM = 104, 566, _HEIGHT - 24
_COLUMNS, _ACROSS, _DOWN = 4, 202, 193
_UPPER_SHELF, _LOWER_SHELF = 766, 936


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
    for ring in range(-8, 9):
        stamp(picture, props.ring(), (WIDTH / 2 + ring * 47, _FOLD))


def _draw_heading(picture: Image.Image, name: Name, album: Album) -> None:
    draw_tape(picture, (_LEFT - 6, 12, 560, 84), GOLD)
    write_name(picture, ((_LEFT + 554) / 2, 48), name.legible(), Style(46, heavy=True), "centre", 496)
    draw_panel(picture, (580, 12, _RIGHT + 10, 84), DARK_TABLE, 18)
    stamp(picture, crown(76) if album.is_full else props.gauge(album.found / len(album.places())), (622, 50))
    write(picture, (752, 30), _("Bugbox album"), Style(23, mix(TABLE, PAPER, 0.9)), "centre", 180)
    write(picture, (752, 62), album.progress(), Style(36, PAPER, heavy=True), "centre", 180)


def _draw_beetles(picture: Image.Image, album: Album) -> None:
    """Draw the page of species, headed by crayons until all are collected, and then by stars."""
    if album.has_every_species:
        for side, (distance, size) in product((-1, 1), ((372, 24), (340, 30), (303, 37))):
            stamp(picture, point_star(size, True), (WIDTH / 2 + side * distance, _TOP + 27))
    else:
        stamp(picture, props.crayon(TEAL, 6), (_LEFT + 76, _TOP + 26))
        stamp(picture, props.crayon(ORANGE, 174), (_RIGHT - 76, _TOP + 26))
    _draw_caption(picture, (_LEFT + 140, _RIGHT - 140), _TOP + 27, album.about_beetles())
    for index, specimen in enumerate(album.specimens()):
        row, column = divmod(index, _COLUMNS)
        centre = WIDTH / 2 + (column - (_COLUMNS - 1) / 2) * _ACROSS, _TOP + 147 + row * _DOWN
        draw_specimen(picture, centre, specimen)


def _draw_trophies(picture: Image.Image, album: Album) -> None:
    draw_shelf(picture, (_LEFT + 14, _RIGHT - 14), _UPPER_SHELF, album.titles(), GREAT)
    for span, trophies, caption in (
        ((_LEFT + 14, WIDTH // 2 - 8), album.levels(), album.about_levels()),
        ((WIDTH // 2 + 8, _RIGHT - 14), album.streaks(), album.about_streaks()),
    ):
        draw_shelf(picture, span, _LOWER_SHELF, trophies, SMALL)
        _draw_caption(picture, span, _BOTTOM - 21, caption)


def _draw_caption(picture: Image.Image, span: tuple[int, int], y: int, text: str) -> None:
    left, right = span
    write(picture, ((left + right) / 2, y), text, Style(27, SOFT_INK), "centre", right - left)

"""Standings as a picture, for any game."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bugbox.language import _, decimal
from bugbox.render.encode import png
from bugbox.render.names import Name
from bugbox.render.palette import GOLD, INK, PAPER, PENCIL, SHADED_PAPER, SOFT_INK, mix
from bugbox.render.pen import stamp
from bugbox.render.prizes import MEDALS, medal, podium, trophy
from bugbox.render.table import BANNER, MARGIN, WIDTH, draw_heading, draw_panel, draw_paper, grown, tablecloth
from bugbox.render.text import Style, write, write_name, write_wrapped

_HEAD, _ROW, _APART, _FOOT, _EMPTY = 66, 60, 26, 62, 320
_LEFT, _RIGHT = MARGIN + 10, WIDTH - MARGIN - 10
_NAME_LEFT = _LEFT + 70
_ALL_CELLS, _WIDEST_CELL = 528, 124


class Line(NamedTuple):
    place: int
    name: Name
    cells: tuple[str, ...]
    is_asker: bool = False


def draw_leaderboard(
    title: str, subtitle: str, columns: Sequence[str], lines: Sequence[Line], own: Line | None, footnote: str
) -> bytes:
    """`own` is the asker's line when it is not among `lines`. The first column is the one that ranks."""
    rows_end = BANNER + (_HEAD + len(lines) * _ROW if lines or own else _EMPTY)
    own_end = rows_end + (_APART + _ROW if own else 0)
    bottom = own_end + (_FOOT if footnote else 12)
    picture = tablecloth(bottom + MARGIN)
    draw_heading(picture, trophy(88), title, subtitle)
    draw_paper(picture, (MARGIN, BANNER, WIDTH - MARGIN, bottom))
    cell = min(_WIDEST_CELL, _ALL_CELLS // max(1, len(columns)))
    middles = [_RIGHT - cell * (len(columns) - index - 0.5) for index in range(len(columns))]
    if lines or own:
        for index, (column, x) in enumerate(zip(columns, middles, strict=True)):
            style = Style(22, SOFT_INK if index else INK, heavy=index == 0)
            write_wrapped(picture, (x, BANNER + _HEAD / 2 + 2), column, style, "centre", cell - 6)
    else:
        _draw_nobody(picture)
    for row, line in enumerate(lines):
        _draw_line(picture, BANNER + _HEAD + row * _ROW, line, middles, cell, is_shaded=row % 2 == 0)
    if own:
        for x in range(_LEFT + 8, _RIGHT - 12, 22):
            picture.paste(PENCIL, (x, rows_end + _APART // 2 - 1, x + 12, rows_end + _APART // 2 + 2))
        _draw_line(picture, rows_end + _APART, own._replace(is_asker=True), middles, cell, is_shaded=False)
    write_wrapped(picture, (WIDTH / 2, own_end + _FOOT / 2), footnote, Style(22, SOFT_INK), "centre", _RIGHT - _LEFT)
    return png(picture)


def _draw_nobody(picture: Image.Image) -> None:
    stamp(picture, podium(), (WIDTH / 2, BANNER + 122))
    for y, words, style in (
        (250, _("Nobody here yet"), Style(38, heavy=True)),
        (294, _("Play a game, and the top step is yours to take."), Style(27, SOFT_INK)),
    ):
        write(picture, (WIDTH / 2, BANNER + y), words, style, "centre", _RIGHT - _LEFT)


def _draw_line(
    picture: Image.Image, top: int, line: Line, middles: Sequence[float], cell: int, is_shaded: bool
) -> None:
    y, area = top + _ROW / 2, (_LEFT, top, _RIGHT, top + _ROW)
    if line.is_asker:
        draw_panel(picture, area, INK, 14)
        draw_panel(picture, grown(area, -3), mix(PAPER, GOLD, 0.45), 11)
    elif is_shaded:
        draw_panel(picture, area, SHADED_PAPER, 14)
    has_medal = line.place <= len(MEDALS)
    if has_medal:
        stamp(picture, medal(line.place, 56), (_LEFT + 35, y - 1))
    style = Style(26, INK if has_medal else SOFT_INK, heavy=True)
    write(picture, (_LEFT + 35, y - 1), decimal(line.place), style, "centre", 60)
    room = _RIGHT - cell * len(middles) - _NAME_LEFT - 4
    write_name(picture, (_NAME_LEFT, y), line.name.legible(), Style(31, heavy=True), "left", room)
    for index, (words, x) in enumerate(zip(line.cells, middles, strict=True)):
        write(picture, (x, y), words, Style(28) if index else Style(34, heavy=True), "centre", cell - 8)

"""A month's champions: a card for each game, with a cup over their names."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bugbox.language import _, ngettext
from bugbox.render.background import BANNER, MARGIN, WIDTH, draw_paper, draw_tape, heading, tablecloth
from bugbox.render.encode import png
from bugbox.render.names import Name
from bugbox.render.palette import BLUE, GOLD, LEAF, PINK, SOFT_INK, lighter
from bugbox.render.pen import stamp
from bugbox.render.prizes import confetti, crown, draw_rays, trophy
from bugbox.render.stamps import Area, paint
from bugbox.render.text import Style, write, write_name

_TAPES = (PINK, BLUE, LEAF)
_GAP, _TITLE, _CUP, _NAME, _FEAT = 16, 68, 250, 76, 66
_MOST_LINES, _WIDEST_NAME = 3, 560


class Award(NamedTuple):
    game: str
    names: Sequence[Name]
    """There are several names if they tied."""
    feat: str


def draw_champions(month: str, awards: Sequence[Award]) -> bytes:
    lines = min(_MOST_LINES, max(len(award.names) for award in awards))
    bottom = BANNER + _TITLE + _CUP + lines * _NAME + _FEAT
    picture = tablecloth(bottom + MARGIN)
    paint(picture, heading(crown(88), _("Champions of the month"), month))
    across = (WIDTH - 2 * MARGIN + _GAP) // len(awards)
    for index, award in enumerate(awards):
        left = MARGIN + index * across
        area = left, BANNER, left + across - _GAP, bottom
        draw_paper(picture, area)
        draw_tape(picture, (left + 8, BANNER + 8, area[2] - 8, BANNER + 62), lighter(_TAPES[index % len(_TAPES)], 0.55))
        _draw_award(picture, area, award)
    return png(picture)


def _draw_award(picture: Image.Image, area: Area, award: Award) -> None:
    left, top, right, bottom = area
    x, room, lines = (left + right) // 2, right - left - 24, _lines(award.names)
    write(picture, (x, top + 35), award.game, Style(36, heavy=True), "centre", room - 24)
    top, names_top = top + _TITLE, bottom - _FEAT - len(lines) * _NAME
    middle, height = (x, (top + names_top) // 2), names_top - top
    draw_rays(picture, middle, min(room, height - 8))
    stamp(picture, confetti(room, height), middle)
    stamp(picture, trophy(min(room, height) * 3 // 4), middle)
    half = min(room, _WIDEST_NAME) // 2
    for row, name in enumerate(lines):
        y = names_top + row * _NAME + _NAME // 2
        draw_tape(picture, (x - half, y - 35, x + half, y + 35), GOLD)
        write_name(picture, (x, y), name, Style(46, heavy=True), "centre", 2 * half - 36)
    write(picture, (x, bottom - _FEAT / 2), award.feat, Style(34, SOFT_INK), "centre", room)


def _lines(names: Sequence[Name]) -> list[str]:
    if len(names) <= _MOST_LINES:
        return [name.legible() for name in names]
    named = names[: _MOST_LINES - 1]
    count = len(names) - len(named)
    return [*_lines(named), ngettext("{count} more", "{count} more", count).format(count=count)]

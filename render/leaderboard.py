"""Standings as a picture, for any game."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bugbox.language import _, decimal
from bugbox.render.background import BANNER, MARGIN, WIDTH, draw_panel, draw_paper, grown, heading, tablecloth
from bugbox.render.encode import png
from bugbox.render.names import Name
from bugbox.render.palette import DARK_TABLE, GOLD, INK, PAPER, SHADED_PAPER, SOFT_INK, mix
from bugbox.render.pen import stamp
from bugbox.render.prizes import MEDALS, medal, podium, trophy
from bugbox.render.stamps import Area, paint
from bugbox.render.text import Style, measure, write, write_wrapped

_ALL_ROWS, _TALLEST_ROW, _GAP = 748, 96, 7
_HEADINGS, _APART, _FOOT, _EMPTY, _NOTICE = 50, 16, 88, 332, 80
_LEFT, _RIGHT = MARGIN, WIDTH - MARGIN
_NAME_LEFT = _LEFT + 84
_HEADING, _FIGURE = Style(30, PAPER, heavy=True), Style(42, heavy=True)
_NARROWEST, _WIDEST, _PADDING = 104, 164, 20


class TableRow(NamedTuple):
    place: int
    name: Name
    cells: tuple[str, ...]
    is_asker: bool = False
    has_won: bool = True
    """A top place gets no medal without it."""


def draw_leaderboard(
    title: str,
    subtitle: str,
    columns: Sequence[str],
    lines: Sequence[TableRow],
    own: TableRow | None,
    footnote: str,
    *,
    is_over: bool = False,
    notice: str = "",
) -> bytes:
    """`own` is the asker's line when it is not among `lines`. The first column is the one that ranks.

    A `notice` gets a slip of its own at the bottom.
    """
    shown = [*lines, own._replace(is_asker=True)] if own else lines
    pitch, first = min(_TALLEST_ROW, _ALL_ROWS // max(1, len(shown))), BANNER + _HEADINGS
    bottom = first + len(shown) * pitch + (_APART if own else 0)
    end = bottom + _FOOT if shown else BANNER + _EMPTY + MARGIN
    picture = tablecloth(end + (_NOTICE + MARGIN if notice else 0))
    if notice:
        draw_paper(picture, (_LEFT, end, _RIGHT, end + _NOTICE), mix(PAPER, GOLD, 0.7))
        write(picture, (WIDTH / 2, end + _NOTICE / 2), notice, _FIGURE, "centre", _RIGHT - _LEFT - 32)
    paint(picture, heading(trophy(88), title, subtitle))
    if not shown:
        _draw_nobody(picture, is_over=is_over)
        return png(picture)
    spans = _spans(columns, shown)
    draw_panel(picture, (spans[0][0], BANNER, _RIGHT, first - _GAP), DARK_TABLE)
    for label, (left, right) in zip(columns, spans, strict=True):
        write(picture, ((left + right) / 2, BANNER + 21), label, _HEADING, "centre", right - left - 10)
    for row, line in enumerate(shown):
        top = first + row * pitch + (_APART if row == len(lines) else 0)
        _draw_line(picture, (_LEFT, top, _RIGHT, top + pitch - _GAP), line, spans)
    write_wrapped(picture, (WIDTH / 2, bottom + _FOOT / 2 - 3), footnote, Style(31, PAPER), "centre", WIDTH - 48)
    return png(picture)


def _spans(columns: Sequence[str], lines: Sequence[TableRow]) -> list[tuple[int, int]]:
    """Each column's left and right. They take what they need, and the names get the rest."""
    spans, right = [], _RIGHT - 5
    for label, *figures in reversed([*zip(columns, *(line.cells for line in lines), strict=True)]):
        needed = max(measure(label, _HEADING.size, True), *(measure(one, _FIGURE.size, True) for one in figures))
        left = right - min(_WIDEST, max(_NARROWEST, round(needed) + _PADDING))
        spans.append((left, right))
        right = left
    return spans[::-1]


def _draw_nobody(picture: Image.Image, *, is_over: bool) -> None:
    draw_paper(picture, (_LEFT, BANNER, _RIGHT, BANNER + _EMPTY))
    stamp(picture, podium(), (WIDTH / 2, BANNER + 122))
    headline, remark = (
        (_("No games counted"), _("The top step stayed empty."))
        if is_over
        else (_("Nobody here yet"), _("Beat a friend, and the top step is yours."))
    )
    for y, words, style in ((248, headline, Style(42, heavy=True)), (296, remark, Style(32, SOFT_INK))):
        write(picture, (WIDTH / 2, BANNER + y), words, style, "centre", _RIGHT - _LEFT - 40)


def _draw_line(picture: Image.Image, area: Area, line: TableRow, spans: Sequence[tuple[int, int]]) -> None:
    """A slip of paper: the place, the name and the figures, of which the one that ranks stands out."""
    _left, top, _right, bottom = area
    x, y = _LEFT + 42, (top + bottom) // 2
    if line.is_asker:
        draw_paper(picture, area, GOLD)
        draw_panel(picture, grown(area, -2), INK, 10)
        draw_panel(picture, grown(area, -5), mix(PAPER, GOLD, 0.35), 7)
    else:
        draw_paper(picture, area)
    if has_medal := line.place <= len(MEDALS) and line.has_won:
        stamp(picture, medal(line.place, min(76, bottom - top - 2)), (x, y))
    write(picture, (x, y), decimal(line.place), Style(32, INK if has_medal else SOFT_INK, heavy=True), "centre", 66)
    (left, right), fill = spans[0], mix(PAPER, GOLD, 0.7) if has_medal else SHADED_PAPER
    write(picture, (_NAME_LEFT, y), line.name.legible(), _FIGURE, "left", left - _NAME_LEFT - 10)
    draw_panel(picture, (left, top + 7, right, bottom - 7), fill, 7)
    for index, (figure, (left, right)) in enumerate(zip(line.cells, spans, strict=True)):
        style = Style(38, SOFT_INK) if index else _FIGURE
        write(picture, ((left + right) / 2, y), figure, style, "centre", right - left - 12)

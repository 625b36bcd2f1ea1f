"""Standings as a picture, for any game."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bugbox.language import _, decimal
from bugbox.render.background import BANNER, MARGIN, WIDTH, draw_panel, draw_paper, grown, heading, tablecloth
from bugbox.render.encode import png
from bugbox.render.names import Name
from bugbox.render.palette import GOLD, INK, PAPER, RED, SHADED_PAPER, SOFT_INK, Colour, mix
from bugbox.render.pen import stamp
from bugbox.render.prizes import MEDALS, medal, podium, trophy
from bugbox.render.stamps import Area, paint
from bugbox.render.text import Style, measure, write, write_wrapped

_ALL_ROWS, _TALLEST_ROW, _GAP = 869, 112, 7
_APART, _FOOT, _EMPTY = 20, 76, 332
_LEFT, _RIGHT = MARGIN, WIDTH - MARGIN
_NAME_LEFT, _SCORE_LEFT = _LEFT + 86, _RIGHT - 136
_ROOM = _SCORE_LEFT - _NAME_LEFT - 10
_LARGEST_DETAIL, _SMALLEST_DETAIL = 27, 14
_AFTER_LABEL, _AFTER_FIGURE = 0.25, 0.7
"""Spaces, as shares of the letters' size."""


class TableRow(NamedTuple):
    place: int
    name: Name
    cells: tuple[str, ...]
    is_asker: bool = False
    titles: int = 0


class _Details(NamedTuple):
    """The small figures under each name, which line up from row to row."""

    size: int
    labels: Sequence[str]
    widths: Sequence[float]

    @classmethod
    def fitting(cls, columns: Sequence[str], lines: Sequence[TableRow]) -> "_Details":
        for size in range(_LARGEST_DETAIL, _SMALLEST_DETAIL - 1, -1):
            widths = [
                measure(label, size)
                + max(measure(figure, size, heavy=True) for figure in figures)
                + size * (_AFTER_LABEL + _AFTER_FIGURE)
                for label, *figures in zip(columns[1:], *(line.cells[1:] for line in lines), strict=True)
            ]
            if sum(widths) - size * _AFTER_FIGURE <= _ROOM:
                break
        return cls(size, columns[1:], widths)

    def draw(self, picture: Image.Image, y: float, figures: Sequence[str]) -> None:
        x = float(_NAME_LEFT)
        for label, figure, width in zip(self.labels, figures, self.widths, strict=True):
            taken = write(picture, (x, y), label, Style(self.size, SOFT_INK)) + self.size * _AFTER_LABEL
            write(picture, (x + taken, y), figure, Style(self.size, heavy=True))
            x += width


def draw_leaderboard(
    title: str,
    subtitle: str,
    columns: Sequence[str],
    lines: Sequence[TableRow],
    own: TableRow | None,
    footnote: str,
    *,
    is_over: bool = False,
) -> bytes:
    """`own` is the asker's line when it is not among `lines`. The first column is the one that ranks."""
    shown = [*lines, own._replace(is_asker=True)] if own else lines
    # The footnote explains the figures, so an empty table needs none.
    footnote = footnote if shown else ""
    pitch = min(_TALLEST_ROW, _ALL_ROWS // max(1, len(shown)))
    bottom = BANNER + (len(shown) * pitch + (_APART if own else 0) if shown else _EMPTY + _GAP)
    picture = tablecloth(bottom + (_FOOT if footnote else MARGIN - _GAP))
    paint(picture, heading(trophy(88), title, subtitle))
    if shown:
        details = _Details.fitting(columns, shown)
        for row, line in enumerate(shown):
            top = BANNER + row * pitch + (_APART if row == len(lines) else 0)
            _draw_line(picture, (_LEFT, top, _RIGHT, top + pitch - _GAP), line, columns[0], details)
    else:
        _draw_nobody(picture, is_over=is_over)
    write_wrapped(picture, (WIDTH / 2, bottom + _FOOT / 2 - 3), footnote, Style(24, PAPER), "centre", WIDTH - 130)
    return png(picture)


def _draw_nobody(picture: Image.Image, *, is_over: bool) -> None:
    draw_paper(picture, (_LEFT, BANNER, _RIGHT, BANNER + _EMPTY))
    stamp(picture, podium(), (WIDTH / 2, BANNER + 122))
    headline, remark = (
        (_("No games counted"), _("The top step stayed empty."))
        if is_over
        else (_("Nobody here yet"), _("Beat a friend, and the top step is yours."))
    )
    for y, words, style in ((250, headline, Style(38, heavy=True)), (294, remark, Style(27, SOFT_INK))):
        write(picture, (WIDTH / 2, BANNER + y), words, style, "centre", _RIGHT - _LEFT - 40)


def _draw_line(picture: Image.Image, area: Area, line: TableRow, ranked_by: str, details: _Details) -> None:
    """A slip of paper: the place, the name over its small figures, and the figure that ranks."""
    _left, top, _right, bottom = area
    height, y = bottom - top, (top + bottom) // 2
    if line.is_asker:
        draw_paper(picture, area, GOLD)
        draw_panel(picture, grown(area, -2), INK, 10)
        draw_panel(picture, grown(area, -5), mix(PAPER, GOLD, 0.35), 7)
    else:
        draw_paper(picture, area)
    has_medal, x = line.place <= len(MEDALS) and (line.cells[0] != "0" or line.titles > 0), _LEFT + 42
    if has_medal:
        stamp(picture, medal(line.place, min(72, height - 10)), (x, y))
    else:
        draw_panel(picture, (x - 28, y - 28, x + 28, y + 28), SHADED_PAPER, 28)
    write(picture, (x, y), decimal(line.place), Style(28, INK if has_medal else SOFT_INK, heavy=True), "centre", 54)
    name = Style(min(38, height * 4 // 9), heavy=True)
    # Whoever has won only drives or cups has those as their main figure, in place of a nought.
    has_only_titles = line.titles > 0 and line.cells[0] == "0"
    has_badge = line.titles > 0 and not has_only_titles
    taken = _draw_badge(picture, round(y - height * 0.19), line.titles, name.size) if has_badge else 0
    write(picture, (_NAME_LEFT, y - height * 0.19), line.name.legible(), name, "left", _ROOM - taken)
    details.draw(picture, y + height * 0.24, line.cells[1:])
    score = _SCORE_LEFT, top + 5, _RIGHT - 5, bottom - 5
    if has_only_titles:
        _draw_score(picture, score, _("Titles"), decimal(line.titles, "0"), RED, PAPER)
    else:
        _draw_score(picture, score, ranked_by, line.cells[0], mix(PAPER, GOLD, 0.7) if has_medal else SHADED_PAPER, INK)


def _draw_score(picture: Image.Image, area: Area, label: str, figure: str, fill: Colour, ink: Colour) -> None:
    left, top, right, bottom = area
    x, y, room, height = (left + right) // 2, (top + bottom) // 2, right - left - 18, bottom - top + 10
    draw_panel(picture, area, fill, 7)
    write(picture, (x, y + height * 0.14), figure, Style(min(50, height * 5 // 9), ink, heavy=True), "centre", room)
    # The label goes above its figure, where it reads as a heading and so needs no singular form.
    write(picture, (x, y - height * 0.26), label, Style(min(24, height * 2 // 7), ink), "centre", room)


def _draw_badge(picture: Image.Image, y: int, titles: int, size: int) -> int:
    """A cup and a count at the far end of the name's line. Returns how much of the line they take."""
    count, half, right = decimal(titles, "0"), size * 3 // 5, _NAME_LEFT + _ROOM
    width = round(measure(count, size, heavy=True)) + 2 * half + 30
    draw_panel(picture, (right - width, y - half, right, y + half), RED, half)
    stamp(picture, trophy(2 * half + 2), (right - width + half + 10, y))
    write(picture, (right - 16, y), count, Style(size, PAPER, heavy=True), "right")
    return width + 12

"""A player's card: their mascot, and a panel of facts for each game."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageOps

from bugbox.language import _, decimal
from bugbox.render.background import MARGIN, WIDTH, draw_panel, draw_paper, draw_tape, tablecloth
from bugbox.render.encode import png
from bugbox.render.names import Name
from bugbox.render.palette import (
    BLUE,
    GOLD,
    INK,
    LEAF,
    PAPER,
    PINK,
    SHADED_PAPER,
    SOFT_INK,
    TEAL,
    Colour,
    lighter,
)
from bugbox.render.pen import stamp
from bugbox.render.plot import draw_curve
from bugbox.render.prizes import draw_rays, point_star, trophy
from bugbox.render.stamps import Area
from bugbox.render.text import Style, write, write_name, write_wrapped

_TAPES = (PINK, BLUE, LEAF)
_GAP, _TITLE, _FACT, _CHART, _COLUMNS = 16, 62, 96, 118, 3
_NOTE, _NOTE_WIDTH = 216, 560
_PANELS_LEFT = 324
_PORTRAIT_HEIGHT = 400


class FactPanel(NamedTuple):
    title: str
    facts: tuple[tuple[str, str], ...]
    """Labels and their values. A label without a value is a sentence, and stands alone."""
    series: tuple[float, ...] = ()
    """A rating over time."""

    @property
    def has_chart(self) -> bool:
        return len(self.series) >= 2

    @property
    def figures(self) -> list[tuple[str, str]]:
        return [(label, value) for label, value in self.facts if value]

    @property
    def rows(self) -> int:
        return -(-len(self.figures) // _COLUMNS)

    @property
    def note(self) -> str:
        return " ".join(label for label, value in self.facts if not value) if self.facts else _("Nothing to tell yet")

    @property
    def height(self) -> int:
        return _TITLE + bool(self.note) * _NOTE + self.rows * _FACT + self.has_chart * _CHART + 10


def draw_stats(name: Name, mascot: Image.Image, panels: Sequence[FactPanel]) -> bytes:
    """The first panel stands beside the mascot, and the others share the width below."""
    first, *others = panels
    top_row_end = MARGIN + max(_PORTRAIT_HEIGHT, first.height)
    bottom = top_row_end + max((_GAP + panel.height for panel in others), default=0)
    picture = tablecloth(bottom + MARGIN)
    _draw_portrait(picture, (MARGIN, MARGIN, _PANELS_LEFT - _GAP, top_row_end), name, mascot)
    _draw_facts(picture, (_PANELS_LEFT, MARGIN, WIDTH - MARGIN, top_row_end), first, _TAPES[0])
    for index, panel in enumerate(others):
        across = (WIDTH - 2 * MARGIN + _GAP) // len(others)
        area = MARGIN + index * across, top_row_end + _GAP, MARGIN + (index + 1) * across - _GAP, bottom
        _draw_facts(picture, area, panel, _TAPES[(index + 1) % len(_TAPES)])
    return png(picture)


def _draw_portrait(picture: Image.Image, area: Area, name: Name, mascot: Image.Image) -> None:
    left, top, right, bottom = area
    x, room = (left + right) / 2, right - left - 12
    draw_paper(picture, area)
    middle = x, (top + bottom - 84) / 2 + 4
    draw_rays(picture, middle, room)
    stamp(picture, ImageOps.contain(mascot, (room, room), Image.Resampling.LANCZOS), middle)
    draw_tape(picture, (left + 8, bottom - 84, right - 8, bottom - 16), GOLD)
    write_name(picture, (x, bottom - 50), name.legible(), Style(40, heavy=True), "centre", room - 28)


def _draw_facts(picture: Image.Image, area: Area, panel: FactPanel, tape: Colour) -> None:
    left, top, right, bottom = area
    draw_paper(picture, area)
    draw_tape(picture, (left + 8, top + 8, right - 8, top + 56), lighter(tape, 0.55))
    write(
        picture,
        ((left + right) / 2, top + 32),
        panel.title,
        Style(31, heavy=True),
        "centre",
        right - left - 48,
    )
    top, bottom = top + _TITLE, bottom - 10
    if panel.has_chart:
        _draw_series(picture, (left + 10, bottom - _CHART + 6, right - 10, bottom), panel.series)
        bottom -= _CHART
    if panel.note:
        note_end = bottom - panel.rows * _FACT
        _draw_note(picture, (left, top, right, note_end), panel.note)
        top = note_end
    figures = panel.figures
    for index, (label, value) in enumerate(figures):
        row, column = divmod(index, _COLUMNS)
        cell = (right - left - 12) / min(_COLUMNS, len(figures))
        in_row = min(_COLUMNS, len(figures) - row * _COLUMNS)
        x = (left + right) / 2 + cell * (column - (in_row - 1) / 2)
        y = top + (bottom - top) * (row + 0.5) / panel.rows
        # The label goes above its figure, where it reads as a heading and so needs no singular form.
        write_wrapped(picture, (x, y - 21), label, Style(23, SOFT_INK), "centre", cell - 10, spacing=0.98)
        write(picture, (x, y + 20), value, Style(38, heavy=True), "centre", cell - 26)


def _draw_note(picture: Image.Image, area: Area, words: str) -> None:
    """A sentence under the cup that is still to be won."""
    left, top, right, bottom = area
    x, y = (left + right) / 2, (top + bottom) / 2
    draw_rays(picture, (x, y - 44), 116)
    stamp(picture, trophy(80), (x, y - 44))
    write_wrapped(picture, (x, y + 54), words, Style(30, SOFT_INK), "centre", min(_NOTE_WIDTH, right - left - 56))


def _draw_series(picture: Image.Image, area: Area, series: Sequence[float]) -> None:
    draw_panel(picture, area, SHADED_PAPER)
    left, top, right, bottom = area[0] + 84, area[1] + 20, area[2] - 24, area[3] - 20
    low, high = min(series), max(series)

    def level(rating: float) -> float:
        return bottom - (bottom - top) * ((rating - low) / (high - low) if high > low else 0.5)

    for rating in {low, high}:
        y = round(level(rating))
        picture.paste(PAPER, (left, y - 1, right, y + 2))
        write(picture, (left - 12, y), decimal(rating, "0"), Style(22, SOFT_INK), "right", 66)
    points = [(left + (right - left) * index / (len(series) - 1), level(rating)) for index, rating in enumerate(series)]
    draw_curve(picture, points, 9, INK)
    draw_curve(picture, points, 4.5, TEAL)
    stamp(picture, point_star(32, True), points[-1])

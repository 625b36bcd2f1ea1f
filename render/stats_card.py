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
_GAP, _PORTRAIT, _TITLE, _FACT, _CHART = 14, 180, 66, 60, 118
_FOOTNOTE, _NOTE = 118, 280


class FactPanel(NamedTuple):
    title: str
    facts: tuple[tuple[str, str], ...]
    """Labels and their values. A label without a value is a sentence, shown below the others."""
    series: tuple[float, ...] = ()
    """A rating over time."""

    @property
    def has_chart(self) -> bool:
        return len(self.series) >= 2

    @property
    def figures(self) -> list[tuple[str, str]]:
        return [(label, value) for label, value in self.facts if value]

    @property
    def note(self) -> str:
        return " ".join(label for label, value in self.facts if not value) if self.facts else _("Nothing to tell yet")

    @property
    def height(self) -> int:
        note = bool(self.note) * (_FOOTNOTE if self.figures else _NOTE)
        return _TITLE + len(self.figures) * _FACT + note + self.has_chart * _CHART + 10


def draw_stats(name: Name, mascot: Image.Image, panels: Sequence[FactPanel]) -> bytes:
    """The panels stand side by side, so that one more makes the card no taller."""
    top = MARGIN + _PORTRAIT + _GAP
    bottom = top + max(panel.height for panel in panels)
    picture = tablecloth(bottom + MARGIN)
    _draw_portrait(picture, (MARGIN, MARGIN, WIDTH - MARGIN, top - _GAP), name, mascot)
    across = (WIDTH - 2 * MARGIN + _GAP) // len(panels)
    for index, panel in enumerate(panels):
        left = MARGIN + index * across
        _draw_facts(picture, (left, top, left + across - _GAP, bottom), panel, _TAPES[index % len(_TAPES)])
    return png(picture)


def _draw_portrait(picture: Image.Image, area: Area, name: Name, mascot: Image.Image) -> None:
    left, top, right, bottom = area
    y, size = (top + bottom) // 2, bottom - top
    draw_paper(picture, area)
    draw_rays(picture, (left + 120, y), size - 4)
    stamp(picture, ImageOps.contain(mascot, (size - 6, size - 6), Image.Resampling.LANCZOS), (left + 120, y))
    left += 240
    draw_tape(picture, (left, y - 52, right - 24, y + 52), GOLD)
    write_name(
        picture, ((left + right - 24) / 2, y), name.legible(), Style(60, heavy=True), "centre", right - left - 64
    )


def _draw_facts(picture: Image.Image, area: Area, panel: FactPanel, tape: Colour) -> None:
    left, top, right, bottom = area
    x, room = (left + right) / 2, right - left - 28
    draw_paper(picture, area)
    draw_tape(picture, (left + 8, top + 8, right - 8, top + 60), lighter(tape, 0.55))
    write(picture, (x, top + 34), panel.title, Style(36, heavy=True), "centre", room - 20)
    top, bottom = top + _TITLE, bottom - 10
    for index, (label, value) in enumerate(panel.figures):
        if index % 2:
            draw_panel(picture, (left + 6, top, right - 6, top + _FACT), SHADED_PAPER, 8)
        y = top + _FACT / 2
        taken = write(picture, (right - 14, y), value, Style(36, heavy=True), "right", room * 0.42)
        write_wrapped(picture, (left + 14, y), label, Style(30, SOFT_INK), "left", room - taken - 10, spacing=0.94)
        top += _FACT
    if panel.has_chart:
        _draw_series(picture, (left + 10, bottom - _CHART + 8, right - 10, bottom), panel.series)
        bottom -= _CHART
    if panel.note and panel.figures:
        write_wrapped(picture, (x, bottom - _FOOTNOTE / 2 + 4), panel.note, Style(28, SOFT_INK), "centre", room, 4, 1)
    elif panel.note:
        _draw_note(picture, (left, top, right, bottom), panel.note)


def _draw_note(picture: Image.Image, area: Area, words: str) -> None:
    """A sentence under the cup that is still to be won."""
    left, top, right, bottom = area
    x, y = (left + right) / 2, (top + bottom) / 2
    draw_rays(picture, (x, y - 60), 140)
    stamp(picture, trophy(96), (x, y - 60))
    write_wrapped(picture, (x, y + 70), words, Style(32, SOFT_INK), "centre", right - left - 40, 4, 1.05)


def _draw_series(picture: Image.Image, area: Area, series: Sequence[float]) -> None:
    draw_panel(picture, area, SHADED_PAPER)
    left, top, right, bottom = area[0] + 84, area[1] + 20, area[2] - 24, area[3] - 20
    low, high = min(series), max(series)

    def level(rating: float) -> float:
        return bottom - (bottom - top) * ((rating - low) / (high - low) if high > low else 0.5)

    for rating in {low, high}:
        y = round(level(rating))
        picture.paste(PAPER, (left, y - 1, right, y + 2))
        write(picture, (left - 12, y), decimal(rating, "0"), Style(26, SOFT_INK), "right", 66)
    points = [(left + (right - left) * index / (len(series) - 1), level(rating)) for index, rating in enumerate(series)]
    draw_curve(picture, points, 9, INK)
    draw_curve(picture, points, 4.5, TEAL)
    stamp(picture, point_star(32, True), points[-1])

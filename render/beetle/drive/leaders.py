"""The leaders' sheets, which lie above the lanes."""

from typing import NamedTuple

from bugbox.games.beetle.parts import PartTable
from bugbox.render.background import tape_on
from bugbox.render.beetle.drive import figures
from bugbox.render.beetle.drive.lanes import Runner
from bugbox.render.beetle.drive.table import lay_sheet
from bugbox.render.beetle.parts_key import draw_parts_key
from bugbox.render.beetle.sheet import draw_progress, tape_colour
from bugbox.render.beetle.waiting import signs_of_waiting
from bugbox.render.canvas import Canvas
from bugbox.render.palette import PAPER, SOFT_INK
from bugbox.render.patches import patch
from bugbox.render.stamps import Area
from bugbox.render.text import Style, name_words, words


class _Format(NamedTuple):
    """Positions are from the sheet's upper left corner."""

    least_height: int
    scale: float
    trim: float
    centre: tuple[int, int]
    parts_key: Area | None


_FORMATS = (
    _Format(536, 1.25, 1.25, (204, 240), (8, 408, 400, 528)),
    _Format(400, 0.86, 1, (134, 168), (5, 280, 263, 396)),
    _Format(0, 0.56, 0.92, (84, 126), None),
)


def draw_leader(canvas: Canvas, area: Area, runner: Runner, table: PartTable, place: int | None) -> None:
    """With no `place` while they have nothing drawn."""
    left, top, right, bottom = area
    form = next(form for form in _FORMATS if bottom - top >= form.least_height)
    seat, sheet, (x, y) = runner.seat, runner.sheet, (left + form.centre[0], top + form.centre[1])
    lay_sheet(canvas, area, is_framed=place == 1)
    reach = int(131 * form.scale)
    details = seat.look, seat.colour, table, sheet.beetle, form.scale, None if sheet.miss else sheet.newest
    patch(canvas, (x - reach, y - reach, x + reach, y + reach), draw_progress, *details)
    if not sheet.beetle.body:
        canvas.paint_on(PAPER, signs_of_waiting((x, y), sheet.rolls, form.scale))
    if form.parts_key:
        key = left + form.parts_key[0], top + form.parts_key[1], left + form.parts_key[2], top + form.parts_key[3]
        draw_parts_key(canvas, key, table, sheet.beetle, seat.look, seat.colour)
    else:
        x = right - 58
        canvas.paint_on(PAPER, words((x, y - 16), str(seat.parts), Style(76, heavy=True), "centre"))
        canvas.paint_on(PAPER, words((x, y + 42), f"/ {runner.goal}", Style(32, SOFT_INK, heavy=True), "centre"))
    _draw_header(canvas, area, runner, place, form.trim)


def _draw_header(canvas: Canvas, area: Area, runner: Runner, place: int | None, trim: float) -> None:
    left, top, right, _bottom = area
    tape, y = tape_colour(runner.seat.colour), top + 30 * trim
    canvas.paint_on(PAPER, [tape_on((left + 14, round(y - 24 * trim), right - 10, round(y + 24 * trim)), tape)])
    start, end, style = left + (62 * trim if place else 24), right - 22, Style(round(31 * trim), heavy=True)
    canvas.paint_on(tape, name_words(((start + end) / 2, y), runner.name, style, "centre", end - start))
    if place:
        canvas.blend_sprite(figures.rosette(place, round(66 * trim)).placed((left + 32 * trim, y)))

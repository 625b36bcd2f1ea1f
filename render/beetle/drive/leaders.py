"""The leaders' sheets, which lie above the lanes."""

from typing import NamedTuple

from bugbox.games.beetle.match import Kind
from bugbox.games.beetle.parts import PartTable
from bugbox.render.background import tape_on
from bugbox.render.beetle import props
from bugbox.render.beetle.drive import figures
from bugbox.render.beetle.drive.lanes import Runner
from bugbox.render.beetle.drive.table import lay_sheet
from bugbox.render.beetle.parts_key import draw_parts_key
from bugbox.render.beetle.sheet import draw_progress, tape_colour
from bugbox.render.beetle.waiting import signs_of_waiting
from bugbox.render.canvas import Canvas
from bugbox.render.palette import PAPER, SOFT_INK
from bugbox.render.patches import patch
from bugbox.render.stamps import Area, Stamp, centred
from bugbox.render.text import Style, name_words, words


class _Format(NamedTuple):
    """Positions are from the sheet's upper left corner."""

    least_height: int
    scale: float
    trim: float
    centre: tuple[int, int]
    parts_key: Area | None


_FORMATS = (
    _Format(584, 1.5, 1.25, (204, 260), (8, 456, 400, 580)),
    _Format(428, 1, 1, (134, 182), (5, 310, 263, 426)),
    _Format(0, 0.56, 0.92, (84, 127), None),
)
_LAST_NEED = 162, 104, 258, 198


def draw_leader(canvas: Canvas, area: Area, runner: Runner, table: PartTable, place: int | None) -> None:
    """Draw a leader's sheet. `place` is None while they have drawn nothing."""
    left, top, _right, bottom = area
    form = next(form for form in _FORMATS if bottom - top >= form.least_height)
    seat, sheet, (x, y) = runner.seat, runner.sheet, (left + form.centre[0], top + form.centre[1])
    lay_sheet(canvas, area, is_framed=place == 1)
    reach = int(131 * form.scale)
    crayon = seat.colour if sheet.beetle.body else seat.look
    details = seat.look, crayon, table, sheet.beetle, form.scale, None if sheet.miss else sheet.newest
    patch(canvas, (x - reach, y - reach, x + reach, y + reach), draw_progress, *details)
    if not sheet.beetle.body:
        canvas.paint_on(PAPER, signs_of_waiting((x, y), sheet.rolls, form.scale))
    if seat.kind is Kind.COMPUTER:
        canvas.paint_on(PAPER, [centred(props.robot(form.trim), (left + 26 * form.trim, y + 100 * form.scale))])
    needs_one_kind = sum(table.missing(sheet.beetle, part) > 0 for part in table.parts) == 1
    if key := form.parts_key or (_LAST_NEED if needs_one_kind else None):
        key = left + key[0], top + key[1], left + key[2], top + key[3]
        draw_parts_key(canvas, key, table, sheet.beetle, seat.look, seat.colour)
    if not form.parts_key:
        canvas.paint_on(PAPER, _count(runner, left + 210, top, needs_one_kind))
    _draw_header(canvas, area, runner, place, form.trim)


def _count(runner: Runner, x: int, top: int, is_small: bool) -> list[Stamp]:
    if is_small:
        return words((x, top + 80), f"{runner.seat.parts}/{runner.goal}", Style(36, heavy=True), "centre", 96)
    return [
        *words((x, top + 110), *runner.parts_drawn(76), "centre"),
        *words((x, top + 168), f"/ {runner.goal}", Style(32, SOFT_INK, heavy=True), "centre"),
    ]


def _draw_header(canvas: Canvas, area: Area, runner: Runner, place: int | None, trim: float) -> None:
    left, top, right, _bottom = area
    tape, y = tape_colour(runner.seat.colour), top + 30 * trim
    canvas.paint_on(PAPER, [tape_on((left + 14, round(y - 24 * trim), right - 10, round(y + 24 * trim)), tape)])
    start, end, style = left + (62 * trim if place else 24), right - 22, Style(round(31 * trim), heavy=True)
    canvas.paint_on(tape, name_words(((start + end) / 2, y), runner.name, style, "centre", end - start))
    if place:
        canvas.blend_sprite(figures.rosette(place, round(66 * trim)).placed((left + 32 * trim, y)))

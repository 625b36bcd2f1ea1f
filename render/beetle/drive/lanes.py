"""A player's lane in the race: their die, their name, and their beetle on its way to the line."""

from typing import NamedTuple

from bugbox.games.beetle.drive.state import Seat, Sheet
from bugbox.render.beetle.drive import figures
from bugbox.render.beetle.drive.table import lay_card
from bugbox.render.beetle.sheet import tape_colour
from bugbox.render.beetle.species import SPECIES
from bugbox.render.beetle.waiting import TOADSTOOLS_AFTER, snail
from bugbox.render.canvas import Canvas
from bugbox.render.palette import INK, PAPER, PENCIL, SOFT_INK, Colour, mix
from bugbox.render.prizes import point_star
from bugbox.render.stamps import Area, centred
from bugbox.render.text import Style, words, written_width

DIMMED = mix(PAPER, PENCIL, 0.68)
"""A lane lights up when its player has rolled in this lap."""
_WIDE, _ROOMY = 600, 64


class Runner(NamedTuple):
    """All that the race shows of a player."""

    seat: Seat
    sheet: Sheet
    name: str
    goal: int
    """How many parts make a beetle."""
    is_awaited: bool
    total: int | None
    """None in the first round."""

    @property
    def ground(self) -> Colour:
        return DIMMED if self.is_awaited else PAPER


def draw_lane(canvas: Canvas, area: Area, runner: Runner) -> None:
    lay_card(canvas, area, runner.ground, 8)
    (_draw_in_one_line if area[2] - area[0] > _WIDE else _draw_in_two_lines)(canvas, area, runner)


def _draw_in_one_line(canvas: Canvas, area: Area, runner: Runner) -> None:
    left, top, right, bottom = area
    y, is_roomy = (top + bottom) // 2, bottom - top >= _ROOMY
    die, scale, size = (52, 0.28, 32) if is_roomy else (41, 0.21, 29)
    start, name_start = left + 306, left + die + 24
    stamps = [figures.last_roll(runner.sheet, die).placed((left + 10 + die / 2, y))]
    name_end = start - 10
    if runner.total is not None:
        stamps.append(figures.total(runner.total, die + 8).placed((start - die / 2 - 10, y)))
        name_end -= die + 8
    stamps += words((name_start, y), runner.name, Style(size, heavy=True), width=name_end - name_start)
    stamps += words((right - 32, y), str(runner.seat.parts), _count_style(runner, size + 6), "centre")
    canvas.paint_on(runner.ground, stamps)
    square = (bottom - top) // 6
    canvas.paint_on(runner.ground, [figures.chequers(square, 6).placed((right - 64 - 2 * square, y - 3 * square))])
    _draw_track(canvas, (start, y - 9, right - 64 - 2 * square, y + 9), runner, scale)


def _draw_in_two_lines(canvas: Canvas, area: Area, runner: Runner) -> None:
    left, top, right, bottom = area
    y, is_roomy = (top + bottom) // 2, bottom - top >= _ROOMY - 8 and right - left > 240
    die, scale, size, rise = (46, 0.17, 27, 15) if is_roomy else (38, 0.13, 24, 11)
    start, end = left + die + 14, right - 6
    count = words((end, y + rise), str(runner.seat.parts), _count_style(runner, size + 2), "right")
    _draw_track(canvas, (start, y + rise - 3, end - size * 3 // 2, y + rise + 7), runner, scale)
    stamps = [figures.last_roll(runner.sheet, die).placed((left + 6 + die / 2, y)), *count]
    if runner.total is not None:
        style = Style(size - 4, SOFT_INK, heavy=True)
        stamps += words((end, y - rise - 1), str(runner.total), style, "right")
        end -= round(written_width(str(runner.total), style, 99)) + 18
        stamps.append(centred(point_star(17, True), (end + 9, y - rise - 1)))
    stamps += words((start, y - rise - 1), runner.name, Style(size, heavy=True), width=end - start)
    canvas.paint_on(runner.ground, stamps)


def _count_style(runner: Runner, size: int) -> Style:
    return Style(size, INK if runner.seat.parts else SOFT_INK, heavy=True)


def _draw_track(canvas: Canvas, area: Area, runner: Runner, scale: float) -> None:
    """A step for each part. Someone with no body has only a snail on the line."""
    left, top, right, bottom = area
    seat, y, radius, reach = runner.seat, (top + bottom) // 2, (bottom - top) // 2, round(100 * scale)
    first, stride = left + reach, (right - left - 2 * reach) / runner.goal
    x, rut = round(first + seat.parts * stride), PAPER if runner.is_awaited else mix(PAPER, PENCIL, 0.5)
    lay_card(canvas, area, rut, radius, runner.ground)
    if seat.parts:
        trail = SPECIES[seat.colour].shell if radius < 8 else tape_colour(seat.colour)
        lay_card(canvas, (left, top, x, bottom), trail, radius, runner.ground)
        figure = figures.running(seat.look, seat.colour, runner.sheet.beetle, scale).placed((x, y))
    else:
        figure = centred(snail(scale * 3, runner.sheet.rolls >= TOADSTOOLS_AFTER), (first + reach / 3, y))
    canvas.paint_on(runner.ground, [figure])

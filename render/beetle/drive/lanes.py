"""Each player's lane in the race: their die, their name, and their beetle on its way to the line."""

from collections.abc import Sequence
from typing import NamedTuple

from bugbox.games.beetle.drive.state import LAPS_UNTIL_AWAY, Seat, Sheet
from bugbox.render.beetle.art import Drawing
from bugbox.render.beetle.crayons import CRAYONS
from bugbox.render.beetle.drive import figures, tones
from bugbox.render.beetle.drive.layout import Layout, down_columns
from bugbox.render.beetle.drive.table import lay_card
from bugbox.render.beetle.sheet import tape_colour
from bugbox.render.beetle.waiting import TOADSTOOLS_AFTER, snail
from bugbox.render.canvas import Canvas
from bugbox.render.palette import INK, PAPER, SOFT_INK, Colour
from bugbox.render.prizes import point_star
from bugbox.render.stamps import Area, Stamp, centred
from bugbox.render.text import Style, words, written_width

_ROOMY = 66
"""A lane as high as this has everything larger."""
_TRACK_START, _COUNT_WIDTH = 300, 64


class Runner(NamedTuple):
    """All that the race shows of a player."""

    seat: Seat
    sheet: Sheet
    name: str
    goal: int
    """How many parts make a beetle."""
    is_awaited: bool
    total: int | None
    """Their points from earlier rounds, or None in the first round."""
    is_late: bool = False
    """Whether they have yet to roll in a lap where others have."""

    @property
    def ground(self) -> Colour:
        """A lane lights up when its player has rolled in this lap."""
        return tones.DIMMED if self.is_awaited else PAPER

    @property
    def rut(self) -> Colour:
        return PAPER if self.is_awaited else tones.DIMMED

    def die(self, size: int) -> Stamp:
        face = self.sheet.face if self.is_late else None
        return (
            figures.awaited_roll(face, self.sheet.miss is None, size) if face else figures.last_roll(self.sheet, size)
        )

    def parts_drawn(self, size: int) -> tuple[str, Style]:
        """The count of their parts, or "zZ" if they have not tapped in the first laps."""
        if self.seat.is_idle and self.sheet.rolls >= LAPS_UNTIL_AWAY:
            return "zZ", Style(size * 3 // 4, SOFT_INK, heavy=True)
        return str(self.seat.parts), Style(size, INK if self.seat.parts else SOFT_INK, heavy=True)

    def figure(self, scale: float) -> Stamp:
        """Their beetle, or a snail while they have no body."""
        if self.seat.parts:
            return figures.running(Drawing(self.seat.design, self.sheet.beetle), scale)
        return centred(snail(scale * 2.4, self.sheet.rolls >= TOADSTOOLS_AFTER), (0, 0))


def draw_lanes(canvas: Canvas, layout: Layout, runners: Sequence[Runner]) -> None:
    lanes = list(zip(down_columns(layout.lanes, len(runners), layout.columns), runners, strict=True))
    for area, runner in lanes:
        lay_card(canvas, area, runner.ground, 8)
    draw = {1: _draw_long, 2: _draw_short}.get(layout.columns, _draw_folded)
    # Draw the runners after all the lanes, since legs may reach into the next lane.
    for area, runner in lanes:
        draw(canvas, area, runner)
    if layout.columns > 1:
        tones.keep_to(canvas, layout.lanes, tones.WITH_BEETLES if layout.columns == 2 else tones.PLAIN)


def _draw_long(canvas: Canvas, area: Area, runner: Runner) -> None:
    """Draw a lane that spans the whole table."""
    left, top, right, bottom = area
    y, square = (top + bottom) // 2, (bottom - top) // 6
    die, scale, size = (54, 0.36, 34) if bottom - top >= _ROOMY else (41, 0.28, 30)
    start, line = left + _TRACK_START, right - _COUNT_WIDTH - 2 * square
    name_start, name_end = left + die + 26, start - 10
    stamps = [runner.die(die).placed((left + 10 + die / 2, y))]
    if runner.total is not None:
        stamps.append(figures.total(runner.total, 52).placed((start - 32, y)))
        name_end -= 50
    stamps += words((name_start, y), runner.name, Style(size, heavy=True), width=name_end - name_start)
    stamps += words((right - _COUNT_WIDTH / 2, y), *runner.parts_drawn(size + 6), "centre")
    canvas.paint_on(runner.ground, [*stamps, figures.chequers(square, 6).placed((line, y - 3 * square))])
    first, last = start + 34, line - 8
    steps = [(first + (last - first) * parts / runner.goal, y) for parts in range(runner.goal + 1)]
    x = round(steps[runner.seat.parts][0])
    _lay_track(canvas, (start, y - 9, line, y + 9), x, runner, tape_colour(runner.seat.colour))
    canvas.scatter(runner.rut, figures.dot(3).placed((0, 0), SOFT_INK), steps[runner.seat.parts + 1 : -1])
    canvas.paint_on(runner.ground, [runner.figure(scale).placed((x, y))])


def _draw_short(canvas: Canvas, area: Area, runner: Runner) -> None:
    """Draw a lane that spans half the table, with the name above the track."""
    left, top, right, bottom = area
    y, start, line = (top + bottom) // 2, left + 68, right - 62
    scale, rise = (0.28, 25) if bottom - top > 80 else (0.18, 17)
    stamps = [runner.die(46).placed((left + 32, y))]
    stamps += words((right - 26, y), *runner.parts_drawn(36), "centre")
    stamps += _name_and_total(runner, start, line - 4, y - rise, 28)
    canvas.paint_on(runner.ground, [*stamps, figures.chequers(6, 4).placed((line, y + 3))])
    x = start + 26 + (line - start - 32) * runner.seat.parts // runner.goal
    _lay_track(canvas, (start, y + 9, line, y + 21), x, runner, tape_colour(runner.seat.colour))
    canvas.paint_on(runner.ground, [runner.figure(scale).placed((x, y + 15))])


def _draw_folded(canvas: Canvas, area: Area, runner: Runner) -> None:
    """Draw a lane for a crowd, where a beetle is too small to show its parts."""
    left, top, right, bottom = area
    y, seat = (top + bottom) // 2, runner.seat
    die, size = (46, 27) if right - left > 240 and bottom - top > 52 else (38, 24)
    start, end, rise = left + die + 14, right - 6, size // 2
    stamps = [runner.die(die).placed((left + 6 + die / 2, y))]
    stamps += words((end, y + rise), *runner.parts_drawn(size + 2), "right")
    canvas.paint_on(runner.ground, [*stamps, *_name_and_total(runner, start, end, y - rise, size)])
    y, line = y + rise + 1, end - size * 3 // 2
    x = start + 14 + (line - start - 24) * seat.parts // runner.goal
    _lay_track(canvas, (start, y - 4, line, y + 4), x, runner, CRAYONS[seat.colour].shell)
    figure = figures.token(seat.colour, bool(runner.sheet.beetle.head)) if seat.parts else runner.figure(0.14)
    canvas.paint_on(runner.ground, [figure.placed((x, y))])


def _name_and_total(runner: Runner, start: int, end: int, y: int, size: int) -> list[Stamp]:
    stamps = []
    if runner.total is not None:
        style = Style(size - 4, SOFT_INK, heavy=True)
        stamps += words((end, y), str(runner.total), style, "right")
        end -= round(written_width(str(runner.total), style, end - start)) + 19
        stamps.append(centred(point_star(17, True), (end + 10, y)))
    return [*stamps, *words((start, y), runner.name, Style(size, heavy=True), width=end - start)]


def _lay_track(canvas: Canvas, area: Area, reached: int, runner: Runner, trail: Colour) -> None:
    left, top, _right, bottom = area
    canvas.fill(area, runner.rut)
    if runner.seat.parts:
        canvas.fill((left, top, reached, bottom), trail)

"""Everyone's beetles as the last round left them, in the order of the totals."""

from typing import NamedTuple

from bugbox.games.beetle.drive.state import Drive, Seat
from bugbox.games.beetle.parts import Beetle
from bugbox.language import _
from bugbox.render.background import BANNER, MARGIN, heading, tape_on
from bugbox.render.beetle.art import SPAN
from bugbox.render.beetle.captions import Names, name_of
from bugbox.render.beetle.drive import captions, figures, tones
from bugbox.render.beetle.drive.layout import LEFT, RIGHT, along_rows, rows_for
from bugbox.render.beetle.drive.places import places
from bugbox.render.beetle.drive.table import bare_table, lay_sheet
from bugbox.render.beetle.sheet import draw_progress, tape_colour
from bugbox.render.beetle.waiting import snail
from bugbox.render.canvas import Canvas
from bugbox.render.palette import PAPER, SHADED_PAPER, SOFT_INK, TABLE
from bugbox.render.pen import stamp
from bugbox.render.prizes import MEDALS, crown, trophy
from bugbox.render.stamps import Area, centred
from bugbox.render.text import Style, words


class _Format(NamedTuple):
    most_players: int
    columns: int
    scale: float
    size: int
    """Of the lettering."""

    @property
    def height(self) -> int:
        return round(SPAN * self.scale + self.size * 1.9)


_FORMATS = (
    _Format(2, 2, 1.5, 40),
    _Format(6, 3, 1, 32),
    _Format(16, 4, 0.56, 28),
    _Format(30, 6, 0.36, 23),
    _Format(60, 6, 0.28, 23),
)
_CROWD = 6


def draw_gallery(drive: Drive, names: Names) -> bytes:
    seats, placed = drive.standings, places(drive)
    form = next((form for form in _FORMATS if len(seats) <= form.most_players), _FORMATS[-1])
    gap = form.size * 2 // 5
    bottom = BANNER + max(1, rows_for(len(seats), form.columns)) * (form.height + gap) - gap
    canvas = bare_table(bottom + MARGIN)
    for area, seat in zip(along_rows((LEFT, BANNER, RIGHT, bottom), len(seats), form.columns, gap), seats, strict=True):
        lay_sheet(canvas, area, is_framed=seat.number == drive.champion)
        _draw_beetle(canvas, area, form, drive, seat)
        _draw_labels(canvas, area, form.size, seat, name_of(seat.number, names), placed.get(seat.number))
    if len(seats) > _CROWD:
        tones.keep_to(canvas, (LEFT, BANNER, RIGHT, bottom), tones.WITH_BEETLES)
    canvas.paint_on(TABLE, heading(trophy(88), _("Everyone's beetles"), captions.title(), captions.round_label(drive)))
    return canvas.png()


def _draw_beetle(canvas: Canvas, area: Area, form: _Format, drive: Drive, seat: Seat) -> None:
    left, top, right, _bottom = area
    reach, scale = round(SPAN * form.scale / 2), form.scale
    x, y = (left + right) // 2, top + reach + 6
    if not seat.present:
        canvas.paint_on(PAPER, words((x, y), captions.has_left(), Style(form.size, SOFT_INK), "centre", 2 * reach))
        return
    beetle = seat.sheet.beetle if seat.sheet else Beetle()
    with canvas.opened((x - reach, y - reach, x + reach, y + reach)) as picture:
        draw_progress(picture, seat.look, seat.colour, drive.table, beetle, scale, None)
        if seat.number == drive.champion:
            stamp(picture, crown(round(84 * scale)), (reach + 6 * scale, reach - 90 * scale))
    if seat.sheet and not beetle.body:
        canvas.paint_on(PAPER, [centred(snail(scale * 2, True), (x, y + 30 * scale))])


def _draw_labels(canvas: Canvas, area: Area, size: int, seat: Seat, name: str, place: int | None) -> None:
    left, top, right, bottom = area
    tape, y = tape_colour(seat.colour) if seat.present else SHADED_PAPER, bottom - round(size * 0.9)
    canvas.paint_on(PAPER, [tape_on((left + 4, y - size * 3 // 4, right - 4, y + size * 3 // 4), tape)])
    canvas.paint_on(tape, words(((left + right) / 2, y), name, Style(size, heavy=True), "centre", right - left - 20))
    badge = size * 2
    canvas.paint_on(PAPER, [figures.total(seat.points, badge).placed((right - badge * 0.5, top + badge * 0.52))])
    if place and place <= len(MEDALS):
        canvas.paint_on(PAPER, [figures.rosette(place, badge).placed((left + badge * 0.48, top + badge * 0.48))])
    elif place:
        canvas.paint_on(PAPER, words((left + 8, top + size * 0.85), str(place), Style(size, SOFT_INK, heavy=True)))

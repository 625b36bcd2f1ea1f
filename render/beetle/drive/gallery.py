"""Everyone's beetles as the last round left them, in the order of the totals."""

from typing import NamedTuple

from bugbox.games.beetle.drive.state import Drive, Seat, Sheet
from bugbox.games.beetle.parts import Beetle
from bugbox.language import _
from bugbox.render.background import BANNER, MARGIN, heading, tape_on
from bugbox.render.beetle.art import SPAN, Drawing, lay_beetle
from bugbox.render.beetle.captions import Names, name_of
from bugbox.render.beetle.drive import captions, figures, tones
from bugbox.render.beetle.drive.layout import LEFT, RIGHT, along_rows, rows_for
from bugbox.render.beetle.drive.places import places
from bugbox.render.beetle.drive.table import bare_table, lay_card, lay_sheet
from bugbox.render.beetle.sheet import tape_colour
from bugbox.render.canvas import Canvas
from bugbox.render.palette import GOLD, PAPER, SHADED_PAPER, SOFT_INK, TABLE
from bugbox.render.pen import Point
from bugbox.render.prizes import MEDALS, crown, trophy
from bugbox.render.stamps import Area, centred
from bugbox.render.text import Style, words


class _Format(NamedTuple):
    most_players: int
    columns: int
    scale: float
    size: int
    """The size of the lettering."""

    @property
    def height(self) -> int:
        return round(SPAN * self.scale + self.size * 1.8)

    @property
    def is_plain(self) -> bool:
        """Tape, stars and pencil lines would crowd so small a sheet."""
        return self.scale < 0.5


_FORMATS = (
    _Format(2, 2, 1.5, 40),
    _Format(6, 3, 1, 32),
    _Format(12, 4, 0.56, 28),
    _Format(15, 5, 0.56, 25),
    _Format(30, 5, 0.36, 25),
    _Format(60, 6, 0.28, 23),
)


def draw_gallery(drive: Drive, names: Names) -> bytes:
    seats, placed = drive.standings, places(drive)
    form = next((form for form in _FORMATS if len(seats) <= form.most_players), _FORMATS[-1])
    gap = 5 if form.is_plain else 14
    cloth = LEFT, BANNER, RIGHT, BANNER + max(1, rows_for(len(seats), form.columns)) * (form.height + gap) - gap
    canvas = bare_table(cloth[3] + MARGIN)
    for area, seat in zip(along_rows(cloth, len(seats), form.columns, gap), seats, strict=True):
        draw = _draw_card if form.is_plain else _draw_sheet
        draw(canvas, area, form, drive, seat, name_of(seat.number, names))
        _draw_place(canvas, area, form, placed.get(seat.number) if seat.points else None, drive.champion is not None)
    if form.is_plain:
        tones.keep_to(canvas, cloth, tones.WITH_FACES)
    canvas.paint_on(TABLE, heading(trophy(88), _("Everyone's beetles"), captions.title(), captions.round_label(drive)))
    return tones.small_png(canvas, cloth)


def _as_left(seat: Seat, sheet: Sheet, guide: Beetle) -> Drawing:
    return Drawing(seat.design, sheet.beetle, guide, wait=sheet.rolls)


def _draw_sheet(canvas: Canvas, area: Area, form: _Format, drive: Drive, seat: Seat, name: str) -> None:
    left, top, right, bottom = area
    reach, scale, size = round(SPAN * form.scale / 2), form.scale, form.size
    x, y = (left + right) // 2, top + reach + 5
    lay_sheet(canvas, area, is_framed=seat.number == drive.champion)
    if seat.sheet:
        lay_beetle(canvas, (x, y), _as_left(seat, seat.sheet, drive.table.whole), scale)
    _draw_extras(canvas, (x, y), form, drive, seat)
    tape, y = tape_colour(seat.colour) if seat.present else SHADED_PAPER, bottom - round(size * 0.9)
    canvas.paint_on(PAPER, [tape_on((left + 4, y - size * 3 // 4, right - 4, y + size * 3 // 4), tape)])
    canvas.paint_on(tape, words((x, y), name, Style(size, heavy=True), "centre", right - left - 20))
    canvas.paint_on(PAPER, [figures.total(seat.points, 2 * size).placed((right - size, top + size + 1))])


def _draw_card(canvas: Canvas, area: Area, form: _Format, drive: Drive, seat: Seat, name: str) -> None:
    left, top, right, bottom = area
    middle, style = ((left + right) / 2, top + SPAN * form.scale / 2 + 7), Style(form.size, heavy=True)
    lay_card(canvas, area, PAPER, 8)
    if seat.sheet:
        canvas.paint_on(PAPER, [figures.standing(_as_left(seat, seat.sheet, Beetle()), form.scale).placed(middle)])
    _draw_extras(canvas, middle, form, drive, seat)
    canvas.paint_on(PAPER, words((middle[0], bottom - form.size * 0.75), name, style, "centre", right - left - 8))
    lay_card(canvas, (right - 40, top + 3, right - 3, top + 33), GOLD, 8, PAPER)
    canvas.paint_on(GOLD, words((right - 21, top + 18), str(seat.points), style, "centre", 33))


def _draw_extras(canvas: Canvas, middle: Point, form: _Format, drive: Drive, seat: Seat) -> None:
    """The champion's crown, and whatever stands in for a beetle that is not there."""
    (x, y), scale = middle, form.scale
    if seat.sheet is None:
        style = Style(form.size, SOFT_INK, heavy=True, halo=PAPER)
        canvas.paint_on(PAPER, words(middle, captions.absence(seat), style, "centre", SPAN * scale))
    if seat.number == drive.champion:
        height = 90 if seat.sheet and seat.sheet.beetle.head else 50
        canvas.blend_sprite(centred(crown(round(84 * scale)), (x + 6 * scale, y - height * scale)))


def _draw_place(canvas: Canvas, area: Area, form: _Format, place: int | None, has_medals: bool) -> None:
    left, top, size = area[0], area[1], form.size
    if place and has_medals and place <= len(MEDALS):
        badge = 38 if form.is_plain else 2 * size
        canvas.paint_on(PAPER, [figures.rosette(place, badge).placed((left + badge * 0.48, top + badge * 0.48))])
    elif place:
        canvas.paint_on(PAPER, words((left + 6, top + size * 0.8), str(place), Style(size - 2, SOFT_INK, heavy=True)))

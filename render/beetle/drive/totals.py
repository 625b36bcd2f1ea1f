"""The list of everyone's totals, with what the last round added."""

from bugbox.games.beetle.drive.state import Drive, Seat
from bugbox.render.beetle.captions import Names, name_of
from bugbox.render.beetle.drive import captions, figures, tones
from bugbox.render.beetle.drive.layout import down_columns, rows_for
from bugbox.render.beetle.drive.places import places
from bugbox.render.beetle.drive.table import lay_card
from bugbox.render.beetle.parts_key import CARD
from bugbox.render.canvas import Canvas
from bugbox.render.palette import INK, PAPER, SOFT_INK, TABLE
from bugbox.render.prizes import MEDALS
from bugbox.render.stamps import Area
from bugbox.render.text import Style, words

_LOWEST_ROW, _USUAL_ROW, _HIGHEST_ROW = 37, 66, 124
_MOST_COLUMNS = 3


def wanted_height(count: int) -> int:
    return _USUAL_ROW * rows_for(count, 1 if count <= 6 else 2)


def draw_totals(canvas: Canvas, area: Area, drive: Drive, names: Names) -> None:
    """If a crowd has joined a small round, the last of them are only counted."""
    left, top, right, bottom = area
    seats, placed, height = drive.standings, places(drive), bottom - top + 4
    columns = next((one for one in (1, 2) if rows_for(len(seats), one) * 56 <= height), _MOST_COLUMNS)
    count = min(len(seats), columns * (height // _LOWEST_ROW))
    cells = down_columns((left, top, right, min(bottom, top + rows_for(count, columns) * _HIGHEST_ROW)), count, columns)
    if count < len(seats):
        left, top, right, bottom = cells.pop()
        rest = captions.and_more(len(seats) - len(cells))
        canvas.paint_on(TABLE, words((left + 10, (top + bottom) / 2), rest, Style(26, PAPER), width=right - left - 20))
    for cell, seat in zip(cells, seats, strict=False):
        _draw_row(canvas, cell, drive, seat, name_of(seat.number, names), placed.get(seat.number))
    if columns == _MOST_COLUMNS:
        tones.keep_to(canvas, area, tones.PLAIN)


def _draw_row(canvas: Canvas, area: Area, drive: Drive, seat: Seat, name: str, place: int | None) -> None:
    left, top, right, bottom = area
    y, is_roomy = (top + bottom) / 2, bottom - top >= 50 and right - left > 300
    size, ink = 32 if is_roomy else 24, INK if seat.present else SOFT_INK
    has_called = seat in drive.callers
    ground = CARD if has_called else PAPER if seat.present else tones.DIMMED
    lay_card(canvas, area, ground, 8)
    stamps, x, start = [], left + size * 0.85, left + size * 1.7
    if place and seat.points and place <= len(MEDALS):
        stamps.append(figures.rosette(place, 48 if is_roomy else 32).placed((x, y - 1)))
    elif place and seat.points:
        stamps += words((x, y), str(place), Style(size - 4, SOFT_INK, heavy=True), "centre")
    if is_roomy:
        if seat.sheet and seat.parts:
            beetle = figures.standing(seat.look, seat.colour, seat.sheet.beetle, 0.28 if bottom - top > 60 else 0.18)
            stamps.append(beetle.placed((start + 32, y)))
        start += 72
        stamps.append(figures.total(seat.points, 60).placed((right - 36, y)))
    else:
        stamps += words((right - 8, y), str(seat.points), Style(size + 2, ink, heavy=True), "right")
    end = right - (72 if is_roomy else 50 if seat.points < 100 else 64)
    note = f"+{seat.score}" if seat.sheet and not seat.is_idle else captions.absence(seat)
    stamps += words((end, y), note, Style(size - 4, SOFT_INK), "right", size * 2.4)
    end -= round(size * (1.7 if seat.sheet and not seat.is_idle else 2.6))
    canvas.paint_on(ground, [*stamps, *words((start, y), name, Style(size, ink, heavy=True), width=end - start)])

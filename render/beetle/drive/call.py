"""Between rounds: who made the call, and everyone's totals."""

from PIL import Image

from bugbox.games.beetle.call import Call
from bugbox.games.beetle.drive.state import Drive, Seat
from bugbox.language import _, ngettext
from bugbox.render.background import BANNER, MARGIN, TITLE_SIZE, heading
from bugbox.render.beetle import props
from bugbox.render.beetle.art import SPAN, unfinished
from bugbox.render.beetle.awards import awards
from bugbox.render.beetle.captions import Names, has_a_whole_beetle, name_of
from bugbox.render.beetle.drive import captions, figures, tones
from bugbox.render.beetle.drive.cheering import draw_cheering, draw_cry, draw_name_tape
from bugbox.render.beetle.drive.layout import GAP, LEFT, RIGHT, Layout, down_columns, rows_for
from bugbox.render.beetle.drive.places import by_name, places
from bugbox.render.beetle.drive.table import bare_table, lay_card, lay_sheet
from bugbox.render.beetle.naming import beetle_name
from bugbox.render.beetle.parts_key import CARD
from bugbox.render.beetle.waiting import snail
from bugbox.render.canvas import Canvas
from bugbox.render.palette import GOLD, INK, PAPER, SOFT_INK, TABLE
from bugbox.render.pen import Point, stamp
from bugbox.render.prizes import MEDALS, confetti, draw_rays, point_star
from bugbox.render.stamps import Area
from bugbox.render.text import Style, words, write

_LOWEST, _HIGHEST = 252, 540
"""The limits on the height of the round winners' sheet, which gets the room that the totals leave."""
_SCALES = (1.5, 1, 0.56)
_MOST_SHOWN = 4
_TAPE, _NAME, _CRY_UNDER = 62, 32, 156
_LOWEST_ROW, _USUAL_ROW, _HIGHEST_ROW = 37, 66, 124
_MOST_COLUMNS = 3
_AWARD_WIDTH = 230


def draw_call(drive: Drive, names: Names) -> bytes:
    layout = Layout.racing(len(drive.racing))
    return tones.small_png(call_table(drive, names, layout), (LEFT, BANNER + _LOWEST + GAP, RIGHT, layout.height))


def call_table(drive: Drive, names: Names, layout: Layout) -> Canvas:
    canvas, callers = bare_table(layout.height), by_name(drive.callers, names)
    bottom = layout.height - MARGIN
    spare = bottom - BANNER - GAP - _totals_height(len(drive.standings))
    edge = BANNER + max(_LOWEST, min(_HIGHEST, spare) if callers else 0)
    lay_sheet(canvas, (LEFT, BANNER, RIGHT, edge), is_framed=True)
    with canvas.opened((LEFT + 8, BANNER + 4, RIGHT - 8, edge - 4)) as picture:
        if len(callers) > 1:
            _draw_chorus(picture, drive, callers, names)
        elif callers:
            _draw_caller(picture, drive, callers[0], name_of(callers[0].number, names))
        else:
            _draw_no_caller(picture, drive)
    _draw_totals(canvas, (LEFT, edge + GAP + 2, RIGHT, bottom), drive, names)
    title = ngettext("{names} makes the call!", "{names} make the call!", len(callers))
    title = title if drive.call is Call.MADE else has_a_whole_beetle(len(callers))
    title = title.format(names=captions.named(callers, names, TITLE_SIZE, 460)) if callers else _("The round is over")
    laps = ngettext("After {count} lap", "After {count} laps", drive.lap).format(count=drive.lap)
    canvas.paint_on(TABLE, heading(point_star(84, True), title, laps, captions.round_label(drive), GOLD))
    return canvas


def _draw_no_caller(picture: Image.Image, drive: Drive) -> None:
    x, y = picture.width / 2, picture.height / 2
    stamp(picture, snail(2, True), (x, y - 30))
    line = _("Whoever made the call has left") if any(seat.score for seat in drive.racing) else ""
    write(picture, (x, y + 78), line, Style(34, SOFT_INK, heavy=True), "centre", picture.width - 40)


def _draw_caller(picture: Image.Image, drive: Drive, seat: Seat, name: str) -> None:
    width, height = picture.size
    scale, (x, y), cry = _scale(height), (width - 210, height / 2 - 54), 168 if height > _LOWEST + 50 else 112
    draw_rays(picture, (206, height / 2), min(height, round(SPAN * scale * 1.08)))
    _throw_confetti(picture, drive)
    draw_cheering(picture, (206, height / 2), seat, drive.table, scale, is_bursting=drive.uncalled)
    _draw_cry_if_made(picture, drive, (x, y), 336, cry)
    draw_name_tape(picture, (x, y + cry / 2 + 38), seat, name, 40, 380)
    if not drive.uncalled:
        write(picture, (x, y + cry / 2 + 94), beetle_name(seat.design), Style(32, heavy=True), "centre", 400)


def _draw_cry_if_made(
    picture: Image.Image, drive: Drive, at: Point, width: int, height: int, is_under: bool = False
) -> None:
    if drive.uncalled:
        stamp(picture, props.megaphone(height + 16), at)
    else:
        draw_cry(picture, at, width, height, is_under)


def _draw_chorus(picture: Image.Image, drive: Drive, callers: list[Seat], names: Names) -> None:
    """Draw several round winners side by side, with their cry under them or else to their right."""
    (width, height), shown = picture.size, callers[:_MOST_SHOWN]
    is_under = height >= SPAN + _TAPE + _CRY_UNDER
    cry = 300 if is_under else 250 if len(shown) == 2 else 190
    row_width, row_height = (width - 12, height - _CRY_UNDER) if is_under else (width - cry - 44, height)
    across, y = row_width // len(shown), (row_height - _TAPE) / 2 + 6
    scale = _scale(min(across, row_height - _TAPE))
    has_names = not drive.uncalled and across > 200 and SPAN * scale + _TAPE + _NAME <= row_height
    _throw_confetti(picture, drive)
    for index, seat in enumerate(shown):
        x, name = across * (index + 0.5) + 6, name_of(seat.number, names)
        middle = y - has_names * _NAME / 2
        draw_cheering(picture, (x, middle), seat, drive.table, scale, is_bursting=drive.uncalled)
        below = middle + SPAN * scale / 2 + _TAPE / 2
        draw_name_tape(picture, (x, below), seat, name, 34 if across > 200 else 27, min(340, across - 6))
        if has_names:
            write(picture, (x, below + 43), beetle_name(seat.design), Style(24, heavy=True), "centre", across - 22)
    x, y = (width / 2, height - _CRY_UNDER / 2) if is_under else (width - cry / 2 - 10, y)
    _draw_cry_if_made(picture, drive, (x, y), cry, cry * 2 // 5 if is_under else cry // 2, is_under)
    if more := len(callers) - len(shown):
        at = (width - 130, y) if is_under else (x, y + cry / 4 + 40)
        write(picture, at, captions.and_more(more), Style(28, heavy=True), "centre", 190)


def _scale(room: int) -> float:
    return next((scale for scale in _SCALES if SPAN * scale <= room + 10), _SCALES[-1])


def _throw_confetti(picture: Image.Image, drive: Drive) -> None:
    """Add confetti only on a tall sheet. A short one means many names, whose file is large enough already."""
    if picture.height > _LOWEST and not drive.uncalled:
        stamp(picture, confetti(RIGHT - LEFT, 176), (picture.width / 2, 88))


def _totals_height(count: int) -> int:
    return _USUAL_ROW * rows_for(count, 1 if count <= 6 else 2)


def _draw_totals(canvas: Canvas, area: Area, drive: Drive, names: Names) -> None:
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
    beaten = {seat.number: seat.sheet.beetle for seat in seats if seat.sheet and seat.sheet.beetle != drive.table.whole}
    prizes = awards(drive.table, beaten) if columns == 1 else {}
    for cell, seat in zip(cells, seats, strict=False):
        number = seat.number
        _draw_row(canvas, cell, drive, seat, name_of(number, names), placed.get(number), prizes.get(number, ""))
    if columns == _MOST_COLUMNS:
        tones.keep_to(canvas, area, tones.PLAIN)


def _draw_row(canvas: Canvas, area: Area, drive: Drive, seat: Seat, name: str, place: int | None, award: str) -> None:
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
        scale = 0.46 if bottom - top > 110 else 0.28 if bottom - top > 60 else 0.2
        room = max(72, round(SPAN * scale))
        if seat.sheet:
            drawing = unfinished(seat.design, seat.sheet.beetle, seat.sheet.rolls)
            stamps.append(figures.standing(drawing, scale).placed((start + room / 2 - 4, y)))
        start += room
        stamps.append(figures.total(seat.points, 60).placed((right - 36, y)))
    else:
        stamps += words((right - 8, y), str(seat.points), Style(size + 2, ink, heavy=True), "right")
    end = right - (72 if is_roomy else 50 if seat.points < 100 else 64)
    note = f"+{seat.score}" if seat.sheet and not seat.is_idle else captions.absence(seat)
    stamps += words((end, y), note, Style(size - 4, SOFT_INK), "right", size * 2.4)
    end -= round(size * (1.7 if seat.sheet and not seat.is_idle else 2.6))
    if award:
        stamps += words((end - 12, y), award, Style(28, SOFT_INK, heavy=True), "right", _AWARD_WIDTH)
        end -= _AWARD_WIDTH + 24
    canvas.paint_on(ground, [*stamps, *words((start, y), name, Style(size, ink, heavy=True), width=end - start)])

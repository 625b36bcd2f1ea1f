"""Between rounds: who made the call, and everyone's totals."""

from PIL import Image

from bugbox.games.beetle.drive.state import Drive, Seat
from bugbox.language import _, ngettext
from bugbox.render.background import BANNER, MARGIN, TITLE_SIZE, heading
from bugbox.render.beetle.art import SPAN
from bugbox.render.beetle.captions import Names, name_of
from bugbox.render.beetle.drive import captions, tones
from bugbox.render.beetle.drive.cheering import draw_cheering, draw_cry, draw_name_tape
from bugbox.render.beetle.drive.layout import GAP, LEFT, RIGHT, Layout
from bugbox.render.beetle.drive.places import by_name
from bugbox.render.beetle.drive.table import bare_table, lay_sheet
from bugbox.render.beetle.drive.totals import draw_totals, wanted_height
from bugbox.render.beetle.waiting import snail
from bugbox.render.canvas import Canvas
from bugbox.render.palette import GOLD, SOFT_INK, TABLE
from bugbox.render.pen import stamp
from bugbox.render.prizes import confetti, draw_rays, point_star
from bugbox.render.text import Style, write

_LOWEST, _HIGHEST = 252, 540
"""The limits on the height of the round winners' sheet, which gets the room that the totals leave."""
_SCALES = (1.5, 1, 0.56)
_MOST_SHOWN = 4
_TAPE, _CRY_UNDER = 62, 156


def draw_call(drive: Drive, names: Names) -> bytes:
    layout = Layout.racing(len(drive.racing))
    return tones.small_png(call_table(drive, names, layout), (LEFT, BANNER + _LOWEST + GAP, RIGHT, layout.height))


def call_table(drive: Drive, names: Names, layout: Layout) -> Canvas:
    canvas, callers = bare_table(layout.height), by_name(drive.callers, names)
    bottom = layout.height - MARGIN
    spare = bottom - BANNER - GAP - wanted_height(len(drive.standings))
    edge = BANNER + max(_LOWEST, min(_HIGHEST, spare) if callers else 0)
    lay_sheet(canvas, (LEFT, BANNER, RIGHT, edge), is_framed=True)
    with canvas.opened((LEFT + 8, BANNER + 4, RIGHT - 8, edge - 4)) as picture:
        if len(callers) > 1:
            _draw_chorus(picture, drive, callers, names)
        elif callers:
            _draw_caller(picture, drive, callers[0], name_of(callers[0].number, names))
        else:
            _draw_no_caller(picture, drive)
    draw_totals(canvas, (LEFT, edge + GAP + 2, RIGHT, bottom), drive, names)
    title = ngettext("{names} makes the call!", "{names} make the call!", len(callers))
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
    scale, (x, y), cry = _scale(height), (width - 210, height / 2 - 38), 168 if height > _LOWEST else 140
    draw_rays(picture, (206, height / 2), min(height, round(SPAN * scale * 1.08)))
    _throw_confetti(picture)
    draw_cheering(picture, (206, height / 2), seat, drive.table, scale)
    draw_cry(picture, (x, y), 336, cry)
    draw_name_tape(picture, (x, y + cry / 2 + 46), seat, name, 40, 380)


def _draw_chorus(picture: Image.Image, drive: Drive, callers: list[Seat], names: Names) -> None:
    """Draw several round winners side by side, with their cry under them or else to their right."""
    (width, height), shown = picture.size, callers[:_MOST_SHOWN]
    is_under = height >= SPAN + _TAPE + _CRY_UNDER
    cry = 300 if is_under else 250 if len(shown) == 2 else 190
    row_width, row_height = (width - 12, height - _CRY_UNDER) if is_under else (width - cry - 44, height)
    across, y = row_width // len(shown), (row_height - _TAPE) / 2 + 6
    scale = _scale(min(across, row_height - _TAPE))
    _throw_confetti(picture)
    for index, seat in enumerate(shown):
        x, name = across * (index + 0.5) + 6, name_of(seat.number, names)
        draw_cheering(picture, (x, y), seat, drive.table, scale)
        below = y + SPAN * scale / 2 + _TAPE / 2
        draw_name_tape(picture, (x, below), seat, name, 34 if across > 200 else 27, min(340, across - 6))
    x, y = (width / 2, height - _CRY_UNDER / 2) if is_under else (width - cry / 2 - 10, y)
    draw_cry(picture, (x, y), cry, cry * 2 // 5 if is_under else cry // 2, is_under)
    if more := len(callers) - len(shown):
        at = (width - 130, y) if is_under else (x, y + cry / 4 + 40)
        write(picture, at, captions.and_more(more), Style(28, heavy=True), "centre", 190)


def _scale(room: int) -> float:
    return next((scale for scale in _SCALES if SPAN * scale <= room + 10), _SCALES[-1])


def _throw_confetti(picture: Image.Image) -> None:
    """Add confetti only on a tall sheet. A short one means many names, whose file is large enough already."""
    if picture.height > _LOWEST:
        stamp(picture, confetti(RIGHT - LEFT, 176), (picture.width / 2, 88))

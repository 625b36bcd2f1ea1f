"""Between rounds: who made the call, and everyone's totals."""

from PIL import Image

from bugbox.games.beetle.drive.state import Drive, Seat
from bugbox.language import _, ngettext
from bugbox.render.background import BANNER, MARGIN, TITLE_SIZE, heading
from bugbox.render.beetle import props
from bugbox.render.beetle.art import SPAN
from bugbox.render.beetle.captions import Names, call, name_of
from bugbox.render.beetle.drive import captions
from bugbox.render.beetle.drive.cheering import draw_cheering, draw_name_tape
from bugbox.render.beetle.drive.layout import GAP, LEFT, RIGHT, Layout
from bugbox.render.beetle.drive.places import by_name
from bugbox.render.beetle.drive.table import bare_table, lay_sheet
from bugbox.render.beetle.drive.totals import draw_totals, wanted_height
from bugbox.render.canvas import Canvas
from bugbox.render.palette import GOLD, RED, TABLE, WHITE
from bugbox.render.pen import stamp
from bugbox.render.prizes import confetti, draw_rays, point_star
from bugbox.render.text import Style, write

_LOWEST, _HIGHEST = 250, 560
"""The callers' sheet has what the totals leave."""
_SCALES = (1.5, 1.25, 0.86, 0.56)
_MOST_SHOWN = 4
_TAPE = 62


def draw_call(drive: Drive, names: Names) -> bytes:
    return call_table(drive, names, Layout.racing(len(drive.racing))).png()


def call_table(drive: Drive, names: Names, layout: Layout) -> Canvas:
    canvas, callers = bare_table(layout.height), by_name(drive.callers, names)
    bottom = layout.height - MARGIN
    spare = bottom - BANNER - GAP - wanted_height(len(drive.standings))
    edge = BANNER + max(_LOWEST, min(_HIGHEST, spare))
    lay_sheet(canvas, (LEFT, BANNER, RIGHT, edge), is_framed=True)
    with canvas.opened((LEFT + 8, BANNER + 4, RIGHT - 8, edge - 4)) as picture:
        _draw_callers(picture, drive, callers, names)
    draw_totals(canvas, (LEFT, edge + GAP + 2, RIGHT, bottom), drive, names)
    title = ngettext("{names} makes the call!", "{names} make the call!", len(callers))
    title = title.format(names=captions.named(callers, names, TITLE_SIZE, 420)) if callers else _("The round is over")
    laps = ngettext("After {count} lap", "After {count} laps", drive.lap).format(count=drive.lap)
    canvas.paint_on(TABLE, heading(point_star(84, True), title, laps, captions.round_label(drive), GOLD))
    return canvas


def _draw_callers(picture: Image.Image, drive: Drive, callers: list[Seat], names: Names) -> None:
    """Side by side, with their cry to the right of them."""
    (width, height), shown = picture.size, callers[:_MOST_SHOWN]
    cry_width = (width, 380, 290, 230, 210)[len(shown)]
    across = (width - cry_width) // max(1, len(shown))
    room = min(across * 1.05, height - _TAPE)
    scale = next((scale for scale in _SCALES if SPAN * scale <= room + 30), _SCALES[-1])
    middles = [(across * (index + 0.5) + 6, (height - _TAPE) / 2 + 4) for index in range(len(shown))]
    for middle in middles:
        draw_rays(picture, middle, round(SPAN * scale * 1.1))
    stamp(picture, confetti(width, 176), (width / 2, 88))
    for seat, (x, y) in zip(shown, middles, strict=True):
        draw_cheering(picture, (x, y), seat, drive.table, scale)
        below = min(height - _TAPE / 2, y + SPAN * scale / 2 + _TAPE / 2)
        name = name_of(seat.number, names)
        draw_name_tape(picture, (x, below), seat, name, 34 if across > 200 else 27, min(across - 6, 340))
    size = min(cry_width, 380) - 44
    middle = width - cry_width / 2 + 6, height * 0.44
    stamp(picture, props.bubble(size, size // 2, RED, True), middle)
    write(picture, middle, call(), Style(size // 4, WHITE, heavy=True), "centre", size - 30)
    if more := len(callers) - len(shown):
        at = middle[0], middle[1] + size / 4 + 34
        write(picture, at, captions.and_more(more), Style(28, heavy=True), "centre", size)

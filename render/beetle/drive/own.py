"""One player's beetle, large, for them alone."""

from bugbox.games.beetle.drive.state import Drive, Seat, Sheet, Stage
from bugbox.language import _
from bugbox.render.background import BANNER, MARGIN, WIDTH, heading, tape_on
from bugbox.render.beetle.art import Drawing, draw_beetle
from bugbox.render.beetle.captions import Names, name_of
from bugbox.render.beetle.drive import captions, figures
from bugbox.render.beetle.drive.cheering import draw_cheering, draw_cry
from bugbox.render.beetle.drive.layout import LEFT, RIGHT
from bugbox.render.beetle.drive.table import bare_table, lay_sheet
from bugbox.render.beetle.looks import species_name
from bugbox.render.beetle.parts_key import draw_parts_key
from bugbox.render.beetle.sheet import tape_colour
from bugbox.render.beetle.waiting import signs_of_waiting
from bugbox.render.canvas import Canvas
from bugbox.render.palette import PAPER, SOFT_INK, TABLE
from bugbox.render.prizes import draw_rays
from bugbox.render.stamps import Stamp
from bugbox.render.text import Style, words, wrapped_words

_HEIGHT, _SCALE, _REACH = 620, 1.5, 198
_BEETLE = LEFT + 226, BANNER + 292
_BESIDE, _ROOM = 650, 360


def draw_own(drive: Drive, seat: int, names: Names) -> bytes:
    player, canvas = drive.seats[seat], bare_table(_HEIGHT)
    sheet, (x, y) = player.sheet, _BEETLE
    lay_sheet(canvas, (LEFT, BANNER, RIGHT, _HEIGHT - MARGIN))
    with canvas.opened((x - _REACH, y - _REACH, x + _REACH, y + _REACH)) as picture:
        if sheet is None or player in drive.callers:
            draw_rays(picture, (_REACH, _REACH), 2 * _REACH)
            draw_cheering(picture, (_REACH, _REACH), player, drive.table, _SCALE, seat == drive.champion)
        else:
            newest = None if sheet.miss else sheet.newest
            drawing = Drawing(player.design, sheet.beetle, drive.table.whole, newest, wait=sheet.rolls)
            draw_beetle(picture, (_REACH, _REACH), drawing, _SCALE)
    if sheet:
        _draw_needs(canvas, drive, player, sheet)
    else:
        name = species_name(player.look)
        canvas.paint_on(PAPER, wrapped_words((_BESIDE, y), name, Style(56, heavy=True), "centre", _ROOM))
    tape = tape_colour(player.colour)
    canvas.paint_on(PAPER, [tape_on((LEFT + 20, BANNER + 14, RIGHT - 20, BANNER + 82), tape)])
    canvas.paint_on(tape, words((WIDTH / 2, BANNER + 48), name_of(seat, names), Style(44, heavy=True), "centre", 620))
    if drive.round_number:
        canvas.blend_sprite(figures.total(player.points, 90).placed((RIGHT - 52, BANNER + 48)))
    canvas.paint_on(TABLE, _banner(drive, player))
    return canvas.png()


def _draw_needs(canvas: Canvas, drive: Drive, player: Seat, sheet: Sheet) -> None:
    y, table = _BEETLE[1], drive.table
    if not sheet.beetle.body:
        canvas.paint_on(PAPER, signs_of_waiting(_BEETLE, sheet.rolls, _SCALE))
    count = _("{count} of {all} parts").format(count=player.parts, all=table.whole.size)
    canvas.paint_on(PAPER, words((_BESIDE, y - 150), count, Style(48, heavy=True), "centre", _ROOM))
    if player in drive.callers:
        with canvas.opened((_BESIDE - 190, y - 90, _BESIDE + 190, y + 110)) as picture:
            draw_cry(picture, (190, 100), 336, 168)
    else:
        canvas.paint_on(PAPER, words((_BESIDE, y - 90), _("Still to draw"), Style(30, SOFT_INK), "centre", _ROOM))
        key = _BESIDE - _ROOM // 2, y - 66, _BESIDE + _ROOM // 2, y + 196
        draw_parts_key(canvas, key, table, sheet.beetle, player.colour)


def _banner(drive: Drive, player: Seat) -> list[Stamp]:
    if sheet := player.sheet:
        remark = _("Last roll") if sheet.face else captions.title()
        emblem = figures.last_roll(sheet, 70).image if sheet.face else figures.flag()
        return heading(emblem, captions.outcome(sheet, drive.table), remark, captions.lap_label(drive))
    is_late = player.present and drive.stage in (Stage.ROLLING, Stage.BETWEEN) and not drive.is_last_round
    title = _("You begin in the next round") if is_late else _("This is your beetle")
    return heading(figures.flag(), title, captions.title())

"""The poster for a drive: what each face draws, and who has joined."""

from PIL import Image

from bugbox.games.beetle.drive.state import Drive, Seat, Stage
from bugbox.games.beetle.parts import PartTable
from bugbox.language import _, ngettext
from bugbox.render.background import MARGIN, WIDTH
from bugbox.render.beetle.art import draw_winner
from bugbox.render.beetle.captions import Names, name_of
from bugbox.render.beetle.drive import captions, figures, tones
from bugbox.render.beetle.drive.layout import LEFT, RIGHT, along_rows, rows_for
from bugbox.render.beetle.drive.table import bare_table, lay_card, lay_sheet
from bugbox.render.beetle.parts_key import draw_whole_key
from bugbox.render.beetle.sheet import tape_colour
from bugbox.render.canvas import Canvas
from bugbox.render.palette import BLUE, DARK_TABLE, GOLD, INK, PAPER, PINK, RED, SOFT_INK, TABLE, mix
from bugbox.render.patches import patch
from bugbox.render.pen import Pen, stamp
from bugbox.render.prizes import draw_rays
from bugbox.render.stamps import Area
from bugbox.render.text import Style, name_words, words, write, write_wrapped

_POSTER_END, _LIST_START = 420, 484
_FLAGS = (RED, GOLD, BLUE, PINK, mix(TABLE, PAPER, 0.25))
_CHALK = mix(TABLE, PAPER, 0.75)
_FEW = 10
"""So many have a card each, with their beetle above their name."""


def draw_lobby(drive: Drive, names: Names) -> bytes:
    players = drive.players
    columns, down = (5, 192) if len(players) <= _FEW else (3, 62) if len(players) <= 24 else (4, 48)
    count = max(1, rows_for(len(players), columns)) * columns
    bottom = _LIST_START + count // columns * down
    canvas = bare_table(bottom + MARGIN)
    lay_sheet(canvas, (LEFT, MARGIN, RIGHT, _POSTER_END))
    patch(canvas, (LEFT, MARGIN + 12, RIGHT, 300), _draw_poster, drive.table, drive.rounds)
    draw_whole_key(canvas, (LEFT + 12, 304, RIGHT - 12, _POSTER_END - 8), drive.table)
    canvas.paint_on(TABLE, words((WIDTH / 2, 455), _invitation(drive), Style(34, PAPER, True), "centre", RIGHT - LEFT))
    cells = along_rows((LEFT, _LIST_START, RIGHT, bottom), count, columns, 10 if len(players) <= _FEW else 5)
    for area, seat in zip(cells, players, strict=False):
        _draw_player(canvas, area, seat, name_of(seat.number, names), drive.table)
    if drive.stage is Stage.LOBBY and not drive.is_full:
        for left, top, right, lower in cells[len(players) :]:
            lay_card(canvas, (left, top, right, lower), DARK_TABLE)
            style = Style(min(80, lower - top), _CHALK, heavy=True)
            canvas.paint_on(DARK_TABLE, words(((left + right) / 2, (top + lower) / 2), "+", style, "centre"))
    if len(players) > _FEW:
        tones.keep_to(canvas, (LEFT, _LIST_START, RIGHT, bottom), tones.WITH_BEETLES)
    return canvas.png()


def _invitation(drive: Drive) -> str:
    if drive.stage is Stage.OVER:
        return _("This drive did not take place")
    if not (count := len(drive.players)):
        return _("Be the first to join!")
    if drive.is_full:
        return _("The drive is full")
    return ngettext("{count} has joined. Room for more!", "{count} have joined. Room for more!", count).format(
        count=count
    )


def _draw_poster(picture: Image.Image, table: PartTable, rounds: int) -> None:
    middle = picture.width / 2
    for look, x in ((0, 118), (5, picture.width - 118)):
        draw_rays(picture, (x, 158), 224)
        draw_winner(picture, (x, 160), look, table.whole, 0.86)
    stamp(picture, _bunting(picture.width), (middle, 30))
    write(picture, (middle, 108), captions.title(), Style(62, RED, heavy=True), "centre", 366)
    write(picture, (middle, 170), captions.rounds(rounds), Style(40, heavy=True), "centre", 370)
    write_wrapped(
        picture, (middle, 230), _("Everyone rolls at once. One champion!"), Style(28, SOFT_INK), "centre", 340
    )


def _bunting(width: int) -> Image.Image:
    pen, flags = Pen((0, 0, width, 60), oversample=2), 18

    def string(x: float) -> tuple[float, float]:
        share = x * 2 / width % 1
        return x, 3 + 64 * share * (1 - share)

    for index in range(flags):
        start, end = string((index + 0.12) * width / flags), string((index + 0.88) * width / flags)
        tip = (start[0] + end[0]) / 2 - (end[1] - start[1]) * 0.9, (start[1] + end[1]) / 2 + 34
        pen.shape([start, end, tip], _FLAGS[index % len(_FLAGS)], 2.6)
    pen.line([string(x) for x in range(0, width + 1, 8)], 3, INK)
    return pen.sprite()


def _draw_player(canvas: Canvas, area: Area, seat: Seat, name: str, table: PartTable) -> None:
    left, top, right, bottom = area
    x, y, height = (left + right) / 2, (top + bottom) / 2, bottom - top
    if height > 100:
        lay_sheet(canvas, area)
        lay_card(canvas, (left + 5, bottom - 43, right - 5, bottom - 5), tape := tape_colour(seat.colour), 8, PAPER)
        canvas.paint_on(PAPER, [figures.standing(seat.look, seat.colour, table.whole, 0.56).placed((x, top + 72))])
        canvas.paint_on(tape, name_words((x, bottom - 24), name, Style(27, heavy=True), "centre", right - left - 18))
        return
    scale, size = (0.18, 29) if height > 50 else (0.18, 25)
    lay_card(canvas, area, PAPER, 8)
    beetle = figures.standing(seat.look, seat.colour, table.whole, scale).placed((left + height / 2 + 3, y))
    start = left + height + 8
    canvas.paint_on(PAPER, [beetle, *words((start, y), name, Style(size, heavy=True), width=right - start - 6)])

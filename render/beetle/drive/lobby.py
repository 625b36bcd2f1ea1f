"""The poster for a drive: what each face draws, and who has joined."""

from typing import NamedTuple

from PIL import Image

from bugbox.games.beetle.design import Design
from bugbox.games.beetle.drive.state import Drive, Seat, Stage
from bugbox.games.beetle.match import SeatKind
from bugbox.games.beetle.parts import PartTable
from bugbox.language import _, ngettext
from bugbox.render.background import BANNER, MARGIN, WIDTH, heading, tape_on
from bugbox.render.beetle import props
from bugbox.render.beetle.art import draw_beetle, laughing, preview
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
from bugbox.render.stamps import Area, Stamp, centred
from bugbox.render.text import Style, name_words, words, write, write_wrapped

_POSTER_END, _STRIP_END, _KEY, _INVITATION = 388, BANNER + 92, 84, 64
_FLAGS = (RED, GOLD, BLUE, PINK, mix(TABLE, PAPER, 0.25))
_CHALK = mix(TABLE, PAPER, 0.75)


class _Format(NamedTuple):
    most_players: int
    columns: int
    height: int
    gap: int
    scale: float
    """The scale of the beetles. With 0, each is only a tiny token."""


_FORMATS = (
    _Format(10, 5, 192, 10, 0.56),
    _Format(21, 3, 78, 6, 0.28),
    _Format(36, 4, 52, 5, 0.18),
    _Format(60, 4, 42, 4, 0),
)


def draw_lobby(drive: Drive, names: Names) -> bytes:
    players = drive.players
    form = next((form for form in _FORMATS if len(players) <= form.most_players), _FORMATS[-1])
    rows = max(1, rows_for(len(players), form.columns))
    # For a crowd the poster shrinks to a heading, so that the names and the buttons still fit on a phone.
    end = _POSTER_END if form is _FORMATS[0] else _STRIP_END
    cloth = LEFT, end + _INVITATION, RIGHT, end + _INVITATION + rows * form.height
    canvas = bare_table(cloth[3] + MARGIN)
    if form is _FORMATS[0]:
        lay_sheet(canvas, (LEFT, MARGIN, RIGHT, end))
        patch(canvas, (LEFT, MARGIN + 12, RIGHT, 300), _draw_poster, drive.table, drive.rounds)
    else:
        lay_sheet(canvas, (LEFT, BANNER, RIGHT, end))
        canvas.paint_on(TABLE, heading(figures.flag(), captions.title(), captions.rounds(drive.rounds), colour=GOLD))
    draw_whole_key(canvas, (LEFT + 12, end - _KEY, RIGHT - 12, end - 8), drive.table)
    invitation = words((WIDTH / 2, end + 35), _invitation(drive), Style(34, PAPER, True), "centre", RIGHT - LEFT)
    canvas.paint_on(TABLE, invitation)
    cells = along_rows(cloth, rows * form.columns, form.columns, form.gap)
    for area, seat in zip(cells, players, strict=False):
        draw = _draw_card if form is _FORMATS[0] else _draw_row
        draw(canvas, area, seat, name_of(seat.number, names), drive.table, form.scale)
    if drive.stage is Stage.LOBBY and not drive.is_full:
        for area in cells[len(players) :]:
            _draw_free_place(canvas, area)
    if form is not _FORMATS[0]:
        tones.keep_to(canvas, cloth, tones.WITH_BEETLES if form.scale else tones.PLAIN)
    return tones.small_png(canvas, cloth)


def _invitation(drive: Drive) -> str:
    if drive.stage is Stage.OVER:
        return _("This drive did not take place")
    if not (count := len(drive.players)):
        return _("Be the first to join!")
    if drive.is_full:
        return _("The drive is full")
    line = ngettext("{count} has joined. Room for more!", "{count} have joined. Room for more!", count)
    return line.format(count=count)


def _draw_poster(picture: Image.Image, table: PartTable, rounds: int) -> None:
    middle = picture.width / 2
    for look, x in ((0, 118), (5, picture.width - 118)):
        draw_rays(picture, (x, 158), 224)
        draw_beetle(picture, (x, 160), laughing(Design.of_species(look), table.whole), 0.86)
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


def _preview(seat: Seat, table: PartTable, scale: float) -> Stamp:
    """An egg is enlarged to fill a beetle's room."""
    drawing = preview(seat.design, table.whole, seat.surprise is not None)
    if drawing.beetle.body:
        return figures.standing(drawing, scale)
    return centred(figures.standing(drawing, round(scale * 1.5, 2)).image, (0, 0))


def _draw_card(canvas: Canvas, area: Area, seat: Seat, name: str, table: PartTable, scale: float) -> None:
    left, top, right, bottom = area
    x, tape = (left + right) / 2, tape_colour(seat.colour)
    lay_sheet(canvas, area)
    stamps = [_preview(seat, table, scale).placed((x, top + 74))]
    if seat.kind is SeatKind.COMPUTER:
        stamps.append(centred(props.robot(0.92), (left + 21, top + 21)))
    canvas.paint_on(PAPER, [*stamps, tape_on((left + 3, bottom - 46, right - 3, bottom - 4), tape)])
    canvas.paint_on(tape, name_words((x, bottom - 25), name, Style(27, heavy=True), "centre", right - left - 22))


def _draw_row(canvas: Canvas, area: Area, seat: Seat, name: str, table: PartTable, scale: float) -> None:
    left, top, right, bottom = area
    y, start = (top + bottom) / 2, left + bottom - top + 8
    beetle = _preview(seat, table, scale) if scale else figures.token(seat.colour, True)
    lay_card(canvas, area, PAPER, 8)
    canvas.paint_on(PAPER, [beetle.placed(((left + start) / 2, y))])
    canvas.paint_on(
        PAPER, words((start, y), name, Style(30 if scale > 0.2 else 25, heavy=True), width=right - start - 6)
    )


def _draw_free_place(canvas: Canvas, area: Area) -> None:
    left, top, right, bottom = area
    lay_card(canvas, area, DARK_TABLE)
    style = Style(min(80, bottom - top), _CHALK, heavy=True)
    canvas.paint_on(DARK_TABLE, words(((left + right) / 2, (top + bottom) / 2), "+", style, "centre"))

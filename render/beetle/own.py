"""One player's own sheet, large, with the styles of the part that they are choosing down its sides."""

from typing import Final, Literal

from PIL import Image

from bugbox.games.beetle.design import COLOURS, STYLES, Design
from bugbox.games.beetle.parts import Beetle, Part, PartTable
from bugbox.render.background import MARGIN, WIDTH, tape_on
from bugbox.render.beetle.art import LARGE, Drawing, cut_out, laughing, lay_beetle, loose
from bugbox.render.beetle.drive.table import bare_table, lay_sheet
from bugbox.render.beetle.naming import beetle_name
from bugbox.render.beetle.parts_key import draw_parts_key
from bugbox.render.beetle.sheet import tape_colour
from bugbox.render.cache import cached_art
from bugbox.render.canvas import Canvas
from bugbox.render.palette import GOLD, INK, PAPER, TABLE
from bugbox.render.patches import patch
from bugbox.render.pen import Pen, oval, rounded, stamp
from bugbox.render.stamps import centred
from bugbox.render.text import Style, words

COLOUR: Final = "colour"
Choosing = Part | Literal["colour"]

_HEIGHT, _BEETLE = 790, (WIDTH // 2, 378)
_KEY = 150, 672, WIDTH - 150, 768
_SWATCH, _COLUMN_TOP, _COLUMN_BOTTOM = 118, 40, 750
_COLUMNS = (MARGIN + 6, WIDTH - MARGIN - 6 - _SWATCH)
_LOOSE = {Part.BODY: 0, Part.LEG: 5, Part.ANTENNA: 1, Part.WING: 1, Part.TAIL: 0}
"""The parts that are shown by themselves, and which one of each: on the right, and for a leg the hind one."""


def draw_own(design: Design, earned: Beetle, table: PartTable, name: str, choosing: Choosing | None = None) -> bytes:
    canvas = bare_table(_HEIGHT)
    canvas.fill((0, 0, WIDTH, _HEIGHT), TABLE)
    lay_sheet(canvas, (MARGIN, MARGIN, WIDTH - MARGIN, _HEIGHT - MARGIN))
    if earned == table.whole:
        lay_beetle(canvas, _BEETLE, laughing(design, earned), LARGE)
        foot = WIDTH / 2, (_KEY[1] + _KEY[3]) / 2
        canvas.paint_on(PAPER, words(foot, beetle_name(design), Style(48, heavy=True), "centre", _KEY[2] - _KEY[0]))
    else:
        lay_beetle(canvas, _BEETLE, Drawing(design, earned, table.whole), LARGE)
        draw_parts_key(canvas, _KEY, table, earned, design.colour)
    tape = tape_colour(design.colour)
    canvas.paint_on(PAPER, [tape_on((160, 26, WIDTH - 160, 90), tape)])
    canvas.paint_on(tape, words((WIDTH / 2, 58), name, Style(42, heavy=True), "centre", WIDTH - 360))
    if choosing:
        _draw_choices(canvas, design, choosing)
    return canvas.png()


def _draw_choices(canvas: Canvas, design: Design, choosing: Choosing) -> None:
    count, chosen = (COLOURS, design.colour) if choosing == COLOUR else (STYLES[choosing], design.style(choosing))
    rows = count // len(_COLUMNS)
    down = (_COLUMN_BOTTOM - _COLUMN_TOP) // rows
    for number in range(count):
        left, y = _COLUMNS[number // rows], _COLUMN_TOP + number % rows * down + down // 2
        area = left, y - _SWATCH // 2, left + _SWATCH, y + _SWATCH // 2
        plain = Design.of_species(0, number if choosing == COLOUR else design.colour)
        patch(
            canvas, area, _draw_close_up, plain if choosing == COLOUR else plain.with_style(choosing, number), choosing
        )
        if number == chosen:
            marked = left + _SWATCH / 2, y
    canvas.paint_on(PAPER, [centred(_tick_box(), marked)])


def _draw_close_up(picture: Image.Image, design: Design, choosing: Choosing) -> None:
    if choosing != COLOUR and choosing in _LOOSE:
        part = loose(design, choosing, _LOOSE[choosing], 1.5)
        # Most of a leg is the same in every style.
        part = part.crop((40 if choosing is Part.LEG else 0, 0, *part.size))
    else:
        part = cut_out(Drawing(design, Beetle() if choosing == COLOUR else Beetle(head=1, eye=2)), 1.5)
    part = part.crop(part.getbbox())
    zoom = min(1.2, (_SWATCH - 20) / max(part.size))
    part = part.resize((round(part.width * zoom), round(part.height * zoom)), Image.Resampling.BICUBIC)
    stamp(picture, part, (_SWATCH / 2, _SWATCH / 2))


@cached_art
def _tick_box() -> Image.Image:
    """A frame for the chosen style, with a tick in its corner."""
    half = _SWATCH // 2
    pen = Pen((-half - 10, -half - 24, half + 10, half + 24), oversample=2)
    frame = rounded((-half + 2, -half - 2, half - 2, half + 2), 16)
    pen.shape(frame, None, 11)
    pen.shape(frame, None, 5.5, GOLD)
    pen.shape(oval((half - 14, -half), 18), GOLD, 3.4)
    pen.line([(half - 23, -half), (half - 16, -half + 7), (half - 5, -half - 7)], 5, INK)
    return pen.sprite()

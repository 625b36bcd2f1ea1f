"""The album's page of finished beetles: one large in a frame, and all of them in a row beneath."""

from collections.abc import Sequence

from PIL import Image

from bugbox.games.beetle.design import Design
from bugbox.games.beetle.parts import PartTable
from bugbox.language import _
from bugbox.render.background import MARGIN, WIDTH, draw_panel, draw_paper, draw_tape, grown, tablecloth
from bugbox.render.beetle.art import LARGE, Drawing, draw_beetle, laughing
from bugbox.render.beetle.crayons import CRAYONS, eggshell
from bugbox.render.beetle.naming import beetle_name
from bugbox.render.beetle.palette import round_palette
from bugbox.render.beetle.sheet import tape_colour
from bugbox.render.bidi import isolated
from bugbox.render.cache import cached_art
from bugbox.render.encode import png
from bugbox.render.names import Name
from bugbox.render.palette import GOLD, INK, PAPER, RED, SOFT_INK, WHITE, WOOD, darker
from bugbox.render.pen import Pen, oval, stamp, star, turned
from bugbox.render.prizes import draw_rays
from bugbox.render.text import Style, fit, write

Kept = tuple[Design, PartTable]

_FRAME = MARGIN, MARGIN, WIDTH - MARGIN, 800
_BEETLE = WIDTH / 2, 344
_CARD, _GAP = 112, 8
_HEART = ((0, -12), (0, -12), (14, -26), (30, -14), (22, 10), (0, 30), (0, 30), (-22, 10), (-30, -14), (-14, -26))


def draw_shelf(owner: Name, beetles: Sequence[Kept], shown: int, favourite: int | None) -> bytes:
    has_row = len(beetles) > 1
    picture = tablecloth(_FRAME[3] + MARGIN + has_row * (_CARD + 22))
    _draw_framed(picture, owner, *beetles[shown], is_favourite=shown == favourite)
    for index, (design, table) in enumerate(beetles if has_row else ()):
        left, top = (WIDTH + _GAP - len(beetles) * (_CARD + _GAP)) // 2 + index * (_CARD + _GAP), _FRAME[3] + 20
        area = left, top, left + _CARD, top + _CARD
        if index == shown:
            draw_panel(picture, grown(area, 7), GOLD, 19)
            draw_panel(picture, grown(area, 3), INK, 15)
            draw_panel(picture, grown(area, -1), PAPER, 11)
        else:
            draw_paper(picture, area)
        draw_beetle(picture, (left + _CARD / 2, top + _CARD / 2), Drawing(design, table.whole), 0.42)
        if index == favourite:
            stamp(picture, _heart(40), (left + _CARD - 12, top + 8))
    return png(round_palette().indexed(picture))


def _draw_framed(picture: Image.Image, owner: Name, design: Design, table: PartTable, *, is_favourite: bool) -> None:
    """The favourite's frame is of gold, and the others' of wood."""
    frame = GOLD if is_favourite else WOOD
    left, top, right, bottom = inner = grown(_FRAME, -26)
    draw_paper(picture, _FRAME, INK)
    draw_panel(picture, grown(_FRAME, -4), frame, 9)
    draw_panel(picture, grown(_FRAME, -18), darker(frame, 0.2), 6)
    draw_panel(picture, grown(inner, 4), INK, 6)
    backdrop = Image.new("RGB", (right - left, bottom - top), PAPER)
    draw_rays(backdrop, (_BEETLE[0] - left, _BEETLE[1] - top), 1160, eggshell(CRAYONS[design.colour]))
    picture.paste(backdrop, inner)
    for x in (_FRAME[0] + 16, _FRAME[2] - 16):
        for y in (_FRAME[1] + 16, _FRAME[3] - 16):
            stamp(picture, _stud(), (x, y))
    draw_beetle(picture, _BEETLE, laughing(design, table.whole), LARGE)
    draw_tape(picture, (left + 20, bottom - 136, right - 20, bottom - 52), tape_colour(design.colour))
    write(picture, (WIDTH / 2, bottom - 94), beetle_name(design), Style(58, heavy=True), "centre", right - left - 80)
    signature = _("Drawn by {name}").format(name=isolated(fit(owner.legible(), 32, True, 480)[0]))
    write(picture, (WIDTH / 2, bottom - 26), signature, Style(32, SOFT_INK, heavy=True), "centre", right - left - 40)
    if is_favourite:
        stamp(picture, _heart(104), (right - 66, top + 66))


@cached_art
def _stud() -> Image.Image:
    pen = Pen((-26, -26, 26, 26))
    pen.shape(star((0, 0), 23, 15, 8), GOLD, 3)
    pen.shape(oval((0, 0), 8), RED, 2.6)
    return pen.sprite()


@cached_art
def _heart(size: int) -> Image.Image:
    pen = Pen((-38, -38, 38, 38), size / 76)
    pen.blob(turned(_HEART, 12), RED, 4.4)
    pen.fill(oval((-13, -16), 6, 4, -30), WHITE)
    return pen.sprite()

"""The table that a round is played on, with its blank sheets of paper."""

from PIL import Image

from bugbox.render.background import draw_panel, draw_paper, grown, tablecloth
from bugbox.render.beetle.layout import FRAME, Layout, Slot
from bugbox.render.beetle.palette import round_palette
from bugbox.render.cache import cached_art
from bugbox.render.canvas import Canvas
from bugbox.render.palette import GOLD, INK, PAPER
from bugbox.render.stamps import Stamp

_CORNER = 12


def bare_table(layout: Layout, sheets: int) -> Canvas:
    return Canvas(_laid(layout, sheets), round_palette())


def change_paper(canvas: Canvas, layout: Layout, sheets: int, slot: Slot) -> None:
    """Lay a blank sheet over whatever was drawn there."""
    area = grown(slot.area, FRAME)
    canvas.picture.paste(_laid(layout, sheets).crop(area), area)


def lay_frame(canvas: Canvas, slot: Slot) -> None:
    for side in range(4):
        canvas.cover(_frame(slot, side))


@cached_art
def _laid(layout: Layout, sheets: int) -> Image.Image:
    picture = tablecloth(layout.height)
    for slot in layout.slots(sheets):
        draw_paper(picture, slot.area)
    return round_palette().indexed(picture)


@cached_art
def _frame(slot: Slot, side: int) -> Stamp:
    """One side of a sheet's golden frame, with the strip of cloth beside it."""
    (left, top, right, bottom), inner = grown(slot.area, FRAME), grown(slot.area, -_CORNER)
    strip = (
        (left, top, right, inner[1]),
        (left, inner[3], right, bottom),
        (left, inner[1], inner[0], inner[3]),
        (inner[2], inner[1], right, inner[3]),
    )[side]
    picture, area = tablecloth(strip[3] - strip[1], strip[2] - strip[0], strip[:2]), slot.seen_from(strip).area
    draw_panel(picture, grown(area, FRAME), GOLD, _CORNER + FRAME)
    # Add an ink line, since to the colour-blind gold is as pale as the paper.
    draw_panel(picture, grown(area, 3), INK, _CORNER + 3)
    draw_panel(picture, grown(area, -2), PAPER, _CORNER - 2)
    return Stamp(round_palette().indexed(picture), *strip[:2])

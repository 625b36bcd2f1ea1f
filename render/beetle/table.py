"""The table that a round is played on, with its blank sheets of paper."""

from functools import cache
from itertools import groupby
from operator import itemgetter

from PIL import Image

from bugbox.render.background import BANNER, WIDTH, draw_panel, draw_paper, grown, tablecloth
from bugbox.render.beetle.layout import FRAME, Layout, Slot
from bugbox.render.beetle.palette import round_palette
from bugbox.render.cache import cached_art
from bugbox.render.canvas import Canvas
from bugbox.render.palette import GOLD, INK, PAPER
from bugbox.render.stamps import Area, Stamp

_CORNER = 12


def bare_table(layout: Layout, sheets: int) -> Canvas:
    """The cloth, with a hole for each sheet. A canvas starts as paper, which is first in the palette."""
    canvas = Canvas(_scrap((0, 0, WIDTH, BANNER - FRAME)).image, round_palette(), layout.height)
    for area in _between_sheets(layout, sheets):
        canvas.cover(_scrap(area))
    return canvas


def lay_paper(canvas: Canvas, slot: Slot, is_framed: bool = False) -> None:
    """Draw the edges of a sheet. The hole that `bare_table` left for it is the colour of paper already."""
    for side in range(4):
        canvas.cover(_edge(slot, is_framed, side))


def change_paper(canvas: Canvas, slot: Slot) -> None:
    """Lay a blank sheet over whatever was drawn there."""
    canvas.fill(slot.area, PAPER)
    lay_paper(canvas, slot)


@cache
def _between_sheets(layout: Layout, sheets: int) -> list[Area]:
    """All that lies below the banner and outside the sheets' frames."""
    areas, y = [], BANNER - FRAME
    frames = (grown(slot.area, FRAME) for slot in layout.slots(sheets))
    for (top, bottom), row in groupby(frames, itemgetter(1, 3)):
        sides = [0, *(x for frame in row for x in frame[::2]), WIDTH]
        areas.append((0, y, WIDTH, top))
        areas += [(left, top, right, bottom) for left, right in zip(sides[::2], sides[1::2], strict=True)]
        y = bottom
    areas.append((0, y, WIDTH, layout.height))
    return [area for area in areas if area[0] < area[2] and area[1] < area[3]]


def _cloth(area: Area) -> Image.Image:
    return tablecloth(area[3] - area[1], area[2] - area[0], area[:2])


@cached_art
def _scrap(area: Area) -> Stamp:
    return Stamp(round_palette().indexed(_cloth(area)), *area[:2])


@cached_art
def _edge(slot: Slot, is_framed: bool, side: int) -> Stamp:
    """One side of a sheet's edge, with the strip of cloth beside it."""
    (left, top, right, bottom), inner = grown(slot.area, FRAME), grown(slot.area, -_CORNER)
    strip = (
        (left, top, right, inner[1]),
        (left, inner[3], right, bottom),
        (left, inner[1], inner[0], inner[3]),
        (inner[2], inner[1], right, inner[3]),
    )[side]
    picture, area = _cloth(strip), slot.seen_from(strip).area
    if is_framed:
        draw_panel(picture, grown(area, FRAME), GOLD, _CORNER + FRAME)
        # Add an ink line, since to the colour-blind gold is as pale as the paper.
        draw_panel(picture, grown(area, 3), INK, _CORNER + 3)
        draw_panel(picture, grown(area, -2), PAPER, _CORNER - 2)
    else:
        draw_paper(picture, area)
    return Stamp(round_palette().indexed(picture), *strip[:2])

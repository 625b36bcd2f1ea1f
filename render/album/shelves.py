"""Trophies on a shelf, each above its plate."""

from collections.abc import Sequence

from PIL import Image

from bugbox.render.album.contents import Trophy
from bugbox.render.album.counts import draw_count
from bugbox.render.album.drawing import OUTLINE, coloured, outline_of
from bugbox.render.background import draw_panel
from bugbox.render.palette import GOLD, INK, SHADED_PAPER, SOFT_INK, WOOD, darker, lighter
from bugbox.render.pen import stamp
from bugbox.render.prizes import draw_rays
from bugbox.render.stamps import centred, paint
from bugbox.render.text import Style, write

GREAT, SMALL = 166, 122
"""How tall a trophy is."""
_PLANK = 38


def draw_shelf(picture: Image.Image, span: tuple[int, int], top: int, trophies: Sequence[Trophy], height: int) -> None:
    left, right = span
    across = (right - left) / len(trophies)
    middles = [left + across * (index + 0.5) for index in range(len(trophies))]
    for x, trophy in zip(middles, trophies, strict=True):
        sprite, centre = coloured(trophy.drawing, height), (x, top - height / 2 + 1)
        if not trophy.times:
            paint(picture, [centred(outline_of(sprite), centre, OUTLINE)])
            continue
        if height == GREAT:
            draw_rays(picture, (x, centre[1] + 8), height + 16)
        stamp(picture, sprite, centre)
        draw_count(picture, round(x + min(across / 2 - 2, 126)), top - 17, trophy.times)
    draw_panel(picture, (left, top, right, top + _PLANK), darker(WOOD, 0.2), 8)
    draw_panel(picture, (left, top, right, top + _PLANK - 3), WOOD, 8)
    for x, trophy in zip(middles, trophies, strict=True):
        plate = round(x - across / 2 + 5), top + 3, round(x + across / 2 - 5), top + _PLANK - 5
        draw_panel(picture, plate, lighter(GOLD, 0.3) if trophy.times else SHADED_PAPER, 6)
        style = Style(25, INK if trophy.times else SOFT_INK, heavy=trophy.times > 0)
        write(picture, (x, top + _PLANK / 2 - 1), trophy.label, style, "centre", across - 18)

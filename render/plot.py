"""Smooth lines for charts."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from bugbox.render.palette import Colour
from bugbox.render.pen import Point, dashed

_OVERSAMPLE = 3


def draw_curve(
    picture: Image.Image, points: Sequence[Point], width: float, colour: Colour, dash: Point | None = None
) -> None:
    """Draw a smooth line through a mask, which is far quicker than a pen over a whole chart."""
    left, top = (int(min(axis) - width) for axis in zip(*points, strict=True))
    right, bottom = (int(max(axis) + width) + 1 for axis in zip(*points, strict=True))
    mask = Image.new("L", ((right - left) * _OVERSAMPLE, (bottom - top) * _OVERSAMPLE))
    draw = ImageDraw.Draw(mask)
    for piece in dashed(points, *dash) if dash else [points]:
        path = [((x - left) * _OVERSAMPLE, (y - top) * _OVERSAMPLE) for x, y in piece]
        draw.line(path, 255, round(width * _OVERSAMPLE))
        for joint in path:
            draw.circle(joint, width * _OVERSAMPLE / 2 - 0.5, 255)
    picture.paste(colour, (left, top), mask.reduce(_OVERSAMPLE))

"""A picture as a list of small smooth pieces, which is quick to paint and easy to compare."""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from bugbox.render.background import Area
from bugbox.render.cache import cached_art, cached_text
from bugbox.render.palette import Colour
from bugbox.render.pen import CLEAR, Pen, Point, turned
from bugbox.render.text import Align, Style, fit, measure, write

_OVERSAMPLE = 3


class Stamp(NamedTuple):
    image: Image.Image
    """A sprite, or a mask for `colour`."""
    left: int
    top: int
    colour: Colour | None = None

    @property
    def box(self) -> Area:
        return self.left, self.top, self.left + self.image.width, self.top + self.image.height

    def meets(self, area: Area) -> bool:
        image, left, top, _colour = self
        return left < area[2] and top < area[3] and area[0] < left + image.width and area[1] < top + image.height


def paint(picture: Image.Image, stamps: Iterable[Stamp], corner: tuple[int, int] = (0, 0)) -> None:
    """Paints on an RGB picture, which may be only the part of the whole that begins at `corner`."""
    for image, left, top, colour in stamps:
        picture.paste(colour or image, (left - corner[0], top - corner[1]), image)


def centred(image: Image.Image, at: Point, colour: Colour | None = None) -> Stamp:
    return Stamp(image, round(at[0] - image.width / 2), round(at[1] - image.height / 2), colour)


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def dot(at: Point, radius: float, colour: Colour) -> Stamp:
    return centred(_ring(round(radius, 1), 0), at, colour)


def ring(at: Point, radius: float, width: float, colour: Colour) -> Stamp:
    return centred(_ring(round(radius, 1), round(radius - width, 1)), at, colour)


def dots(start: Point, end: Point, gap: float, radius: float, colour: Colour) -> list[Stamp]:
    count = max(1, round(math.dist(start, end) / gap))
    return [dot(between(start, end, step / count), radius, colour) for step in range(count + 1)]


def line(start: Point, end: Point, width: float, colour: Colour, head: float = 0, head_at: float = 0.4) -> Stamp:
    """A straight line, with an arrowhead of length `head` at the share `head_at` of its way."""
    length, half = math.dist(start, end), width / 2
    side = [(0.0, half)]
    if head and length > head:
        tip = min(length * head_at + head / 2, length)
        side += [(tip - head * 0.8, half), (tip - head, head * 0.62), (tip, half if tip < length else 0)]
    if side[-1][0] < length:
        side.append((length, half))
    return _along(start, end, side, colour)


def chevrons(start: Point, end: Point, size: float, colour: Colour) -> list[Stamp]:
    """A row of them, each `size` across, that points from `start` to `end`."""
    count = max(1, round(math.dist(start, end) / size * 1.5))
    side = [(size * 0.2, 0), (-size * 0.15, size / 2), (size * 0.2, size / 2), (size * 0.55, 0)]
    first = _along(start, end, side, colour)
    places = (between(start, end, step / count) for step in range(count))
    return [
        Stamp(first.image, round(first.left + x - start[0]), round(first.top + y - start[1]), colour) for x, y in places
    ]


def words(at: Point, text: str, style: Style, align: Align = "centre", width: float = math.inf) -> Stamp:
    text, size = fit(text, style.size, style.heavy, width)
    shift = {"left": 0.5, "centre": 0, "right": -0.5}[align] * measure(text, size, style.heavy)
    return centred(_lettering(text, style._replace(size=size)), (at[0] + shift, at[1]))


@cached_text
def _lettering(text: str, style: Style) -> Image.Image:
    image = Image.new("RGBA", (round(measure(text, style.size, style.heavy)) + style.size // 2, style.size * 8 // 5))
    write(image, (image.width / 2, image.height / 2), text, style, "centre")
    return image


@cached_art
def _ring(outer: float, inner: float) -> Image.Image:
    reach = math.ceil(outer) + 1
    pen = Pen((-reach, -reach, reach, reach), oversample=4)
    pen.dot((0, 0), outer)
    if inner:
        pen.dot((0, 0), inner, CLEAR)
    return pen.sprite().getchannel("A")


def _along(start: Point, end: Point, side: Sequence[Point], colour: Colour) -> Stamp:
    """A shape that is the same on both sides of the way from `start` to `end`."""
    outline = [(start[0] + x, start[1] + y) for x, y in (*side, *((x, -y) for x, y in reversed(side)))]
    degrees = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return _polygon(turned(outline, degrees, start), colour)


def _polygon(outline: Sequence[Point], colour: Colour) -> Stamp:
    xs, ys = zip(*outline, strict=True)
    left, top = math.floor(min(xs)), math.floor(min(ys))
    mask = Image.new("L", ((int(max(xs)) - left + 1) * _OVERSAMPLE, (int(max(ys)) - top + 1) * _OVERSAMPLE))
    ImageDraw.Draw(mask).polygon([((x - left) * _OVERSAMPLE, (y - top) * _OVERSAMPLE) for x, y in outline], 255)
    return Stamp(mask.reduce(_OVERSAMPLE), left, top, colour)

"""Dots, lines and arrows, as stamps."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from PIL import Image, ImageDraw

from bugbox.render.cache import cached_art, cached_lines
from bugbox.render.palette import Colour
from bugbox.render.pen import CLEAR, Pen, Point, turned
from bugbox.render.stamps import Stamp, centred

_OVERSAMPLE = 3
_DEGREES_A_STEP, _PIXELS_A_STEP = 3, 4
"""Short shapes come in only so many directions and lengths, so that each is drawn once."""
_SHORT = 110


class Dots(NamedTuple):
    """Many dots of one size and colour, which a canvas scatters far more quickly than it paints stamps."""

    points: list[Point]
    radius: float
    colour: Colour


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def along(path: Sequence[Point], gap: float) -> list[Point]:
    """Points about `gap` apart, with one at each corner."""
    points = list(path[:1])
    for start, end in pairwise(path):
        count = max(1, round(math.dist(start, end) / gap))
        points += [between(start, end, step / count) for step in range(1, count + 1)]
    return points


def dot(at: Point, radius: float, colour: Colour) -> Stamp:
    return centred(_ring(round(radius, 1), 0), at, colour)


def ring(at: Point, radius: float, width: float, colour: Colour) -> Stamp:
    return centred(_ring(round(radius, 1), round(radius - width, 1)), at, colour)


def dots(start: Point, end: Point, gap: float, radius: float, colour: Colour) -> list[Stamp]:
    return [dot(point, radius, colour) for point in along((start, end), gap)]


def line(start: Point, end: Point, width: float, colour: Colour, head: float = 0, head_at: float = 0.4) -> Stamp:
    """A straight line, with an arrowhead of length `head` at the share `head_at` of its way."""
    length, half = round(math.dist(start, end) / _PIXELS_A_STEP) * _PIXELS_A_STEP, width / 2
    side = [(0.0, half)]
    if head and length > head:
        tip = min(length * head_at + head / 2, length)
        side += [(tip - head * 0.8, half), (tip - head, head * 0.62), (tip, half if tip < length else 0)]
    if side[-1][0] < length:
        side.append((length, half))
    # Position the line by its middle, where the rounding of its direction shows least.
    middle, degrees = between(start, end, 0.5), _direction(start, end)
    outline = tuple((x - length / 2, y) for x, y in side)
    shape = _shape(outline, _stepped(degrees)) if length < _SHORT else _symmetrical(outline, degrees)
    return shape.placed(middle, colour)


def chevrons(start: Point, end: Point, size: float, colour: Colour) -> list[Stamp]:
    """A row of chevrons, each `size` across, that points from `start` to `end`."""
    count = max(1, round(math.dist(start, end) / size * 1.5))
    side = ((size * 0.2, 0), (-size * 0.15, size / 2), (size * 0.2, size / 2), (size * 0.55, 0))
    chevron = _shape(side, _stepped(_direction(start, end)))
    return [chevron.placed(between(start, end, step / count), colour) for step in range(count)]


@cached_art
def _ring(outer: float, inner: float) -> Image.Image:
    reach = math.ceil(outer) + 1
    pen = Pen((-reach, -reach, reach, reach), oversample=4)
    pen.dot((0, 0), outer)
    if inner:
        pen.dot((0, 0), inner, CLEAR)
    return pen.sprite().getchannel("A")


def _direction(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def _stepped(degrees: float) -> int:
    return round(degrees / _DEGREES_A_STEP) * _DEGREES_A_STEP


def _symmetrical(side: Sequence[Point], degrees: float) -> Stamp:
    """A shape that is the same on both sides of a line through (0, 0)."""
    outline = turned([*side, *((x, -y) for x, y in reversed(side))], degrees)
    xs, ys = zip(*outline, strict=True)
    left, top = math.floor(min(xs)), math.floor(min(ys))
    mask = Image.new("L", ((int(max(xs)) - left + 1) * _OVERSAMPLE, (int(max(ys)) - top + 1) * _OVERSAMPLE))
    ImageDraw.Draw(mask).polygon([((x - left) * _OVERSAMPLE, (y - top) * _OVERSAMPLE) for x, y in outline], 255)
    return Stamp(mask.reduce(_OVERSAMPLE), left, top)


_shape = cached_lines(_symmetrical)

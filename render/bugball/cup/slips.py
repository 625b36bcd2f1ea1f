"""A player's slip of paper, an empty place for one, and the lines between them."""

import math
from bisect import bisect
from collections.abc import Mapping
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PIL import Image

from bugbox.render.bugball.cup.layout import Pixel, Place
from bugbox.render.bugball.shapes import between
from bugbox.render.cache import cached_art, cached_lines
from bugbox.render.names import Name
from bugbox.render.palette import DARK_TABLE, GOLD, INK, PAPER, TABLE, WHITE, Colour, darker, mix
from bugbox.render.pen import Pen, Point, rounded
from bugbox.render.stamps import Stamp, centred
from bugbox.render.text import Style, measure, shortened, words

Names = Mapping[int, Name]
CHALK = mix(TABLE, PAPER, 0.6)
SMALLEST_NAME = 25
"""A phone shows this about 9.5 pixels high."""
_CORNER = 9


class Look(NamedTuple):
    paper: Colour
    ink: Colour
    badge: Colour
    figure: Colour
    rim: Colour


IN = Look(PAPER, INK, DARK_TABLE, WHITE, PAPER)
OUT = Look(DARK_TABLE, mix(TABLE, PAPER, 0.75), darker(DARK_TABLE, 0.3), mix(TABLE, PAPER, 0.75), DARK_TABLE)
CHAMPION = Look(GOLD, INK, INK, GOLD, GOLD)


def name_of(seat: int, names: Names) -> str:
    return names.get(seat, Name("")).legible(seat)


def name_at(at: Point, name: str, style: Style, width: float, is_centred: bool = False) -> list[Stamp]:
    """A long name is cut, rather than made too small for a phone."""
    size = next(
        (size for size in range(style.size, SMALLEST_NAME, -1) if measure(name, size, style.heavy) <= width),
        SMALLEST_NAME,
    )
    return words(at, _cut(name, style.heavy, width), style._replace(size=size), "centre" if is_centred else "left")


@lru_cache(maxsize=1024)
def _cut(name: str, heavy: bool, width: float) -> str:
    kept = bisect(range(1, len(name) + 1), width, key=lambda n: measure(shortened(name, n), SMALLEST_NAME, heavy))
    return shortened(name, kept)


def slip(place: Place, name: str, seed: int | None, look: Look, kept_free: int = 0) -> list[Stamp]:
    """`kept_free` is room for a sign at its front."""
    stamps = [centred(plate(place.width, place.height, look.paper, look.rim), place[:2])]
    back = place.height + 2 if seed else place.height // 3
    front = max(8, kept_free)
    if seed:
        stamps += badge(place.badge, place.height - 6, seed, look)
    if place.has_name:
        left = place.x - place.width // 2 + (back if place.facing == 1 else max(front, 12))
        style = Style(round(14 + place.height * 0.36), look.ink, heavy=place.height > 44)
        stamps += name_at((left, place.y), name, style, place.width - back - front)
    return stamps


def badge(at: Point, size: int, seed: int, look: Look) -> list[Stamp]:
    figure = Style(round(8 + size * 0.46), look.figure, heavy=True)
    return [centred(plate(size, size, look.badge, look.badge), at), *words(at, str(seed), figure, "centre", size - 3)]


@cached_art
def plate(width: int, height: int, colour: Colour, rim: Colour) -> Image.Image:
    pen = Pen((0, 0, width, height))
    for inset, paint in ((0, rim), (3, colour)):
        pen.fill(rounded((inset, inset, width - inset - 0.4, height - inset - 0.4), height / 2 - inset - 0.2), paint)
    return pen.sprite()


@cached_art
def vacancy(width: int, height: int, colour: Colour = CHALK) -> Image.Image:
    """A chalk outline, where a slip will lie."""
    pen, border = Pen((0, 0, width, height)), rounded((2, 2, width - 2, height - 2), height / 2 - 2)
    pen.fill(border, TABLE)
    length = sum(math.dist(*pair) for pair in pairwise([*border, border[0]]))
    dash = length / round(length / 15) / 2
    pen.dashes([*border, border[0]], 2.4, colour, dash, dash)
    return pen.sprite()


def line(route: tuple[Pixel, ...], width: int, colour: Colour) -> Stamp:
    x, y = route[0]
    return _line(tuple((u - x, v - y) for u, v in route), width).placed((x, y), colour)


@cached_lines
def _line(route: tuple[Pixel, ...], width: int) -> Stamp:
    xs, ys = zip(*route, strict=True)
    left, top = min(xs) - width, min(ys) - width
    pen = Pen((left, top, max(xs) + width, max(ys) + width), oversample=2)
    pen.line(_with_round_corners(route), width, WHITE)
    return Stamp(pen.sprite().getchannel("A"), left, top)


def _with_round_corners(route: tuple[Pixel, ...]) -> list[Point]:
    corners = list(dict.fromkeys(route))
    points: list[Point] = [corners[0]]
    for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
        start, end = (between(corner, far, min(0.5, _CORNER / math.dist(corner, far))) for far in (before, after))
        shares = (step / 5 for step in range(6))
        points += [between(between(start, corner, share), between(corner, end, share), share) for share in shares]
    return [*points, corners[-1]]

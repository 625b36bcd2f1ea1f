"""The pieces of a bracket: slips for the players, empty slots, and the lines between them."""

import math
from itertools import pairwise
from typing import NamedTuple

from PIL import Image

from bugbox.render.bugball.cup.layout import Route
from bugbox.render.bugball.palette import DARK_GRASS, GRASS
from bugbox.render.bugball.shapes import between
from bugbox.render.cache import cached_art, cached_lines
from bugbox.render.palette import DARK_TABLE, GOLD, INK, PAPER, RED, WHITE, Colour, mix
from bugbox.render.pen import Pen, Point, rounded
from bugbox.render.stamps import Stamp, centred
from bugbox.render.text import Style, words

FADED = mix(GRASS, DARK_GRASS, 0.36)
GREEN_INK = mix(DARK_TABLE, (0, 0, 0), 0.25)
SCORE_WIDTH = 0.8
"""As a share of its height."""
_RIM, _CORNER = 2.6, 9


class SlipColours(NamedTuple):
    paper: Colour
    rim: Colour
    ink: Colour
    badge: Colour
    figure: Colour


IN = SlipColours(PAPER, INK, INK, DARK_TABLE, WHITE)
LIVE = SlipColours(WHITE, RED, INK, RED, WHITE)
OUT = SlipColours(FADED, FADED, GREEN_INK, DARK_GRASS, PAPER)
CHAMPION = SlipColours(GOLD, INK, INK, INK, GOLD)


def badge(at: Point, size: int, seed: int, colours: SlipColours) -> list[Stamp]:
    figure = Style(round(7 + size * 0.46), colours.figure, heavy=True)
    return [
        centred(slip(size, size, colours.badge, colours.rim), at),
        *words(at, str(seed), figure, "centre", size - 8),
    ]


def score(at: Point, size: int, wins: int, colour: Colour) -> list[Stamp]:
    """A player's wins in a series. It is square and pale, so that nobody takes it for a seed."""
    figure = Style(round(size * 0.86), INK, heavy=True)
    return [centred(slip(round(size * SCORE_WIDTH), size, colour, INK, 7), at), *words(at, str(wins), figure, "centre")]


@cached_art
def slip(width: int, height: int, colour: Colour, rim: Colour, radius: float = math.inf) -> Image.Image:
    """A blank slip of paper, with round ends unless it is given a smaller radius."""
    pen = Pen((0, 0, width, height))
    for inset, paint in ((0, rim), (_RIM, colour)):
        box = inset, inset, width - inset - 0.4, height - inset - 0.4
        pen.fill(rounded(box, min(radius, height / 2 - 0.2) - inset), paint)
    return pen.sprite()


@cached_art
def vacancy(width: int, height: int, colour: Colour, chalk: Colour) -> Image.Image:
    """A dashed outline, where a slip will lie."""
    pen, border = Pen((0, 0, width, height)), rounded((2, 2, width - 2, height - 2), height / 2 - 2)
    pen.fill(border, colour)
    border.append(border[0])
    length = sum(math.dist(*pair) for pair in pairwise(border))
    dash = length / round(length / 17) / 2
    pen.dashes(border, 3, chalk, dash, dash)
    return pen.sprite()


def line(route: Route, width: int, colour: Colour) -> Stamp:
    x, y = route[0]
    return _line(tuple((u - x, v - y) for u, v in route), width).placed((x, y), colour)


@cached_lines
def _line(route: Route, width: int) -> Stamp:
    xs, ys = zip(*route, strict=True)
    left, top = min(xs) - width, min(ys) - width
    pen = Pen((left, top, max(xs) + width, max(ys) + width), oversample=2)
    pen.line(_with_round_corners(route), width, WHITE)
    return Stamp(pen.sprite().getchannel("A"), left, top)


def _with_round_corners(route: Route) -> list[Point]:
    corners = list(dict.fromkeys(route))
    points: list[Point] = [corners[0]]
    for before, corner, after in zip(corners, corners[1:], corners[2:], strict=False):
        start, end = (between(corner, far, min(0.5, _CORNER / math.dist(corner, far))) for far in (before, after))
        shares = (step / 5 for step in range(6))
        points += [between(between(start, corner, share), between(corner, end, share), share) for share in shares]
    return [*points, corners[-1]]

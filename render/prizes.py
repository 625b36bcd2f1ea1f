"""Stars, crowns, medals, cups and confetti."""

import random

from PIL import Image

from bugbox.render.cache import cached_art
from bugbox.render.palette import (
    BLUE,
    BRONZE,
    GOLD,
    LEAF,
    ORANGE,
    PAPER,
    PINK,
    RED,
    SILVER,
    TEAL,
    WOOD,
    Colour,
    lighter,
    mix,
)
from bugbox.render.pen import Pen, Point, oval, polar, rounded, spline, star, turned

SUNSHINE = mix(PAPER, GOLD, 0.4)
MEDALS = (GOLD, SILVER, BRONZE)
_CONFETTI = (RED, GOLD, BLUE, LEAF, PINK, ORANGE, TEAL)


@cached_art
def point_star(size: int, is_lit: bool) -> Image.Image:
    """A plump star with room for a number."""
    pen = Pen((-30, -31, 30, 31), size / 60)
    pen.shape(star((0, 0), 28, 18), GOLD if is_lit else PAPER, 3)
    return pen.sprite()


@cached_art
def crown(size: int) -> Image.Image:
    pen, tilt = Pen((-42, -38, 42, 30), size / 84), 11
    tips = [(-31.0, -18.0), (0, -27), (31, -18)]
    pen.shape(turned([(-24, 16), tips[0], (-14, -3), tips[1], (14, -3), tips[2], (24, 16)], tilt), GOLD, 3.6)
    pen.shape(turned(rounded((-26, 11, 26, 21), 4), tilt), ORANGE, 3.2)
    for tip in turned(tips, tilt):
        pen.shape(oval(tip, 5), RED, 2.8)
    pen.shape(turned([(0, -8), (5, -1), (0, 6), (-5, -1)], tilt), TEAL, 2.2)
    return pen.sprite()


@cached_art
def medal(place: int, size: int) -> Image.Image:
    """A rosette for first, second or third place, with its middle free for the number."""
    pen, metal = Pen((-32, -36, 32, 36), size / 64), MEDALS[place - 1]
    for side in (-1, 1):
        pen.shape([(side * x, y) for x, y in ((3, 14), (10, 33), (16, 26), (25, 28), (17, 9))], RED, 2.4)
    pen.shape(star((0, 0), 25, 22, 14), metal, 2.6)
    pen.dot((0, 0), 17, lighter(metal, 0.5))
    return pen.sprite()


@cached_art
def confetti(width: int, height: int) -> Image.Image:
    """Confetti that always falls the same way, so that one state gives one picture."""
    pen, throw = Pen((0, 0, width, height), oversample=2), random.Random(width)
    for index, (x, y) in enumerate((x, y) for x in range(22, width - 18, 44) for y in range(20, height - 16, 44)):
        centre, colour = (x + throw.uniform(-12, 12), y + throw.uniform(-10, 10)), throw.choice(_CONFETTI)
        if index % 3 == 0:
            pen.fill(star(centre, 8, 3.8), colour)
        elif index % 3 == 1:
            degrees = throw.uniform(0, 180)
            pen.line([polar(centre, 5, degrees), polar(centre, -5, degrees)], 5, colour)
        else:
            pen.dot(centre, 3.6, colour)
    return pen.sprite()


def _draw_cup(pen: Pen) -> None:
    for side in (-1, 1):
        handle = spline([(side * 20, -24), (side * 35, -24), (side * 33, -8), (side * 16, 2)])
        pen.line(handle, 10)
        pen.line(handle, 4, GOLD)
    pen.shape([(-4, 8), (4, 8), (7, 28), (-7, 28)], ORANGE, 3)
    pen.shape(rounded((-19, 26, 19, 37), 4), WOOD, 3)
    pen.blob([(-25, -34), (-25, -34), (25, -34), (25, -34), (22, -6), (0, 14), (-22, -6)], GOLD, 3.4)
    pen.stroke([(-17, -26), (-16, -14), (-12, -5)], 4, PAPER, 2)
    pen.fill(star((2, -13), 11, 5), RED)


@cached_art
def trophy(size: int) -> Image.Image:
    pen = Pen((-44, -42, 44, 44), size / 88)
    _draw_cup(pen)
    return pen.sprite()


@cached_art
def podium() -> Image.Image:
    """Three empty steps, with the cup waiting on the highest."""
    pen = Pen((-140, -42, 140, 116), 1.25)
    for x, top, metal in ((-76, 60, SILVER), (76, 76, BRONZE), (0, 38, GOLD)):
        pen.shape(rounded((x - 38, top, x + 38, 110), 5), lighter(metal, 0.2), 3.2)
        pen.fill(star((x, (top + 112) / 2), 11, 5), PAPER)
    pen.stroke([(-134, 111), (0, 110), (134, 111)], 3.6)
    _draw_cup(pen)
    return pen.sprite()


@cached_art
def _rays(size: int) -> Image.Image:
    pen = Pen((-100, -100, 100, 100), size / 200, oversample=2)
    for degrees in range(0, 360, 30):
        pen.fill([(0, 0), *(polar((0, 0), 99, degrees + step) for step in (-8, -3, 3, 8))], GOLD)
    return pen.sprite().getchannel("A")


def draw_rays(picture: Image.Image, centre: Point, size: int, colour: Colour = SUNSHINE) -> None:
    """A sunburst, whose usual colour suits paper."""
    picture.paste(colour, (round(centre[0] - size / 2), round(centre[1] - size / 2)), _rays(size))

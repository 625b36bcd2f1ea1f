"""Small things on the table: dice, the pencil, and the marks on a sheet."""

from PIL import Image

from bugbox.render.beetle.crayons import HORN
from bugbox.render.cache import cached_art
from bugbox.render.palette import (
    BLUE,
    GOLD,
    INK,
    ORANGE,
    PAPER,
    PINK,
    RED,
    SILVER,
    SOFT_INK,
    TEAL,
    WHITE,
    Colour,
    darker,
    lighter,
)
from bugbox.render.pen import Pen, Point, oval, polar, rounded, star, turned

BANNER_DIE = 64
_CORNERS, _OTHER_CORNERS = ((-1, 1), (1, -1)), ((-1, -1), (1, 1))
_PIPS = {
    1: ((0, 0),),
    2: _CORNERS,
    3: (*_CORNERS, (0, 0)),
    4: (*_CORNERS, *_OTHER_CORNERS),
    5: (*_CORNERS, *_OTHER_CORNERS, (0, 0)),
    6: (*_CORNERS, *_OTHER_CORNERS, (-1, 0), (1, 0)),
}


def draw_die(pen: Pen, size: float, face: int, tilt: float = 0, colour: Colour = WHITE) -> None:
    def placed(points: list[Point]) -> list[Point]:
        return turned([(x * size, y * size) for x, y in points], tilt)

    outline = placed(rounded((-0.5, -0.5, 0.5, 0.5), 0.2))
    pen.fill(outline, darker(colour, 0.16))
    pen.fill(placed(rounded((-0.5, -0.5, 0.45, 0.43), 0.2)), colour)
    pen.shape(outline, None, 1.2 + size / 28)
    for pip in placed([(x * 0.23 - 0.01, y * 0.245 - 0.015) for x, y in _PIPS[face]]):
        pen.dot(pip, size * (0.14 if face == 1 else 0.098))


def drawn_die(face: int, size: int, is_fresh: bool = False) -> Image.Image:
    """A die. One just rolled lies askew in a red splash, but stays white, since red looks dark to the colour-blind."""
    reach = round(size * 0.8)
    pen = Pen((-reach, -reach, reach, reach), oversample=2)
    if is_fresh:
        pen.shape(star((0, 0), size * 0.75, size * 0.6, 12), RED, size / 34, PAPER)
        draw_die(pen, size * 0.88, face, (-12, 9)[face % 2])
    else:
        draw_die(pen, size, face)
    return pen.sprite()


die = cached_art(drawn_die)


@cached_art
def pencil(scale: float) -> Image.Image:
    """A pencil, with its point at the lower left."""
    pen = Pen((-30, -44, 30, 44), scale)

    def piece(points: list[Point]) -> list[Point]:
        return turned(points, 28)

    pen.shape(piece(rounded((-8, -42, 8, -24), 5)), PINK, 2.8)
    pen.shape(piece([(-8, 22), (0, 43), (8, 22)]), HORN, 2.8)
    pen.fill(piece([(-3.4, 34), (0, 43), (3.4, 34)]), INK)
    pen.shape(piece([(-8, -25), (8, -25), (8, 22), (0, 25), (-8, 22)]), GOLD, 2.8)
    pen.line(piece([(2.5, -20), (2.5, 19)]), 3.4, ORANGE)
    pen.shape(piece([(-8, -31), (8, -31), (8, -24), (-8, -24)]), SILVER, 2.6)
    return pen.sprite()


@cached_art
def robot(scale: float) -> Image.Image:
    """The mark of a computer player."""
    pen = Pen((-20, -22, 20, 18), scale)
    pen.line([(0, -16), (0, -8)], 2.6)
    pen.shape(oval((0, -17), 3.2), RED, 1.8)
    pen.line([(-16, 3), (16, 3)], 7)
    pen.shape(rounded((-14, -9, 14, 15), 6), SILVER, 2.6)
    for x in (-6, 6):
        pen.dot((x, 0), 3.2)
    pen.stroke([(-5, 7), (0, 9), (5, 7)], 2)
    return pen.sprite()


@cached_art
def loop(scale: float) -> Image.Image:
    """The mark of auto-roll: two arrows that chase each other."""
    pen = Pen((-20, -20, 20, 20), scale)
    pen.shape(oval((0, 0), 17), TEAL, 2.4)
    for turn in (0, 180):
        pen.line([polar((0, 0), 9, turn + degrees) for degrees in range(-150, -40, 15)], 3.4, WHITE)
        pen.fill(turned([(2, -3), (12, -10), (11.5, 1.5)], turn), WHITE)
    return pen.sprite()


@cached_art
def moon(scale: float) -> Image.Image:
    """The mark of a player who is away."""
    pen = Pen((-20, -20, 20, 20), scale)
    pen.shape(oval((0, 0), 17), SOFT_INK, 2.4)
    pen.dot((-1, 0), 11, lighter(GOLD))
    pen.dot((4.5, -3), 8.5, SOFT_INK)
    pen.fill(star((7, -4), 5, 2, 4), WHITE)
    return pen.sprite()


@cached_art
def rosette(size: int) -> Image.Image:
    """A prize for taking part. It is blue, so as not to pass for a medal."""
    pen = Pen((-30, -38, 30, 38), size / 64)
    for side in (-1, 1):
        pen.shape([(side * x, y) for x, y in ((1, 6), (7, 34), (14, 26), (23, 29), (15, 2))], TEAL, 2.4)
    pen.shape(star((0, -9), 26, 21, 12), BLUE, 2.6)
    pen.dot((0, -9), 15, WHITE)
    pen.shape(star((0, -9), 12, 6), GOLD, 1.6)
    return pen.sprite()


@cached_art
def megaphone(size: int) -> Image.Image:
    """Shows that the call is still to be made, as the button for it does."""
    pen = Pen((-56, -48, 56, 48), size / 112)

    def raised(points: list[Point]) -> list[Point]:
        return turned(points, -16)

    pen.shape(raised(rounded((-28, 4, -14, 34), 5)), SILVER, 3.4)
    pen.shape(raised(rounded((-48, -11, -28, 11), 6)), GOLD, 3.4)
    pen.shape(raised([(-34, -12), (16, -30), (16, 30), (-34, 12)]), RED, 3.6)
    pen.line(raised([(-8, -16), (-8, 16)]), 7, WHITE)
    pen.shape(raised(oval((16, 0), 9, 30)), GOLD, 3.6)
    for degrees in (-28, 0, 28):
        pen.line(raised([polar((6, 0), 29, degrees), polar((6, 0), 44, degrees)]), 4.6)
    return pen.sprite()


@cached_art
def bubble(width: int, height: int, colour: Colour, speaks_from_left: bool) -> Image.Image:
    """A speech bubble, centred on its sprite. Its tail points up unless the speaker is to the left."""
    x, y = width / 2, height / 2
    pen = Pen((-x - 22, -y - 16, x + 22, y + 16), oversample=2)
    outline = turned(rounded((-x + 3, -y + 4, x - 3, y - 4), min(y - 5, 36)), -1.2)
    tail: list[Point] = [(14, -y + 8), (8, -y - 12), (42, -y + 8)]
    if speaks_from_left:
        tail = [(-x + 10, -6), (-x - 18, 26), (-x + 10, 22)]
    for paint, reach in ((INK, 7), (colour, 0.5)):
        pen.shape(outline, paint, reach, paint)
        pen.shape(tail, paint, reach, paint)
    return pen.sprite()

"""The small things that a drive's pictures have by the dozen. Each is a stamp drawn round (0, 0)."""

import math
from itertools import product

from PIL import Image

from bugbox.games.beetle.drive.state import Sheet
from bugbox.render.beetle.art import Drawing, cut_out
from bugbox.render.beetle.crayons import CRAYONS
from bugbox.render.beetle.props import draw_die
from bugbox.render.cache import PictureCache, cached_art
from bugbox.render.palette import GOLD, INK, PAPER, RED, SOFT_INK, WHITE
from bugbox.render.pen import Pen, Point, oval, rounded
from bugbox.render.prizes import MEDALS, medal, point_star
from bugbox.render.stamps import Stamp, centred
from bugbox.render.text import Style, write

# Half-drawn beetles get their own cache, or their thousands of kinds would push out the pieces they are made of.
_cached_beetles = PictureCache(megabytes=4)


def _round_origin(sprite: Image.Image) -> Stamp:
    return centred(sprite, (0, 0)).trimmed()


@_cached_beetles
def standing(drawing: Drawing, scale: float) -> Stamp:
    return _round_origin(cut_out(drawing, scale))


@_cached_beetles
def running(drawing: Drawing, scale: float) -> Stamp:
    """A beetle turned to run to the right."""
    return _round_origin(cut_out(drawing, scale).transpose(Image.Transpose.ROTATE_270))


@cached_art
def token(colour: int, has_head: bool) -> Stamp:
    """A tiny beetle, which shows its colour but not its styles."""
    pen = Pen((-18, -13, 18, 13), oversample=2)
    for x in (-7, -1, 5):
        pen.line([(x * 1.3, -10), (x * 0.6, 0), (x * 1.3, 10)], 2)
    if has_head:
        pen.dot((11, 0), 5.5)
    pen.shape(oval((-1, 0), 10, 7), CRAYONS[colour].shell, 2)
    return _round_origin(pen.sprite())


@cached_art
def dot(radius: int) -> Stamp:
    """A round mask, with no colour of its own."""
    pen = Pen((-radius, -radius, radius, radius), oversample=4)
    pen.fill(oval((0, 0), radius), WHITE)
    return centred(pen.sprite().getchannel("A"), (0, 0))


def last_roll(sheet: Sheet, size: int) -> Stamp:
    return die(sheet.face, size, sheet.miss is None) if sheet.face else _no_die(size)


@cached_art
def awaited_roll(face: int, is_lucky: bool, size: int) -> Stamp:
    """A blank die for a roll still to come, with the last lap's die small in its corner."""
    sprite = Image.new("RGBA", (2 * size, 2 * size))
    empty, last = _no_die(size), die(face, round(size * 0.55), is_lucky)
    for stamp in (empty.placed((size, size)), last.placed((size * 1.34, size * 1.27))):
        sprite.alpha_composite(stamp.image, (stamp.left, stamp.top))
    return _round_origin(sprite)


@cached_art
def die(face: int, size: int, is_lucky: bool = False) -> Stamp:
    """A die. A lucky one is gold, and lies askew so that colour-blind players can tell."""
    pen = Pen((-size, -size, size, size), oversample=2)
    draw_die(pen, size, face, -10 if is_lucky else 0, GOLD if is_lucky else WHITE)
    return _round_origin(pen.sprite())


@cached_art
def _no_die(size: int) -> Stamp:
    pen, half = Pen((-size, -size, size, size), oversample=2), size / 2 - 1
    outline = rounded((-half, -half, half, half), size / 5)
    pen.dashes([*outline, outline[0]], 1.2 + size / 28, SOFT_INK, size / 8, size / 7)
    sprite = pen.sprite()
    write(sprite, (size, size), "?", Style(round(size * 0.66), SOFT_INK, heavy=True), "centre")
    return _round_origin(sprite)


@cached_art
def total(points: int, size: int) -> Stamp:
    sprite = point_star(size, points > 0).copy()
    style = Style(round(size * 0.46), INK if points else SOFT_INK, heavy=True)
    write(sprite, (sprite.width / 2, sprite.height / 2), str(points), style, "centre", size * 0.62)
    return _round_origin(sprite)


@cached_art
def rosette(place: int, size: int) -> Stamp:
    sprite = medal(min(place, len(MEDALS)), size).copy()
    write(sprite, (sprite.width / 2, sprite.height / 2), str(place), Style(round(size * 0.48), heavy=True), "centre")
    return _round_origin(sprite)


@cached_art
def chequers(square: int, rows: int) -> Stamp:
    """The finishing line. Its upper left corner is at (0, 0)."""
    sprite = Image.new("RGBA", (2 * square, rows * square), WHITE)
    for row in range(rows):
        sprite.paste(INK, (row % 2 * square, row * square, (row % 2 + 1) * square, (row + 1) * square))
    return Stamp(sprite, 0, 0)


@cached_art
def flag() -> Image.Image:
    """The race's emblem, for a heading. A die there would pass for someone's roll."""
    pen = Pen((-44, -44, 44, 44))

    def cloth(across: float, down: float) -> Point:
        return -30 + across * 16.5 + down * 1.6, -34 + down * 15 + 4.5 * math.sin(across * 1.7)

    def square(left: int, top: int, right: int, bottom: int) -> list[Point]:
        steps = [left + (right - left) * step / 12 for step in range(13)]
        return [*(cloth(x, top) for x in steps), *(cloth(x, bottom) for x in steps[::-1])]

    pen.shape(square(0, 0, 4, 3), WHITE, 7, PAPER)
    pen.line([(-32, -36), (-24, 39)], 11, PAPER)
    for across, down in product(range(4), range(3)):
        if (across + down) % 2 == 0:
            pen.fill(square(across, down, across + 1, down + 1), INK)
    pen.shape(square(0, 0, 4, 3), None, 2.6)
    pen.line([(-32, -36), (-24, 39)], 6.5, RED)
    return pen.sprite()

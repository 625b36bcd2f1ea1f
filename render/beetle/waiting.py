"""The snail, cobweb, spider and toadstools that move onto a sheet while its owner waits for a body."""

from itertools import pairwise

from PIL import Image

from bugbox.language import decimal
from bugbox.render.beetle.crayons import SNAIL
from bugbox.render.cache import cached_art
from bugbox.render.palette import INK, ORANGE, PAPER, PLUM, RED, SOFT_INK, WHITE, darker, lighter
from bugbox.render.pen import Pen, Point, oval, polar, spline
from bugbox.render.stamps import Stamp, centred
from bugbox.render.text import Style, words

SNAIL_AFTER, COBWEB_AFTER, SPIDER_AFTER, TOADSTOOLS_AFTER = 3, 6, 9, 13
_MAX_TALLY = 15


def signs_of_waiting(centre: Point, wait: int, scale: float) -> list[Stamp]:
    def at(x: float, y: float) -> Point:
        return centre[0] + x * scale, centre[1] + y * scale

    if wait > _MAX_TALLY:
        stamps = words(at(0, -98), decimal(wait), Style(round(50 * scale), SOFT_INK, True, PAPER), "centre")
    else:
        gates = [min(5, wait - done) for done in range(0, wait, 5)]
        stamps = [
            centred(_tally(strokes, scale), at((index - (len(gates) - 1) / 2) * 50, -98))
            for index, strokes in enumerate(gates)
        ]
    if wait >= COBWEB_AFTER:
        stamps.append(centred(_cobweb(scale), at(-78, -64)))
    if wait >= SPIDER_AFTER:
        stamps.append(centred(_spider(scale), at(-92, -54)))
    if wait >= TOADSTOOLS_AFTER:
        stamps.append(centred(_toadstools(scale), at(96, 66)))
    if wait >= SNAIL_AFTER:
        crawled = min(wait, TOADSTOOLS_AFTER) - SNAIL_AFTER
        stamps.append(centred(snail(scale, wait >= TOADSTOOLS_AFTER), at(-50 + crawled * 5, 96)))
    return stamps


@cached_art
def _tally(strokes: int, scale: float) -> Image.Image:
    pen = Pen((-28, -26, 28, 26), scale)
    upright = min(strokes, 4)
    for index in range(upright):
        x, lean = (index - (upright - 1) / 2) * 11, (1.5, -1, 2, 0)[index]
        pen.stroke([(x + lean, -19 - lean), (x + 1, 0), (x - lean, 20)], 5, SOFT_INK, 3.6)
    if strokes > upright:
        pen.stroke([(-24, 12), (0, 0), (24, -11)], 5, RED, 4)
    return pen.sprite()


@cached_art
def snail(scale: float, is_asleep: bool = False) -> Image.Image:
    pen = Pen((-52, -40, 52, 30), scale)
    pen.dashes([(-50, 24), (-36, 24)], 3, lighter(PLUM, 0.5), 3, 7)
    for x, y in ((19, -20), (35, -19)):
        pen.stroke([(27, 0), ((x + 27) / 2, -10), (x, y)], 3)
    body = [(-34, 24), (-34, 24), (-16, 15), (12, 12), (17, -1), (29, -6), (38, 3), (34, 19), (18, 25)]
    pen.blob(body, SNAIL, 3)
    pen.shape(oval((-6, -1), 22, 21), ORANGE, 3.2)
    pen.line([polar((-6, 0), 1 + step * 0.5, step * 18 - 200) for step in range(36)], 2.6, darker(ORANGE, 0.6))
    pen.stroke([(25, 7), (29, 10), (33, 6)], 2)
    for x, y in ((19, -21), (35, -20)):
        pen.shape(oval((x, y), 6), SNAIL if is_asleep else WHITE, 2.2)
        if is_asleep:
            pen.stroke([(x - 3.5, y), (x, y + 2), (x + 3.5, y)], 1.8)
        else:
            pen.dot((x + 1.5, y), 2.8)
    if is_asleep:
        pen.line([(42, -37), (49, -37), (42, -29), (49, -29)], 2.2, SOFT_INK)
    return pen.sprite()


@cached_art
def _cobweb(scale: float) -> Image.Image:
    pen, hub, spokes = Pen((-52, -52, 52, 52), scale), (-50, -50), (2, 24, 46, 68, 88)
    for degrees in spokes:
        pen.line([hub, polar(hub, 96, degrees)], 2, SOFT_INK, tip=1.2)
    for reach in (28, 49, 70, 89):
        for start, end in pairwise(spokes):
            sag = polar(hub, reach * 0.88, (start + end) / 2)
            pen.line(spline([polar(hub, reach, start), sag, polar(hub, reach, end)]), 1.7, SOFT_INK)
    return pen.sprite()


@cached_art
def _spider(scale: float) -> Image.Image:
    pen = Pen((-28, -50, 28, 50), scale)
    pen.line([(0, -48), (0, 20)], 1.6, SOFT_INK)
    for side in (-1, 1):
        for drop in (-9, -2, 5, 12):
            pen.stroke([(0, 28), (side * 17, 22 + drop), (side * (25 - abs(drop) / 2), 30 + drop * 1.3)], 2.4)
    pen.shape(oval((0, 28), 13), darker(PLUM, 0.4), 2.6)
    for x in (-5, 5):
        pen.dot((x, 26), 4.6, WHITE)
        pen.dot((x + 1.2, 27), 2.2, INK)
    pen.stroke([(-3, 34), (0, 35.5), (3, 34)], 1.5, WHITE)
    return pen.sprite()


@cached_art
def _toadstools(scale: float) -> Image.Image:
    pen = Pen((-34, -30, 34, 30), scale)
    for x, size in ((7, 1.0), (-18, 0.58)):
        stalk = [(-5, -28), (5, -28), (8, -4), (0, 0), (-8, -4)]
        cap = [(-23, -27), (-14, -46), (0, -51), (14, -46), (23, -27), (0, -24)]
        for outline, colour in ((stalk, WHITE), (cap, RED)):
            pen.blob([(x + u * size, 26 + v * size) for u, v in outline], colour, 2.6)
        for u, v in ((-12, -33), (0, -42), (11, -33)):
            pen.dot((x + u * size, 26 + v * size), 3.8 * size, WHITE)
    return pen.sprite()

"""The picture over the menu and the welcome: the box's name, and a card for each game, which is also its cover."""

from collections.abc import Callable
from functools import cache

from PIL import Image

from bugbox.games.beetle.design import Design
from bugbox.games.beetle.parts import BILLE
from bugbox.language import _, spoken
from bugbox.render.background import MARGIN, draw_panel, draw_paper, draw_tape, tablecloth
from bugbox.render.beetle.art import Drawing, draw_beetle, laughing
from bugbox.render.beetle.props import draw_die
from bugbox.render.bugball import creatures
from bugbox.render.bugball.discs import ball
from bugbox.render.bugball.palette import CHALK, GRASS, MOWN_GRASS
from bugbox.render.encode import png
from bugbox.render.palette import BLUE, GOLD, INK, LEAF, ORANGE, PAPER, PINK, RED, lighter
from bugbox.render.pen import Pen, Point, oval, stamp, star
from bugbox.render.text import Style, measure, write

_WIDTH, _HEIGHT = 900, 360
_CARD_WIDTH, _CARD_TOP, _CARD_BOTTOM = 426, 104, 340
_TITLE_SIZE = 92
_FRIENDS = (
    Design(body=2, head=8, leg=8, eye=6, antenna=2, wing=0, tail=0, colour=2),
    Design(body=5, head=9, leg=5, eye=8, antenna=3, wing=0, tail=0, colour=5),
    Design(body=3, head=3, leg=3, eye=4, antenna=8, wing=0, tail=0, colour=3),
    Design(body=6, head=6, leg=4, eye=5, antenna=6, wing=0, tail=0, colour=6),
)
_LETTER_COLOURS = (GOLD, lighter(RED, 0.2), lighter(BLUE, 0.45), ORANGE, lighter(LEAF, 0.2), PINK)


def draw_front_door() -> bytes:
    return _front_door(spoken())


@cache
def _front_door(_language: str) -> bytes:
    picture = tablecloth(_HEIGHT, _WIDTH)
    _draw_beetle_card(picture, MARGIN)
    _draw_bugball_card(picture, _WIDTH - MARGIN - _CARD_WIDTH)
    _draw_title(picture)
    return png(picture)


def draw_beetle_cover() -> bytes:
    return _cover(_draw_beetle_card, spoken())


def draw_bugball_cover() -> bytes:
    return _cover(_draw_bugball_card, spoken())


@cache
def _cover(draw_card: Callable[[Image.Image, int, int], None], _language: str) -> bytes:
    picture = tablecloth(_HEIGHT, _WIDTH)
    draw_card(picture, MARGIN, _WIDTH - 2 * MARGIN)
    return png(picture.crop((0, _CARD_TOP - MARGIN, _WIDTH, _HEIGHT)))


def _draw_title(picture: Image.Image) -> None:
    """Each letter hops a little, in a colour of its own."""
    widths = [measure(letter, _TITLE_SIZE, heavy=True) + 6 for letter in "Bugbox"]
    x = (_WIDTH - sum(widths)) / 2
    for index, (letter, width, colour) in enumerate(zip("Bugbox", widths, _LETTER_COLOURS, strict=True)):
        write(
            picture, (x + width / 2, 54 + (-3, 2)[index % 2]), letter, Style(_TITLE_SIZE, colour, True, INK), "centre"
        )
        x += width
    for side in (-1, 1):
        for across, y, size in ((222, 36, 17), (254, 66, 10)):
            pen = Pen((-size, -size, size, size))
            pen.fill(star((0, 0), size, size * 0.38, 4), GOLD)
            stamp(picture, pen.sprite(), (_WIDTH / 2 + side * across, y))


def _draw_beetle_card(picture: Image.Image, left: int, width: int = _CARD_WIDTH) -> None:
    draw_paper(picture, (left, _CARD_TOP, left + width, _CARD_BOTTOM))
    middle = left + width / 2
    for design, across in zip(_FRIENDS, (-138, 138, -290, 290), strict=True):
        if abs(across) < width / 2:
            draw_beetle(picture, (middle + across, 198), Drawing(design, BILLE.whole), 0.58)
    draw_beetle(picture, (middle, 198), laughing(Design.of_species(0), BILLE.whole), 0.72)
    _draw_name(picture, middle, _("Beetle"))
    _throw_die(picture, (left + 48, 300), 6, -14)
    _throw_die(picture, (left + width - 48, 300), 3, 12)


def _throw_die(picture: Image.Image, at: Point, face: int, tilt: float) -> None:
    pen = Pen((-40, -40, 40, 40))
    draw_die(pen, 52, face, tilt)
    stamp(picture, pen.sprite(), at)


def _draw_bugball_card(picture: Image.Image, left: int, width: int = _CARD_WIDTH) -> None:
    draw_paper(picture, (left, _CARD_TOP, left + width, _CARD_BOTTOM), GRASS)
    middle, stripe = left + width // 2, width // 7
    for x in range(left + stripe + 3, left + 6 * stripe, 2 * stripe):
        picture.paste(MOWN_GRASS, (x, _CARD_TOP, x + stripe, _CARD_BOTTOM))
    draw_panel(picture, (middle - 2, _CARD_TOP, middle + 2, _CARD_BOTTOM), CHALK, 1)
    pen = Pen((-80, -80, 80, 80))
    pen.shape(oval((0, 0), 72), None, 4, CHALK)
    stamp(picture, pen.sprite(), (middle, 204))
    for who, across, y, size in (("moss", -128, 190, 156), ("ember", 128, 190, 156)):
        stamp(picture, creatures.portrait(who, size), (middle + across, y))
    stamp(picture, ball(98), (middle, 206))
    _draw_name(picture, middle, _("Bugball"))
    across, y, size = (168, 298, 80) if width == _CARD_WIDTH else (310, 240, 140)
    for who, side in (("pip", -1), ("hop", 1)):
        stamp(picture, creatures.portrait(who, size), (middle + side * across, y))


def _draw_name(picture: Image.Image, middle: float, name: str) -> None:
    draw_tape(picture, (round(middle) - 124, 280, round(middle) + 124, 350), INK)
    write(picture, (middle, 314), name, Style(50, PAPER, heavy=True), "centre", 220)

"""The leafy tablecloth under every picture, and the paper that lies on it.

Large things are filled flat, with only their corners and ends cached, so any size costs no memory.
"""

from PIL import Image

from bugbox.render.cache import cached_art
from bugbox.render.palette import DARK_TABLE, PAPER, TABLE, WHITE, Colour, mix
from bugbox.render.pen import Pen, Point, moved, oval, spline, turned
from bugbox.render.stamps import Area, Stamp, centred, paint
from bugbox.render.text import Style, words, written_width

WIDTH = 864
MARGIN = 16
BANNER = 104
"""The height of the strip at the top that holds the heading."""
TITLE_SIZE = 42
LEAVES = mix(TABLE, DARK_TABLE, 0.5)
_TILE = 216
_LEAF = ((0, 0), (0, 0), (12, -11), (30, -11), (46, 0), (46, 0), (30, 11), (12, 11))


def _draw_leaf(pen: Pen, stalk: Point, degrees: float, colour: Colour) -> None:
    def placed(points: list[Point]) -> list[Point]:
        return moved(turned(points, degrees), *stalk)

    pen.fill(placed(spline(_LEAF, closed=True)), colour)
    pen.line(placed([(-7, 1), (1, 0)]), 2.6, colour)
    pen.line(placed([(4, 0), (36, 0)]), 2.4, TABLE, tip=1)


@cached_art
def _cloth() -> Image.Image:
    pen = Pen((0, 0, _TILE, _TILE))
    for x, y, degrees in (
        (16, 58, -40),
        (128, 18, 30),
        (96, 128, -100),
        (198, 110, 130),
        (22, 160, 35),
        (140, 196, -20),
    ):
        _draw_leaf(pen, (x, y), degrees, LEAVES)
    for centre in ((88, 30), (146, 84), (40, 108), (100, 180), (196, 56), (200, 170)):
        pen.dot(centre, 3.5, LEAVES)
    tile, leaves = Image.new("RGB", (_TILE, _TILE), TABLE), pen.sprite()
    tile.paste(leaves, mask=leaves)
    return tile


def tablecloth(height: int, width: int = WIDTH, corner: tuple[int, int] = (0, 0)) -> Image.Image:
    """`corner` is where this piece begins in the whole cloth."""
    picture, tile = Image.new("RGB", (width, height), None), _cloth()
    for y in range(-(corner[1] % _TILE), height, _TILE):
        for x in range(-(corner[0] % _TILE), width, _TILE):
            picture.paste(tile, (x, y))
    return picture


@cached_art
def _disc(radius: int) -> Image.Image:
    pen = Pen((-radius, -radius, radius, radius), oversample=4)
    pen.fill(oval((0, 0), radius), WHITE)
    return pen.sprite().getchannel("A")


def draw_panel(picture: Image.Image, area: Area, colour: Colour, radius: int = 12) -> None:
    """A rectangle with round corners."""
    left, top, right, bottom = area
    for x in (left, right - 2 * radius):
        for y in (top, bottom - 2 * radius):
            picture.paste(colour, (x, y), _disc(radius))
    picture.paste(colour, (left + radius, top, right - radius, bottom))
    for x in (left, right - radius):
        picture.paste(colour, (x, top + radius, x + radius, bottom - radius))


def draw_paper(picture: Image.Image, area: Area, colour: Colour = PAPER) -> None:
    left, _top, right, bottom = area
    draw_panel(picture, (left + 2, bottom - 30, right + 2, bottom + 5), DARK_TABLE)
    draw_panel(picture, area, colour)


@cached_art
def _tape(width: int, height: int) -> Image.Image:
    pen = Pen((0, 0, width, height))
    teeth = [(5.0 * (tooth % 2), 2 + (height - 5) * tooth / 8) for tooth in range(9)]
    pen.fill([*moved(teeth, 1, 2), *moved(teeth[::-1], width - 7, -1)], WHITE)
    return pen.sprite().getchannel("A")


def tape_on(area: Area, colour: Colour) -> Stamp:
    """A strip of torn tape, stuck on a little askew."""
    left, top, right, bottom = area
    return Stamp(_tape(right - left, bottom - top), left, top, colour)


def draw_tape(picture: Image.Image, area: Area, colour: Colour) -> None:
    paint(picture, [tape_on(area, colour)])


def grown(area: Area, by: int) -> Area:
    left, top, right, bottom = area
    return left - by, top - by, right + by, bottom + by


def heading(emblem: Image.Image, title: str, remark: str, aside: str = "", colour: Colour = PAPER) -> list[Stamp]:
    """A large title under a small remark, with the aside at the far end of the remark's line."""
    left, right, quiet = 120, WIDTH - MARGIN - 4, Style(26, mix(TABLE, PAPER, 0.9))
    return [
        centred(emblem, (MARGIN + 42, BANNER / 2 - 3)),
        *words((right, 23), aside, quiet, "right", 320),
        *words((left, 23), remark, quiet, width=right - left - written_width(aside, quiet, 320) - 24),
        *words((left, 68), title, Style(TITLE_SIZE, colour, heavy=True), width=right - left),
    ]

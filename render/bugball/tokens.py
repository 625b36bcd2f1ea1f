"""The small things laid on the table beside the discs."""

from PIL import Image

from bugbox.games.bugball.marks import Tone
from bugbox.render.bugball.art.features import whole
from bugbox.render.cache import cached_art, cached_text
from bugbox.render.palette import DARK_TABLE, GOLD, INK, ORANGE, PAPER, PLUM, WHITE, Colour, darker
from bugbox.render.pen import Pen, oval, rounded, star, turned
from bugbox.render.text import Style, measure, write

PUSH_COLOUR = darker(PLUM, 0.15)
TONE_COLOURS = {Tone.PLAIN: WHITE, Tone.BALL: GOLD, Tone.TACKLE: PUSH_COLOUR, Tone.GOAL: ORANGE}
_BADGE_SHAPES = {
    Tone.PLAIN: oval((0, 0), 41),
    Tone.BALL: rounded((-39, -39, 39, 39), 14),
    Tone.TACKLE: star((0, 0), 51, 41, 10),
    Tone.GOAL: star((0, 2), 53, 37),
}
_ARROW_STEP = 10


def _pen(size: int) -> Pen:
    return Pen((-56, -56, 56, 56), size / 112, oversample=4)


@cached_art
def tick(size: int) -> Image.Image:
    pen = _pen(size)
    pen.shape(oval((0, 0), 48), DARK_TABLE, 10, WHITE)
    pen.line([(-22, 2), (-6, 19), (23, -17)], 15, WHITE)
    return pen.sprite()


@cached_art
def cross(size: int) -> Image.Image:
    """The cross that marks where a character went over the edge."""
    pen = _pen(size)
    pen.shape(oval((0, 0), 48), PUSH_COLOUR, 10, WHITE)
    for side in (-1, 1):
        pen.line([(-19 * side, -19), (19 * side, 19)], 15, WHITE)
    return pen.sprite()


@cached_art
def bang(size: int, colour: Colour) -> Image.Image:
    pen = _pen(size)
    pen.shape(star((0, 0), 51, 28, 8), colour, 7)
    pen.fill(star((0, 0), 25, 13, 8), WHITE)
    return pen.sprite()


@cached_art
def spotlight(size: int) -> Image.Image:
    """The gold circle behind the chosen character."""
    pen = _pen(size)
    pen.shape(oval((0, 0), 53), WHITE, 2.6)
    pen.dot((0, 0), 46, GOLD)
    return pen.sprite()


@cached_art
def halo(size: int, colour: Colour) -> Image.Image:
    """The coloured ring behind a disc that has a mark."""
    pen = _pen(size)
    pen.dot((0, 0), 55, colour)
    pen.dot((0, 0), 46, WHITE)
    return pen.sprite()


@cached_art
def pin(size: int, colour: Colour) -> Image.Image:
    """Marks an exact spot."""
    pen = _pen(size)
    pen.dot((0, 0), 54)
    pen.dot((0, 0), 35, colour)
    return pen.sprite()


@cached_art
def warning(size: int) -> Image.Image:
    pen, corners = _pen(size), [(0, -40), (43, 36), (-43, 36)]
    pen.shape(corners, INK, 22)
    pen.shape(corners, GOLD, 9, GOLD)
    pen.line([(0, -16), (0, 8)], 14, tip=10)
    pen.dot((0, 26), 7)
    return pen.sprite()


def arrow(size: int, bearing: float) -> Image.Image:
    """The token that is tossed to see where the bug crawls."""
    return _arrow(size, round(bearing % 360 / _ARROW_STEP) * _ARROW_STEP % 360)


@cached_art
def _arrow(size: int, bearing: int) -> Image.Image:
    pen = _pen(size)
    pen.shape(oval((0, 0), 50), ORANGE, 8)
    pen.shape(turned(whole([(0, -38), (28, 0), (11, 0), (11, 33)]), bearing), PAPER, 6)
    return pen.sprite()


@cached_art
def badge(label: str, tone: Tone, size: int) -> Image.Image:
    pen = _pen(size)
    pen.shape(_BADGE_SHAPES[tone], TONE_COLOURS[tone], 7)
    image = pen.sprite()
    style = Style(round(size * 0.55), WHITE if tone is Tone.TACKLE else INK, True)
    write(image, (image.width / 2, image.height / 2), label, style, "centre", size * 0.58)
    return image


@cached_text
def tag(text: str, style: Style, colour: Colour, widest: float) -> Image.Image:
    """A few words on a rounded label."""
    half_height = style.size * 0.72
    width = min(measure(text, style.size, style.heavy), widest - 1.4 * half_height)
    half_width = width / 2 + 0.7 * half_height
    pen = Pen((-half_width - 2, -half_height - 2, half_width + 2, half_height + 2), oversample=2)
    pen.shape(rounded((-half_width, -half_height, half_width, half_height), half_height * 0.8), colour, 2.5)
    image = pen.sprite()
    write(image, (image.width / 2, image.height / 2), text, style, "centre", width)
    return image

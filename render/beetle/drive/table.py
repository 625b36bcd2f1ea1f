"""The cloth that a drive is played on, and the cards that lie on it."""

from PIL import Image

from bugbox.render.background import BANNER, WIDTH, tablecloth
from bugbox.render.beetle.drive.figures import dot
from bugbox.render.beetle.palette import round_palette
from bugbox.render.cache import cached_art
from bugbox.render.canvas import Canvas
from bugbox.render.palette import DARK_TABLE, GOLD, INK, PAPER, TABLE, Colour
from bugbox.render.stamps import Area


def bare_table(height: int) -> Canvas:
    """The cloth, with leaves only under the heading. Lower down they would hardly show, and enlarge the file."""
    canvas = Canvas(_cloth(), round_palette(), height)
    canvas.fill((0, BANNER, WIDTH, height), TABLE)
    return canvas


@cached_art
def _cloth() -> Image.Image:
    return round_palette().indexed(tablecloth(BANNER))


def lay_card(canvas: Canvas, area: Area, colour: Colour, radius: int = 10, ground: Colour = TABLE) -> None:
    """A rectangle with round corners."""
    left, top, right, bottom = area
    corners = [(x, y) for x in (left + radius, right - radius) for y in (top + radius, bottom - radius)]
    canvas.scatter(ground, dot(radius).placed((0, 0), colour), corners)
    canvas.fill((left + radius, top, right - radius, bottom), colour)
    canvas.fill((left, top + radius, right, bottom - radius), colour)


def lay_sheet(canvas: Canvas, area: Area, is_framed: bool = False) -> None:
    left, top, right, bottom = area
    if is_framed:
        lay_card(canvas, (left - 6, top - 6, right + 6, bottom + 6), GOLD, 18)
        lay_card(canvas, (left - 2, top - 2, right + 2, bottom + 2), INK, 14, GOLD)
        lay_card(canvas, (left + 2, top + 2, right - 2, bottom - 2), PAPER, 10, INK)
    else:
        lay_card(canvas, (left + 2, bottom - 30, right + 2, bottom + 5), DARK_TABLE, 12)
        lay_card(canvas, area, PAPER, 12)

"""The table that a round is played on, with its blank sheets of paper."""

from PIL import Image

from bugbox.games.beetle.match import MAX_PLAYERS
from bugbox.render.background import draw_panel, draw_paper, grown, tablecloth
from bugbox.render.beetle.layout import FRAME, Layout, Place
from bugbox.render.beetle.palette import round_palette
from bugbox.render.cache import cached_art
from bugbox.render.canvas import Canvas
from bugbox.render.palette import GOLD, INK, PAPER
from bugbox.render.stamps import Stamp

_CORNER = 12
_TALLEST = Layout.seating(MAX_PLAYERS).height


def bare_table(layout: Layout) -> Canvas:
    return Canvas(_cloth(), round_palette(), layout.height)


def lay_paper(canvas: Canvas, place: Place, is_framed: bool = False) -> None:
    """A new sheet, over whatever lay there. Only its edges are kept, since the rest is plain."""
    canvas.fill(grown(place.area, -_CORNER), PAPER)
    for side in range(4):
        canvas.cover(_edge(place, is_framed, side))


@cached_art
def _cloth() -> Image.Image:
    return round_palette().indexed(tablecloth(_TALLEST))


@cached_art
def _edge(place: Place, is_framed: bool, side: int) -> Stamp:
    """With the cloth beside it."""
    (left, top, right, bottom), inner = grown(place.area, FRAME), grown(place.area, -_CORNER)
    strip = (
        (left, top, right, inner[1]),
        (left, inner[3], right, bottom),
        (left, inner[1], inner[0], inner[3]),
        (inner[2], inner[1], right, inner[3]),
    )[side]
    picture, area = _cloth().crop(strip).convert("RGB"), place.seen_from(strip).area
    if is_framed:
        draw_panel(picture, grown(area, FRAME), GOLD, _CORNER + FRAME)
        # Gold is as pale as the paper to an eye that sees no colour.
        draw_panel(picture, grown(area, 3), INK, _CORNER + 3)
        draw_panel(picture, grown(area, -2), PAPER, _CORNER - 2)
    else:
        draw_paper(picture, area)
    return Stamp(round_palette().indexed(picture), *strip[:2])

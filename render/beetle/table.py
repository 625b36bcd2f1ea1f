"""The table that a round is played on, with its blank sheets of paper."""

from PIL import Image

from bugbox.render.background import draw_panel, draw_paper, grown, tablecloth
from bugbox.render.beetle.layout import FRAME, Layout, Place
from bugbox.render.beetle.palette import round_palette
from bugbox.render.cache import cached_art
from bugbox.render.canvas import Canvas
from bugbox.render.palette import GOLD, INK, PAPER


def bare_table(layout: Layout) -> Canvas:
    return Canvas(_cloth(layout.height), round_palette())


def lay_paper(canvas: Canvas, place: Place, is_framed: bool = False) -> None:
    """A new sheet, over whatever lay there."""
    canvas.picture.paste(_paper(place, is_framed, canvas.picture.height), grown(place.area, FRAME))


@cached_art
def _cloth(height: int) -> Image.Image:
    return round_palette().indexed(tablecloth(height))


@cached_art
def _paper(place: Place, is_framed: bool, table_height: int) -> Image.Image:
    """With the cloth round it."""
    whole = grown(place.area, FRAME)
    picture, area = _cloth(table_height).crop(whole).convert("RGB"), place.seen_from(whole).area
    if is_framed:
        draw_panel(picture, grown(area, FRAME), GOLD, 12 + FRAME)
        # Gold is as pale as the paper to an eye that sees no colour.
        draw_panel(picture, grown(area, 3), INK, 15)
        draw_panel(picture, grown(area, -2), PAPER, 10)
    else:
        draw_paper(picture, area)
    return round_palette().indexed(picture)

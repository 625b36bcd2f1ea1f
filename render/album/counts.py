"""The tag on something that a person has several of."""

from PIL import Image

from bugbox.render.background import draw_panel, grown
from bugbox.render.palette import INK, WHITE
from bugbox.render.text import Style, measure, write

_MOST = 99
_STYLE = Style(24, heavy=True)


def draw_count(picture: Image.Image, right: int, y: int, times: int) -> None:
    if times < 2:
        return
    text = f"×{times}" if times <= _MOST else f"{_MOST}+"
    width = round(measure(text, _STYLE.size, _STYLE.heavy)) + 12
    area = right - width, y - 13, right, y + 13
    draw_panel(picture, grown(area, 2), INK, 15)
    draw_panel(picture, area, WHITE, 13)
    write(picture, (right - width / 2, y), text, _STYLE, "centre")

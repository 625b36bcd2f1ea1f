"""A whole beetle that has something to celebrate."""

from PIL import Image

from bugbox.games.beetle.drive.state import Seat
from bugbox.games.beetle.parts import PartTable
from bugbox.render.background import draw_tape
from bugbox.render.beetle import props
from bugbox.render.beetle.art import Drawing, draw_beetle
from bugbox.render.beetle.captions import call
from bugbox.render.beetle.mouths import Mood
from bugbox.render.beetle.sheet import tape_colour
from bugbox.render.palette import RED, WHITE
from bugbox.render.pen import Point, stamp
from bugbox.render.prizes import crown
from bugbox.render.text import Style, measure, write, write_name


def draw_cheering(
    picture: Image.Image,
    at: Point,
    seat: Seat,
    table: PartTable,
    scale: float,
    is_crowned: bool = False,
    is_bursting: bool = False,
) -> None:
    draw_beetle(
        picture, at, Drawing(seat.design, table.whole, mood=Mood.BURSTING if is_bursting else Mood.LAUGHING), scale
    )
    if is_crowned:
        stamp(picture, crown(round(84 * scale)), (at[0] + 6 * scale, at[1] - 90 * scale))


def draw_name_tape(picture: Image.Image, at: Point, seat: Seat, name: str, size: int, width: int) -> None:
    x, y, rise = round(at[0]), round(at[1]), round(size * 0.8)
    draw_tape(picture, (x - width // 2, y - rise, x + width // 2, y + rise), tape_colour(seat.colour))
    write_name(picture, at, name, Style(size, heavy=True), "centre", width - 22)


def draw_cry(picture: Image.Image, at: Point, width: int, height: int, is_under: bool = False) -> None:
    """The call in a bubble, as large as its language allows. The caller is to the left, unless it `is_under` them."""
    size = min(width // 4, int((width - 36) * 100 / measure(call(), 100, heavy=True)))
    stamp(picture, props.bubble(width, height, RED, not is_under), at)
    write(picture, at, call(), Style(size, WHITE, heavy=True), "centre")

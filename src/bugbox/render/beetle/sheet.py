"""One player's sheet of paper."""

from typing import NamedTuple

from PIL import Image

from bugbox.games.beetle.match import Kind, Seat
from bugbox.games.beetle.parts import PartTable
from bugbox.games.beetle.round import Sheet
from bugbox.language import _, decimal
from bugbox.render.beetle import captions, props
from bugbox.render.beetle.art import SPAN, draw_beetle, draw_sketch
from bugbox.render.beetle.layout import Place
from bugbox.render.beetle.species import SPECIES
from bugbox.render.beetle.tray import draw_tray
from bugbox.render.beetle.waiting import draw_wait
from bugbox.render.palette import GOLD, INK, PAPER, RED, SOFT_INK, WHITE, Colour, darker, lighter
from bugbox.render.pen import stamp
from bugbox.render.prizes import confetti, crown, draw_rays, point_star
from bugbox.render.table import draw_panel, draw_paper, draw_tape, grown
from bugbox.render.text import Style, write, write_wrapped

FRAME = 7
"""How far a sheet's frame and shadow reach beyond its paper."""
_HEADER = 60


class Player(NamedTuple):
    """All that a sheet shows."""

    seat: Seat
    name: str
    sheet: Sheet
    table: PartTable
    face: int | None = None
    """The latest roll."""
    is_fresh: bool = False
    chance: float | None = None
    has_turn: bool = False
    has_called: bool = False
    is_crowned: bool = False


def draw_sheet(picture: Image.Image, place: Place, player: Player) -> None:
    seat, sheet, scale = player.seat, player.sheet, place.format.scale
    is_celebrating = player.has_called or player.is_crowned
    if player.has_turn or is_celebrating:
        draw_panel(picture, grown(place.area, FRAME), GOLD, 12 + FRAME)
        draw_panel(picture, place.area, PAPER)
    else:
        draw_paper(picture, place.area)
    if is_celebrating:
        size = round(SPAN * scale)
        draw_rays(picture, place.centre, size)
        stamp(picture, confetti(size, size), place.centre)
    if sheet.beetle != player.table.whole:
        draw_sketch(picture, place.centre, seat.look, player.table.whole, scale)
    draw_beetle(
        picture, place.centre, seat.look, sheet.beetle, scale, None if is_celebrating else sheet.newest
    )
    if not sheet.beetle.body and not is_celebrating:
        draw_wait(picture, place.centre, sheet.wait, scale)
    _draw_header(picture, place, player)
    draw_mark(picture, place, seat)
    if is_celebrating:
        _draw_cheer(picture, place, player)
    else:
        draw_tray(picture, place.tray, player.table, sheet.beetle, seat.look, place.format.trim)
    x, y = place.centre
    if player.is_crowned:
        stamp(picture, crown(round(84 * scale)), (x + 6 * scale, y - 92 * scale))
    if player.has_turn:
        stamp(picture, props.pencil(scale), (x + 100 * scale, y - 74 * scale))
    if player.chance is not None:
        style = Style(round(20 * place.format.trim), SOFT_INK)
        write(picture, (x + 126 * scale, y + 111 * scale), captions.chance(player.chance), style, "right")


def tape_colour(look: int) -> Colour:
    return lighter(SPECIES[look].shell, 0.55)


def draw_name(picture: Image.Image, place: Place, look: int, name: str, inset: int) -> None:
    """A name on tape, with `inset` pixels left free at each end."""
    trim, width = place.format.trim, place.format.width
    draw_tape(picture, place.within((8, round(8 * trim), width - 8, round(56 * trim))), tape_colour(look))
    middle = place.left + width / 2, place.top + 32 * trim
    write(picture, middle, name, Style(round(30 * trim), heavy=True), "centre", width - 2 * inset)


def _draw_header(picture: Image.Image, place: Place, player: Player) -> None:
    trim, points = place.format.trim, player.seat.points
    draw_name(picture, place, player.seat.look, player.name, round(59 * trim))
    y = place.top + 32 * trim
    if player.face:
        stamp(picture, props.die(player.face, round(44 * trim), player.is_fresh), (place.left + 30 * trim, y))
    x = place.left + place.format.width - 30 * trim
    stamp(picture, point_star(round(56 * trim), points > 0), (x, y))
    style = Style(round(24 * trim), INK if points else SOFT_INK, heavy=True)
    write(picture, (x, y), decimal(points), style, "centre", 32 * trim)


def draw_mark(picture: Image.Image, place: Place, seat: Seat) -> None:
    """Shows why a seat rolls by itself, if it does."""
    if seat.is_automatic:
        mark = props.robot if seat.kind is Kind.COMPUTER else props.loop if seat.auto else props.moon
        (x, y), scale = place.centre, place.format.scale
        stamp(picture, mark(place.format.trim), (x - 111 * scale, y + 101 * scale))


def _draw_cheer(picture: Image.Image, place: Place, player: Player) -> None:
    """A speech bubble where the checklist was."""
    words = _("Overall winner!") if player.is_crowned else captions.call()
    left, top, right, bottom = place.tray
    trim, (x, y) = place.format.trim, place.centre
    if bottom - top > right - left:
        left, top, bottom = left - 28, round(y) - 76, round(y) + 8
    area = left + 4, top + 2, right - 4, bottom - 4
    draw_panel(picture, area, INK, 20)
    draw_panel(picture, grown(area, -3), darker(RED, 0.05), 17)
    style = Style(round((30 if player.is_crowned else 46) * trim), WHITE, heavy=True)
    middle = (area[0] + area[2]) / 2, (area[1] + area[3]) / 2
    write_wrapped(picture, middle, words, style, "centre", area[2] - area[0] - 16)

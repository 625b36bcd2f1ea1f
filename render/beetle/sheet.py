"""One player's sheet of paper."""

from typing import NamedTuple

from PIL import Image

from bugbox.games.beetle.match import Kind, Seat
from bugbox.games.beetle.parts import PartTable
from bugbox.games.beetle.round import Sheet
from bugbox.language import _
from bugbox.render.background import draw_panel, draw_paper, draw_tape, grown
from bugbox.render.beetle import captions, props
from bugbox.render.beetle.art import SPAN, draw_beetle, draw_sketch, draw_winner
from bugbox.render.beetle.layout import Place
from bugbox.render.beetle.parts_key import draw_parts_key
from bugbox.render.beetle.species import SPECIES
from bugbox.render.beetle.waiting import draw_wait
from bugbox.render.palette import GOLD, INK, PAPER, RED, SOFT_INK, WHITE, Colour, lighter
from bugbox.render.pen import stamp
from bugbox.render.prizes import confetti, crown, draw_rays, point_star, trophy
from bugbox.render.text import Style, fit, write, write_name, write_wrapped

FRAME = 7
"""How far a sheet's frame and shadow reach beyond its paper."""
_SIDE_BUBBLE, _TALLEST_BUBBLE, _BUBBLE_PADDING = (144, 104), 96, 22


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
    is_feted: bool = False
    """Has the party: an overall winner, or the round's winner while there is none."""


def draw_sheet(picture: Image.Image, place: Place, player: Player) -> None:
    if player.has_turn or player.is_feted:
        draw_panel(picture, grown(place.area, FRAME), GOLD, 12 + FRAME)
        # Gold is as pale as the paper to an eye that sees no colour.
        draw_panel(picture, grown(place.area, 3), INK, 15)
        draw_panel(picture, grown(place.area, -2), PAPER, 10)
    else:
        draw_paper(picture, place.area)
    if player.has_called or player.is_crowned:
        _draw_triumph(picture, place, player)
    else:
        _draw_progress(picture, place, player)
    _draw_header(picture, place, player)
    draw_mark(picture, place, player.seat)


def _draw_progress(picture: Image.Image, place: Place, player: Player) -> None:
    look, sheet, (x, y) = player.seat.look, player.sheet, place.centre
    scale, trim = place.format.scale, place.format.trim
    draw_sketch(picture, place.centre, look, player.table.whole, scale)
    draw_parts_key(picture, place.parts_key, player.table, sheet.beetle, look)
    draw_beetle(picture, place.centre, look, sheet.beetle, scale, sheet.newest)
    if not sheet.beetle.body:
        draw_wait(picture, place.centre, sheet.wait, scale)
    if player.has_turn:
        stamp(picture, props.pencil(trim), (x + 130 * scale - 26 * trim, y - 72 * scale))
    if player.chance is not None:
        style = Style(round(20 * trim), SOFT_INK, halo=PAPER)
        write(picture, (x + 127 * scale, y + 112 * scale), captions.chance(player.chance), style, "right")


def _draw_triumph(picture: Image.Image, place: Place, player: Player) -> None:
    """An overall winner poses whole, however the last round went."""
    scale, (x, y) = place.format.scale, place.centre
    if player.is_feted:
        size = round(SPAN * scale)
        draw_rays(picture, place.centre, size)
        stamp(picture, confetti(size, size), place.centre)
    draw_winner(picture, place.centre, player.seat.look, player.table.whole, scale)
    if player.is_crowned:
        stamp(picture, crown(round(84 * scale)), (x + 6 * scale, y - 90 * scale))
        _draw_cheer(picture, place, _("Overall winner!"), GOLD, Style(31, INK, heavy=True), trophy(104))
    else:
        _draw_cheer(picture, place, captions.call(), RED, Style(46, WHITE, heavy=True), point_star(84, True))


def _draw_cheer(
    picture: Image.Image, place: Place, words: str, colour: Colour, style: Style, prize: Image.Image
) -> None:
    """A speech bubble where the key was, or along the foot if the words are too long for there."""
    left, top, right, bottom = place.parts_key
    style, y, is_beside = style._replace(size=round(style.size * place.format.trim)), place.centre[1], False
    if bottom - top > right - left:
        room = _SIDE_BUBBLE[0] - _BUBBLE_PADDING
        is_beside = all(fit(word, style.size, True, room)[0] == word for word in words.split())
        stamp(picture, prize, (right - 68, y + 62 if is_beside else y - 20))
        left, top = place.left + 10, bottom - 64
    middle, size = ((left + right) / 2, (top + bottom) / 2), (right - left - 8, min(bottom - top - 6, _TALLEST_BUBBLE))
    if is_beside:
        middle, size = (right - _SIDE_BUBBLE[0] / 2, y - 62), _SIDE_BUBBLE
    stamp(picture, props.bubble(*size, colour, is_beside), middle)
    write_wrapped(picture, middle, words, style, "centre", size[0] - _BUBBLE_PADDING, 2 if is_beside else 1)


def tape_colour(look: int) -> Colour:
    return lighter(SPECIES[look].shell, 0.55)


def draw_name(picture: Image.Image, place: Place, look: int, name: str, inset: int, has_turn: bool = False) -> None:
    """A name on tape, with `inset` pixels left free at each end. The turn makes it light on dark."""
    trim, width, end = place.format.trim, place.format.width, inset * 2 // 5
    tape, letters = (INK, PAPER) if has_turn else (tape_colour(look), INK)
    draw_tape(picture, place.within((end, round(8 * trim), width - end, round(56 * trim))), tape)
    middle = place.left + width / 2, place.top + 32 * trim
    write_name(picture, middle, name, Style(round(30 * trim), letters, heavy=True), "centre", width - 2 * inset)


def _draw_header(picture: Image.Image, place: Place, player: Player) -> None:
    trim, points = place.format.trim, player.seat.points
    draw_name(picture, place, player.seat.look, player.name, round(59 * trim), player.has_turn)
    y = place.top + 32 * trim
    if player.face:
        stamp(picture, props.die(player.face, round(44 * trim), player.is_fresh), (place.left + 32 * trim, y))
    x = place.left + place.format.width - 30 * trim
    stamp(picture, point_star(round(56 * trim), points > 0), (x, y))
    style = Style(round(24 * trim), INK if points else SOFT_INK, heavy=True)
    write(picture, (x, y), str(points), style, "centre", 32 * trim)


def draw_mark(picture: Image.Image, place: Place, seat: Seat) -> None:
    """Shows why a seat rolls by itself, if it does."""
    if seat.is_automatic:
        mark = props.robot if seat.kind is Kind.COMPUTER else props.loop if seat.auto else props.moon
        (x, y), scale = place.centre, place.format.scale
        stamp(picture, mark(place.format.trim), (x - 111 * scale, y + 103 * scale))

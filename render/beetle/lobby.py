"""The table before the first roll: who sits there, and which beetle each will draw."""

from PIL import Image

from bugbox.games.beetle.match import MAX_PLAYERS, Match, Seat, Stage
from bugbox.games.beetle.parts import PartTable
from bugbox.language import _
from bugbox.render.background import draw_panel, draw_paper, tablecloth
from bugbox.render.beetle import captions, props
from bugbox.render.beetle.art import draw_beetle
from bugbox.render.beetle.layout import Layout, Place
from bugbox.render.beetle.sheet import marks, name_on_tape, name_tape, tape_colour
from bugbox.render.cache import cached_art
from bugbox.render.palette import DARK_TABLE, PAPER, SOFT_INK, TABLE, WHITE, mix
from bugbox.render.pen import Pen, oval, rounded, stamp
from bugbox.render.stamps import paint
from bugbox.render.text import Style, write

_CHALK = mix(TABLE, PAPER, 0.7)
# Lifts black to sepia and leaves paper as it is, which turns ink and crayon into a watercolour.
_WASH = [
    min(255, round(floor + level * (paper - floor) / paper))
    for floor, paper in zip((146, 106, 78), PAPER, strict=True)
    for level in range(256)
]
_HEIGHT = 350


def lobby_table(match: Match, names: captions.Names) -> Image.Image:
    """One row of seats while it has a free one, then two."""
    players = match.players
    seats = MAX_PLAYERS // 2 if len(players) < MAX_PLAYERS // 2 else MAX_PLAYERS
    layout = Layout.seating(seats)
    layout = layout._replace(format=layout.format._replace(height=_HEIGHT))
    picture, places = tablecloth(layout.height), layout.places(seats)
    for place, seat in zip(places, players, strict=False):
        _draw_preview(picture, place, seat, captions.name_of(seat.number, names), match.variant.table)
    if match.stage is Stage.LOBBY:
        for place in places[len(players) :]:
            _draw_free_seat(picture, place)
    return picture


def _draw_preview(picture: Image.Image, place: Place, seat: Seat, name: str, table: PartTable) -> None:
    draw_paper(picture, place.area)
    draw_beetle(picture, place.centre, seat.look, table.whole, place.format.scale)
    drawing = place.within((4, 56, place.format.width - 4, _HEIGHT - 40))
    picture.paste(picture.crop(drawing).point(_WASH), drawing)
    paint(picture, [name_tape(place, tape_colour(seat.look), 22), *name_on_tape(place, name, 22), *marks(place, seat)])
    foot = place.centre[0], place.top + _HEIGHT - 26
    write(
        picture,
        foot,
        captions.species_name(seat.look),
        Style(26, SOFT_INK),
        "centre",
        place.format.width - 24,
    )


@cached_art
def _chalk_outline(width: int, height: int) -> Image.Image:
    pen, x, y = Pen((0, 0, width, height), oversample=2), width / 2, height / 2 - 34
    border = rounded((3, 3, width - 3, height - 3), 12)
    pen.dashes([*border, border[0]], 4, WHITE, 13, 13)
    pen.shape(oval((x, y), 42), None, 5, WHITE)
    pen.stroke([(x - 20, y + 1), (x, y), (x + 20, y - 1)], 8, WHITE)
    pen.stroke([(x, y - 20), (x + 1, y), (x, y + 20)], 8, WHITE)
    return pen.sprite().getchannel("A")


def _draw_free_seat(picture: Image.Image, place: Place) -> None:
    draw_panel(picture, place.area, DARK_TABLE, 14)
    picture.paste(_CHALK, place.area, _chalk_outline(place.format.width, _HEIGHT))
    x, y = place.centre
    write(picture, (x, y + 44), _("Free seat"), Style(32, _CHALK, heavy=True), "centre", place.format.width - 32)
    stamp(picture, props.pencil(1), (x + 88, y + 112))

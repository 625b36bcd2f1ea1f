"""The table before the first roll: who sits there, and the egg or the chosen species of each."""

from collections.abc import Callable

from PIL import Image

from bugbox.games.beetle.match import MAX_PLAYERS, Match, Seat, Stage
from bugbox.language import _, spoken
from bugbox.render.background import draw_panel, draw_paper, grown, tablecloth
from bugbox.render.beetle import captions, props
from bugbox.render.beetle.art import Drawing, draw_beetle, preview
from bugbox.render.beetle.layout import FRAME, Layout, Slot
from bugbox.render.beetle.looks import species_name
from bugbox.render.beetle.palette import round_palette
from bugbox.render.beetle.sheet import marks, name_on_tape, name_tape, tape_colour
from bugbox.render.cache import cached_art
from bugbox.render.canvas import Canvas
from bugbox.render.palette import (
    DARK_TABLE,
    PAPER,
    SOFT_INK,
    TABLE,
    WHITE,
    mix,
)
from bugbox.render.patches import patch
from bugbox.render.pen import Pen, oval, rounded, stamp
from bugbox.render.stamps import Area
from bugbox.render.text import Style, words, write

_CHALK = mix(TABLE, PAPER, 0.7)
_HEIGHT = 350
_ROW = MAX_PLAYERS // 2


def lobby_table(match: Match, names: captions.Names) -> Canvas:
    """The lobby's picture. It has one row of seats until that is full, and then two."""
    players, table = match.players, match.variant.table
    seats = _ROW if len(players) < _ROW else MAX_PLAYERS
    layout = _layout(seats)
    canvas, slots = Canvas(_cloth(), round_palette(), layout.height), layout.slots(seats)
    for slot, seat in zip(slots, players, strict=False):
        _lay(canvas, slot, _draw_paper)
        drawing = preview(seat.design, table.whole, seat.surprise is not None)
        patch(canvas, _drawing(slot), _draw_preview, drawing)
        _draw_labels(canvas, slot, seat, captions.name_of(seat.number, names))
    if match.stage is Stage.LOBBY:
        for slot in slots[len(players) :]:
            _lay(canvas, slot, _draw_free_seat)
    return canvas


def _layout(seats: int) -> Layout:
    layout = Layout.seating(seats)
    return layout._replace(format=layout.format._replace(height=_HEIGHT))


@cached_art
def _cloth() -> Image.Image:
    return round_palette().indexed(tablecloth(_layout(MAX_PLAYERS).height))


def _lay(canvas: Canvas, slot: Slot, draw: Callable[[Image.Image, Slot], None]) -> None:
    canvas.picture.paste(_on_cloth(slot, draw, spoken()), grown(slot.area, FRAME))


@cached_art
def _on_cloth(slot: Slot, draw: Callable[[Image.Image, Slot], None], _language: str) -> Image.Image:
    whole = grown(slot.area, FRAME)
    picture = _cloth().crop(whole).convert("RGB")
    draw(picture, slot.seen_from(whole))
    return round_palette().indexed(picture)


def _draw_paper(picture: Image.Image, slot: Slot) -> None:
    draw_paper(picture, slot.area)


def _drawing(slot: Slot) -> Area:
    """The square of a sheet that has the beetle in its middle."""
    (x, y), half = slot.centre, slot.format.width // 2 - 4
    return round(x) - half, round(y) - half, round(x) + half, round(y) + half


def _draw_preview(picture: Image.Image, drawing: Drawing) -> None:
    x, y = picture.width // 2, picture.height // 2
    if drawing.beetle.body:
        draw_beetle(picture, (x, y), drawing, 1)
    else:
        draw_beetle(picture, (x, y - 16), drawing, 1.5)


def _draw_labels(canvas: Canvas, slot: Slot, seat: Seat, name: str) -> None:
    tape, foot = tape_colour(seat.shown_colour), (slot.centre[0], slot.top + _HEIGHT - 26)
    kind = species_name(seat.look) if seat.surprise is None else _("A surprise!")
    species = words(foot, kind, Style(26, SOFT_INK), "centre", slot.format.width - 24)
    canvas.paint_on(PAPER, [name_tape(slot, tape, 22), *species])
    canvas.paint_on(tape, name_on_tape(slot, name, 22))
    canvas.paint(marks(slot, seat))


@cached_art
def _chalk_outline(width: int, height: int) -> Image.Image:
    pen, x, y = Pen((0, 0, width, height), oversample=2), width / 2, height / 2 - 34
    border = rounded((3, 3, width - 3, height - 3), 12)
    pen.dashes([*border, border[0]], 4, WHITE, 13, 13)
    pen.shape(oval((x, y), 42), None, 5, WHITE)
    pen.stroke([(x - 20, y + 1), (x, y), (x + 20, y - 1)], 8, WHITE)
    pen.stroke([(x, y - 20), (x + 1, y), (x, y + 20)], 8, WHITE)
    return pen.sprite().getchannel("A")


def _draw_free_seat(picture: Image.Image, slot: Slot) -> None:
    draw_panel(picture, slot.area, DARK_TABLE, 14)
    picture.paste(_CHALK, slot.area, _chalk_outline(slot.format.width, _HEIGHT))
    x, y = slot.centre
    write(picture, (x, y + 44), _("Free seat"), Style(32, _CHALK, heavy=True), "centre", slot.format.width - 32)
    stamp(picture, props.pencil(1), (x + 88, y + 112))

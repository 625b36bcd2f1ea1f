"""The key on a sheet: each part that is missing, the face that draws it, and how many are needed."""

from functools import cache, lru_cache
from typing import NamedTuple

from PIL import Image

from bugbox.games.beetle.parts import Beetle, Part, PartTable
from bugbox.render.background import draw_panel
from bugbox.render.beetle import icons
from bugbox.render.beetle.crayons import CRAYONS
from bugbox.render.beetle.props import draw_die
from bugbox.render.cache import cached_art
from bugbox.render.canvas import Canvas
from bugbox.render.cutouts import Inlay
from bugbox.render.encode import FixedPalette
from bugbox.render.palette import GOLD, INK, PAPER, mix
from bugbox.render.patches import patch
from bugbox.render.pen import Pen, Point, stamp
from bugbox.render.stamps import Area, centred
from bugbox.render.text import Style, write

CARD = mix(PAPER, GOLD, 0.45)
_FADED = 0.5
# Fewer shades along the edges make a smaller file.
_OVERSAMPLE = 2
# Keep to a few scales, so that the sprites are drawn once and shared.
_SCALES = (1.7, 1.45, 1.25, 1.1, 1)


class _Shape(NamedTuple):
    """A way to arrange an entry, at scale 1. Positions are from its middle."""

    width: int
    height: int
    die: Point
    icon: Point
    amount: Point


class _Entry(NamedTuple):
    """Positions are from the key's upper left corner."""

    part: Part
    scale: float
    card: Area
    die: Point
    icon: Point
    amount: Point


_SHAPES = (
    _Shape(78, 90, (0, -21), (-16, 21), (19, 23)),
    _Shape(122, 46, (-37, 0), (4, 0), (41, 1)),
    _Shape(43, 116, (0, -35), (0, 7), (0, 41)),
)


def _finished(pen: Pen, is_open: bool) -> Image.Image:
    sprite = pen.sprite()
    if not is_open:
        sprite.putalpha(sprite.getchannel("A").point(lambda alpha: round(alpha * _FADED)))
    return sprite


@cached_art
def _icon(part: Part, colour: int, is_open: bool, scale: float, palette: FixedPalette) -> Inlay:
    """Draw a part's icon, centred on (0, 0)."""
    pen = Pen(icons.BOX, scale * 1.25, _OVERSAMPLE)
    icons.draw_symbol(pen, part, CRAYONS[colour])
    return Inlay.of(centred(_finished(pen, is_open), (0, 0)), CARD if is_open else PAPER, palette)


@cached_art
def _die(face: int, is_open: bool, scale: float) -> Image.Image:
    pen = Pen((-20, -20, 20, 20), scale, _OVERSAMPLE)
    draw_die(pen, 36, face)
    return _finished(pen, is_open)


@cache
def _arrangement(width: int, height: int, entries: int) -> tuple[_Shape, float, int]:
    """The shape, the scale and the number of columns that show the entries largest."""
    return next(
        (shape, scale, columns)
        for scale in _SCALES
        for shape in _SHAPES
        for columns in range(1, entries + 1)
        if columns * shape.width * scale <= width and -(-entries // columns) * shape.height * scale <= height
    )


@lru_cache(maxsize=1024)
def _entries(width: int, height: int, parts: tuple[Part, ...]) -> tuple[_Entry, ...]:
    shape, scale, columns = _arrangement(width, height, len(parts))
    rows = -(-len(parts) // columns)
    across = min(width // columns, round((shape.width + 10) * scale))
    down = min(height // rows, round((shape.height + 6) * scale))
    reach, rise, entries = across // 2 - across // 40, down // 2 - 1, []
    for index, part in enumerate(parts):
        row, column = divmod(index, columns)
        in_row = min(columns, len(parts) - row * columns)
        x = (width - across * (in_row - 1)) // 2 + across * column
        y = (height - down * (rows - 1)) // 2 + down * row
        die, icon, amount = ((x + dx * scale, y + dy * scale) for dx, dy in (shape.die, shape.icon, shape.amount))
        entries.append(_Entry(part, scale, (x - reach, y - rise, x + reach, y + rise), die, icon, amount))
    return tuple(entries)


@lru_cache(maxsize=1024)
def _missing(size: tuple[int, int], table: PartTable, beetle: Beetle) -> list[tuple[_Entry, bool]]:
    """Each entry, and whether its part can be drawn now."""
    parts = tuple(part for part in table.parts if table.missing(beetle, part))
    return [(entry, table.miss(beetle, entry.part) is None) for entry in _entries(*size, parts)] if parts else []


def _draw_card(picture: Image.Image, entry: _Entry, face: int, amount: int, is_open: bool) -> None:
    if is_open:
        draw_panel(picture, entry.card, CARD, 9)
    stamp(picture, _die(face, is_open, entry.scale), entry.die)
    style = Style(round(27 * entry.scale), INK if is_open else mix(PAPER, INK, _FADED), heavy=True)
    write(picture, entry.amount, f"\N{MULTIPLICATION SIGN}{amount}", style, "centre")


def _draw_cards(picture: Image.Image, table: PartTable, beetle: Beetle) -> None:
    for entry, is_open in _missing(picture.size, table, beetle):
        _draw_card(picture, entry, table.face(entry.part), table.missing(beetle, entry.part), is_open)


def draw_parts_key(canvas: Canvas, area: Area, table: PartTable, beetle: Beetle, colour: int) -> None:
    """A part that can be drawn now lies on a card, and one that must wait is faint."""
    left, top, right, bottom = area
    # The icons go on afterwards, so that all colours share the rest.
    patch(canvas, area, _draw_cards, table, beetle)
    for entry, is_open in _missing((right - left, bottom - top), table, beetle):
        icon, (x, y) = _icon(entry.part, colour, is_open, entry.scale, canvas.palette), entry.icon
        canvas.inlay(icon, round(left + x), round(top + y))


def _draw_all_cards(picture: Image.Image, table: PartTable) -> None:
    for entry in _entries(*picture.size, tuple(table.parts)):
        _draw_card(picture, entry, table.face(entry.part), table.whole.count(entry.part), True)


def draw_whole_key(canvas: Canvas, area: Area, table: PartTable) -> None:
    """Draw the key with every part, in a ladybird's colours, for before the game has begun."""
    left, top, right, bottom = area
    patch(canvas, area, _draw_all_cards, table)
    for entry in _entries(right - left, bottom - top, tuple(table.parts)):
        icon, (x, y) = _icon(entry.part, 0, True, entry.scale, canvas.palette), entry.icon
        canvas.inlay(icon, round(left + x), round(top + y))

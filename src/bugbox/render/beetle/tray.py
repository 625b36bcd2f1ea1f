"""The checklist on a sheet: each part, the face that draws it, and how many are missing."""

from PIL import Image

from bugbox.games.beetle.parts import Beetle, Part, PartTable
from bugbox.language import decimal
from bugbox.render.beetle.props import draw_die, draw_padlock, draw_tick
from bugbox.render.beetle.species import SPECIES, Species
from bugbox.render.cache import cached_art
from bugbox.render.palette import INK, PAPER, SHADED_PAPER, WHITE
from bugbox.render.pen import Pen, oval, stamp
from bugbox.render.table import Area, draw_panel
from bugbox.render.text import Style, write

_CHIP = (-21, -35, 21, 35)
_DIE, _ICON_Y, _BADGE = (0, -16), 18, (12, 24)
_FADED = 0.36


def _draw_icon(pen: Pen, part: Part, species: Species) -> None:
    match part:
        case Part.BODY:
            pen.shape(oval((0, 0), 12, 13.5), species.shell, 2.6)
            pen.line([(0, -6), (0, 13)], 2)
            pen.stroke([(-9, -8), (0, -5.5), (9, -8)], 2)
        case Part.HEAD:
            pen.shape(oval((0, 0), 14, 11.5), species.skin, 2.6)
            pen.stroke([(-6, 2), (0, 5.5), (6, 2)], 2.2)
        case Part.LEG:
            pen.stroke([(-16, -9), (-8, -12), (-6, -3)], 3.8)
            boot = [(-11, -4), (-11, -4), (-2, -4), (-2, -4), (-1, 3), (6, 6), (5, 12), (-11, 12), (-11, 12)]
            pen.blob(boot, species.shoes, 2.4)
        case Part.EYE:
            pen.shape(oval((-3, -1), 11, 12), WHITE, 2.6)
            pen.dot((-3, 0), 6)
            pen.dot((-5, -2.5), 2.2, WHITE)
        case Part.ANTENNA:
            pen.stroke([(-12, 13), (-11, 0), (-3, -8)], 3.4)
            pen.shape(oval((2, -8), 5.6), species.shell, 2.4)
        case Part.WING:
            pen.blob([(-15, 11), (-15, 11), (-9, -5), (7, -13), (12, -6), (3, 7)], (196, 232, 248), 2.4)
            pen.line([(-13, 9), (3, -5)], 1.6)
        case Part.TAIL:
            pen.stroke([(-10, -12), (-11, 3), (-1, 12), (10, 6), (8, -3), (0, -2), (1, 4)], 4.6, tip=2.6)


def _faded(sprite: Image.Image) -> Image.Image:
    sprite.putalpha(sprite.getchannel("A").point(lambda alpha: round(alpha * _FADED)))
    return sprite


@cached_art
def _icon(part: Part, look: int, is_open: bool, scale: float) -> Image.Image:
    pen = Pen((-18, -17, 18, 17), scale)
    _draw_icon(pen, part, SPECIES[look])
    return pen.sprite() if is_open else _faded(pen.sprite())


@cached_art
def _chip(face: int, missing: int, is_open: bool, scale: float) -> Image.Image:
    """All of a checklist's entry but its icon, which depends on the species."""
    pen, marks = Pen(_CHIP, scale), Pen(_CHIP, scale)
    if missing:
        draw_die(pen, _DIE, 32, face)
    else:
        draw_tick(marks, _DIE)
    if missing and not is_open:
        draw_padlock(marks, (11, -2))
    if is_counted := is_open and missing > 1:
        marks.dot(_BADGE, 9, INK)
    chip = pen.sprite() if is_open else _faded(pen.sprite())
    chip.alpha_composite(marks.sprite())
    if is_counted:
        middle = (_BADGE[0] - _CHIP[0]) * scale, (_BADGE[1] - _CHIP[1]) * scale
        write(chip, middle, decimal(missing), Style(round(16 * scale), PAPER, heavy=True), "centre")
    return chip


def draw_tray(
    picture: Image.Image, area: Area, table: PartTable, beetle: Beetle, look: int, scale: float
) -> None:
    """One row of entries in a wide area, two columns in a tall one."""
    draw_panel(picture, area, SHADED_PAPER, 10)
    left, top, right, bottom = area
    columns = len(table.parts) if right - left > bottom - top else 2
    rows = -(-len(table.parts) // columns)
    for index, part in enumerate(table.parts):
        x = left + (right - left) * (index % columns + 0.5) / columns
        y = top + (bottom - top) * (index // columns + 0.5) / rows
        is_open = table.miss(beetle, part) is None
        stamp(picture, _icon(part, look, is_open, scale), (x, y + _ICON_Y * scale))
        stamp(picture, _chip(table.face(part), table.missing(beetle, part), is_open, scale), (x, y))

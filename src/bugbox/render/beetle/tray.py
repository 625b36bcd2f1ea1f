"""The checklist on a sheet: each part, the face that draws it, and how many are missing."""

from PIL import Image

from bugbox.games.beetle.parts import Beetle, Miss, Part, PartTable
from bugbox.render.beetle.props import draw_die, draw_padlock, draw_tick
from bugbox.render.beetle.species import SPECIES, WING, Species
from bugbox.render.cache import cached_art
from bugbox.render.palette import GOLD, INK, PAPER, WHITE, mix
from bugbox.render.pen import Pen, oval, stamp
from bugbox.render.table import Area, draw_panel
from bugbox.render.text import Style, write

CARD = mix(PAPER, GOLD, 0.3)
_DIE, _ICON_Y, _BADGE = (0, -17), 18, (10, 25)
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
            pen.blob([(-15, 11), (-15, 11), (-9, -5), (7, -13), (12, -6), (3, 7)], WING, 2.4)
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
def _card(size: tuple[int, int], face: int, miss: Miss | None, scale: float) -> Image.Image:
    """A die on a card if it would draw the part, under a padlock if it must wait, or a tick."""
    card, middle = Image.new("RGB", size, PAPER), (size[0] / 2, size[1] / 2)
    die, mark = Pen((-20, -36, 20, 36), scale), Pen((-20, -36, 20, 36), scale)
    if miss is Miss.COMPLETE:
        draw_tick(mark, _DIE)
    else:
        draw_die(die, _DIE, 31, face)
    if miss is None:
        draw_panel(card, (1, 0, size[0] - 1, size[1]), CARD, 9)
    elif miss is not Miss.COMPLETE:
        draw_padlock(mark, (10, -4))
    stamp(card, _faded(die.sprite()) if miss else die.sprite(), middle)
    stamp(card, mark.sprite(), middle)
    return card


@cached_art
def _badge(count: int, scale: float) -> Image.Image:
    pen = Pen((-10, -10, 10, 10), scale)
    pen.dot((0, 0), 9.5, INK)
    badge = pen.sprite()
    write(
        badge,
        (badge.width / 2, badge.height / 2),
        str(count),
        Style(round(17 * scale), PAPER, heavy=True),
        "centre",
    )
    return badge


def draw_tray(picture: Image.Image, area: Area, table: PartTable, beetle: Beetle, look: int, scale: float) -> None:
    """One row of entries in a wide area, two columns in a tall one."""
    left, top, right, bottom = area
    parts = table.parts
    columns = len(parts) if right - left > bottom - top else 2
    rows = -(-len(parts) // columns)
    across, down = (right - left) // columns, (bottom - top) // rows
    size = across - across // 24 * 2 + 2, min(down, round(76 * scale))
    for index, part in enumerate(parts):
        corner = left + across * (index % columns) + (across - size[0]) // 2, top + down * (index // columns)
        miss, missing = table.miss(beetle, part), table.missing(beetle, part)
        picture.paste(_card(size, table.face(part), miss, scale), corner)
        x, y = corner[0] + size[0] / 2, corner[1] + size[1] / 2
        stamp(picture, _icon(part, look, miss is None, scale), (x, y + _ICON_Y * scale))
        if miss is None and missing > 1:
            stamp(picture, _badge(missing, scale), (x + _BADGE[0] * scale, y + _BADGE[1] * scale))

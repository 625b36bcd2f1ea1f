"""The cardboard discs: the characters and the ball."""

from enum import Enum, auto

from PIL import Image, ImageOps

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Piece
from bugbox.render.bugball.art.bug import cross_bug
from bugbox.render.bugball.creatures import name_of, portrait
from bugbox.render.bugball.numbers import Numbers, numbers, pip
from bugbox.render.bugball.teams import COLOURS, draw_blank_disc, rim
from bugbox.render.bugball.tokens import tick
from bugbox.render.cache import cached_art
from bugbox.render.palette import INK, PAPER, SOFT_INK, WHITE
from bugbox.render.pen import CLEAR, Pen, moved, oval, rounded, stamp
from bugbox.render.text import Style, fit, measure, write

_SHEET = (-60, -60, 60, 60)
_SHADOW = (*INK, 64)
_PIP_PLACES = ((-25, 30), (0, 36), (25, 30))
_NAME_SIZE, _NAME_WIDTH = 21, 68
_SMALLEST_NAME = 10


class Look(Enum):
    READY = auto()
    MOVED = auto()
    GHOST = auto()


def disc(piece: Piece, unit: int, look: Look = Look.READY) -> Image.Image:
    return _disc(piece.id, name_of(piece.id), piece.team, numbers(piece), unit, look)


@cached_art
def ball(unit: int, look: Look = Look.READY) -> Image.Image:
    pen = Pen(_SHEET, unit / 100)
    pen.dot((2, 5), 48, _SHADOW)
    cross_bug(pen)
    return _see_through(pen.sprite(), unit) if look is Look.GHOST else pen.sprite()


def drained(sprite: Image.Image) -> Image.Image:
    """Without its colours, for a character that has nothing more to do."""
    grey = ImageOps.colorize(sprite.convert("L"), SOFT_INK, PAPER)
    grey.putalpha(sprite.getchannel("A"))
    return grey


@cached_art
def _disc(who: str, name: str, team: Team, skills: Numbers, unit: int, look: Look) -> Image.Image:
    scale = unit / 100
    pen = Pen(_SHEET, scale)
    pen.fill(moved(rim(team), 2, 5), _SHADOW)
    draw_blank_disc(pen, team)
    image = pen.sprite()

    def put(sprite: Image.Image, x: float, y: float) -> None:
        stamp(image, sprite, (image.width / 2 + x * scale, image.height / 2 + y * scale))

    creature = portrait(who, round(unit * 0.78)).copy()
    # Only the head and shoulders: the numbers go where the feet would be.
    creature.paste(CLEAR, (0, creature.height * 4 // 5, *creature.size))
    put(drained(creature) if look is Look.MOVED else creature, 0, 4)
    put(_name_plate(name, team, scale), 0, -40)
    for (skill, number), place in zip(skills, _PIP_PLACES, strict=True):
        put(pip(skill, number, round(unit * 0.28)), *place)
    if look is Look.MOVED:
        put(tick(round(unit * 0.34)), 38, -8)
    return _see_through(image, unit) if look is Look.GHOST else image


def _name_plate(name: str, team: Team, scale: float) -> Image.Image:
    name, size = fit(name, max(_SMALLEST_NAME, round(_NAME_SIZE * scale)), True, _NAME_WIDTH * scale)
    half = max(22, measure(name, size, True) / scale / 2 + 5)
    pen = Pen((-50, -16, 50, 16), scale)
    dark = COLOURS[team].dark
    paper, ink = (dark, WHITE) if team is Team.BLUE else (WHITE, dark)
    pen.shape(rounded((-half, -11, half, 11), 10), paper, 2.4, dark)
    plate = pen.sprite()
    write(plate, (plate.width / 2, plate.height / 2 - 0.5), name, Style(size, ink, True), "centre")
    return plate


def _see_through(sprite: Image.Image, unit: int) -> Image.Image:
    """On a pale, dashed ring, which keeps the grass from muddying its colours."""
    pen, outline = Pen(_SHEET, unit / 100), oval((0, 0), 55)
    pen.fill(outline, (*WHITE, 110))
    pen.dashes([*outline, outline[0]], 5, WHITE, 11, 10.6)
    sprite.putalpha(sprite.getchannel("A").point(lambda alpha: alpha * 3 // 4))
    return Image.alpha_composite(pen.sprite(), sprite)

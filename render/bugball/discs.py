"""The cardboard discs: the characters and the ball."""

import math
from enum import Enum, auto

from PIL import Image, ImageChops

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Piece
from bugbox.render.bugball.art.bug import cross_bug
from bugbox.render.bugball.creatures import DRAWINGS, name_of, portrait
from bugbox.render.bugball.teams import COLOURS, FACE_RADIUS, draw_blank_disc
from bugbox.render.bugball.tokens import tag, tick
from bugbox.render.cache import cached_art
from bugbox.render.palette import INK, SHADED_PAPER, WHITE
from bugbox.render.pen import Pen, oval, stamp
from bugbox.render.text import Style

_SHEET = (-60, -60, 60, 60)
_SHADOW = (*INK, 64)
_FADE = 0.42


class Look(Enum):
    READY = auto()
    MOVED = auto()
    GHOST = auto()


def disc(piece: Piece, unit: int, look: Look = Look.READY) -> Image.Image:
    return _disc(piece.id, name_of(piece.id), piece.team, unit, look)


@cached_art
def ball(unit: int, look: Look = Look.READY) -> Image.Image:
    pen = Pen(_SHEET, unit / 100)
    pen.dot((2, 5), 48, _SHADOW)
    cross_bug(pen)
    return _see_through(pen.sprite(), unit) if look is Look.GHOST else pen.sprite()


def faded(sprite: Image.Image) -> Image.Image:
    """For a character that has nothing more to do."""
    pale = Image.blend(sprite, Image.new("RGBA", sprite.size, SHADED_PAPER), _FADE)
    pale.putalpha(sprite.getchannel("A"))
    return pale


def name_tag(name: str, team: Team, size: int, widest: float = math.inf) -> Image.Image:
    dark = COLOURS[team].dark
    paper, ink = (dark, WHITE) if team is Team.BLUE else (WHITE, dark)
    return tag(name, Style(size, ink, True), paper, widest)


@cached_art
def _disc(who: str, name: str, team: Team, unit: int, look: Look) -> Image.Image:
    pen = Pen(_SHEET, unit / 100)
    pen.dot((2, 4), 50, _SHADOW)
    draw_blank_disc(pen, team)
    image = pen.sprite()
    middle = image.width / 2
    face = _face(who, unit)
    image.alpha_composite(faded(face) if look is Look.MOVED else face)
    if who not in DRAWINGS:
        # Its face is borrowed, so only the id tells who it is.
        stamp(image, name_tag(name, team, round(unit * 0.24), unit * 0.9), (middle, middle + unit * 0.33))
    if look is Look.MOVED:
        stamp(image, tick(round(unit * 0.42)), (middle + unit * 0.29, middle - unit * 0.29))
    return _see_through(image, unit) if look is Look.GHOST else image


def _face(who: str, unit: int) -> Image.Image:
    """The head and shoulders, as through a porthole."""
    pen = Pen(_SHEET, unit / 100)
    pen.dot((0, 0), FACE_RADIUS)
    porthole = pen.sprite().getchannel("A")
    face = Image.new("RGBA", porthole.size)
    stamp(face, portrait(who, round(unit * 0.96)), (face.width / 2, face.height / 2 + unit * 0.07))
    face.putalpha(ImageChops.darker(face.getchannel("A"), porthole))
    return face


def _see_through(sprite: Image.Image, unit: int) -> Image.Image:
    """On a pale, dashed ring, which keeps the grass from muddying its colours."""
    pen, outline = Pen(_SHEET, unit / 100), oval((0, 0), 55)
    pen.fill(outline, (*WHITE, 110))
    pen.dashes([*outline, outline[0]], 5, WHITE, 11, 10.6)
    sprite.putalpha(sprite.getchannel("A").point(lambda alpha: alpha * 3 // 4))
    return Image.alpha_composite(pen.sprite(), sprite)

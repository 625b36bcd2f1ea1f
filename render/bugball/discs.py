"""The cardboard discs: the characters, each with its numbers and its name, and the ball."""

from collections.abc import Sequence
from enum import Enum, auto

from PIL import Image

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.geometry import Point as Spot
from bugbox.games.bugball.position import Piece
from bugbox.render.bugball.art.bug import cross_bug
from bugbox.render.bugball.creatures import head, name_of
from bugbox.render.bugball.numbers import Numbers, numbers, strip
from bugbox.render.bugball.teams import COLOURS, draw_blank_disc
from bugbox.render.bugball.tokens import tick
from bugbox.render.bugball.view import FieldView
from bugbox.render.cache import cached_art, cached_text
from bugbox.render.names import Name
from bugbox.render.palette import GOLD, INK, SHADED_PAPER, WHITE
from bugbox.render.pen import Pen, oval, rounded, stamp
from bugbox.render.stamps import Stamp, centred
from bugbox.render.text import Style, measure, write

NAME_SIZE, RIBBON_DROP = 0.32, 0.31
"""In discs: the size of a name's letters, and how far below the centre they lie."""
_SHEET = (-60, -60, 60, 60)
_FADE = 0.45
_CUT_STEP = 0.08


class Guise(Enum):
    """How a disc is drawn."""

    READY = auto()
    CHOSEN = auto()
    MOVED = auto()
    GHOST = auto()


def disc(piece: Piece, unit: int, guise: Guise = Guise.READY, owner: Name | None = None) -> Image.Image:
    if owner is None:
        return _disc(piece.id, name_of(piece.id), numbers(piece), piece.team, unit, guise, 0, 0)
    image = _disc(piece.id, None, numbers(piece), piece.team, unit, guise, 0, 0).copy()
    ribbon = _owners_ribbon(owner.legible(), piece.team, unit, guise, 0)
    image.alpha_composite(ribbon.image, (ribbon.left, ribbon.top))
    return image


def disc_at(
    view: FieldView, piece: Piece, at: Spot, guise: Guise, others: Sequence[Spot] = (), *, owner: Name | None = None
) -> list[Stamp]:
    """Its numbers move down as far as the names of the `others` would cover them.

    An owner's ribbon is a stamp of its own, so that all people share the cached discs.
    """
    centre, name = view.pixel(at), None if owner else name_of(piece.id)
    cut, drop = _cut(view, centre[0]), 0 if guise is Guise.MOVED else _drop(at, others)
    whole = centred(_disc(piece.id, name, numbers(piece), piece.team, view.unit, guise, cut, drop), centre)
    return [whole, ribbon_at(view, piece, at, guise, owner)] if owner else [whole]


def ribbon_at(view: FieldView, piece: Piece, at: Spot, guise: Guise, owner: Name | None = None) -> Stamp:
    """A disc's name ribbon alone, to draw again over whatever covers it."""
    centre = view.pixel(at)
    draw, name = (_owners_ribbon, owner.legible()) if owner else (_ribbon, name_of(piece.id))
    ribbon = draw(name, piece.team, view.unit, guise, _cut(view, centre[0]))
    return ribbon.placed(centred(_blank(piece.team, view.unit), centre).box[:2])


@cached_art
def ball(unit: int, guise: Guise = Guise.READY) -> Image.Image:
    pen = Pen(_SHEET, unit / 100)
    cross_bug(pen)
    return _see_through(pen.sprite(), unit) if guise is Guise.GHOST else pen.sprite()


def _drop(at: Spot, others: Sequence[Spot]) -> float:
    """In discs, and in a few steps."""
    gap = min((y - at.y for x, y in others if abs(x - at.x) < 0.76 and y > at.y), default=1)
    return 0 if gap > 0.97 else 0.12 if gap > 0.84 else 0.25


def _cut(view: FieldView, x: float) -> float:
    """How much of a disc the picture's side cuts off, in a few steps. It is negative on the right."""
    room = min(x, view.width - x) / view.unit
    cut = min(3, max(0, -((room - 0.5) // _CUT_STEP))) * _CUT_STEP
    return cut if x < view.width / 2 else -cut


@cached_art
def _disc(
    who: str, name: str | None, skills: Numbers, team: Team, unit: int, guise: Guise, cut: float, drop: float
) -> Image.Image:
    """A character's disc, with its face and name moved clear of any part that the picture's edge cuts off."""
    image = _blank(team, unit).copy()
    middle, face = image.width / 2, head(who, round(unit * 0.68))
    stamp(image, _faded(face) if guise is Guise.MOVED else face, (middle + unit * cut / 2, middle - unit * 0.1))
    if guise is Guise.MOVED:
        stamp(image, tick(round(unit * 0.36)), (middle + unit * (0.3 if cut >= 0 else -0.3), middle - unit * 0.3))
    if guise is Guise.GHOST:
        image = _see_through(image, unit)
    if guise is not Guise.MOVED:
        stamp(image, strip(skills, round(unit * 0.76)), (middle + unit * cut / 2, middle + unit * (drop - 0.35)))
    if name is not None:
        ribbon = _ribbon(name, team, unit, guise, cut)
        image.alpha_composite(ribbon.image, (ribbon.left, ribbon.top))
    return image


@cached_art
def _blank(team: Team, unit: int) -> Image.Image:
    pen = Pen(_SHEET, unit / 100)
    draw_blank_disc(pen, team)
    return pen.sprite()


def _draw_ribbon(name: str, team: Team, unit: int, guise: Guise, cut: float) -> Stamp:
    """The ribbon with a name, positioned from the corner of the disc's sprite."""
    colours = COLOURS[team]
    paper, ink = {Guise.CHOSEN: (GOLD, INK), Guise.GHOST: (WHITE, colours.dark)}.get(guise, (colours.deep, WHITE))
    style = Style(round(unit * NAME_SIZE), ink, True)
    room = min(measure(name, style.size, True) / unit, 0.94 - abs(cut))
    x, y, half = 50 * cut, 100 * RIBBON_DROP, max(50 * room + 5, 36)
    pen = Pen(_SHEET, unit / 100)
    for grown, colour in ((0, INK), (-2.5, paper)):
        pen.fill(rounded((x - half - grown, y - 19 - grown, x + half + grown, y + 20 + grown), 13 + grown), colour)
    image = pen.sprite()
    at = image.width / 2 + unit * cut / 2, image.height / 2 + unit * (RIBBON_DROP - 0.02)
    write(image, at, name, style, "centre", room * unit + 0.01)
    return Stamp(image, 0, 0).trimmed()


_ribbon, _owners_ribbon = cached_art(_draw_ribbon), cached_text(_draw_ribbon)


def _faded(sprite: Image.Image) -> Image.Image:
    """A paler copy of a sprite, for a character that has moved in this turn."""
    pale = Image.blend(sprite, Image.new("RGBA", sprite.size, SHADED_PAPER), _FADE)
    pale.putalpha(sprite.getchannel("A"))
    return pale


def _see_through(sprite: Image.Image, unit: int) -> Image.Image:
    """A ghost of a sprite, on a pale, dashed ring that keeps the grass from muddying its colours."""
    pen, outline = Pen(_SHEET, unit / 100), oval((0, 0), 53)
    pen.fill(outline, (*WHITE, 150))
    pen.dashes([*outline, outline[0]], 5, WHITE, 10.4, 10.4)
    sprite.putalpha(sprite.getchannel("A").point(lambda alpha: alpha * 3 // 4))
    return Image.alpha_composite(pen.sprite(), sprite)

"""Beetles put together from cached pieces, so that a new part costs only its own drawing."""

from collections.abc import Iterator
from functools import cache, partial
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from bugbox.games.beetle.parts import BILLE, Beetle, Part
from bugbox.render.beetle.dye import dye_map, dyed
from bugbox.render.beetle.heads import draw_antenna, draw_eye, draw_head, draw_laugh
from bugbox.render.beetle.limbs import draw_leg, draw_tail, draw_wing
from bugbox.render.beetle.shells import SIDES, draw_body
from bugbox.render.beetle.species import HIGHLIGHTER, SPECIES, Species, coloured
from bugbox.render.cache import cached_art
from bugbox.render.palette import INK, PAPER, PENCIL, WHITE, mix
from bugbox.render.pen import Box, Pen, Point, stamp, star
from bugbox.render.stamps import Stamp

SPAN = 250
"""The width and height of the square that holds any beetle, at scale 1."""

SKETCH_TONES = tuple(mix(PAPER, PENCIL, share) for share in (0, 0.14, 0.32, 0.5, 0.68))
_HALO, _SPARKLE = 6, 18
_BACK_TO_FRONT = (Part.WING, Part.TAIL, Part.LEG, Part.BODY, Part.ANTENNA, Part.HEAD, Part.EYE)
# Where each part can be; paired ones are given for the right side.
_BOXES: dict[Part, Box] = {
    Part.BODY: (-70, -34, 70, 120),
    Part.HEAD: (-60, -122, 60, 4),
    Part.TAIL: (-48, 72, 48, 126),
    Part.LEG: (14, -40, 124, 120),
    Part.EYE: (-2, -76, 42, -34),
    Part.ANTENNA: (0, -124, 120, -16),
    Part.WING: (16, -76, 124, 24),
}
_SINGLE = (Part.BODY, Part.HEAD, Part.TAIL)
_COLOURED = (Part.BODY, Part.HEAD, Part.EYE, Part.ANTENNA)


class BeetlePiece(NamedTuple):
    """One part of one kind of beetle. Left and right take turns as `number` rises."""

    look: int
    part: Part
    number: int

    @property
    def side(self) -> int:
        return 1 if self.part in _SINGLE else SIDES[self.number % 2]


def _pieces(look: int, beetle: Beetle) -> Iterator[BeetlePiece]:
    return (BeetlePiece(look, part, number) for part in _BACK_TO_FRONT for number in range(beetle.count(part)))


def _drawn(piece: BeetlePiece, scale: float, species: Species) -> Image.Image:
    left, top, right, bottom = _BOXES[piece.part]
    if piece.side < 0:
        left, right = -right, -left
    x, y = round(left * scale), round(top * scale)
    # At life size, where up to six share a board, fewer shades along the edges keep the file small.
    oversample = 2 if scale == 1 else 3
    pen = Pen((x / scale, y / scale, right, bottom), scale, oversample)
    match piece.part:
        case Part.BODY:
            draw_body(pen, species)
        case Part.HEAD:
            draw_head(pen, species)
        case Part.TAIL:
            draw_tail(pen, species)
        case Part.LEG:
            draw_leg(pen, species, piece.side, piece.number // 2)
        case Part.EYE:
            draw_eye(pen, species, piece.side)
        case Part.ANTENNA:
            draw_antenna(pen, species, piece.side)
        case Part.WING:
            draw_wing(pen, species, piece.side)
    return _trimmed(pen.sprite(), x, y)


def _trimmed(sprite: Image.Image, x: int, y: int) -> Image.Image:
    """Crop a sprite's empty margins. `info["corner"]` gets its upper left corner, from the beetle's middle."""
    inked = sprite.getbbox() or (0, 0, 1, 1)
    sprite = sprite.crop(inked)
    sprite.info["corner"] = x + inked[0], y + inked[1]
    return sprite


@cached_art
def _sprite(piece: BeetlePiece, scale: float) -> Image.Image:
    return _drawn(piece, scale, SPECIES[piece.look])


@cached_art
def _dye_map(piece: BeetlePiece, scale: float) -> Stamp:
    return dye_map(partial(_drawn, piece, scale), SPECIES[piece.look])


def _in_colour(piece: BeetlePiece, scale: float, colour: int | None) -> Image.Image:
    if colour is None or colour == piece.look or piece.part not in _COLOURED:
        return _sprite(piece, scale)
    return dyed(_sprite(piece, scale), _dye_map(piece, scale), SPECIES[piece.look], SPECIES[colour])


@cached_art
def _halo(piece: BeetlePiece, scale: float) -> Image.Image:
    """A mask a little larger than the piece."""
    sprite, reach = _sprite(piece, scale), round(_HALO * scale) + 2
    inked = sprite.getchannel("A").crop((-reach, -reach, sprite.width + reach, sprite.height + reach))
    mask = inked.filter(ImageFilter.GaussianBlur(_HALO * scale / 1.8))
    mask = mask.point([min(255, max(0, (level - 8) * 20)) for level in range(256)])
    x, y = sprite.info["corner"]
    return _trimmed(mask, x - reach, y - reach)


@cache
def _tip(piece: BeetlePiece, scale: float) -> tuple[int, int]:
    """Where the piece's sparkle goes, from the beetle's middle."""
    inked = _sprite(piece, scale).getchannel("A")
    left, top = _sprite(piece, scale).info["corner"]
    column = inked.width - 1 if piece.side > 0 else 0
    tip = inked.crop((column, 0, column + 1, inked.height)).getbbox() or (0, 0)
    furthest = (SPAN / 2 - _SPARKLE + 4) * scale
    x, y = (max(-furthest, min(furthest, at)) for at in (left + column + 10 * scale * piece.side, top + tip[1] - 6))
    return round(x), round(y)


@cached_art
def _sparkle(scale: float) -> Image.Image:
    """A dark star that marks a new part for colour-blind players, who can't see its halo."""
    reach = _SPARKLE + 3
    pen, outline = Pen((-reach, -reach, reach, reach), scale), star((0, 0), _SPARKLE, 6.5, 4)
    pen.shape(outline, WHITE, 5, WHITE)
    pen.shape(outline, INK, 1)
    pen.dot((0, 0), 3, HIGHLIGHTER)
    return _trimmed(pen.sprite(), -round(reach * scale), -round(reach * scale))


def _corner(sprite: Image.Image, centre: Point) -> tuple[int, int]:
    x, y = sprite.info["corner"]
    return round(centre[0]) + x, round(centre[1]) + y


def _assembled(sprites: Iterator[Image.Image], size: int) -> Image.Image:
    picture = Image.new("RGBA", (size, size))
    for sprite in sprites:
        picture.alpha_composite(sprite, _corner(sprite, (size // 2, size // 2)))
    return picture


@cached_art
def _sketch(look: int, whole: Beetle, scale: float) -> Image.Image:
    """The whole beetle on paper in a few tones, with ink the strongest and colour the faintest."""
    picture = _assembled((_sprite(piece, scale) for piece in _pieces(look, whole)), round(SPAN * scale))
    strength = picture.convert("L").point([min(255, max(64, 255 - (grey - 50) * 6)) for grey in range(256)])
    strength = ImageChops.multiply(strength, picture.getchannel("A"))
    sketch = strength.point([round(level / 255 * (len(SKETCH_TONES) - 1)) for level in range(256)])
    sketch.putpalette([channel for tone in SKETCH_TONES for channel in tone])
    return _trimmed(sketch, -(sketch.width // 2), -(sketch.height // 2))


def draw_sketch(picture: Image.Image, centre: Point, look: int, whole: Beetle, scale: float) -> None:
    """The pencil guide that a player inks over. It covers what is under it."""
    sketch = _sketch(look, whole, scale)
    picture.paste(sketch, _corner(sketch, centre))


@cached_art
def _laugh(look: int, scale: float) -> Image.Image:
    pen = Pen((-26, -42, 26, -14), scale)
    draw_laugh(pen, SPECIES[look])
    return pen.sprite()


def draw_winner(
    picture: Image.Image, centre: Point, look: int, whole: Beetle, scale: float, colour: int | None = None
) -> None:
    draw_beetle(picture, centre, look, whole, scale, colour=colour)
    stamp(picture, _laugh(look, scale), (centre[0], centre[1] - 28 * scale))


def draw_beetle(
    picture: Image.Image,
    centre: Point,
    look: int,
    beetle: Beetle,
    scale: float,
    newest: Part | None = None,
    highlights: int = 1,
    colour: int | None = None,
) -> None:
    """Inks the parts that a beetle has on an RGB picture, and highlights the last of the `newest` part."""
    last = None
    for piece in _pieces(look, beetle):
        if piece.part is newest and piece.number >= beetle.count(piece.part) - highlights:
            last, halo = piece, _halo(piece, scale)
            picture.paste(HIGHLIGHTER, _corner(halo, centre), halo)
        sprite = _sprite(piece, scale)
        picture.paste(_in_colour(piece, scale, colour), _corner(sprite, centre), sprite)
    if last:
        sparkle, (x, y) = _sparkle(scale), _tip(last, scale)
        picture.paste(sparkle, _corner(sparkle, (centre[0] + x, centre[1] + y)), sparkle)


def cut_out(look: int, colour: int, beetle: Beetle, scale: float) -> Image.Image:
    """The parts that a beetle has, on a clear square. At a scale that boards use, it is quicker than `portrait`."""

    def sprites() -> Iterator[Image.Image]:
        for piece in _pieces(look, beetle):
            plain, sprite = _sprite(piece, scale), _in_colour(piece, scale, colour)
            if sprite is not plain:
                sprite.putalpha(plain.getchannel("A"))
            yield sprite

    return _assembled(sprites(), round(SPAN * scale) + 2)


@cached_art
def portrait(look: int, size: int, colour: int | None = None) -> Image.Image:
    """A whole beetle on a clear square. The picture is shared: copy it before drawing on it."""
    species = coloured(look, look if colour is None else colour)
    return _assembled((_drawn(piece, size / SPAN, species) for piece in _pieces(look, BILLE.whole)), size)

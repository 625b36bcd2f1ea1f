"""Beetles put together from cached pieces, so that a new part costs only its own drawing."""

from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageChops, ImageFilter

from bugbox.games.beetle.parts import BILLE, Beetle, Part
from bugbox.render.beetle.heads import draw_antenna, draw_eye, draw_head
from bugbox.render.beetle.limbs import draw_leg, draw_tail, draw_wing
from bugbox.render.beetle.shells import SIDES, draw_body
from bugbox.render.beetle.species import SPECIES
from bugbox.render.cache import cached_art
from bugbox.render.palette import PENCIL
from bugbox.render.pen import Box, Pen, Point

SPAN = 250
"""The width and height of the square that holds any beetle, at scale 1."""

_HIGHLIGHTER = (255, 222, 74)
_HALO = 6
_BACK_TO_FRONT = (Part.WING, Part.TAIL, Part.LEG, Part.BODY, Part.ANTENNA, Part.HEAD, Part.EYE)
# Where each part can be; paired ones are given for the right side.
_BOXES: dict[Part, Box] = {
    Part.BODY: (-70, -34, 70, 120),
    Part.HEAD: (-60, -122, 60, 4),
    Part.TAIL: (-30, 78, 40, 126),
    Part.LEG: (14, -40, 124, 120),
    Part.EYE: (-2, -76, 42, -34),
    Part.ANTENNA: (0, -124, 120, -16),
    Part.WING: (16, -26, 124, 88),
}
_SINGLE = (Part.BODY, Part.HEAD, Part.TAIL)


class Piece(NamedTuple):
    """One part of one kind of beetle. Left and right take turns as `number` rises."""

    look: int
    part: Part
    number: int

    @property
    def side(self) -> int:
        return 1 if self.part in _SINGLE else SIDES[self.number % 2]


def _pieces(look: int, beetle: Beetle) -> Iterator[Piece]:
    return (Piece(look, part, number) for part in _BACK_TO_FRONT for number in range(beetle.count(part)))


def _drawn(piece: Piece, scale: float) -> Image.Image:
    """The piece, with its corner's distance from the beetle's middle kept as `info["corner"]`."""
    left, top, right, bottom = _BOXES[piece.part]
    if piece.side < 0:
        left, right = -right, -left
    x, y = round(left * scale), round(top * scale)
    pen, species = Pen((x / scale, y / scale, right, bottom), scale), SPECIES[piece.look]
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
    sprite = pen.sprite()
    inked = sprite.getbbox() or (0, 0, 1, 1)
    sprite = sprite.crop(inked)
    sprite.info["corner"] = x + inked[0], y + inked[1]
    return sprite


_sprite = cached_art(_drawn)


@cached_art
def _halo(piece: Piece, scale: float) -> Image.Image:
    """A mask a little larger than the piece."""
    sprite, reach = _sprite(piece, scale), round(_HALO * scale) + 2
    mask = sprite.getchannel("A").crop((-reach, -reach, sprite.width + reach, sprite.height + reach))
    mask = mask.filter(ImageFilter.GaussianBlur(_HALO * scale / 1.8))
    mask = mask.point([min(255, max(0, (level - 8) * 20)) for level in range(256)])
    x, y = sprite.info["corner"]
    mask.info["corner"] = x - reach, y - reach
    return mask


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
    """A mask of the whole beetle in which ink is strong and colour is faint."""
    picture = _assembled((_sprite(piece, scale) for piece in _pieces(look, whole)), round(SPAN * scale))
    strength = picture.convert("L").point([min(170, max(36, 170 - (grey - 50) * 4)) for grey in range(256)])
    return ImageChops.multiply(strength, picture.getchannel("A"))


def draw_sketch(picture: Image.Image, centre: Point, look: int, whole: Beetle, scale: float) -> None:
    """The pencil guide that a player inks over."""
    mask = _sketch(look, whole, scale)
    picture.paste(PENCIL, (round(centre[0]) - mask.width // 2, round(centre[1]) - mask.height // 2), mask)


def draw_beetle(
    picture: Image.Image,
    centre: Point,
    look: int,
    beetle: Beetle,
    scale: float,
    newest: Part | None = None,
    highlights: int = 1,
) -> None:
    """Inks the parts that a beetle has on an RGB picture, and highlights the last of the `newest` part."""
    for piece in _pieces(look, beetle):
        if piece.part is newest and piece.number >= beetle.count(piece.part) - highlights:
            halo = _halo(piece, scale)
            picture.paste(_HIGHLIGHTER, _corner(halo, centre), halo)
        sprite = _sprite(piece, scale)
        picture.paste(sprite, _corner(sprite, centre), sprite)


@cached_art
def portrait(look: int, size: int) -> Image.Image:
    """A whole beetle on a clear square. The picture is shared: copy it before drawing on it."""
    return _assembled((_drawn(piece, size / SPAN) for piece in _pieces(look, BILLE.whole)), size)

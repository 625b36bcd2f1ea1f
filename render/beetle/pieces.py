"""The pieces that a beetle is put together from. Each is drawn once, whatever it is joined to and in any colour."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from PIL import Image, ImageFilter, ImageOps

from bugbox.games.beetle.design import Design
from bugbox.games.beetle.parts import Part
from bugbox.render.beetle import guide
from bugbox.render.beetle.antennae import draw_antenna
from bugbox.render.beetle.crayons import HIGHLIGHTER
from bugbox.render.beetle.dye import STAND_IN, STENCIL
from bugbox.render.beetle.egg import draw_egg
from bugbox.render.beetle.eyes import draw_eye
from bugbox.render.beetle.heads import HEADS, draw_head
from bugbox.render.beetle.legs import draw_leg, hip
from bugbox.render.beetle.mouths import Mood, draw_mouth
from bugbox.render.beetle.shells import SIDES, draw_body
from bugbox.render.beetle.strays import Stray, draw_stray
from bugbox.render.beetle.tails import PLAIN_TAILS, draw_tail
from bugbox.render.beetle.wings import draw_wing
from bugbox.render.cache import PictureCache
from bugbox.render.cutouts import Inlay
from bugbox.render.palette import INK, PAPER, WHITE, Colour
from bugbox.render.pen import Box, Pen, Point, star
from bugbox.render.stamps import Stamp

SPARKLE = 18
LARGE = 2.25
"""The scale of a beetle that has a picture to itself."""
_HALO = 6
_BOXES: dict[Part, Box] = {
    Part.BODY: (-70, -34, 70, 116),
    Part.HEAD: (-52, -124, 52, -8),
    Part.TAIL: (-48, 72, 48, 126),
    Part.LEG: (-28, -50, 64, 60),
    Part.EYE: (-46, -84, 46, -34),
    Part.ANTENNA: (4, -124, 124, -28),
    Part.WING: (12, -84, 126, 26),
}
_MOUTH: Box = (-66, -60, 58, 4)
_IS_KEPT = [255 * (alpha > 90) for alpha in range(256)]
"""The faintest of a soft edge is left off, since it is nearly paper and would show as a fringe on other pieces."""
# Boards need the same few hundred pieces all day, which the large ones must not push out.
_for_boards, _for_close_ups = PictureCache(megabytes=14), PictureCache(megabytes=5)


class Shape(NamedTuple):
    """One drawing: `draw` is given a pen, a crayon and the `details`, and keeps within `box`."""

    box: Box
    draw: Callable[..., None]
    details: tuple[Hashable, ...] = ()
    is_mirrored: bool = False
    ground: Colour = PAPER


class Piece(NamedTuple):
    shape: Shape
    at: Point = (0, 0)


def _side(number: int) -> int:
    """Left and right take turns."""
    return SIDES[number % 2]


def _hip(design: Design, number: int) -> Point:
    # One side is always caught mid-step.
    x, y = hip(design.body, number // 2)
    return x * _side(number), y + 1.5 * _side(number + number // 2)


def inked(design: Design, part: Part, number: int) -> Piece:
    box, style, is_left = _BOXES[part], design.style(part), _side(number) < 0
    match part:
        case Part.BODY:
            return Piece(Shape(box, draw_body, (style,)))
        case Part.HEAD:
            return Piece(Shape(box, draw_head, (style,)))
        case Part.TAIL:
            return Piece(Shape(box, draw_tail, (style, design.body if style < len(PLAIN_TAILS) else 0)))
        case Part.LEG:
            return Piece(
                Shape(box, draw_leg, (style, number // 2, 0 if style else design.body), is_left), _hip(design, number)
            )
        case Part.EYE:
            return Piece(Shape(box, draw_eye, (style, _side(number)), ground=STAND_IN.skin))
        case Part.ANTENNA:
            return Piece(Shape(box, draw_antenna, (style, HEADS[design.head].is_crowded), is_left))
        case Part.WING:
            return Piece(Shape(box, draw_wing, (style,), is_left))


def mouth(design: Design, mood: Mood) -> Piece:
    return Piece(Shape(_MOUTH, draw_mouth, (design.head, mood), ground=STAND_IN.skin))


def egg(wait: int) -> Piece:
    return Piece(Shape((-76, -128, 76, 38), draw_egg, (wait,)), (0, 52))


def stray(what: Stray) -> Shape:
    return Shape((-32, -32, 32, 32), draw_stray, (what,))


def sketched(design: Design, part: Part, number: int, has_head: bool) -> Piece:
    """The guide for a missing part. It looks only at the body and the head, to fit onto them."""
    box, is_left = _BOXES[part], _side(number) < 0
    match part:
        case Part.BODY:
            return Piece(Shape(box, guide.sketch_body))
        case Part.HEAD:
            return Piece(Shape(box, guide.sketch_head))
        case Part.TAIL:
            return Piece(Shape(box, guide.sketch_tail))
        case Part.LEG:
            return Piece(Shape(box, guide.sketch_leg, (number // 2,), is_left), _hip(design, number))
        case Part.EYE if has_head:
            return Piece(Shape(box, guide.sketch_eye_on_skin, (), is_left, STAND_IN.skin))
        case Part.EYE:
            return Piece(Shape(box, guide.sketch_eye, (), is_left))
        case Part.ANTENNA:
            return Piece(Shape(box, guide.sketch_antenna, (has_head and HEADS[design.head].is_crowded,), is_left))
        case Part.WING:
            return Piece(Shape(box, guide.sketch_wing, (), is_left))


def _draw_sparkle(pen: Pen, _crayon: object) -> None:
    outline = star((0, 0), SPARKLE, 6.5, 4)
    pen.shape(outline, WHITE, 5, WHITE)
    pen.shape(outline, INK, 1)
    pen.dot((0, 0), 3, HIGHLIGHTER)


NEW = Shape((-SPARKLE - 4, -SPARKLE - 4, SPARKLE + 4, SPARKLE + 4), _draw_sparkle)
"""A dark star that marks a new part for colour-blind players, who can't see its halo."""


def stencil(shape: Shape, scale: float) -> Inlay:
    """The shape in the colours of `STENCIL`."""
    return (_large_stencil if scale >= LARGE else _small_stencil)(shape, scale)


def _stencil(shape: Shape, scale: float) -> Inlay:
    if shape.is_mirrored:
        face, outline, (left, top, right, bottom) = stencil(shape._replace(is_mirrored=False), scale)
        return Inlay(ImageOps.mirror(face), ImageOps.mirror(outline), (-right, top, -left, bottom))
    x, y = round(shape.box[0] * scale), round(shape.box[1] * scale)
    # Fewer shades along the edges keep a board's file small.
    pen = Pen((x / scale, y / scale, *shape.box[2:]), scale, 2 if scale >= 1 else 3)
    shape.draw(pen, STAND_IN, *shape.details)
    drawn = Stamp(pen.sprite(), x, y).trimmed()
    face = Image.new("RGB", drawn.image.size, shape.ground)
    face.paste(drawn.image, mask=drawn.image)
    return Inlay(STENCIL.indexed(face), drawn.image.getchannel("A").point(_IS_KEPT, "1"), drawn.box)


_small_stencil, _large_stencil = _for_boards(_stencil), _for_close_ups(_stencil)


@_for_boards
def halo(shape: Shape, scale: float) -> Stamp:
    """A mask a little larger than the shape."""
    _face, outline, (left, top, _right, _bottom) = stencil(shape, scale)
    reach = round(_HALO * scale) + 2
    blurred = ImageOps.expand(outline.convert("L"), reach).filter(ImageFilter.GaussianBlur(_HALO * scale / 1.8))
    return Stamp(blurred.point([255 * (level > 14) for level in range(256)], "1"), left - reach, top - reach).trimmed()

"""Beetles put together from cached pieces, so that one nobody has seen before costs only a few pastes."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from PIL import Image

from bugbox.games.beetle.design import Design
from bugbox.games.beetle.parts import BILLE, Beetle, Miss, Part
from bugbox.render.beetle import pieces
from bugbox.render.beetle.crayons import HIGHLIGHTER
from bugbox.render.beetle.dye import STENCIL, dyed, rgba_palette
from bugbox.render.beetle.egg import WAITS, pastime
from bugbox.render.beetle.mouths import Mood
from bugbox.render.beetle.pieces import Piece, Shape
from bugbox.render.beetle.strays import Stray
from bugbox.render.cache import PictureCache
from bugbox.render.canvas import Canvas
from bugbox.render.cutouts import Inlay
from bugbox.render.encode import FixedPalette
from bugbox.render.patches import kept
from bugbox.render.pen import Point, stamp
from bugbox.render.stamps import Area, Stamp

SPAN = 250
"""The width and height of the square that holds any beetle, at scale 1."""
REACH = 131
"""The distance from a beetle's middle to its furthest sparkle."""

LARGE = pieces.LARGE

_SCALES = (0.56, 1, 1.5, LARGE)
"""Pieces are drawn only at these. A beetle of any other size is shrunk from a larger one."""
_BACK_TO_FRONT = (Part.WING, Part.TAIL, Part.LEG, Part.BODY, Part.ANTENNA, Part.HEAD, Part.EYE)
[_HIGHLIGHTER] = STENCIL.places([HIGHLIGHTER])


class Drawing(NamedTuple):
    """A beetle as it is to be shown. One with no parts is an egg."""

    design: Design
    beetle: Beetle
    guide: Beetle = Beetle()
    """Those of these parts that the beetle lacks are shown in pencil."""
    newest: Part | None = None
    highlights: int = 1
    """How many of the `newest` part are marked as new."""
    mood: Mood = Mood.CONTENT
    wait: int = 0
    """How many rolls an egg has waited."""
    stray: Stray | None = None

    def after_a_miss(self, part: Part | None, rolls: int) -> "Drawing":
        """The part makes off, and the beetle pulls a face."""
        mood = (Mood.WHISTLING, Mood.CHEEKY)[rolls % 2] if part else Mood.YAWNING
        return self._replace(mood=mood, stray=part or Miss.BLANK)


def laughing(design: Design, whole: Beetle) -> Drawing:
    return Drawing(design, whole, mood=Mood.LAUGHING)


def unfinished(design: Design, beetle: Beetle, wait: int) -> Drawing:
    """A beetle that makes the best of what it got."""
    moods = Mood.CHEEKY, Mood.WHISTLING, Mood.CONTENT
    return Drawing(design, beetle, mood=moods[design.colour % len(moods)], wait=wait)


def preview(design: Design, whole: Beetle, is_a_surprise: bool) -> Drawing:
    """What is known of a beetle before its round."""
    return Drawing(design, Beetle(), wait=WAITS[design.colour % 3]) if is_a_surprise else Drawing(design, whole)


class _Layer(NamedTuple):
    paint: Image.Image | int
    outline: Image.Image
    box: Area
    at: Point


def _layer(piece: Piece, scale: float) -> _Layer:
    return _Layer(*pieces.stencil(piece.shape, scale), piece.at)


def _halo(piece: Piece, scale: float) -> _Layer:
    halo = pieces.halo(piece.shape, scale)
    return _Layer(_HIGHLIGHTER, halo.image, halo.box, piece.at)


def _parts(drawing: Drawing, scale: float) -> Iterator[_Layer]:
    design, beetle, sparkle = drawing.design, drawing.beetle, None

    def sketch(part: Part) -> Iterator[_Layer]:
        for number in range(beetle.count(part), drawing.guide.count(part)):
            yield _layer(pieces.sketched(design, part, number, bool(beetle.head)), scale)

    # Pencil lies under all ink, except that the eyes' places are marked on the head.
    for part in _BACK_TO_FRONT[: -1 if beetle.head else None]:
        yield from sketch(part)
    for part in _BACK_TO_FRONT:
        for number in range(count := beetle.count(part)):
            layer = _layer(piece := pieces.inked(design, part, number), scale)
            if part is drawing.newest and number >= count - drawing.highlights:
                yield _halo(piece, scale)
                sparkle = _tip(layer, scale)
            yield layer
        if part is Part.HEAD and beetle.head:
            yield from sketch(Part.EYE)
    if sparkle:
        yield _layer(Piece(pieces.NEW, sparkle), scale)


def _tip(layer: _Layer, scale: float) -> Point:
    """Where a piece's sparkle goes: just beyond its outer end."""
    (left, top, right, _bottom), (width, height), at = layer.box, layer.outline.size, layer.at
    column, side = (1, -1) if left + right + 2 * at[0] < -20 * scale else (width - 2, 1)
    tip = layer.outline.crop((column, 0, column + 1, height)).getbbox() or (0, 0)
    furthest = SPAN / 2 - pieces.SPARKLE + 2
    x, y = at[0] + (left + column) / scale + 14 * side, at[1] + (top + tip[1]) / scale - 10
    return max(-furthest, min(furthest, x)), max(-furthest, min(furthest, y))


def _assembled(layers: Iterable[_Layer], scale: float) -> Stamp:
    """In the stencil's colours, round (0, 0)."""
    laid = [
        (paint, Stamp(outline, box[0] + round(x * scale), box[1] + round(y * scale)))
        for paint, outline, box, (x, y) in layers
    ]
    lefts, tops, rights, bottoms = zip(*(mask.box for _paint, mask in laid), strict=True)
    left, top = min(lefts), min(tops)
    picture = Image.new("P", (max(rights) - left, max(bottoms) - top))
    for paint, (outline, x, y, _colour) in laid:
        picture.paste(paint, (x - left, y - top), outline)
    return Stamp(picture, left, top)


def _without_mouth(drawing: Drawing, scale: float) -> Iterable[_Layer]:
    return [_layer(pieces.egg(drawing.wait), scale)] if drawing.beetle == Beetle() else _parts(drawing, scale)


def _settled(drawing: Drawing) -> Drawing:
    """What stays as it is when a roll draws nothing, so that the next board finds it in the cache."""
    if drawing.beetle == Beetle():
        return Drawing(Design.of_species(drawing.design.colour), Beetle(), wait=pastime(drawing.wait))
    return drawing._replace(mood=Mood.CONTENT, wait=0, stray=None)


def cut_out(drawing: Drawing, scale: float) -> Image.Image:
    """A beetle in the middle of a clear square, without its stray."""
    source = scale if scale in _SCALES else next((one for one in _SCALES if one > scale * 1.3), _SCALES[-1])
    mouth = [_layer(pieces.mouth(drawing.design, drawing.mood), source)] if drawing.beetle.head else []
    image, left, top, _colour = _assembled([*_without_mouth(_settled(drawing), source), *mouth], source)
    reach, size = int(REACH * source), 2 * int(REACH * scale)
    picture = image.crop((-reach - left, -reach - top, reach - left, reach - top))
    picture.putpalette(rgba_palette(drawing.design.colour), "RGBA")
    return picture.convert("RGBA").resize((size, size), Image.Resampling.HAMMING)


def loose(design: Design, part: Part, number: int, scale: float) -> Image.Image:
    """One part by itself, on a clear ground."""
    face, outline, _box = pieces.stencil(pieces.inked(design, part, number).shape, scale)
    picture = Image.new("P", face.size)
    picture.paste(face, mask=outline)
    picture.putpalette(rgba_palette(design.colour), "RGBA")
    return picture.convert("RGBA")


def filling(drawing: Drawing, size: int) -> Image.Image:
    """A beetle that fills a clear square."""
    picture = cut_out(drawing, size / SPAN)
    margin = (picture.width - size) // 2
    return picture.crop((margin, margin, margin + size, margin + size))


def portrait(species: int, size: int, colour: int | None = None) -> Image.Image:
    return filling(Drawing(Design.of_species(species, colour), BILLE.whole), size)


def draw_beetle(picture: Image.Image, centre: Point, drawing: Drawing, scale: float) -> None:
    """Draw on an RGB picture."""
    stamp(picture, cut_out(drawing, scale), centre)


def lay_beetle(canvas: Canvas, centre: Point, drawing: Drawing, scale: float) -> None:
    """Far quicker than `draw_beetle`, but only for bare paper, and at one of the scales that pieces are drawn at."""
    x, y, colour = round(centre[0]), round(centre[1]), drawing.design.colour
    canvas.cover(kept(_on_paper, _settled(drawing), scale, canvas.palette), x, y)
    if drawing.beetle.head:
        canvas.inlay(_inlay(pieces.mouth(drawing.design, drawing.mood).shape, scale, colour, canvas.palette), x, y)
    if drawing.stray:
        (dx, dy), size = ((-100, -98), scale) if drawing.beetle.body else ((96, 4), scale * 1.1)
        stray = _inlay(pieces.stray(drawing.stray), size, 0, canvas.palette)
        # No other part reaches into that corner.
        lay = _lay_behind if drawing.beetle.antenna or drawing.beetle.wing else Canvas.inlay
        lay(canvas, stray, x + round(dx * scale), y + round(dy * scale))


def _lay_behind(canvas: Canvas, inlay: Inlay, x: int, y: int) -> None:
    """Only on bare paper, which is first in a board's palette, so that it never hides a part."""
    box = Stamp(inlay.face, x + inlay.box[0], y + inlay.box[1]).box
    in_front = canvas.picture.crop(box)
    canvas.inlay(inlay, x, y)
    canvas.picture.paste(in_front, box, Image.frombytes("1", in_front.size, in_front.tobytes(), "raw", "1;8"))


def _on_paper(drawing: Drawing, scale: float, palette: FixedPalette) -> Stamp:
    whole = _assembled(_without_mouth(drawing, scale), scale)
    return whole._replace(image=dyed(whole.image, drawing.design.colour, palette))


@PictureCache(megabytes=2)
def _inlay(shape: Shape, scale: float, colour: int, palette: FixedPalette) -> Inlay:
    face, outline, box = pieces.stencil(shape, scale)
    return Inlay(dyed(face, colour, palette), outline, box)

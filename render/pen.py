"""A felt pen: draws large and shrinks, which gives the smooth edges that Pillow's shapes lack."""

import math
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager

from PIL import Image, ImageChops, ImageDraw

from bugbox.render.palette import INK, Colour

Point = tuple[float, float]
Box = tuple[float, float, float, float]
Paint = Colour | tuple[int, int, int, int]
Placing = Callable[[Sequence[Point]], list[Point]]
CLEAR: Paint = (0, 0, 0, 0)


def spline(points: Sequence[Point], closed: bool = False, steps: int = 8) -> list[Point]:
    """A smooth curve through the points (Catmull-Rom). Give a point twice to make a corner."""
    padded = [points[-1], *points, *points[:2]] if closed else [points[0], *points, points[-1]]
    weights = [
        (
            t * (t * (2 - t) - 1) / 2,
            t * t * (3 * t - 5) / 2 + 1,
            t * (t * (4 - 3 * t) + 1) / 2,
            t * t * (t - 1) / 2,
        )
        for t in (step / steps for step in range(steps))
    ]
    curve = []
    for start in range(len(padded) - 3):
        (x0, y0), (x1, y1), (x2, y2), (x3, y3) = padded[start : start + 4]
        if (x1, y1) != (x2, y2):
            curve += [(a * x0 + b * x1 + c * x2 + d * x3, a * y0 + b * y1 + c * y2 + d * y3) for a, b, c, d in weights]
    return curve if closed else [*curve, points[-1]]


def polar(centre: Point, distance: float, degrees: float) -> Point:
    """Degrees run clockwise from the right, as y runs down."""
    angle = math.radians(degrees)
    return centre[0] + distance * math.cos(angle), centre[1] + distance * math.sin(angle)


def turned(points: Sequence[Point], degrees: float, about: Point = (0, 0)) -> list[Point]:
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    cx, cy = about
    return [(cx + (x - cx) * cos - (y - cy) * sin, cy + (x - cx) * sin + (y - cy) * cos) for x, y in points]


def moved(points: Sequence[Point], dx: float, dy: float) -> list[Point]:
    return [(x + dx, y + dy) for x, y in points]


def placing(origin: Point, degrees: float) -> Placing:
    """For a thing that is drawn round (0, 0): turns its points, and moves them to `origin`."""
    return lambda points: moved(turned(points, degrees), *origin)


def mirrored(points: Sequence[Point]) -> list[Point]:
    return [(-x, y) for x, y in points]


def oval(centre: Point, rx: float, ry: float | None = None, tilt: float = 0) -> list[Point]:
    ry = rx if ry is None else ry
    count = 24 if max(rx, ry) < 16 else 56
    angles = (math.tau * step / count for step in range(count))
    ring = [(centre[0] + rx * math.cos(angle), centre[1] + ry * math.sin(angle)) for angle in angles]
    return turned(ring, tilt, centre) if tilt else ring


def rounded(box: Box, radius: float) -> list[Point]:
    left, top, right, bottom = box[0] + radius, box[1] + radius, box[2] - radius, box[3] - radius
    corners = ((right, bottom), (left, bottom), (left, top), (right, top))
    return [polar(corner, radius, 90 * i + step * 15) for i, corner in enumerate(corners) for step in range(7)]


def star(centre: Point, outer: float, inner: float, tips: int = 5) -> list[Point]:
    return [polar(centre, inner if i % 2 else outer, i * 180 / tips - 90) for i in range(tips * 2)]


class Pen:
    """Draws on a clear sheet that covers `box`, at `scale` pixels a unit.

    Paint replaces what is under it, alpha included, so `CLEAR` rubs out.
    """

    def __init__(self, box: Box, scale: float = 1, oversample: int = 3) -> None:
        self._left, self._top = box[:2]
        self._oversample = oversample
        self._zoom = scale * oversample
        width, height = (math.ceil((box[axis + 2] - box[axis]) * scale) * oversample for axis in (0, 1))
        self._use(Image.new("RGBA", (width, height)))

    def fill(self, outline: Sequence[Point], paint: Paint) -> None:
        self._draw.polygon(self._pixels(outline), paint)

    def dot(self, centre: Point, radius: float, paint: Paint = INK) -> None:
        self._draw.circle(self._pixels([centre])[0], radius * self._zoom, paint)

    def line(
        self,
        points: Sequence[Point],
        width: float,
        paint: Paint = INK,
        tip: float | None = None,
        wobble: float = 0,
    ) -> None:
        """A round-ended line that tapers to `tip`, and swells and thins by the share `wobble`."""
        path = self._pixels(points)
        taper = 0 if tip is None else (tip - width) / max(len(path) - 1, 1)
        before = None
        for index, ((x, y), (u, v)) in enumerate(zip(path, points, strict=True)):
            pressure = 1 + wobble * math.sin(u * 0.09 + v * 0.05 + 2 * math.sin(v * 0.04))
            radius = (width + taper * index) * pressure * self._zoom / 2
            self._draw.circle((x, y), radius, paint)
            if before and (length := math.hypot(x - before[0], y - before[1])):
                x0, y0, r0 = before
                nx, ny = (y0 - y) / length, (x - x0) / length
                left = [(x0 + nx * r0, y0 + ny * r0), (x + nx * radius, y + ny * radius)]
                right = [(x - nx * radius, y - ny * radius), (x0 - nx * r0, y0 - ny * r0)]
                self._draw.polygon(left + right, paint)
            before = x, y, radius

    def stroke(self, points: Sequence[Point], width: float, paint: Paint = INK, tip: float | None = None) -> None:
        """A hand-drawn curve through the points."""
        self.line(spline(points), width, paint, tip, wobble=0.12)

    def shape(self, outline: Sequence[Point], paint: Paint | None, width: float = 3, ink: Paint = INK) -> None:
        """A closed outline, coloured in and inked by hand."""
        if paint is not None:
            self.fill(outline, paint)
        self.line([*outline, outline[0]], width, ink, wobble=0.16)

    def blob(self, points: Sequence[Point], paint: Paint | None, width: float = 3, ink: Paint = INK) -> None:
        """A smooth shape through the points."""
        self.shape(spline(points, closed=True), paint, width, ink)

    def dashes(self, points: Sequence[Point], width: float, paint: Paint, dash: float, gap: float) -> None:
        for piece in dashed(points, dash, gap):
            self.line(piece, width, paint)

    @contextmanager
    def inside(self, outline: Sequence[Point]) -> Iterator[None]:
        """Keeps what is drawn within the outline, for patterns and shading."""
        under = self._image
        self._use(Image.new("RGBA", under.size))
        yield
        mask = Image.new("L", under.size)
        ImageDraw.Draw(mask).polygon(self._pixels(outline), 255)
        self._image.putalpha(ImageChops.darker(mask, self._image.getchannel("A")))
        under.alpha_composite(self._image)
        self._use(under)

    def sprite(self) -> Image.Image:
        return self._image.reduce(self._oversample)

    def _use(self, image: Image.Image) -> None:
        self._image = image
        self._draw = ImageDraw.Draw(image)

    def _pixels(self, points: Sequence[Point]) -> list[Point]:
        return [((x - self._left) * self._zoom, (y - self._top) * self._zoom) for x, y in points]


def dashed(points: Sequence[Point], dash: float, gap: float) -> Iterator[list[Point]]:
    piece, is_down, left = [points[0]], True, dash
    for target in points[1:]:
        while (distance := math.dist(piece[-1], target)) > left:
            (x, y), share = piece[-1], left / distance
            cut = x + (target[0] - x) * share, y + (target[1] - y) * share
            if is_down:
                yield [*piece, cut]
            piece, is_down, left = [cut], not is_down, gap if is_down else dash
        piece.append(target)
        left -= distance
    if is_down:
        yield piece


def stamp(picture: Image.Image, sprite: Image.Image, centre: Point) -> None:
    """Puts a sprite's middle at `centre`, on an RGB picture or on another sprite."""
    corner = round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2)
    if picture.mode == "RGBA":
        picture.alpha_composite(sprite, corner)
    else:
        picture.paste(sprite, corner, sprite)

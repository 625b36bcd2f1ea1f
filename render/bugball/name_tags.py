"""The characters' names beside their discs, wherever there is room."""

import math
from collections.abc import Sequence

from bugbox.games.bugball.position import Position
from bugbox.render.bugball.creatures import DRAWINGS, name_of
from bugbox.render.bugball.discs import name_tag
from bugbox.render.bugball.view import View
from bugbox.render.pen import Point
from bugbox.render.stamps import Area, Stamp, centred

_SIZE = 21
_FACE = 0.47


def name_tags(view: View, position: Position, over: Sequence[Stamp]) -> list[Stamp]:
    """Below the disc or else above it, clear of other discs and of all that lies `over` the table."""
    tags: list[Stamp] = []
    _left, top, _right, bottom = view.lines
    faces = [view.pixel(spot) for spot in position.discs()]
    for piece in position.pieces:
        # A stranger's id is on its disc.
        if piece.at is None or piece.id not in DRAWINGS:
            continue
        (x, y), tag = view.pixel(piece.at), name_tag(name_of(piece.id), piece.team, _SIZE)
        neighbours = [face for face in faces if 0 < math.dist(face, (x, y)) < view.unit + tag.width]
        drop = view.unit * 0.36 + tag.height / 2
        for place in (centred(tag, (x, level)) for level in (y + drop, y - drop) if top < level < bottom):
            box = place.box
            hides_a_face = any(_distance(box, face) < view.unit * _FACE for face in neighbours)
            if not hides_a_face and not any(other.meets(box) for other in (*tags, *over)):
                tags.append(place)
                break
    return tags


def _distance(box: Area, point: Point) -> float:
    (left, top, right, bottom), (x, y) = box, point
    return math.hypot(max(left - x, 0, x - right), max(top - y, 0, y - bottom))

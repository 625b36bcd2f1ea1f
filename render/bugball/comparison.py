"""Two plays from one position, on two small fields side by side. Their lines are bold, to be read on a phone."""

from collections.abc import Sequence
from functools import reduce
from itertools import pairwise
from typing import NamedTuple

from PIL import Image

from bugbox.games.bugball.events import BallStop, Event, Kicked, Moved, Pushed, after_event
from bugbox.games.bugball.geometry import Point as Spot
from bugbox.games.bugball.position import Position
from bugbox.render.background import draw_panel, tablecloth
from bugbox.render.bugball import tokens
from bugbox.render.bugball.board import discs
from bugbox.render.bugball.pitch import pitch
from bugbox.render.bugball.shapes import chevrons, dot, line, ring
from bugbox.render.bugball.teams import COLOURS
from bugbox.render.bugball.view import FieldView
from bugbox.render.encode import png
from bugbox.render.palette import GOLD, INK, PAPER, RED, WHITE, darker
from bugbox.render.plot import draw_curve
from bugbox.render.stamps import Stamp, centred, paint
from bugbox.render.text import Style, write

_MOST_PIXELS = 450_000
_BESIDE = 0.7
"""How much of the table shows beside a field, in discs: enough for the rows' numbers."""
_TALLEST = 1.7
"""Height to width. A narrower field keeps more of the table, to leave a phone room for the words below."""
_THREAT = darker(RED, 0.1)


class Sketch(NamedTuple):
    title: str
    chance: str
    start: Position
    events: Sequence[Event]
    """They end before any crawl."""
    threats: Sequence[tuple[str, Spot]] = ()
    """The opponents who could then take the ball to the goal, each with where they would kick from."""


def draw_comparison(played: Sketch, better: Sketch) -> bytes:
    view = FieldView.fitting(played.start.field, _MOST_PIXELS)
    fields = [_field(view, sketch) for sketch in (played, better)]
    width, height = fields[0].size
    gap, head = width // 36, width // 6
    picture = tablecloth(height + head + 3 * gap, 2 * width)
    for place, (sketch, field, paper) in enumerate(zip((played, better), fields, (PAPER, GOLD), strict=True)):
        left, y, style = place * width, gap + head / 2, Style(round(head * 0.6), INK, heavy=True)
        picture.paste(field, (left, head + 2 * gap))
        draw_panel(picture, (left + gap, gap, left + width - gap, gap + head), paper)
        taken = write(picture, (left + width - 2.5 * gap, y), sketch.chance, style, "right")
        write(picture, (left + 2.5 * gap, y), sketch.title, style._replace(heavy=False), width=width - taken - 6 * gap)
    return png(picture)


def _field(view: FieldView, sketch: Sketch) -> Image.Image:
    picture, table = pitch(view).convert("RGB"), reduce(after_event, sketch.events, sketch.start)
    for event in sketch.events:
        paint(picture, _trace(view, table, event))
    _draw_threat(picture, view, table, sketch.threats)
    paint(picture, discs(view, table, {}))
    paint(picture, _signs(view, table, sketch))
    aside = min(view.left - round(_BESIDE * view.unit), round(view.width - view.height / _TALLEST) // 2)
    return picture.crop((aside, view.bar, view.width - aside, view.height - view.bar))


def _trace(view: FieldView, table: Position, event: Event) -> list[Stamp]:
    unit = view.unit
    match event:
        case Moved():
            start, rest, colour = view.pixel(event.path[0]), view.pixel(event.rest), COLOURS[table.turn].dark
            return [dot(start, unit * 0.16, colour), line(start, rest, unit * 0.11, colour, unit * 0.4)]
        case Pushed():
            start, rest = view.pixel(event.path[0]), view.pixel(event.rest or event.path[-1])
            return chevrons(start, rest, unit * 0.55, tokens.PUSH_COLOUR)
        case Kicked():
            points = [view.pixel(spot) for spot in event.path]
            bands = [
                stamp
                for width, colour in ((0.34, INK), (0.22, GOLD))
                for ends in pairwise(points)
                for stamp in (line(*ends, unit * width, colour), dot(ends[0], unit * width / 2, colour))
            ]
            # The bug will crawl to somewhere on this ring.
            return bands + [ring(points[-1], unit * 1.04, unit * 0.08, WHITE)] * (event.stop is not BallStop.GOAL)
    return []


def _draw_threat(picture: Image.Image, view: FieldView, table: Position, threats: Sequence[tuple[str, Spot]]) -> None:
    if not threats:
        return
    unit, field = view.unit, table.field
    way = [view.pixel(spot) for spot in (*(spot for _who, spot in threats), field.spot(table.turn, field.width / 2, 0))]
    draw_curve(picture, way, unit * 0.3, WHITE)
    draw_curve(picture, way, unit * 0.18, _THREAT, (unit * 0.25, unit * 0.3))


def _signs(view: FieldView, table: Position, sketch: Sketch) -> list[Stamp]:
    """A warning beside each threat, and a cross where someone went over the edge."""
    unit, standing = view.unit, table.standing()
    warned = (view.pixel(standing[who]) for who, _spot in sketch.threats if who in standing)
    gone = (view.pixel(one.path[-1]) for one in sketch.events if isinstance(one, Pushed) and one.rest is None)
    places = [
        *((tokens.warning(round(unit * 0.8)), (x + unit * 0.42, y - unit * 0.36)) for x, y in warned),
        *((tokens.cross(round(unit * 0.7)), at) for at in gone),
    ]
    return [centred(sign, view.within(at, unit * 0.5)) for sign, at in places]

"""What happened, traced on the grass: in full for a replay, and only the latest for a board."""

import math
from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from bugbox.games.bugball.events import Crawled, Event, Kicked, Moved, Path, Pushed, Returned
from bugbox.games.bugball.geometry import Point as Spot
from bugbox.games.bugball.geometry import flip
from bugbox.games.bugball.position import Position
from bugbox.render.bugball import tokens
from bugbox.render.bugball.goal import place_in_net
from bugbox.render.bugball.palette import DARK_GRASS, GRASS
from bugbox.render.bugball.shapes import Dots, along, chevrons, dot, dots, line, ring
from bugbox.render.bugball.teams import COLOURS
from bugbox.render.bugball.view import FieldView
from bugbox.render.palette import GOLD, INK, Colour, mix
from bugbox.render.stamps import Stamp, centred

_CLEAR_OF_A_FACE = 0.65
_MOST_EVENTS, _MOST_CRAWLS = 60, 12
"""Only the last so many are traced, since a case can be any length, and a hemmed-in bug crawls on and on."""


class Trace(NamedTuple):
    under: list[Stamp]
    over: list[Stamp]
    """What must show even where a disc lies."""
    faint: Sequence[Dots] = ()


def latest(view: FieldView, position: Position, events: Sequence[Event]) -> Trace:
    """Trace the last kick in full, or the last push if there was none. Other moves show only where they began."""
    events = events[-_MOST_EVENTS:]
    kicks, pushes = ([index for index, one in enumerate(events) if isinstance(one, kind)] for kind in (Kicked, Pushed))
    blows = kicks or pushes
    shown: list[Event] = [events[index] for index in blows[-1:]]
    crawls = [event for event in events[blows[-1] if blows else 0 :] if isinstance(event, Crawled)]
    under, over, _faint = trace(view, position, shown + crawls[-1:])
    faint = [_crawled(view, crawl, DARK_GRASS) for crawl in crawls[-_MOST_CRAWLS:-1]]
    standing = position.standing()
    for event in events:
        if isinstance(event, Moved | Pushed) and event not in shown:
            who = event.who if isinstance(event, Moved) else event.whom
            if event.rest is None:
                over.append(_cross(view, event.path))
            elif who in standing:
                faint += _came_from(view, event.path[0], event.rest, mix(GRASS, _colour(position, who), 0.6))
    return Trace(under, over, faint)


def _came_from(view: FieldView, start: Spot, rest: Spot, colour: Colour) -> list[Dots]:
    points = along((view.pixel(start), view.pixel(rest)), view.unit / 4)
    return [Dots(points[1:], view.unit * 0.035, colour), Dots(points[:1], view.unit * 0.09, colour)]


def _crawled(view: FieldView, crawl: Crawled, colour: Colour) -> Dots:
    return Dots(along([view.pixel(spot) for spot in crawl.path], view.unit / 6), view.unit * 0.04, colour)


def _cross(view: FieldView, path: Path) -> Stamp:
    return centred(tokens.cross(view.unit // 2), view.within(view.pixel(path[-1]), view.unit / 4))


def trace(view: FieldView, position: Position, events: Sequence[Event]) -> Trace:
    found, unit, events = Trace([], []), view.unit, events[-_MOST_EVENTS:]
    crawls = [event for event in events if isinstance(event, Crawled)]
    for event in events:
        match event:
            case Returned():
                found.under.append(ring(view.pixel(event.at), unit * 0.4, unit * 0.04, _colour(position, event.who)))
            case Moved():
                colour = _colour(position, event.who)
                found.under.extend(route(view, event.path, colour) + _slide(view, event.path, event.rest, colour))
            case Pushed():
                found.under.extend(_push_route(view, event.path))
                found.under.append(centred(tokens.bang(unit // 2, tokens.PUSH_COLOUR), view.pixel(event.path[0])))
                if event.rest is None:
                    found.over.append(_cross(view, event.path))
                else:
                    found.under.extend(_slide(view, event.path, event.rest, tokens.PUSH_COLOUR))
            case Kicked():
                found.under.extend(kick_route(view, event.path))
    for crawl in crawls[-_MOST_CRAWLS:]:
        points, radius, colour = _crawled(view, crawl, INK)
        found.under.extend(dot(point, radius, colour) for point in points)
        found.over.append(
            centred(tokens.arrow(round(unit * 0.42), crawl.arrow), view.pixel(_toss_place(position, crawl)))
        )
    if position.ball and (net := place_in_net(position)):
        found.under.extend(_flight(view, (position.ball, net)))
    return found


def route(view: FieldView, path: Path, colour: Colour) -> list[Stamp]:
    """An arrow for each flip and a dot for each landing."""
    points, thickness = [view.pixel(spot) for spot in path], view.unit * 0.05
    head = view.unit * 0.2
    flips = [line(start, end, thickness, colour, head) for start, end in pairwise(points)]
    return flips + [dot(point, thickness / 2 + view.unit * 0.05, colour) for point in points]


def kick_route(view: FieldView, path: Path) -> list[Stamp]:
    return [*_flight(view, path), centred(tokens.bang(view.unit // 2, GOLD), view.pixel(path[0]))]


def _flight(view: FieldView, path: Path) -> list[Stamp]:
    """The ball's path as a gold band, with a stud for each landing."""
    points, unit = [view.pixel(spot) for spot in path], view.unit
    flips = [
        line(*ends, unit * width, colour) for width, colour in ((0.16, INK), (0.09, GOLD)) for ends in pairwise(points)
    ]
    return flips + [centred(tokens.pin(round(unit * 0.28), GOLD), point) for point in points[1:]]


def _push_route(view: FieldView, path: Path) -> list[Stamp]:
    """A push's path as chevrons with no line, so that it differs from a move by more than colour."""
    points, colour = [view.pixel(spot) for spot in path], tokens.PUSH_COLOUR
    flips = [stamp for flip_ends in pairwise(points) for stamp in chevrons(*flip_ends, view.unit * 0.38, colour)]
    return flips + [dot(point, view.unit * 0.09, colour) for point in points]


def _toss_place(position: Position, crawl: Crawled) -> Spot:
    """Where to lay the arrow's token: along the crawl, at the spot where it hides least of any face."""
    length, faces = math.dist(*crawl.path), position.discs()
    places = (flip(crawl.path[0], crawl.arrow, length - back) for back in (0.7, 0.5, 0.85, 0.3, 1))
    return max(places, key=lambda place: min([_CLEAR_OF_A_FACE, *(math.dist(place, face) for face in faces)]))


def _slide(view: FieldView, path: Path, rest: Spot, colour: Colour) -> list[Stamp]:
    if rest == path[-1]:
        return []
    return dots(view.pixel(path[-1]), view.pixel(rest), view.unit / 9, view.unit * 0.03, colour)


def _colour(position: Position, who: str) -> Colour:
    piece = position.piece(who)
    return COLOURS[piece.team].dark if piece else INK

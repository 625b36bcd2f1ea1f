"""What a player sees while choosing: the chosen one, the marked options, the ghosts and the threats."""

from bugbox.games.bugball.geometry import RADIUS, flip
from bugbox.games.bugball.marks import Overlay, Tone
from bugbox.games.bugball.position import Position
from bugbox.render.bugball import tokens
from bugbox.render.bugball.badges import disc_under
from bugbox.render.bugball.crawls import light_rings, strong_ring
from bugbox.render.bugball.discs import Look, ball, disc_at
from bugbox.render.bugball.palette import DARK_GRASS
from bugbox.render.bugball.shapes import Dots, along, between, line
from bugbox.render.bugball.trace import kick_route, route
from bugbox.render.bugball.view import View
from bugbox.render.palette import INK, WHITE
from bugbox.render.stamps import Stamp, centred

_MOST_PATHS = 4
"""With more marks than this, their paths would be a tangle."""


def dotted(view: View, position: Position, overlay: Overlay) -> list[Dots]:
    """Dots for where each of several kicks may crawl, or else for the marks' paths. A lone path is bold."""
    if len(overlay.crawls) > 1:
        return light_rings(view, position, overlay.crawls)
    paths = [mark.path for mark in overlay.marks] if len(overlay.marks) <= _MOST_PATHS else []
    points = [point for path in paths for point in along(list(map(view.pixel, path)), view.unit / 5)]
    if len(paths) == 1:
        return [Dots(points, view.unit * 0.06, tokens.PUSH_COLOUR if overlay.marks[0].tone is Tone.TACKLE else INK)]
    return [Dots(points, view.unit * 0.035, DARK_GRASS)]


def under_discs(view: View, position: Position, overlay: Overlay) -> list[Stamp]:
    stamps, unit, discs = [], view.unit, position.discs()
    for ghost in overlay.ghosts:
        if len(ghost.path) > 1:
            stamps += route(view, ghost.path, INK) if ghost.who else kick_route(view, ghost.path)
    for mark in overlay.marks:
        if target := disc_under(mark, discs):
            stamps.append(centred(tokens.halo(round(unit * 1.3), tokens.TONE_COLOURS[mark.tone]), view.pixel(target)))
    places = {ghost.who: ghost.at for ghost in overlay.ghosts} | position.standing()
    if overlay.chosen and (chosen := places.get(overlay.chosen)):
        stamps.append(centred(tokens.spotlight(round(unit * 1.44)), view.pixel(chosen)))
    return stamps


def ghosts(view: View, position: Position, overlay: Overlay) -> list[Stamp]:
    stamps = []
    for ghost in sorted(overlay.ghosts, key=lambda ghost: ghost.at.y):
        if ghost.who is None:
            stamps.append(centred(ball(view.unit, Look.GHOST), view.pixel(ghost.at)))
        elif piece := position.piece(ghost.who):
            is_swapping = piece.at is None and piece.id == overlay.chosen
            stamps.append(disc_at(view, piece, ghost.at, Look.CHOSEN if is_swapping else Look.GHOST))
    return stamps


def what_comes_next(view: View, position: Position, overlay: Overlay) -> list[Stamp]:
    """Where a chosen kick may crawl, and the way of the next flip."""
    stamps, unit = [], view.unit
    if len(overlay.crawls) == 1:
        stamps.append(strong_ring(view, position, overlay.crawls[0]))
    if overlay.ghosts and overlay.heading is not None:
        start, end = (view.pixel(flip(overlay.ghosts[0].at, overlay.heading, far)) for far in (RADIUS, 1.08))
        stamps += [
            line(start, end, unit * 0.2, INK, unit * 0.4, 1),
            line(between(start, end, 0.06), between(start, end, 0.9), unit * 0.12, WHITE, unit * 0.28, 1),
        ]
    return stamps


def warnings(view: View, position: Position, overlay: Overlay) -> list[Stamp]:
    """A triangle on the shoulder of each threat."""
    standing, unit = position.standing(), view.unit
    centres = (view.pixel(standing[who]) for who in overlay.threats if who in standing)
    sign, aside = tokens.warning(round(unit * 0.46)), unit * 0.37
    return [
        centred(sign, (x + aside if x < view.width - unit * 0.6 else x - aside, y - unit * 0.29)) for x, y in centres
    ]

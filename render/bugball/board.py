"""The live board."""

from collections.abc import Sequence
from itertools import groupby

from bugbox.games.bugball.events import Event
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.position import Position
from bugbox.render.background import WIDTH
from bugbox.render.bugball.areas import light_up
from bugbox.render.bugball.discs import Look, ball, disc
from bugbox.render.bugball.goal import netted_ball, place_in_net
from bugbox.render.bugball.name_tags import name_tags
from bugbox.render.bugball.overlay import over_discs, under_discs
from bugbox.render.bugball.palette import palette
from bugbox.render.bugball.pitch import pitch
from bugbox.render.bugball.result import banner
from bugbox.render.bugball.strips import FULL_STRIP, has_moved, headline, team_cards
from bugbox.render.bugball.teams import COLOURS, Names
from bugbox.render.bugball.trace import trace
from bugbox.render.bugball.view import View
from bugbox.render.canvas import Canvas
from bugbox.render.encode import png
from bugbox.render.stamps import Stamp, centred

NO_OVERLAY = Overlay()


def draw_board(position: Position, names: Names, events: Sequence[Event] = (), overlay: Overlay = NO_OVERLAY) -> bytes:
    view = View.fitting(position.field, WIDTH, FULL_STRIP)
    canvas = table(view, position, events, overlay, is_named=True)
    for team in Team:
        canvas.paint_on(COLOURS[team].main, headline(view, position, names, team))
        canvas.tile(COLOURS[team].main, team_cards(view, position, team, overlay.chosen))
    canvas.paint(banner(view, position, names))
    return png(canvas.picture)


def table(view: View, position: Position, events: Sequence[Event], overlay: Overlay, *, is_named: bool) -> Canvas:
    """The field and all that lies on it."""
    canvas, traced = Canvas(pitch(view), palette()), trace(view, position, events)
    light_up(canvas, view, position, overlay)
    # While there are choices on the table, nothing of the past may lie over them.
    beneath, above = (traced.under + traced.over, []) if overlay.marks else traced
    beneath += under_discs(view, position, overlay)
    above += over_discs(view, position, overlay)
    tags = name_tags(view, position, above) if is_named else []
    canvas.paint(beneath + discs(view, position, overlay.chosen) + tags)
    for is_shape, stamps in groupby(above, lambda stamp: stamp.colour is not None):
        if is_shape:
            # A pointer is short, and ends on a halo of its own colour, where a wrong edge would show.
            canvas.blend_each(stamps)
        else:
            canvas.paint(stamps)
    return canvas


def discs(view: View, position: Position, chosen: str | None = None) -> list[Stamp]:
    stamps = []
    for piece in position.pieces:
        if piece.at is not None:
            look = Look.MOVED if has_moved(position, piece) and piece.id != chosen else Look.READY
            stamps.append(centred(disc(piece, view.unit, look), view.pixel(piece.at)))
    if net := place_in_net(position):
        # First, so that the burst hides no keeper.
        stamps.insert(0, centred(netted_ball(view.unit), view.pixel(net)))
    elif position.ball is not None:
        stamps.append(centred(ball(view.unit), view.pixel(position.ball)))
    return stamps

"""The live board."""

from collections.abc import Sequence

from PIL import Image

from bugbox.games.bugball.events import Event
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.position import Position
from bugbox.render.background import WIDTH
from bugbox.render.bugball.areas import lit_pitch
from bugbox.render.bugball.discs import Look, ball, disc
from bugbox.render.bugball.goal import netted_ball, place_in_net
from bugbox.render.bugball.name_tags import name_tags
from bugbox.render.bugball.overlay import over_discs, under_discs
from bugbox.render.bugball.palette import small_png
from bugbox.render.bugball.result import banner
from bugbox.render.bugball.stamps import Stamp, centred, paint
from bugbox.render.bugball.strips import FULL_STRIP, has_moved, headlines, team_cards
from bugbox.render.bugball.teams import Names
from bugbox.render.bugball.trace import trace
from bugbox.render.bugball.view import View

NO_OVERLAY = Overlay()


def draw_board(position: Position, names: Names, events: Sequence[Event] = (), overlay: Overlay = NO_OVERLAY) -> bytes:
    view = View.fitting(position.field, WIDTH, FULL_STRIP)
    picture = table(view, position, events, overlay, is_named=True)
    paint(picture, headlines(view, position, names) + team_cards(view, position, overlay.chosen))
    paint(picture, banner(view, position, names))
    return small_png(picture)


def table(view: View, position: Position, events: Sequence[Event], overlay: Overlay, *, is_named: bool) -> Image.Image:
    """The field and all that lies on it."""
    picture, traced = lit_pitch(view, position, overlay), trace(view, position, events)
    # While there are choices on the table, nothing of the past may lie over them.
    beneath, above = (traced.under + traced.over, []) if overlay.marks else traced
    paint(picture, beneath + under_discs(view, position, overlay))
    above += over_discs(view, position, overlay)
    tags = name_tags(view, position, above) if is_named else []
    paint(picture, discs(view, position, overlay.chosen) + tags + above)
    return picture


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

"""The live board."""

from collections.abc import Sequence

from bugbox.games.bugball.events import Event
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.geometry import Point as Spot
from bugbox.games.bugball.marks import Overlay
from bugbox.games.bugball.position import Phase, Piece, Position
from bugbox.render.bugball.badges import badges
from bugbox.render.bugball.bars import bar
from bugbox.render.bugball.billing import NO_BILLING, NO_OWNERS, Billing, Owners
from bugbox.render.bugball.coordinates import stand_ins
from bugbox.render.bugball.discs import Guise, ball, disc_at, ribbon_at
from bugbox.render.bugball.goal import netted_ball, place_in_net
from bugbox.render.bugball.overlay import dotted, ghosts, light_up, under_discs, warnings, what_comes_next
from bugbox.render.bugball.palette import GRASS, palette
from bugbox.render.bugball.pitch import pitch
from bugbox.render.bugball.result import banner
from bugbox.render.bugball.shapes import dot
from bugbox.render.bugball.teams import COLOURS, Names
from bugbox.render.bugball.trace import Trace, latest
from bugbox.render.bugball.view import FieldView
from bugbox.render.canvas import Canvas
from bugbox.render.stamps import Area, Stamp, centred

NO_OVERLAY = Overlay()


def draw_board(
    position: Position,
    names: Names,
    events: Sequence[Event] = (),
    overlay: Overlay = NO_OVERLAY,
    billing: Billing = NO_BILLING,
) -> bytes:
    view = FieldView.fitting(position.field)
    # Hide the trace of earlier moves while choices are shown, since it would be in their way.
    traced = latest(view, position, () if overlay.marks or overlay.ghosts else events)
    canvas = pitch_with_bars(view, position, names, billing)
    lay_table(canvas, view, position, traced, overlay, billing.owners)
    canvas.paint(banner(view, position, names, traced.under, billing))
    return canvas.png()


def pitch_with_bars(view: FieldView, position: Position, names: Names, billing: Billing) -> Canvas:
    canvas = Canvas(pitch(view), palette())
    for team in Team:
        canvas.paint_on(COLOURS[team].deep, bar(view, position, names, team, billing))
    return canvas


def lay_table(
    canvas: Canvas, view: FieldView, position: Position, traced: Trace, overlay: Overlay, owners: Owners = NO_OWNERS
) -> None:
    """Draw everything that lies on the pitch: lights, traces, discs and marks."""
    light_up(canvas, view, position, overlay)
    for points, radius, colour in (*traced.faint, *dotted(view, position, overlay)):
        canvas.scatter(GRASS, dot((0, 0), radius, colour), points)
    centres = [*position.discs(), *(ghost.at for ghost in overlay.ghosts)]
    signs = warnings(view, position, overlay)
    pointers, labels = badges(view, overlay.marks, centres, signs) if overlay.marks else ([], [])
    letters = stand_ins(view, centres + [mark.at for mark in overlay.marks])
    canvas.paint([*traced.under, *letters, *pointers, *under_discs(view, position, overlay)])
    canvas.paint(discs(view, position, owners, overlay.chosen))
    above = traced.over + ghosts(view, position, overlay, owners)
    canvas.paint(above)
    if ahead := what_comes_next(view, position, overlay):
        canvas.blend(*ahead)
    covers = [stamp.box for stamp in above + ahead] + [_middle(stamp) for stamp in signs + labels]
    canvas.paint(signs + labels + _covered_names(view, position, owners, overlay.chosen, covers))


def discs(view: FieldView, position: Position, owners: Owners, chosen: str | None = None) -> list[Stamp]:
    stamps = []
    if net := place_in_net(position):
        stamps.append(centred(netted_ball(view.unit), view.pixel(net)))
    elif position.ball is not None:
        stamps.append(centred(ball(view.unit), view.pixel(position.ball)))
    standing = [*position.standing().values()]
    for piece, at, guise in _characters(position, chosen):
        stamps += disc_at(view, piece, at, guise, standing, owner=owners.get(piece.id))
    return stamps


def _characters(position: Position, chosen: str | None) -> list[tuple[Piece, Spot, Guise]]:
    """The characters to draw, lowest first, so that each name's ribbon lies over the disc below it."""

    def guise(piece: Piece) -> Guise:
        if piece.id == chosen:
            return Guise.CHOSEN
        has_moved = piece.moved and piece.team is position.turn and position.phase is Phase.PLAY
        return Guise.MOVED if has_moved else Guise.READY

    standing = [(piece, piece.at, guise(piece)) for piece in position.pieces if piece.at is not None]
    return sorted(standing, key=lambda each: each[1].y)


def _middle(token: Stamp) -> Area:
    """A token's area without its nearly empty margin."""
    (left, top, right, bottom), margin = token.box, token.image.width // 6
    return left + margin, top + margin, right - margin, bottom - margin


def _covered_names(
    view: FieldView, position: Position, owners: Owners, chosen: str | None, covers: Sequence[Area]
) -> list[Stamp]:
    """The name ribbons that something covers, to be drawn again on top."""
    unit, ribbons = view.unit, []
    for piece, at, guise in _characters(position, chosen) if covers else ():
        x, y = view.pixel(at)
        left, top, right, bottom = x - unit * 0.44, y + unit * 0.2, x + unit * 0.44, y + unit * 0.42
        if any(box[0] < right and box[1] < bottom and left < box[2] and top < box[3] for box in covers):
            ribbons.append(ribbon_at(view, piece, at, guise, owners.get(piece.id)))
    return ribbons

"""A drive as an animation: each round's race, lap by lap, and its call, and then the podium."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bugbox.games.beetle.drive.state import Drive, Sheet, Stage
from bugbox.language import _
from bugbox.render.beetle.captions import Names
from bugbox.render.beetle.drive.call import call_table
from bugbox.render.beetle.drive.layout import Layout
from bugbox.render.beetle.drive.podium import podium_table
from bugbox.render.beetle.drive.race import race_table
from bugbox.render.beetle.palette import round_palette
from bugbox.render.beetle.replay import thinned
from bugbox.render.encode import Frame, gif

Rolls = Sequence[tuple[int, int]]
"""Each roll is a seat and a face."""

_LAPS_IN_ALL = 60
_STILL_MS, _CALL_MS, _RACE_MS, _QUICKEST_LAP_MS, _SLOWEST_LAP_MS = 3000, 2000, 7000, 280, 600


def animate_drive(rounds: Sequence[tuple[Drive, Rolls]], names: Names) -> bytes:
    """`rounds` holds the drive as each round closed, with that round's rolls. There must be at least one."""
    layout = Layout.racing(max(len(drive.racing) for drive, _rolls in rounds))
    last = rounds[-1][0]

    def frames() -> Iterator[Frame]:
        is_won = last.champion is not None
        still = podium_table(last, names, layout.height) if is_won else call_table(last, names, layout).picture
        # Open on the ending too, since a chat that doesn't animate shows only the first frame.
        yield Frame(still, _STILL_MS // 2)
        for drive, rolls in rounds:
            laps = thinned(list(_laps(drive, rolls)), _LAPS_IN_ALL // len(rounds))
            for lap in laps:
                pause = max(_QUICKEST_LAP_MS, min(_SLOWEST_LAP_MS, _RACE_MS // len(laps)))
                yield Frame(race_table(lap, names, layout, _("Replay")).picture, pause)
            if is_won or drive is not last:
                yield Frame(call_table(drive, names, layout).picture, _CALL_MS)
        yield Frame(still, _STILL_MS // 2)

    return gif(frames(), round_palette())


def _laps(closed: Drive, rolls: Rolls) -> Iterator[Drive]:
    """The drive as it stood when everyone had rolled in each lap, before the round's points were added."""
    faces = defaultdict(list)
    for number, face in rolls:
        faces[number].append(face)
    seats = [
        replace(seat, points=seat.points - seat.score, sheet=seat.sheet and Sheet(first_tap=seat.sheet.first_tap))
        for seat in closed.seats
    ]
    for lap in range(closed.lap):
        seats = [
            replace(seat, sheet=seat.sheet.after(closed.table, faces[seat.number][lap]))
            if seat.sheet and lap < len(faces[seat.number])
            else seat
            for seat in seats
        ]
        yield replace(closed, seats=tuple(seats), stage=Stage.ROLLING, lap=lap + 1)

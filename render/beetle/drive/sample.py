"""A drive in full swing, for the rules."""

from collections.abc import Sequence

from msgspec.structs import replace

from bugbox.games.beetle.design import Design
from bugbox.games.beetle.drive.laps import Laps
from bugbox.games.beetle.drive.state import Drive, Seat
from bugbox.games.beetle.match import SeatKind
from bugbox.games.chance import Luck
from bugbox.render.beetle.drive.race import draw_race
from bugbox.render.names import Name

_SEED, _LAPS = 3, 14


def draw_example(names: Sequence[str]) -> bytes:
    laps = Laps(Luck(_SEED))
    seats = tuple(Seat(one, SeatKind.COMPUTER, one, one) for one in range(len(names)))
    drive = laps.begin_round(Drive(seats), first_tap=1)
    for seat in drive.seats:
        drive = drive.with_seat(replace(seat, styled=Design.surprise(seat.number, seat.colour)))
    for _ in range(_LAPS):
        drive = laps.roll(drive, drive.yet_to_roll, None)
    return draw_race(drive, dict(enumerate(map(Name, names))))

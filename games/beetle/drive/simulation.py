"""A drive's rounds played through the real rules, to compare with the exact figures."""

from collections.abc import Iterable
from typing import NamedTuple

from bugbox.games.beetle.drive.laps import Laps
from bugbox.games.beetle.drive.state import Drive, Seat, Stage
from bugbox.games.beetle.match import SeatKind
from bugbox.games.chance import Luck


class RoundRecord(NamedTuple):
    laps: int
    callers: int


def play_round(players: int, seed: int | str) -> RoundRecord:
    laps = Laps(Luck(seed))
    drive = laps.begin_round(
        Drive(tuple(Seat(number, SeatKind.PERSON, 0, 0) for number in range(players))), first_tap=1
    )
    while drive.stage is Stage.ROLLING:
        drive = laps.roll(drive, drive.yet_to_roll, None)
    return RoundRecord(drive.lap, len(drive.callers))


def summarise(records: Iterable[RoundRecord]) -> dict[str, object]:
    games = laps = shared = 0
    for record in records:
        games, laps, shared = games + 1, laps + record.laps, shared + (record.callers > 1)
    return {"games": games, "mean_laps": laps / games, "shared_calls": shared / games}

"""Rolling in laps, the call that ends a round, and finding the champion."""

from collections.abc import Iterable

from msgspec.structs import replace

from bugbox.games.beetle.call import Call
from bugbox.games.beetle.drawing import dealt
from bugbox.games.beetle.drive.actions import Event, Rolled, RoundClosed
from bugbox.games.beetle.drive.state import Drive, Seat, Sheet, Stage
from bugbox.games.chance import Chance
from bugbox.games.contest import Ending


class Laps:
    """Plays laps with one source of chance, and collects their events."""

    def __init__(self, chance: Chance) -> None:
        self._chance = chance
        self.events: list[Event] = []

    def begin_round(self, drive: Drive, first_tap: int | None = None) -> Drive:
        """Hand out blank sheets. With `first_tap`, everyone counts as having tapped in that lap."""
        sheet, number = Sheet(first_tap=first_tap), drive.round_number + 1
        seats = tuple(
            replace(seat, sheet=sheet, styled=dealt(seat.surprise, number, seat.colour))
            if seat.present
            else replace(seat, sheet=None)
            for seat in drive.seats
        )
        drive = replace(drive, seats=seats, call=Call.MADE)
        return replace(drive, stage=Stage.ROLLING, round_number=number, lap=1, since=None, ready=())

    def roll(self, drive: Drive, rolling: Iterable[Seat], at: float | None) -> Drive:
        """Roll once for each of these seats, and close the lap if nobody is left to roll."""
        seats = list(drive.seats)
        for seat in rolling:
            if seat.sheet:
                face = self._chance.die()
                seats[seat.number] = replace(seat, sheet=seat.sheet.after(drive.table, face))
                self.events.append(Rolled(seat.number, face))
        drive = replace(drive, seats=tuple(seats), since=at if drive.since is None else drive.since)
        return drive if drive.yet_to_roll else self._close_lap(drive, at)

    def _close_lap(self, drive: Drive, at: float | None) -> Drive:
        if drive.racing and not drive.callers:
            return replace(drive, lap=drive.lap + 1, since=None)
        return self.end_round(drive, at)

    def end_round(self, drive: Drive, at: float | None) -> Drive:
        callers = drive.callers
        seats = (replace(one, points=one.points + one.score, calls=one.calls + (one in callers)) for one in drive.seats)
        drive = replace(drive, seats=tuple(seats), stage=Stage.BETWEEN, since=at)
        drive = self._crown(drive) if drive.is_last_round else drive
        self.events.append(RoundClosed(drive))
        return drive

    def _crown(self, drive: Drive) -> Drive:
        if not drive.contenders:
            return replace(drive, stage=Stage.OVER, ending=Ending.DESERTED)
        best = max((seat.points, seat.calls) for seat in drive.contenders)
        level = [seat.number for seat in drive.contenders if (seat.points, seat.calls) == best]
        roll_offs = []
        while len(level) > 1:
            faces = {seat: self._chance.die() for seat in level}
            roll_offs.append(tuple(faces.items()))
            level = [seat for seat, face in faces.items() if face == max(faces.values())]
        return replace(drive, stage=Stage.OVER, ending=Ending.WON, champion=level[0], roll_offs=tuple(roll_offs))

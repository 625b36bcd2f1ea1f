"""A drive as it stands: who is in it, their totals, and the present round."""

from enum import StrEnum

from msgspec import field
from msgspec.structs import replace

from bugbox.games.beetle.call import Call
from bugbox.games.beetle.design import Design
from bugbox.games.beetle.match import SeatKind
from bugbox.games.beetle.parts import BILLE, Beetle, Miss, Part, PartTable
from bugbox.games.common import Value
from bugbox.games.contest import Ending, Headline, Plan, points_for

MIN_PLAYERS, MAX_PLAYERS = 2, 60
MAX_ROUNDS, USUAL_ROUNDS = 12, 3
PATIENCE_SECONDS = 4
"""How long after a lap's first roll the players may close it without the rest."""
LAPS_UNTIL_AWAY = 3


class Stage(StrEnum):
    LOBBY = "lobby"
    ROLLING = "rolling"
    BETWEEN = "between"
    OVER = "over"


class Sheet(Value, frozen=True):
    """One player's paper in one round."""

    beetle: Beetle = Beetle()
    rolls: int = 0
    face: int | None = None
    """The face of the latest roll."""
    miss: Miss | None = None
    """Why the latest roll drew nothing, if it didn't."""
    newest: Part | None = None
    first_tap: int | None = 1
    """The lap in which its player first tapped. Until they have, it scores nothing and can't end the round."""

    def after(self, table: PartTable, face: int) -> "Sheet":
        part = table.part(face)
        miss = table.miss(self.beetle, part)
        newest = self.newest if miss else part
        return Sheet(table.grown(self.beetle, face), self.rolls + 1, face, miss, newest, self.first_tap)


class Seat(Value, frozen=True):
    number: int
    kind: SeatKind
    look: int
    colour: int
    guardian: int | None = None
    """The seat that brought a guest or a computer."""
    present: bool = True
    was_removed: bool = False
    points: int = 0
    """The total from the rounds that have ended."""
    calls: int = 0
    sheet: Sheet | None = None
    """None for someone who is not in this round. Between rounds, it is the last one's."""
    has_tapped: bool = False
    """Whether they have tapped in any round. For a guest or a computer, whoever brought them taps."""
    missed: int = 0
    """How many laps in a row they have not tapped in, up to `LAPS_UNTIL_AWAY`."""
    removed_by: int | None = None
    """The seat that removed them, if that was after the drive had begun."""
    surprise: int | None = None
    """The seed of this seat's surprises, or None if it keeps to its species."""
    styled: Design | None = None
    """This round's beetle, unless that is the plain species."""

    @property
    def design(self) -> Design:
        return self.styled or Design.of_species(self.look, self.colour)

    @property
    def parts(self) -> int:
        return self.sheet.beetle.size if self.sheet else 0

    @property
    def is_idle(self) -> bool:
        """Whether they are in this round, and have yet to tap in it."""
        return self.sheet is not None and self.sheet.first_tap is None

    @property
    def score(self) -> int:
        """What this round is worth so far."""
        return 0 if self.is_idle else self.parts

    @property
    def has_played(self) -> bool:
        return self.has_tapped or self.points > 0

    @property
    def roller(self) -> int:
        return self.number if self.guardian is None else self.guardian


class Drive(Value, frozen=True):
    seats: tuple[Seat, ...] = ()
    """Everyone who ever joined, indexed by seat number."""
    host: int = 0
    stage: Stage = Stage.LOBBY
    # A factory, because a plain default would be left out of the stored state.
    table: PartTable = field(default_factory=lambda: BILLE)
    rounds: int = USUAL_ROUNDS
    round_number: int = 0
    lap: int = 0
    """The present lap, counted from 1 in each round."""
    since: float | None = None
    """When this lap had its first roll. Between rounds, when the first asked for the next."""
    ready: tuple[int, ...] = ()
    """Between rounds, those who have asked for the next."""
    roll_offs: tuple[tuple[tuple[int, int], ...], ...] = ()
    """The rolls that broke a tie for champion. Each roll-off has a (seat, face) for everyone still level."""
    champion: int | None = None
    ending: Ending | None = None
    plan: Plan | None = None
    rematch_of: int | None = None
    call: Call = Call.MADE
    headline: Headline = Headline()
    ended_by: int | None = None
    """The seat of whoever stopped it."""

    @property
    def uncalled(self) -> bool:
        """Whether the round has ended, and none of its callers has called yet. The drive may be over."""
        return self.call is Call.AWAITED

    @property
    def allows_drawing(self) -> bool:
        """As at a table, pencils go down as a round ends."""
        return self.stage in (Stage.LOBBY, Stage.ROLLING)

    @property
    def may_call(self) -> list[int]:
        """The people who have finished a beetle, or whose guest has. One call does for them all."""
        return [seat.roller for seat in self.callers if seat.kind is not SeatKind.COMPUTER]

    @property
    def players(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.present]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.players if seat.kind is SeatKind.PERSON]

    @property
    def racing(self) -> list[Seat]:
        """Those who have a sheet in this round."""
        return [seat for seat in self.seats if seat.sheet]

    @property
    def yet_to_roll(self) -> list[Seat]:
        """Those who have not rolled in this lap."""
        is_rolling = self.stage is Stage.ROLLING
        return [seat for seat in self.seats if is_rolling and seat.sheet and seat.sheet.rolls < self.lap]

    @property
    def awaited(self) -> list[Seat]:
        """Those whom the lap, or the next round, still waits for."""
        if self.stage is Stage.BETWEEN:
            return [seat for seat in self.people if not (seat.number in self.ready or self.is_away(seat))]
        return [seat for seat in self.yet_to_roll if not self.is_away(seat)]

    @property
    def callers(self) -> list[Seat]:
        """Those who have finished their beetle."""
        return [one for one in self.seats if one.sheet and one.sheet.beetle == self.table.whole and not one.is_idle]

    @property
    def contenders(self) -> list[Seat]:
        """The players who have played, and so get a place and can be champion."""
        return [seat for seat in self.players if seat.has_played]

    @property
    def standings(self) -> list[Seat]:
        """The players, and leavers who have points: the champion first, then by total, calls and roll-offs.

        Once the drive is over, whoever never played is left out.
        """

        def rank(seat: Seat) -> tuple[bool, int, int, list[int]]:
            faces = [dict(roll_off).get(seat.number, 0) for roll_off in self.roll_offs]
            return seat.number == self.champion, seat.points, seat.calls, faces

        is_over = self.stage is Stage.OVER
        listed = (one for one in self.seats if one.points or (one.present and (one.has_played or not is_over)))
        return sorted(listed, key=rank, reverse=True)

    @property
    def is_full(self) -> bool:
        """Leavers who have points count too, so that they can always come back."""
        return sum(seat.present or seat.points > 0 for seat in self.seats) >= MAX_PLAYERS

    @property
    def has_begun(self) -> bool:
        return self.round_number > 0

    @property
    def is_unattended(self) -> bool:
        """Whether it never began, and nobody but the host had joined."""
        return not self.has_begun and all(seat.number == self.host for seat in self.people)

    @property
    def attendees(self) -> list[int]:
        return [seat.number for seat in self.seats if seat.present or seat.has_played]

    @property
    def meddlers(self) -> set[int | None]:
        """The seats that have ended it early, or removed a rival for points."""
        return {self.ended_by, *(seat.removed_by for seat in self._placed)}

    @property
    def _placed(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.kind is SeatKind.PERSON and seat.has_played]

    @property
    def night_points(self) -> dict[int, int]:
        """By seat, once it is over, however that came about. It takes a finished round."""
        if self.stage is not Stage.OVER or not any(seat.points for seat in self.seats):
            return {}
        ranks = {seat.number: (int(seat.number == self.champion), seat.points) for seat in self._placed}
        return points_for(ranks, self.meddlers)

    @property
    def is_family(self) -> bool:
        """Whether a guest is in it, or has played in it."""
        return any(seat.kind is SeatKind.GUEST and (seat.present or seat.has_played) for seat in self.seats)

    @property
    def is_last_round(self) -> bool:
        return self.round_number == self.rounds

    def is_playing(self, seat: int | None) -> bool:
        return seat is not None and 0 <= seat < len(self.seats) and self.seats[seat].present

    def earned(self, seat: int) -> Beetle:
        return sheet.beetle if (sheet := self.seats[seat].sheet) else Beetle()

    def is_away(self, seat: Seat) -> bool:
        return self.seats[seat.roller].missed >= LAPS_UNTIL_AWAY

    def with_seat(self, changed: Seat) -> "Drive":
        number = changed.number
        return replace(self, seats=(*self.seats[:number], changed, *self.seats[number + 1 :]))

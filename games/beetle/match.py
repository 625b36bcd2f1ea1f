"""A match as it stands: the lobby, the seats, the points and the present round."""

from enum import StrEnum

from msgspec import field
from msgspec.structs import replace

from bugbox.games.beetle.call import Call
from bugbox.games.beetle.design import Design
from bugbox.games.beetle.parts import Beetle
from bugbox.games.beetle.round import Round, Sheet, Variant
from bugbox.games.common import Value

MIN_PLAYERS, MAX_PLAYERS = 2, 6
MAX_TARGET = 10
LOOKS = 8
"""How many species of beetle there are. A seat's `look` is the number of its species."""
COLOURS = 8
"""How many colours a beetle can have. Colour n is the natural colour of species n."""
MISSES_UNTIL_AWAY = 2


class Stage(StrEnum):
    LOBBY = "lobby"
    ROLLING = "rolling"
    BETWEEN = "between"
    OVER = "over"


class Pace(StrEnum):
    TURNS = "turns"
    QUICK = "quick"


class SeatKind(StrEnum):
    PERSON = "person"
    GUEST = "guest"
    COMPUTER = "computer"


class Ending(StrEnum):
    FINISHED = "finished"
    STOPPED = "stopped"
    DESERTED = "deserted"
    EXPIRED = "expired"
    DRIVE = "drive"
    """The lobby was turned into a drive."""


class Seat(Value, frozen=True):
    number: int
    kind: SeatKind
    look: int
    guardian: int | None = None
    """The seat that rolls for a guest."""
    present: bool = True
    auto: bool = False
    points: int = 0
    missed: int = 0
    """Turns in a row that the clock has rolled for this seat."""
    colour: int | None = None
    """None for the natural colour of the species."""
    wants_drive: bool = False
    """They found the table full, and get a seat if the lobby becomes a drive."""
    surprise: int | None = None
    """The seed of this seat's surprises, or None if it keeps to its species."""
    styled: Design | None = None
    """This round's beetle, unless that is the plain species."""

    @property
    def design(self) -> Design:
        return self.styled or Design.of_species(self.look, self.colour)

    @property
    def shown_colour(self) -> int:
        return self.look if self.colour is None else self.colour

    @property
    def is_away(self) -> bool:
        return self.missed >= MISSES_UNTIL_AWAY

    @property
    def is_automatic(self) -> bool:
        return self.kind is SeatKind.COMPUTER or self.auto or self.is_away

    @property
    def roller(self) -> int:
        return self.number if self.guardian is None else self.guardian


class Match(Value, frozen=True):
    seats: tuple[Seat, ...] = ()
    """Everyone who ever sat down, indexed by seat number."""
    host: int = 0
    stage: Stage = Stage.LOBBY
    # A factory, because a plain default would be left out of the stored state.
    variant: Variant = field(default_factory=Variant)
    pace: Pace = Pace.TURNS
    target: int | None = None
    """Wins that take the match, or None for an open one."""
    round: Round | None = None
    round_number: int = 0
    fresh: int = 0
    """How many of the round's last rolls came from the latest tap."""
    unattended: int = 0
    """Deadlines in a row that passed with nobody doing anything."""
    paused: bool = False
    ending: Ending | None = None
    stopped_by: int | None = None
    excused: tuple[int, ...] = ()
    """The seats that gave this round up before anyone had half a beetle. The others are scored without them."""
    rematch_of: int | None = None
    quitters: tuple[int, ...] = ()
    """Those who have lost this round by giving it up after a roll of their own, even if they are excused."""
    call: Call = Call.MADE

    @property
    def uncalled(self) -> bool:
        """Whether the round is won, and its winner has yet to call. The match may be over."""
        return self.call is Call.AWAITED

    @property
    def caller(self) -> Seat | None:
        """The winner of the round, unless it was a walkover."""
        position = self.round
        return None if not position or position.winner is None or position.is_walkover else self.seats[position.winner]

    @property
    def allows_drawing(self) -> bool:
        """Pencils go down as a round ends, so that its result, its replay and the album show the same beetles."""
        return self.stage in (Stage.LOBBY, Stage.ROLLING)

    @property
    def players(self) -> list[Seat]:
        return [seat for seat in self.seats if seat.present]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.players if seat.kind is SeatKind.PERSON]

    @property
    def due(self) -> Seat | None:
        """Whose roll it is, while a round is being played."""
        if self.stage is not Stage.ROLLING or self.round is None or self.round.turn is None:
            return None
        return self.seats[self.round.turn]

    @property
    def rounds_finished(self) -> int:
        return self.round_number - (self.round is not None and self.round.winner is None)

    @property
    def is_full(self) -> bool:
        return len(self.players) == MAX_PLAYERS

    @property
    def rolls_by_lap(self) -> bool:
        return self.pace is Pace.QUICK or all(seat.is_automatic for seat in self.players)

    @property
    def is_unattended(self) -> bool:
        """Whether a whole lap's deadlines have passed with no tap, so that the next one pauses the game."""
        turns_in_a_lap = 1 if self.rolls_by_lap else sum(seat.kind is not SeatKind.COMPUTER for seat in self.players)
        return self.unattended >= turns_in_a_lap

    @property
    def contenders(self) -> list[Sheet]:
        """The sheets of all who began the round, except the excused."""
        return [sheet for sheet in self.round.sheets if sheet.seat not in self.excused] if self.round else []

    @property
    def round_counts(self) -> bool:
        """Whether two or more people contend for the round, so that it goes on the leaderboard."""
        seats = [self.seats[sheet.seat] for sheet in self.contenders] if self.round else self.players
        return sum(seat.kind is SeatKind.PERSON for seat in seats) >= 2

    @property
    def is_against_computers(self) -> bool:
        """Whether one person began the round, with no guest."""
        sheets = self.round.sheets if self.round else ()
        return sum(self.seats[sheet.seat].kind is not SeatKind.COMPUTER for sheet in sheets) == 1

    @property
    def is_family(self) -> bool:
        """Whether a guest is at the table, or began this round."""
        began = {sheet.seat for sheet in self.round.sheets} if self.round else set()
        return any(seat.kind is SeatKind.GUEST and (seat.present or seat.number in began) for seat in self.seats)

    @property
    def is_unfinished(self) -> bool:
        """Whether it ended short of its target, with no round won, or with no person left at the table."""
        if self.stage is not Stage.OVER or self.ending is Ending.FINISHED:
            return False
        return not self.people or all(seat.points < (self.target or 1) for seat in self.seats)

    @property
    def leaders(self) -> list[Seat]:
        """Those with the most points, unless they have left. Nobody before the first point, or if unfinished."""
        best = 0 if self.is_unfinished else max((seat.points for seat in self.seats), default=0)
        return [seat for seat in self.players if best and seat.points == best]

    def is_playing(self, seat: int | None) -> bool:
        return any(player.number == seat for player in self.players)

    def earned(self, seat: int) -> Beetle:
        return next((one.beetle for one in self.round.sheets if one.seat == seat), Beetle()) if self.round else Beetle()

    def with_seat(self, changed: Seat) -> "Match":
        number = changed.number
        return replace(self, seats=(*self.seats[:number], changed, *self.seats[number + 1 :]))

    def lost_by(self, seat: int) -> "Match":
        """Mark this person as a quitter, if they have rolled in a round that could have won them something."""
        has_rolled = self.stage is Stage.ROLLING and self.round is not None and self.round.sheet(seat).rolls > 0
        if has_rolled and (self.round_counts or self.is_against_computers):
            return replace(self, quitters=(*self.quitters, seat))
        return self

    def given_up_by(self, *seats: int) -> "Match":
        """Mark these seats as excused, unless someone has half a beetle already."""
        if self.stage is not Stage.ROLLING or self.round is None or self.round.is_half_drawn:
            return self
        return replace(self, excused=(*self.excused, *seats))

    def scored(self) -> "Match":
        """Add the points of a round that has just been won, and end the match if someone reaches the target."""
        if self.stage is not Stage.ROLLING or self.round is None or self.round.winner is None:
            return self
        points = self.round.points()
        seats = tuple(replace(seat, points=seat.points + points.get(seat.number, 0)) for seat in self.seats)
        if self.target is not None and any(seat.points >= self.target for seat in seats):
            return replace(self, seats=seats, stage=Stage.OVER, ending=Ending.FINISHED)
        return replace(self, seats=seats, stage=Stage.BETWEEN)

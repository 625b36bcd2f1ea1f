"""A cup as it stands: who is in it, and its bracket."""

from enum import StrEnum

from msgspec import field as stored_field
from msgspec.structs import replace

from bugbox.games.bugball.events import Event
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.match import SetUp
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.series import GOALS, Series
from bugbox.games.common import Value
from bugbox.games.contest import Ending, Headline, Plan, points_for

MIN_PLAYERS, MAX_PLAYERS = 3, 32
TURN_LIMIT = 60
GAMES_A_TIE = 2
"""After this many draws, the better seed goes through."""


class Stage(StrEnum):
    LOBBY = "lobby"
    SEEDING = "seeding"
    """The cup has been started, and waits to be told the players' ratings."""
    PLAYING = "playing"
    OVER = "over"


class Way(StrEnum):
    """How a tie was won."""

    BYE = "bye"
    GOAL = "goal"
    OWN_GOAL = "own_goal"
    RESIGNED = "resigned"
    TIMED_OUT = "timed_out"
    WALKOVER = "walkover"
    """The opponent had left the cup, or been removed."""
    SEED = "seed"


class Entrant(Value, frozen=True):
    number: int
    present: bool = True
    """They have neither left nor been removed. Being knocked out doesn't change it."""
    was_removed: bool = False
    seed: int | None = None
    """1 is the best seed."""
    removed_by: int | None = None
    """The seat that removed them, if that was after the cup had begun."""


class Venue(Value, frozen=True):
    """Where a tie's game is being played."""

    session_id: int
    channel_id: int
    moves: int = 0
    """How often the game has lost its channel or thread, and been given another."""


class Tie(Value, frozen=True):
    """One pairing in the bracket. It is a series, or else one game, with a second if the first is drawn."""

    round: int
    """The first round is 0."""
    players: tuple[int | None, int | None] = (None, None)
    """The upper and the lower seat. None until known, and for the empty side of a bye."""
    draws: int = 0
    last_starter: int | None = None
    """Who began the game that was drawn."""
    venue: Venue | None = None
    winner: int | None = None
    way: Way | None = None
    was_given_up_late: bool = False
    """The loser gave up so late that the game counts as a win."""
    series: Series | None = None
    """Once one of its games has ended. The upper player is blue."""
    had_a_late_draw: bool = False
    """One of its games was drawn so late that it counts."""

    @property
    def games_played(self) -> int:
        return self.draws + (len(self.series.games) if self.series else 0)

    @property
    def was_earned(self) -> bool:
        """Whether its winner won a game of it by a goal, or by a resignation late enough to count."""
        team = Team.BLUE if self.winner == self.players[0] else Team.RED
        outcomes = [game.outcome for game in self.series.games] if self.series else []
        has_scored = any(outcome.winner is team and outcome.ending in GOALS for outcome in outcomes)
        return has_scored or self.way in (Way.GOAL, Way.OWN_GOAL) or self.was_given_up_late

    @property
    def was_played(self) -> bool:
        """Whether a game of it was played out, or given up so late that it counts."""
        outcomes = [game.outcome for game in self.series.games] if self.series else []
        return self.was_earned or self.had_a_late_draw or any(one.ending in GOALS for one in outcomes)

    @property
    def is_ready(self) -> bool:
        """Both players are known, and it is undecided."""
        return self.winner is None and None not in self.players

    @property
    def loser(self) -> int | None:
        return None if self.winner is None else next(seat for seat in self.players if seat != self.winner)


class Goal(Value, frozen=True):
    """The turn that scored."""

    start: Position
    events: tuple[Event, ...]
    seats: dict[Team, int]


class Cup(Value, frozen=True):
    entrants: tuple[Entrant, ...] = ()
    """Everyone who ever joined, indexed by seat number."""
    host: int = 0
    stage: Stage = Stage.LOBBY
    # A factory, because a plain default would be left out of the stored state.
    field: Field = stored_field(default_factory=Field)
    set_up: SetUp = SetUp.QUICK
    is_slow: bool = False
    has_threads: bool = False
    """Whether each game gets a thread. If not, they are played one after another in the cup's own channel."""
    ties: tuple[Tie, ...] = ()
    """Round by round, each from top to bottom, byes included. There are 3, 7, 15 or 31, and the last is the final."""
    winning_goal: Goal | None = None
    ending: Ending | None = None
    plan: Plan | None = None
    rematch_of: int | None = None
    ended_by: int | None = None
    """The seat of whoever stopped it."""
    final_wins: int = 1
    earlier_wins: int = 1
    """How many wins take the final, and each tie before it."""
    headline: Headline = Headline()

    @property
    def players(self) -> list[Entrant]:
        return [entrant for entrant in self.entrants if entrant.present]

    @property
    def rounds(self) -> int:
        return len(self.ties).bit_length()

    @property
    def champion(self) -> int | None:
        return self.ties[-1].winner if self.ending is Ending.WON else None

    @property
    def champion_won_a_game(self) -> bool:
        return any(tie.was_earned for tie in self.ties if tie.winner == self.champion)

    @property
    def champion_removed_a_rival(self) -> bool:
        return self.champion is not None and any(one.removed_by == self.champion for one in self.entrants)

    @property
    def is_full(self) -> bool:
        return len(self.players) == MAX_PLAYERS

    @property
    def has_begun(self) -> bool:
        return self.stage is Stage.SEEDING or bool(self.ties)

    @property
    def is_unattended(self) -> bool:
        """Whether it never began, and nobody but the host had joined."""
        return not self.has_begun and all(entrant.number == self.host for entrant in self.players)

    @property
    def attendees(self) -> list[int]:
        return [entrant.number for entrant in self.entrants if entrant.present or entrant.seed]

    @property
    def meddlers(self) -> set[int | None]:
        """The seats that have ended it early, or removed a rival."""
        return {self.ended_by, *(entrant.removed_by for entrant in self.entrants)}

    @property
    def night_points(self) -> dict[int, int]:
        """By seat, once it is over, however that came about. It takes a game that counted."""
        played = {seat for tie in self.ties if tie.was_played for seat in tie.players}
        if self.stage is not Stage.OVER or not played:
            return {}
        # Or a rival who gave up at once would keep the champion off the table.
        played.add(self.champion)
        # Each person's last tie stands.
        ranks = {
            seat: (tie.round, int(tie.loser != seat))
            for tie in self.ties
            for seat in tie.players
            if seat is not None and seat in played
        }
        return points_for(ranks, self.meddlers)

    def is_playing(self, seat: int | None) -> bool:
        """Whether a seat can still win the cup."""
        is_in = any(entrant.number == seat for entrant in self.players)
        return is_in and not any(tie.loser == seat for tie in self.ties)

    def wins_for(self, tie: Tie) -> int:
        return self.final_wins if tie.round == self.rounds - 1 else self.earlier_wins

    def has_removed(self, seat: int) -> bool:
        return any(entrant.number == seat and entrant.was_removed for entrant in self.entrants)

    def tie_after(self, number: int) -> int:
        """Where this tie's winner goes: to the upper side if `number` is even."""
        return (len(self.ties) + 1) // 2 + number // 2

    def with_tie(self, number: int, changed: Tie) -> "Cup":
        return replace(self, ties=(*self.ties[:number], changed, *self.ties[number + 1 :]))

    def with_entrant(self, changed: Entrant) -> "Cup":
        number = changed.number
        return replace(self, entrants=(*self.entrants[:number], changed, *self.entrants[number + 1 :]))

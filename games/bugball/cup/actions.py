"""What can be done in a cup, besides what it shares with a drive, and what comes of it."""

from bugbox.games import contest
from bugbox.games.bugball.cup.state import Goal, Venue, Way
from bugbox.games.bugball.field import Field
from bugbox.games.bugball.match import SetUp
from bugbox.games.bugball.series import Series
from bugbox.games.common import Value


class Join(contest.Action, frozen=True, tag="join"):
    pass


class SetRules(contest.Action, frozen=True, tag="set_rules"):
    field: Field
    set_up: SetUp
    is_slow: bool


class SetWins(contest.Action, frozen=True, tag="set_wins"):
    final: int
    earlier: int


class Seed(contest.Action, frozen=True, tag="seed"):
    groups: tuple[tuple[int, ...], ...]
    """The seats by rating, best first. Those in one group are equal."""
    has_threads: bool


class Locate(contest.Action, frozen=True, tag="locate"):
    """A tie's game has been opened, or moved."""

    tie: int
    venue: Venue


class Report(contest.Action, frozen=True, tag="report"):
    """A tie's game has ended. With no winner, it was drawn, or else its series goes on."""

    tie: int
    starter: int | None = None
    winner: int | None = None
    way: Way | None = None
    goal: Goal | None = None
    was_given_up_late: bool = False
    series: Series | None = None
    was_drawn_late: bool = False


Action = contest.Shared | Join | SetRules | SetWins | Seed | Locate | Report


class Decided(Value, frozen=True, tag="decided"):
    tie: int
    winner: int
    way: Way

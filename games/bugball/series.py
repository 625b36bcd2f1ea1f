"""Games in a row, to two or three wins. Players know this as a match."""

from collections.abc import Sequence

from msgspec.structs import replace

from bugbox.games.bugball.characters import TEAM_SIZE
from bugbox.games.bugball.events import Event, Kicked
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Ending, Outcome, Position
from bugbox.games.common import Value

WINS = range(1, 4)
"""How many wins can be played to. One is a single game, which has no series."""
MOST_DRAWS_RUNNING = 2
GOALS = (Ending.GOAL, Ending.OWN_GOAL)
_LEAVING = (Ending.RESIGNED, Ending.TIMED_OUT, Ending.WALKOVER)


class PastGame(Value, frozen=True):
    outcome: Outcome
    starter: Team
    turns: int
    scorer: str | None = None
    """The character that kicked the goal, or the own goal."""


class Series(Value, frozen=True):
    wins: int
    games: tuple[PastGame, ...] = ()
    blue: tuple[str, ...] = ()
    red: tuple[str, ...] = ()
    """The first game's characters, which stay."""
    was_given_up: bool = False
    """Whoever lost the last game left it, or ran out of time, and so has lost the series too."""

    @property
    def is_over(self) -> bool:
        return self.was_given_up or self.draws_running == MOST_DRAWS_RUNNING or self.wins in map(self.score, Team)

    @property
    def winner(self) -> Team | None:
        """None until it is over, and if it is drawn."""
        if self.was_given_up:
            return self.games[-1].outcome.winner
        return self.leader if self.is_over else None

    @property
    def leader(self) -> Team | None:
        return next((team for team in Team if self.score(team) > self.score(team.other)), None)

    @property
    def draws_running(self) -> int:
        won = (count for count, game in enumerate(reversed(self.games)) if game.outcome.winner)
        return next(won, len(self.games))

    @property
    def next_starter(self) -> Team | None:
        """None before the first game, whose starter is left to the coin."""
        return self.games[-1].starter.other if self.games else None

    @property
    def teams(self) -> dict[Team, tuple[str, ...]] | None:
        """None until a game has got through its draft."""
        return {Team.BLUE: self.blue, Team.RED: self.red} if len(self.blue) == len(self.red) == TEAM_SIZE else None

    def score(self, team: Team) -> int:
        return sum(game.outcome.winner is team for game in self.games)

    def after(self, end: Position, last_turn: Sequence[Event]) -> "Series":
        """With the game that came to this position, if that has an outcome."""
        if end.outcome is None:
            return self
        kickers = [event.who for event in last_turn if isinstance(event, Kicked)]
        scorer = kickers[-1] if end.outcome.ending in GOALS else None
        return replace(
            self,
            games=(*self.games, PastGame(end.outcome, end.starter, end.turn_number, scorer)),
            blue=tuple(piece.id for piece in end.team(Team.BLUE)),
            red=tuple(piece.id for piece in end.team(Team.RED)),
            was_given_up=end.outcome.ending in _LEAVING,
        )


def series_to(wins: int) -> Series | None:
    return Series(wins) if wins > 1 else None

"""Each date's puzzle, from the file that `python -m scripts.puzzles make` writes."""

from datetime import date
from functools import cache
from importlib.resources import files
from typing import NamedTuple

import msgspec
from msgspec.structs import asdict, replace

from bugbox.games.bugball.actions import Flips, Kick, Move, Tackle
from bugbox.games.bugball.characters import ROSTER
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.position import Phase, Piece, Position

FIRST_DAY = date(2026, 12, 1)

Solution = tuple[Move | Tackle | Kick, ...]
Steps = tuple[tuple[str, Flips], ...]
"""Each disc that is flipped, in order: a character's id, or `BALL`."""

BALL = "ball"
_CHARACTERS = {character.id: asdict(character) for character in ROSTER}


class Puzzle(NamedTuple):
    position: Position
    solution: Solution
    """Numbered choices of the board, ending in the kick that scores. There may be other solutions."""
    idea: str = ""
    """The maker's name for it, as in "keeper out". It is not for players."""

    @property
    def movers(self) -> list[str]:
        """Who moves in the solution, in order. The last one scores."""
        return [action.who for action in self.solution if isinstance(action, Move)]

    @property
    def needs(self) -> int:
        """How many characters it takes. No fewer can do it."""
        return len(self.movers)


class Line(msgspec.Struct, frozen=True, array_like=True, omit_defaults=True):
    """A puzzle as the file holds it."""

    idea: str
    field: tuple[int, int, int]
    turn: Team
    ball: Point
    blue: dict[str, Point]
    red: dict[str, Point]
    steps: Steps
    mirrored_steps: Steps = ()
    """The mirrored puzzle's own solution, if its buttons don't offer this one mirrored."""

    def puzzle(self, *, mirrored: bool = False) -> Puzzle:
        pieces = tuple(
            Piece(**_CHARACTERS[who], team=team, at=at)
            for team, spots in ((Team.BLUE, self.blue), (Team.RED, self.red))
            for who, at in spots.items()
        )
        position = Position(Field(*self.field), Phase.PLAY, self.turn, self.turn, pieces, ball=self.ball)
        if not mirrored:
            return Puzzle(position, self._actions(self.steps), self.idea)
        reflected = tuple((disc, tuple(-bearing % 360 for bearing in flips)) for disc, flips in self.steps)
        return Puzzle(mirror(position), self._actions(self.mirrored_steps or reflected), self.idea)

    def _actions(self, steps: Steps) -> Solution:
        own = self.blue if self.turn is Team.BLUE else self.red
        return tuple(
            Kick(flips) if disc == BALL else Move(disc, flips) if disc in own else Tackle(disc, flips)
            for disc, flips in steps
        )


def puzzle_for(day: date) -> Puzzle:
    """The file holds whole weeks, so weekdays line up on every lap. Every other lap is mirrored."""
    lap, index = divmod(number_of(day) - 1, puzzle_count())
    return msgspec.json.decode(_lines()[index], type=Line).puzzle(mirrored=lap % 2 == 1)


def number_of(day: date) -> int:
    """1 for `FIRST_DAY`, and less for the days before it."""
    return (day - FIRST_DAY).days + 1


def puzzle_count() -> int:
    """How many days pass before the puzzles go round."""
    return len(_lines())


def mirror(position: Position) -> Position:
    """Left for right."""

    def across(at: Point | None) -> Point | None:
        return at and Point(round(position.field.width - at.x, 9), at.y)

    pieces = tuple(replace(piece, at=across(piece.at)) for piece in position.pieces)
    return replace(position, pieces=pieces, ball=across(position.ball))


@cache
def _lines() -> list[bytes]:
    return files("bugbox.sessions.bugball.puzzles").joinpath("daily.jsonl").read_bytes().splitlines()

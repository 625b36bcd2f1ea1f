"""The six lessons. Each solution is made of the board's own buttons, so a lesson can always point to the next."""

from functools import cache
from typing import NamedTuple

from msgspec.structs import asdict, replace

from bugbox.games.bugball import rules
from bugbox.games.bugball.actions import Flips, Kick, Move, Tackle
from bugbox.games.bugball.characters import ROSTER
from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.events import Path
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.ground import point_of
from bugbox.games.bugball.map import square_of
from bugbox.games.bugball.position import Phase, Piece, Position
from bugbox.games.bugball.tactics import sure_shot
from bugbox.sessions.bugball.choosing import picking_for, picking_in_column
from bugbox.sessions.bugball.puzzles.exercise import Exercise, ExerciseKind, Task

_FIELD = Field(length=8, goal=3, wing=2)


class _Lesson(NamedTuple):
    task: Task
    ball: Point
    blue: dict[str, Point]
    red: dict[str, Point]
    steps: list[tuple[str, Aim | str | Flips]]
    """Who acts, and how: by the numbered choice with this aim, by a square, or by steering."""


_LESSONS = (
    _Lesson(Task.REACH_THE_BALL, Point(4.5, 4.5), {"pip": Point(2.5, 1.5)}, {}, [("pip", Aim.BALL)]),
    _Lesson(
        Task.KICK,
        Point(3.5, 2.5),
        {"pip": Point(2.5, 1.0)},
        {},
        [("pip", Aim.BALL), ("pip", Aim.SHOOT)],
    ),
    _Lesson(
        Task.CERTAIN_GOAL,
        Point(3.5, 3.5),
        {"hop": Point(2.5, 1.5)},
        {"grom": Point(3.5, 5.5), "moss": Point(3.5, 7.5)},
        [("hop", Aim.BALL), ("hop", Aim.SCORE)],
    ),
    _Lesson(
        Task.CERTAIN_GOAL,
        Point(3.5, 5.6),
        {"zip": Point(2.5, 2.5), "grom": Point(5.9, 6.0)},
        {"tusk": Point(3.5, 7.3)},
        [("grom", Aim.OPPONENT), ("grom", Aim.OVER_THE_EDGE), ("zip", Aim.BALL), ("zip", Aim.SCORE)],
    ),
    _Lesson(
        Task.SHUT_THE_GOAL,
        Point(3.5, 4.2),
        {"grom": Point(0.5, 0.5), "wump": Point(5.0, 2.0)},
        {"ember": Point(4.5, 5.8)},
        [("grom", "c2"), ("wump", (255.0,))],
    ),
    _Lesson(
        Task.ANY_GOAL,
        Point(3.0, 3.0),
        {"tusk": Point(1.5, 1.0), "pip": Point(5.5, 6.5)},
        {"wump": Point(6.0, 2.0)},
        [("tusk", Aim.BALL), ("tusk", Aim.PASS), ("pip", Aim.BALL), ("pip", Aim.SCORE)],
    ),
)
NUMBERS = range(1, len(_LESSONS) + 1)


@cache
def lesson(number: int) -> Exercise:
    task, ball, blue, red, steps = _LESSONS[number - 1]
    characters = {character.id: asdict(character) for character in ROSTER}
    teams = {Team.BLUE: blue, Team.RED: red}
    pieces = tuple(Piece(**characters[who], team=team, at=at) for team in teams for who, at in teams[team].items())
    position = Position(_FIELD, Phase.PLAY, Team.BLUE, Team.BLUE, pieces, ball=ball)
    exercise = Exercise(ExerciseKind.LESSON, position, (), task, number=number)
    for who, how in steps:
        action = _action(position, who, how)
        exercise = replace(exercise, solution=(*exercise.solution, action))
        position = rules.play(position, action, exercise.chance()).position
    return exercise


def open_shot(position: Position) -> Path | None:
    """The ball's way to a certain goal for Red, were it Red's turn."""
    position = replace(position, turn=Team.RED, contact=None)
    shots = (sure_shot(position, piece) for piece in position.team(Team.RED) if piece.at)
    return next((tuple(map(point_of, shot.route)) for shot in shots if shot), None)


def _action(position: Position, who: str, how: Aim | str | Flips) -> Move | Tackle | Kick:
    if isinstance(how, Aim):
        return next(offer.action for offer in picking_for(position, who).choices if offer.aim is how)
    if isinstance(how, str):
        offers = picking_in_column(position, who, how[0]).choices
        return next(offer.action for offer in offers if square_of(position.field, offer.at) == how)
    return Move(who, how)

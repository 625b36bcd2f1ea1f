"""The six lessons. Each solution is found among the board's own choices, so a hint can always point to it."""

from functools import cache
from typing import NamedTuple

from msgspec.structs import asdict, replace

from bugbox.games.bugball import rules
from bugbox.games.bugball.characters import ROSTER
from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.position import Phase, Piece, Position
from bugbox.sessions.bugball.choosing import picking_for
from bugbox.sessions.bugball.puzzles.exercise import Exercise, Kind, Task

_FIELD = Field(length=8, goal=3, wing=2)


class _Lesson(NamedTuple):
    task: Task
    ball: Point
    blue: dict[str, Point]
    red: dict[str, Point]
    choices: list[tuple[str, Aim]]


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
        [("grom", Aim.OPPONENT), ("grom", Aim.AWAY), ("zip", Aim.BALL), ("zip", Aim.SCORE)],
    ),
    _Lesson(
        Task.PUT_OUT,
        Point(1.0, 7.0),
        {"bram": Point(2.5, 2.5)},
        {"hop": Point(5.5, 4.5)},
        [("bram", Aim.OPPONENT), ("bram", Aim.OVER_THE_EDGE)],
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
    task, ball, blue, red, choices = _LESSONS[number - 1]
    characters = {character.id: asdict(character) for character in ROSTER}
    teams = {Team.BLUE: blue, Team.RED: red}
    pieces = tuple(Piece(**characters[who], team=team, at=at) for team in teams for who, at in teams[team].items())
    position = Position(_FIELD, Phase.PLAY, Team.BLUE, Team.BLUE, pieces, ball=ball)
    exercise = Exercise(Kind.LESSON, position, (), task, number=number)
    for who, aim in choices:
        action = next(offer.action for offer in picking_for(position, who).choices if offer.aim is aim)
        exercise = replace(exercise, solution=(*exercise.solution, action))
        position = rules.play(position, action, exercise.chance()).position
    return exercise

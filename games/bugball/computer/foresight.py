"""A side's chance of winning, found by searching its next kick where the judgement alone would only estimate it."""

from collections.abc import Iterator
from functools import reduce

from bugbox.games.bugball.actions import Kick
from bugbox.games.bugball.computer.finishing import Plan, certain_goal
from bugbox.games.bugball.computer.judgement import Judge
from bugbox.games.bugball.computer.kicking import kicks
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.tactics import after, all_back


def chance_for(team: Team, position: Position) -> float:
    """Between two hard computers, at any moment of play or after it."""
    if outcome := position.outcome:
        return 0.5 if outcome.winner is None else float(outcome.winner is team)
    position = all_back(position)
    chance = 1.0 if certain_goal(position) else max(options(position))
    return chance if team is position.turn else 1 - chance


def chance_after(position: Position, plan: Plan) -> float:
    """For the side that plays this plan. If it ends in a kick, the bug has yet to crawl."""
    if plan and isinstance(kick := plan[-1], Kick):
        return Judge(position).kick(reduce(after, plan[:-1], position), kick)
    return chance_for(position.turn, reduce(after, plan, position))


def options(position: Position) -> Iterator[float]:
    """The chance of the side to play if it leaves the ball alone, and then with each kick that it has."""
    judge = Judge(position)
    yield judge.unkicked(position)
    yield from (kick.chance for kick in kicks(position, judge, 1j * position.turn.forward))

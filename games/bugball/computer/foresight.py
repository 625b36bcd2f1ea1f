"""A side's chance of winning, found by searching its next kick where the judgement alone would only estimate it."""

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
    chance = _for_the_side_to_play(all_back(position))
    return chance if team is position.turn else 1 - chance


def chance_after(position: Position, plan: Plan) -> float:
    """For the side that plays this plan. If it ends in a kick, the bug has yet to crawl."""
    if plan and isinstance(kick := plan[-1], Kick):
        return Judge(position).kick(reduce(after, plan[:-1], position), kick)
    return chance_for(position.turn, reduce(after, plan, position))


def _for_the_side_to_play(position: Position) -> float:
    if certain_goal(position):
        return 1.0
    judge = Judge(position)
    found = kicks(position, judge, 1j * position.turn.forward)
    return max([judge.unkicked(position), *(kick.chance for kick in found)])

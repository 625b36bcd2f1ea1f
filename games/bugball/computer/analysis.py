"""What the computer can tell a person about a position."""

from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.foresight import chance_after, chance_for
from bugbox.games.bugball.computer.judgement import Candidate
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.tactics import after

_BOLDER = 1.4
"""The judgement stays too near a half, so the odds are raised to this power. `benchmarks.foresight` checks it.

The coach and the review compare two plays, and use the plain judgement, whose differences are not too small.
"""


def win_chance(position: Position) -> float:
    """That the side to play wins, between two hard computers. Before play, hard first finishes the set-up."""
    team = position.turn
    while position.phase not in (Phase.PLAY, Phase.OVER):
        position = after(position, *advise(position, Level.HARD, seed=0))
    chance = chance_for(team, position)
    return float(chance**_BOLDER / (chance**_BOLDER + (1 - chance) ** _BOLDER))


def best_plan(position: Position) -> Candidate:
    """Hard's play up to its next kick or the end of the turn, and the chance of winning that it gives."""
    plan = advise(position, Level.HARD, seed=position.turn_number)
    return Candidate(chance_after(position, plan), plan)

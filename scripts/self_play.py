"""Games of Bugball in which the hard computer plays both sides, kept as the positions that it decided in."""

from typing import NamedTuple

from bugbox.games.bugball.computer import advise
from bugbox.games.bugball.computer.levels import Level
from bugbox.games.bugball.field import GOALS, LENGTHS, WINGS, Field, Team
from bugbox.games.bugball.formations import quick_start
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.rules import play
from bugbox.games.bugball.setting_up import toss_coin
from bugbox.games.bugball.simulation import random_deal
from bugbox.games.chance import Chance, Luck, draw_lot

_ODD_FIELD_IN = 6
_WEAK_TURN_IN = 5
"""Hard alone would never show what a careless turn costs, so normal plays one in so many."""
_SEEDS = 2**31


class Turn(NamedTuple):
    positions: list[Position]
    """At the start, and after each kick that left something to do."""
    level: Level


class Game(NamedTuple):
    turns: list[Turn]
    winner: Team | None


def varied_game(seed: str) -> Game:
    luck = Luck(seed)
    is_odd = luck.die(_ODD_FIELD_IN) == 1
    field = Field(*(draw_lot(sizes, luck) for sizes in (LENGTHS, GOALS, WINGS))) if is_odd else Field()
    position, turns = set_up(field, luck), []
    while position.outcome is None:
        turns.append(Turn([], Level.NORMAL if luck.die(_WEAK_TURN_IN) == 1 else Level.HARD))
        team = position.turn
        while position.outcome is None and position.turn is team:
            turns[-1].positions.append(position)
            for action in advise(position, turns[-1].level, luck.die(_SEEDS)):
                position = play(position, action, luck).position
    return Game(turns, position.outcome.winner)


def set_up(field: Field, luck: Chance) -> Position:
    """A quick start, or as often a blind deal."""
    if luck.die(2) == 1:
        position = toss_coin(field, luck)
        for action in quick_start(position, luck):
            position = play(position, action, luck).position
        return position
    position = random_deal(field, luck)
    while position.phase is not Phase.PLAY:
        position = play(position, *advise(position, Level.HARD, luck.die(_SEEDS)), luck).position
    return position

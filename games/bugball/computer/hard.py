"""Hard plans its turn: a certain goal, else the kick that promises most, then the best cover."""

from collections.abc import Sequence
from random import Random

from bugbox.games.bugball.actions import Action
from bugbox.games.bugball.computer.covering import Cover
from bugbox.games.bugball.computer.finishing import certain_goal
from bugbox.games.bugball.computer.judgement import Judge
from bugbox.games.bugball.computer.kicking import kicks
from bugbox.games.bugball.position import Position

IMPATIENCE = 0.025
"""What a kick gains for each turn that has gone by without one."""


def decide(position: Position, whim: Random) -> Sequence[Action]:
    if plan := certain_goal(position):
        return plan
    judge, ahead = Judge(position), roughly_ahead(position, whim)
    cover = Cover(judge, ahead)
    if position.contact and not position.contact.ball:
        return cover.best_step(position)
    for chance, plan in kicks(position, judge, ahead)[:1]:
        if chance + IMPATIENCE * position.turns_without_kick > judge.unkicked(position):
            return plan
    return cover.guarded(position)


def roughly_ahead(position: Position, whim: Random) -> complex:
    """Turning every fan of directions a little keeps one game from being like the last."""
    way = complex(whim.uniform(-0.25, 0.25), position.turn.forward)
    return way / abs(way)

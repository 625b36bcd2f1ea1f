"""Hard plans its turn: a certain goal, else the kick that promises most, then the best cover.

Levels 5 to 8 all plan in this way, and differ in what they overlook.
"""

from collections.abc import Sequence, Set
from operator import attrgetter
from random import Random

from bugbox.games.bugball.actions import Action
from bugbox.games.bugball.computer.covering import Cover
from bugbox.games.bugball.computer.endings import safest_ending
from bugbox.games.bugball.computer.finishing import certain_goal, direct_goal
from bugbox.games.bugball.computer.judgement import Judge
from bugbox.games.bugball.computer.kicking import kicks
from bugbox.games.bugball.computer.levels import Oversight
from bugbox.games.bugball.ground import COMPASS, fan
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.tactics import in_reach

IMPATIENCE = 0.025
"""What a kick gains for each turn that has gone by without one."""
_BETWEEN_DIRECTIONS = fan(2 * len(COMPASS))[1]


def decide(position: Position, whim: Random, missed: Set[Oversight]) -> Sequence[Action]:
    if plan := (direct_goal if Oversight.CLEARING_THE_WAY in missed else certain_goal)(position):
        return plan
    judge, ahead = Judge(position, _unnoticed(position, missed)), roughly_ahead(position, whim)
    cover = Cover(judge, ahead, tackles=Oversight.TACKLES not in missed)
    if position.contact and not position.contact.ball:
        return cover.best_step(position)
    aims = [ahead] if Oversight.FINER_ANGLES in missed else [ahead, ahead * _BETWEEN_DIRECTIONS]
    kick = max((one for aim in aims for one in kicks(position, judge, aim)), key=attrgetter("chance"), default=None)
    if kick and kick.chance + IMPATIENCE * position.turns_without_kick > judge.unkicked(position):
        return kick.plan
    if Oversight.THE_BEST_REPLY not in missed:
        return safest_ending(position, judge, ahead)
    return sum(cover.rest_of_turn(position), ()) if Oversight.THEIR_RELAYS in missed else cover.guarded(position)


def _unnoticed(position: Position, missed: Set[Oversight]) -> set[str]:
    """Whoever overlooks a side's relays thinks only of those who can reach the ball where it lies."""
    relays = {position.turn: Oversight.OUR_RELAYS, position.turn.other: Oversight.THEIR_RELAYS}
    return {
        piece.id for piece in position.pieces if relays[piece.team] in missed and not in_reach(piece, position.ball)
    }


def roughly_ahead(position: Position, whim: Random) -> complex:
    """Turning every fan of directions a little keeps one game from being like the last."""
    way = complex(whim.uniform(-0.25, 0.25), position.turn.forward)
    return way / abs(way)

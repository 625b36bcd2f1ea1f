"""The computer player. It plays through the rules, and knows no more than a person at the table."""

from collections.abc import Callable, Sequence, Set
from random import Random

from bugbox.games.bugball.actions import Action, Kick, LineUp, Pick, PlaceBall
from bugbox.games.bugball.computer import hard, normal
from bugbox.games.bugball.computer.levels import Level, Oversight, overlooked
from bugbox.games.bugball.formations import arrange, ball_spots, safe_formations
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.tactics import after, come_back

Strategy = Callable[[Position, Random, Set[Oversight]], Sequence[Action]]
"""A way of playing. It returns at least one action, and none after a kick."""

_DOUBT_IN_THE_DRAFT = (100, 20, 8, 4, 3, 2, 1, 1)


def advise(position: Position, level: Level, seed: int) -> tuple[Action, ...]:
    """The next actions, up to and including the first kick or the end of the turn."""
    whim = Random(seed)
    if position.phase is Phase.OVER:
        return ()
    if position.phase is not Phase.PLAY:
        return (_set_up(position, level, whim),)
    advice: list[Action] = []
    turn_number, decide, missed = position.turn_number, _strategy(level), overlooked(level, whim)
    while position.phase is Phase.PLAY and position.turn_number == turn_number:
        for action in [come_back(position)] if position.returning else decide(position, whim, missed):
            advice.append(action)
            if isinstance(action, Kick):
                return tuple(advice)
            position = after(position, action)
    return tuple(advice)


def _strategy(level: Level) -> Strategy:
    return normal.decide if level.number <= Level.NORMAL.number else hard.decide


def _set_up(position: Position, level: Level, whim: Random) -> Action:
    if position.phase is Phase.DRAFT:
        doubt = _DOUBT_IN_THE_DRAFT[level.number - 1]
        best = max(position.pool, key=lambda one: 3 * one.speed + one.strength + 2 * one.kick + whim.random() * doubt)
        return Pick(best.id)
    if position.phase is Phase.LINE_UP:
        return LineUp(arrange(position, whim.choice(safe_formations(position.field))))
    return PlaceBall(whim.choice(ball_spots(position)[:2]))

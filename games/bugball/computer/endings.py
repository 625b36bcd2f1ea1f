"""The top level's end of a turn: it plans several, and searches the other side's reply to each."""

import cmath
from collections import Counter
from collections.abc import Iterator
from functools import reduce
from itertools import islice

from bugbox.games.bugball.actions import Move, Tackle
from bugbox.games.bugball.computer.covering import Cover, concedes, is_same_turn
from bugbox.games.bugball.computer.finishing import Plan
from bugbox.games.bugball.computer.foresight import options
from bugbox.games.bugball.computer.judgement import Candidate, Judge
from bugbox.games.bugball.ground import Effort
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.tactics import after, all_back

_MOST_ENDINGS = 10
_TURNED = cmath.rect(1, 0.2)
"""Each ending's fan of directions is turned this much further, so that it finds other spots."""
_EFFORT = 1500
_EFFORT_AN_UNMOVED = 800
"""Those who have moved have kicked, and weighing their kicks has used some of the turn's time."""
_EFFORT_A_CHARACTER = 60
_EFFORT_A_REPLY = 70


def safest_ending(position: Position, judge: Judge, ahead: complex) -> Plan:
    best, effort = Candidate(-1.0, ()), Effort(_EFFORT + _EFFORT_AN_UNMOVED * len(position.unmoved))
    for plan in islice(_endings(position, judge, ahead), _MOST_ENDINGS):
        if (chance := _chance(position, plan, judge, best.chance, effort)) > best.chance:
            best = Candidate(chance, plan)
        if not effort.spend(_EFFORT_A_CHARACTER * len(position.unmoved)):
            break
    return best.plan


def _endings(position: Position, judge: Judge, ahead: complex) -> Iterator[Plan]:
    """Hard's own, and then those that begin in other ways."""
    cover = Cover(judge, ahead)
    yield cover.guarded(position)
    for step in _most_unlike_first(cover.steps(position))[1:]:
        later, ahead = reduce(after, step, position), ahead * _TURNED
        yield sum(Cover(judge, ahead).rest_of_turn(later), step) if is_same_turn(position, later) else step


def _most_unlike_first(steps: list[Candidate]) -> list[Plan]:
    """Each character's best move and each of its tackles, before anyone's second best."""
    seen, ranks = Counter[tuple[str, ...]](), {}
    for _, step in sorted(steps, key=lambda candidate: -candidate.chance):
        kind = tuple(one.who if isinstance(one, Move) else one.whom for one in step if isinstance(one, Move | Tackle))
        ranks[step] = seen[kind]
        seen[kind] += 1
    return sorted(ranks, key=ranks.__getitem__)


def _chance(position: Position, plan: Plan, judge: Judge, to_beat: float, effort: Effort) -> float:
    """Halfway between the estimate and what the best reply leaves. The search stops once that is below `to_beat`."""
    later = reduce(after, plan, position)
    estimate = judge.ended(later)
    if later.outcome:
        return estimate
    if concedes(position, plan, effort):
        return 0.0
    chance = 1.0
    for reply in options(all_back(later)):
        effort.spend(_EFFORT_A_REPLY)
        if (chance := min(chance, (estimate + 1 - reply) / 2)) <= to_beat:
            break
    return chance

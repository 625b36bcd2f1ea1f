"""One turn of a finished game, weighed for one side: how their chance went, and what they could have done better."""

from collections.abc import Sequence
from typing import NamedTuple

from bugbox.games.bugball import rules
from bugbox.games.bugball.actions import Action, Kick, Move, Tackle
from bugbox.games.bugball.computer.analysis import best_plan
from bugbox.games.bugball.computer.foresight import chance_after, chance_for
from bugbox.games.bugball.events import Event
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Position
from bugbox.games.chance import Luck
from bugbox.sessions.bugball.puzzles.daily import Solution
from bugbox.sessions.bugball.puzzles.reasons import Reason, reason_for
from bugbox.sessions.bugball.puzzles.turns import Decision, Play, Turn

CLEAR_MISTAKE = 0.1
"""The chances are estimates, so a smaller loss may be no loss at all."""


class Moment(NamedTuple):
    chance: float
    is_before_a_crawl: bool = False
    """Otherwise a choice comes next."""


class Mistake(NamedTuple):
    moment: int
    """The place, among its turn's moments, of the one before it."""
    played: Play
    chance: float
    better: Play
    best_chance: float
    solution: Solution
    """The better play's moves, tackles and kick."""
    reason: Reason

    @property
    def cost(self) -> float:
        return self.best_chance - self.chance


class Weighed(NamedTuple):
    moments: list[Moment]
    mistake: Mistake | None
    """The worst, if the turn is the reader's and has a clear one."""
    given_away: float = 0
    """What all its clear mistakes cost."""


def weigh(turn: Turn, reader: Team, *, is_last: bool) -> Weighed:
    """It is slow, so run it in a worker. The last turn has one more moment: where play ended."""
    moments, mistakes, reached = list[Moment](), list[Mistake](), turn.start
    for decision in turn.decisions():
        start, reached = decision.play.start, decision.end
        if start.turn is reader:
            chance, best = _chance_of(decision, reader), best_plan(start)
            if best.chance - chance >= CLEAR_MISTAKE:
                better = play_of(start, best.plan)
                solution = tuple(action for action in best.plan if isinstance(action, Move | Tackle | Kick))
                reason = reason_for(decision, chance, better, best)
                mistakes.append(Mistake(len(moments), decision.play, chance, better, best.chance, solution, reason))
            # The best play's chance stands for the position's, so that the graph falls by just what was given away.
            moments += [Moment(max(best.chance, chance)), *([Moment(chance, True)] if decision.tossed else [])]
        else:
            moments.append(Moment(chance_for(reader, start)))
            moments += [Moment(_chance_of(decision, reader), True)] if decision.tossed else []
    if is_last:
        moments.append(Moment(chance_for(reader, reached)))
    worst = max(mistakes, key=lambda mistake: mistake.cost, default=None)
    return Weighed(moments, worst, sum(mistake.cost for mistake in mistakes))


def play_of(start: Position, plan: Sequence[Action]) -> Play:
    position, happened = start, list[Event]()
    for action in plan:
        # Any arrow will do, since a play ends before the crawl.
        position, events = rules.play(position, action, Luck(0))
        happened += events
    return Play.of(start, happened)


def _chance_of(decision: Decision, reader: Team) -> float:
    """What the decision left the reader, before any luck."""
    if decision.tossed is None:
        return chance_for(reader, decision.end)
    chance = chance_after(decision.play.before_the_kick, (decision.tossed,))
    return chance if decision.play.start.turn is reader else 1 - chance

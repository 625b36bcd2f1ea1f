"""What the coach warns of: the relay that it marks, and a turn that is about to end badly."""

from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from bugbox.games.bugball import team_rules
from bugbox.games.bugball.actions import EndTurn, Kick
from bugbox.games.bugball.computer.analysis import best_plan
from bugbox.games.bugball.computer.covering import is_same_turn
from bugbox.games.bugball.computer.finishing import Plan
from bugbox.games.bugball.computer.foresight import chance_after
from bugbox.games.bugball.computer.threats import likeliest_relay, threat_after
from bugbox.games.bugball.ground import point_of
from bugbox.games.bugball.match import Match
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.tactics import after, goal_front
from bugbox.games.chance import Luck
from bugbox.sessions.bugball.choosing import Danger, FinalAction
from bugbox.sessions.update import Update

WORTH_MARKING = 0.15
WORTH_A_WARNING = 0.45
"""Chances that the other side scores in its turn."""
MUCH_WORSE = 0.12
"""In the chance to win. `benchmarks.coach` measures how often the coach speaks and marks."""


class Ending(NamedTuple):
    """How someone means to end their turn."""

    position: Position
    plan: Plan
    ways_back: tuple[tuple[int, Position], ...]
    """Where they could play differently from, each with the undos that it takes. The nearest is first."""


def marked(position: Position) -> tuple[str, ...]:
    """Everyone in the other side's likeliest relay, if it is likely enough to matter."""
    relay = likeliest_relay(position, position.turn.other)
    return relay.kickers if relay and relay.chance >= WORTH_MARKING else ()


def danger_after(update: Update[Match], position: Position, actions: Sequence[FinalAction]) -> Danger | None:
    """None unless these actions end the turn, and the coach has something to say of it."""
    match = update.state
    if not (match.has_coach and end_the_turn(match, update.seat, position, actions)):
        return None
    return update.search(danger_of, ending_of(match, update.seat, position, actions))


def ending_of(match: Match, seat: int, position: Position, actions: Sequence[FinalAction]) -> Ending:
    ways_back = [(0, position)]
    if undos := _undos(match, seat):
        ways_back.append((undos, match.checkpoints[-undos].position))
    if match.sides:
        ways_back = [(count, match.sides.left_to(seat, start)) for count, start in ways_back]
    return Ending(position, tuple(actions), tuple(ways_back))


def danger_of(ending: Ending) -> Danger | None:
    """The threat that it leaves, if that is serious and the player can still do much better."""
    position, plan, ways_back = ending
    threat = threat_after(position, plan)
    if threat is None or threat.chance < WORTH_A_WARNING:
        return None
    # In a team game, a turn can pass while some have yet to move.
    if not isinstance(plan[-1], Kick) and is_same_turn(position, reduce(after, plan, position)):
        plan = (*plan, EndTurn())
    much_better = chance_after(position, plan) + MUCH_WORSE
    undos = next((count for count, start in ways_back if best_plan(start).chance >= much_better), None)
    if undos is None:
        return None
    *passers, scorer = threat.kickers
    way = (*threat.spots, point_of(goal_front(position.field, position.turn)))
    return Danger(scorer, way, passers=tuple(passers), chance=threat.chance, undos=undos)


def end_the_turn(match: Match, seat: int, position: Position, actions: Sequence[FinalAction]) -> bool:
    """They are tried out, since a side's turn also passes with the last move that it waits for. Raises `Refused`."""
    side = match.due
    for action in actions:
        match = team_rules.play(match, seat, action, Luck(0)).match
        if match.due != side:
            # The real crawl is yet to come, so one that happens to end the game here says nothing.
            return not match.is_over or (isinstance(action, Kick) and not position.unmoved)
    return False


def _undos(match: Match, seat: int) -> int:
    """In a team game, nobody can take back a team-mate's move."""
    own = [checkpoint.seat in (None, seat) for checkpoint in reversed(match.checkpoints)]
    return [*own, False].index(False)

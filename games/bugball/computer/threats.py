"""How a side may score in one turn: who passes to whom, and how likely the goal is."""

from collections import defaultdict
from collections.abc import Sequence
from functools import reduce
from typing import NamedTuple

from msgspec.structs import replace

from bugbox.games.bugball.actions import EndTurn, Kick
from bugbox.games.bugball.computer.analysis import best_plan
from bugbox.games.bugball.computer.covering import is_same_turn
from bugbox.games.bugball.computer.finishing import Plan, certain_goal
from bugbox.games.bugball.computer.judgement import Judge, rests
from bugbox.games.bugball.computer.outlook import SURE, Outlook, chance_of, figure
from bugbox.games.bugball.computer.relays import AttackedGoal, Runner
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.ground import point_of, spot_of
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.tactics import after, all_back, ball_spot

_NEARLY_CERTAIN = 0.99
_REMOTE = 0.03
"""A smaller estimate is not worth a search."""


class Relay(NamedTuple):
    kickers: tuple[str, ...]
    """In their order. The last one shoots."""
    spots: tuple[Point, ...]
    """About where each of them kicks from."""
    chance: float
    """That their side scores in that turn, by this relay or another. It is 1 only for a certain goal."""


def likeliest_relay(position: Position, attackers: Team) -> Relay | None:
    """In a whole turn of theirs, from the table as it stands. It is an estimate, and quick enough for any tap."""
    field, ball = position.field, ball_spot(position)
    runners = [figure(position, piece) for piece in position.team(attackers)]
    defenders = [figure(position, piece) for piece in position.team(attackers.other)]
    _, shot, _ = AttackedGoal(field, attackers.other).best_shot(ball, runners, defenders, SURE)
    if shot is None:
        return None
    names: dict[Runner, str] = {one: piece.id for one, piece in zip(runners, position.team(attackers), strict=True)}
    return Relay(
        tuple(names[kicker] for kicker, _ in shot.relay),
        tuple(point_of(spot) for _, spot in shot.relay),
        min(chance_of(Outlook(field, attackers.other).conceding(ball, defenders, runners)), _NEARLY_CERTAIN),
    )


def relay_from(position: Position, plan: Plan) -> Relay | None:
    """How the side to play may score in this turn, by a plan that ends in a kick and by whoever can kick on."""
    *before, kick = plan
    if not isinstance(kick, Kick):
        return None
    kicking = reduce(after, before, position)
    assert kicking.contact is not None
    team, judge = kicking.turn, Judge(kicking)
    first, teams = Relay((kicking.contact.who,), (point_of(ball_spot(kicking)),), 1.0), judge.teams(kicking)
    able = replace(kicking, pieces=(*kicking.unmoved, *kicking.team(team.other)))

    def onward(ball: Point) -> Relay | None:
        if loser := kicking.field.goal_touched(ball):
            return None if loser is team else first
        if (rest := likeliest_relay(replace(able, ball=ball), team)) is None:
            return None
        chance = chance_of(judge.outlook.scoring(spot_of(ball), teams))
        return Relay(first.kickers + rest.kickers, first.spots + rest.spots, chance)

    return _on_average([onward(ball) for ball in rests(kicking, kick)])


def threat_after(position: Position, plan: Plan) -> Relay | None:
    """What is left to the other side, should the turn end with this plan. It searches, and so is slow."""
    if plan and isinstance(kick := plan[-1], Kick):
        kicking = replace(reduce(after, plan[:-1], position), last_kick_turn=position.turn_number)
        balls = [None if position.field.goal_touched(ball) else ball for ball in rests(kicking, kick)]
        return _on_average([ball and _quick_threat(after(replace(kicking, ball=ball), EndTurn())) for ball in balls])
    reply = reduce(after, plan, position)
    if is_same_turn(position, reply):
        reply = after(reply, EndTurn())
    if reply.outcome:
        return None
    reply = all_back(reply)
    threat = _quick_threat(reply)
    return relay_from(reply, best_plan(reply).plan) if threat and _REMOTE <= threat.chance < 1 else threat


def _quick_threat(reply: Position) -> Relay | None:
    """A certain goal is searched for, and anything less is estimated."""
    reply = all_back(reply)
    return relay_from(reply, plan) if (plan := certain_goal(reply)) else likeliest_relay(reply, reply.turn)


def _on_average(crawls: Sequence[Relay | None]) -> Relay | None:
    """The relay that accounts for most goals over all the bug's crawls, with the chance of any goal."""
    relays, goals = list(filter(None, crawls)), defaultdict[tuple[str, ...], float](float)
    for relay in relays:
        goals[relay.kickers] += relay.chance
    likeliest = max(relays, key=lambda relay: (goals[relay.kickers], relay.chance), default=None)
    chance = sum(goals.values()) / len(crawls)
    return likeliest and likeliest._replace(chance=chance if len(crawls) == 1 else min(chance, _NEARLY_CERTAIN))

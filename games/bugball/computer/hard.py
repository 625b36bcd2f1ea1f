"""Hard plans its turn: a certain goal, else the kick that promises most, then the best cover."""

from collections.abc import Iterator, Sequence
from functools import reduce
from itertools import islice
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from bugbox.games.bugball.actions import Action, EndTurn, Kick, Move
from bugbox.games.bugball.computer.finishing import Plan, certain_goal
from bugbox.games.bugball.computer.judgement import kick_worth, worth, worth_unkicked
from bugbox.games.bugball.computer.outlook import CRAWL, Figure, Outlook, figure
from bugbox.games.bugball.ground import Effort, Ground, Route, flips_of, point_of, spot_of
from bugbox.games.bugball.position import Phase, Piece, Position
from bugbox.games.bugball.tactics import (
    Approach,
    after,
    approaches,
    ball_spot,
    blocking_spot,
    come_back,
    goal_front,
    keeping_spot,
    pushes,
)
from bugbox.games.bugball.targets import Mouth
from bugbox.games.bugball.travellers import Traveller, mover

_KICKS_WEIGHED = 2
"""How many kicks besides a kicker's likeliest are judged in full, with the bug's crawl played out."""
_RESCUES_TRIED = 30
_EFFORT_TO_GUARD = 3500
_EFFORT_A_CHECK = 10
_WORTH_MOVING = 1e-3
_IMPATIENCE = 0.05
"""What a kick gains in worth for each turn that has gone by without one."""


class Candidate(NamedTuple):
    worth: float
    plan: Plan


def decide(position: Position, whim: Random) -> Sequence[Action]:
    if plan := certain_goal(position):
        return plan
    planner = _Planner(position, whim)
    if position.contact and not position.contact.ball:
        return planner.best_cover(position)
    if kick := planner.best_kick(position):
        return kick
    return planner.guarded(position)


def _same_turn(position: Position, later: Position) -> bool:
    return later.phase is Phase.PLAY and later.turn_number == position.turn_number


def _concedes(position: Position, plan: Plan, effort: Effort) -> bool:
    """Whether a turn's plan leaves the other side a certain goal. If effort runs out, assume that it does."""
    reply = reduce(after, plan, position)
    while reply.returning:
        reply = after(reply, come_back(reply))
    return not effort.spend(_EFFORT_A_CHECK) or certain_goal(reply, effort) is not None or effort.left <= 0


class _Planner:
    def __init__(self, position: Position, whim: Random) -> None:
        self._team, self._field = position.turn, position.field
        self._outlook = Outlook(position.field, position.turn)
        # Turning every fan of directions a little keeps one game from being like the last.
        self._first_way = complex(whim.uniform(-0.25, 0.25), self._team.forward)
        self._first_way /= abs(self._first_way)

    def best_kick(self, position: Position) -> Plan | None:
        contact, ball = position.contact, position.ball
        candidates: list[Candidate] = []
        for piece in position.team(self._team):
            if contact and contact.ball and contact.who == piece.id:
                candidates += self._kicks(position, piece, [])
            elif ball and (ways := list(islice(approaches(position, piece.id, ball), 16))):
                candidates += self._kicks(position, piece, ways)
        best = max(candidates, key=lambda candidate: candidate.worth, default=None)
        eagerness = _IMPATIENCE * position.turns_without_kick
        return best.plan if best and best.worth + eagerness > worth_unkicked(position) else None

    def guarded(self, position: Position) -> Plan:
        """The rest of the turn, changed if need be so that it leaves no certain goal in reply."""
        effort = Effort(_EFFORT_TO_GUARD)
        steps = self._cover(position)
        if _concedes(position, sum(steps, ()), effort):
            for kept in range(len(steps)):
                begun: Plan = sum(steps[:kept], ())
                if rescue := self._rescue(reduce(after, begun, position), effort):
                    return begun + rescue
        return sum(steps, ())

    def best_cover(self, position: Position) -> Plan:
        """The one move or tackle that does most good before the reply."""
        return max(self._candidates(position), key=lambda candidate: candidate.worth).plan

    def _cover(self, position: Position) -> list[Plan]:
        steps, later = [], position
        while _same_turn(position, later):
            steps.append(self.best_cover(later))
            later = reduce(after, steps[-1], later)
        return steps

    def _rescue(self, position: Position, effort: Effort) -> Plan | None:
        """A way to finish the turn whose first move leaves the other side no certain goal, if there is one."""
        candidates = (
            sorted(self._candidates(position), key=lambda candidate: -candidate.worth) if effort.left > 0 else []
        )
        for _, step in candidates[:_RESCUES_TRIED]:
            later = reduce(after, step, position)
            still_ours = _same_turn(position, later)
            stopping = (*step, EndTurn()) if still_ours else step
            if not _concedes(position, stopping, effort):
                fuller = sum(self._cover(later), step) if still_ours else step
                return stopping if _concedes(position, fuller, effort) else fuller
        return None

    def _candidates(self, position: Position) -> list[Candidate]:
        touched = position.contact.opponents if position.contact else ()
        if touched and (push := self._best_push(position, touched[0])):
            return [push]
        candidates = [Candidate(worth(position, self._team) + _WORTH_MOVING, (EndTurn(),))]
        for piece in position.unmoved:
            candidates += self._places(position, piece)
            candidates += self._tackles(position, piece)
        return candidates

    def _figures(self, position: Position, *, ours: bool, but: str | None = None) -> list[Figure]:
        team = self._team if ours else self._team.other
        return [figure(position, piece) for piece in position.team(team) if piece.id != but]

    def _kicks(self, position: Position, kicker: Piece, ways: list[Approach]) -> Iterator[Candidate]:
        """A kicker's most promising kicks. `ways` are its moves to the ball, and empty if it has landed there."""
        others = list(position.standing(but=kicker.id if ways else None).values())
        ball = Traveller(Ground(self._field, others, ball=True), ball_spot(position), kicker.kick)
        theirs, kicking = self._figures(position, ours=False), figure(position, kicker)
        mates = [piece for piece in position.team(self._team) if piece is not kicker]
        done = [figure(position, piece) for piece in mates if piece.moved]
        unmoved = [figure(position, piece) for piece in mates if not piece.moved]

        def promise(spot: complex, rest: complex, blur: float) -> float:
            return self._outlook.within_turn(spot, [*done, kicking._replace(at=rest)], unmoved, theirs, blur)

        routes = self._kick_routes(ball)
        goal = Mouth(self._field, self._team.other)
        likeliest = sorted(routes, key=lambda route: -promise(route[-1], ball.start, CRAWL))
        nearest = sorted(routes, key=lambda route: goal.gap(route[-1]))[:1]
        playable = (
            (route, way)
            for route in dict.fromkeys(nearest + likeliest)
            for way in (self._out_of_the_way(ways, route) if ways else [None])
        )
        for route, way in islice(playable, _KICKS_WEIGHED + 1):
            kick = Kick(flips_of(route))
            if way:
                yield Candidate(kick_worth(after(position, way.move), kick), (way.move, kick))
            else:
                yield Candidate(kick_worth(position, kick), (kick,))

    def _kick_routes(self, ball: Traveller) -> list[Route]:
        runs = ball.runs(self._first_way)
        shorter = [route[:-1] for route in runs if len(route) > 2]
        front = goal_front(self._field, self._team.other) - 0.1j * self._team.forward
        winding = (ball.toward(front + beside) for beside in (-self._field.goal / 2, 0, self._field.goal / 2))
        return [*runs, *shorter, *filter(None, winding)]

    def _out_of_the_way(self, ways: list[Approach], route: Route) -> list[Approach]:
        """Of the moves to the ball that don't block this kick, the one that ends nearest our own goal."""
        home = goal_front(self._field, self._team)
        clear = [way for way in ways if all(abs(spot_of(way.rest) - landing) >= 1 for landing in route[1:])]
        return sorted(clear, key=lambda way: abs(spot_of(way.rest) - home))[:1]

    def _places(self, position: Position, piece: Piece) -> Iterator[Candidate]:
        traveller = mover(position, piece.id)
        if traveller is None:
            return
        ball, front = ball_spot(position), goal_front(self._field, self._team)
        posts = (front + beside for beside in (-1, 0, 1))
        meant = map(traveller.toward, (keeping_spot(position), blocking_spot(position), *posts))
        runs = traveller.runs(self._first_way)
        halfway = [route[: len(route) // 2 + 1] for route in runs[::2] if len(route) > 2]
        ours, theirs = self._figures(position, ours=True, but=piece.id), self._figures(position, ours=False)
        moving = figure(position, piece)
        for route in (*filter(None, meant), *runs, *halfway):
            placed = self._outlook.after_turn(ball, [*ours, moving._replace(at=route[-1])], theirs)
            yield Candidate(placed, (Move(piece.id, flips_of(route)),))

    def _tackles(self, position: Position, piece: Piece) -> Iterator[Candidate]:
        home = goal_front(self._field, self._team)
        for opponent in position.team(self._team.other):
            if opponent.at is None:
                continue
            ways = islice(approaches(position, piece.id, opponent.at), 5)
            for way in sorted(ways, key=lambda way: abs(spot_of(way.rest) - home))[:1]:
                if push := self._best_push(after(position, way.move), opponent.id):
                    yield Candidate(push.worth, (way.move, *push.plan))

    def _best_push(self, position: Position, whom: str) -> Candidate | None:
        ball, opponent = ball_spot(position), position.piece(whom)
        if opponent is None:
            return None
        ours, theirs = self._figures(position, ours=True), self._figures(position, ours=False, but=whom)
        candidates = []
        for push in pushes(position, whom):
            shifted = replace(opponent, at=None if push.rest is None else point_of(push.rest))
            pushed = self._outlook.after_turn(ball, ours, [*theirs, figure(position, shifted)])
            candidates.append(Candidate(pushed, (push.tackle,)))
        return max(candidates, key=lambda candidate: candidate.worth, default=None)

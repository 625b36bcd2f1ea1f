"""The end of a turn: the moves and tackles that do most good before the reply."""

from collections.abc import Iterator
from functools import reduce
from itertools import islice

from msgspec.structs import replace

from bugbox.games.bugball.actions import EndTurn, Move
from bugbox.games.bugball.computer.finishing import Plan, certain_goal
from bugbox.games.bugball.computer.judgement import Candidate, Judge
from bugbox.games.bugball.ground import Effort, flips_of, point_of, spot_of
from bugbox.games.bugball.position import Phase, Piece, Position
from bugbox.games.bugball.tactics import (
    after,
    all_back,
    approaches,
    ball_spot,
    blocking_spot,
    goal_front,
    keeping_spot,
    pushes,
)
from bugbox.games.bugball.travellers import mover

_RESCUES_TRIED = 30
_EFFORT_TO_GUARD = 3500
_EFFORT_A_CHECK = 10
WORTH_MOVING = 5e-4


class Cover:
    def __init__(self, judge: Judge, ahead: complex, *, tackles: bool = True) -> None:
        self._judge, self._ahead, self._thinks_of_tackles = judge, ahead, tackles

    def best_step(self, position: Position) -> Plan:
        return max(self.steps(position), key=lambda candidate: candidate.chance).plan

    def rest_of_turn(self, position: Position) -> list[Plan]:
        """The best step each time, until the turn has passed."""
        steps, later = [], position
        while is_same_turn(position, later):
            steps.append(self.best_step(later))
            later = reduce(after, steps[-1], later)
        return steps

    def guarded(self, position: Position) -> Plan:
        """The rest of the turn, changed if need be so that it leaves no certain goal in reply."""
        effort = Effort(_EFFORT_TO_GUARD)
        steps = self.rest_of_turn(position)
        if concedes(position, sum(steps, ()), effort):
            for kept in range(len(steps)):
                begun: Plan = sum(steps[:kept], ())
                if rescue := self._rescue(reduce(after, begun, position), effort):
                    return begun + rescue
        return sum(steps, ())

    def steps(self, position: Position) -> list[Candidate]:
        """What one character could do next, each judged as if the turn ended with it."""
        touched = position.contact.opponents if position.contact else ()
        if touched and (push := self._best_push(position, touched[0])):
            return [push]
        candidates = [Candidate(self._judge.ended(position) + WORTH_MOVING, (EndTurn(),))]
        for piece in position.unmoved:
            candidates += self._places(position, piece)
            candidates += self._tackles(position, piece) if self._thinks_of_tackles else ()
        return candidates

    def _rescue(self, position: Position, effort: Effort) -> Plan | None:
        """A way to finish the turn whose first move leaves the other side no certain goal, if there is one."""
        candidates = sorted(self.steps(position), key=lambda candidate: -candidate.chance) if effort.left > 0 else []
        for _, step in candidates[:_RESCUES_TRIED]:
            later = reduce(after, step, position)
            still_ours = is_same_turn(position, later)
            stopping = (*step, EndTurn()) if still_ours else step
            if not concedes(position, stopping, effort):
                fuller = sum(self.rest_of_turn(later), step) if still_ours else step
                return stopping if concedes(position, fuller, effort) else fuller
        return None

    def _places(self, position: Position, piece: Piece) -> Iterator[Candidate]:
        traveller, judge = mover(position, piece.id), self._judge
        if traveller is None:
            return
        ball, front = ball_spot(position), goal_front(position.field, piece.team)
        posts = (front + beside for beside in (-1, 0, 1))
        meant = map(traveller.toward, (keeping_spot(position), blocking_spot(position), *posts))
        runs = traveller.runs(self._ahead)
        halfway = [route[: len(route) // 2 + 1] for route in runs[::2] if len(route) > 2]
        ours, theirs = judge.figures(position, piece.team, but=piece.id), judge.figures(position, piece.team.other)
        moving = judge.figure(position, piece)
        for route in (*filter(None, meant), *runs, *halfway):
            placed = judge.outlook.after_turn(ball, [*ours, moving._replace(at=route[-1])], theirs)
            yield Candidate(placed, (Move(piece.id, flips_of(route)),))

    def _tackles(self, position: Position, piece: Piece) -> Iterator[Candidate]:
        home = goal_front(position.field, piece.team)
        for opponent in position.team(piece.team.other):
            if opponent.at is None:
                continue
            ways = islice(approaches(position, piece.id, opponent.at), 5)
            for way in sorted(ways, key=lambda way: abs(spot_of(way.rest) - home))[:1]:
                if push := self._best_push(after(position, way.move), opponent.id):
                    yield Candidate(push.chance, (way.move, *push.plan))

    def _best_push(self, position: Position, whom: str) -> Candidate | None:
        ball, opponent, judge = ball_spot(position), position.piece(whom), self._judge
        if opponent is None:
            return None
        ours, theirs = judge.figures(position, judge.team), judge.figures(position, opponent.team, but=whom)
        candidates = []
        for push in pushes(position, whom):
            shifted = replace(opponent, at=None if push.rest is None else point_of(push.rest))
            pushed = judge.outlook.after_turn(ball, ours, [*theirs, judge.figure(position, shifted)])
            candidates.append(Candidate(pushed, (push.tackle,)))
        return max(candidates, key=lambda candidate: candidate.chance, default=None)


def is_same_turn(position: Position, later: Position) -> bool:
    return later.phase is Phase.PLAY and later.turn_number == position.turn_number


def concedes(position: Position, plan: Plan, effort: Effort) -> bool:
    """Whether a turn's plan leaves the other side a certain goal. If effort runs out, assume that it does."""
    reply = all_back(reduce(after, plan, position))
    return not effort.spend(_EFFORT_A_CHECK) or certain_goal(reply, effort) is not None or effort.left <= 0

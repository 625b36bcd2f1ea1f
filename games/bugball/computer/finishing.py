"""The search for a certain goal, with whoever is in the way first tackled or moved aside."""

import math
from collections.abc import Iterable, Iterator
from itertools import chain, combinations

from msgspec.structs import replace

from bugbox.games.bugball.actions import Action, Kick, Move, Tackle
from bugbox.games.bugball.ground import Effort, flips_of, spot_of
from bugbox.games.bugball.position import Piece, Position
from bugbox.games.bugball.tactics import (
    Shot,
    after,
    approaches,
    ball_spot,
    could_shoot,
    in_reach,
    pushes,
    scoring_route,
    shoves,
    sure_shot,
)
from bugbox.games.bugball.targets import Mouth
from bugbox.games.bugball.travellers import mover

Plan = tuple[Action, ...]

_MOST_BLOCKERS = 3
_EFFORT_A_HELPER = 900
_EFFORT_A_STEP = 3
_LANDINGS_TRIED = 8
_PUSHES_TRIED = 4
_RESTS_APART = 0.4


def certain_goal(position: Position, effort: Effort | None = None) -> Plan | None:
    """A plan that scores for sure in this turn, if one is found. `effort` limits the search, direct shots included."""
    if plan := direct_goal(position, effort):
        return plan
    kickers = [piece for piece in position.unmoved if could_shoot(position, piece)]
    helpers = len(position.unmoved) - 1 + bool(position.contact)
    effort = effort or Effort(_EFFORT_A_HELPER * helpers)
    clearings = [_Clearing(position, kicker, effort) for kicker in kickers]
    for size in range(1, _MOST_BLOCKERS + 1):
        for clearing in clearings:
            if plan := clearing.plan(size):
                return plan
    return None


def direct_goal(position: Position, effort: Effort | None = None) -> Plan | None:
    """A certain goal that needs nobody moved out of the way."""
    if route := scoring_route(position):
        return (Kick(flips_of(route)),)
    shots = (sure_shot(position, kicker, effort) for kicker in position.unmoved)
    return next((shot.actions for shot in shots if shot), None)


class _Clearing:
    """Finds the characters that block one kicker's goal, and then the moves and tackles that shift them."""

    def __init__(self, position: Position, kicker: Piece, effort: Effort) -> None:
        self._position, self._kicker, self._effort = position, kicker, effort
        self._movable = [piece for piece in position.pieces if self._could_matter(position, piece)]
        if self._movable and not self._shot_without(position, self._movable):
            self._movable = []

    def plan(self, size: int) -> Plan | None:
        """A plan that scores after shifting `size` characters out of the way."""
        plans = (self._clear(self._position, list(blockers)) for blockers in combinations(self._movable, size))
        return next(filter(None, plans), None)

    def _helpers(self, position: Position) -> list[Piece]:
        return [piece for piece in position.unmoved if piece.id != self._kicker.id]

    def _could_matter(self, position: Position, piece: Piece) -> bool:
        """Whether it can be shifted, and stands near the kicker's way or the ball's."""
        kicker, helpers = self._kicker, self._helpers(position)
        if piece.at is None or kicker.at is None:
            return False
        if piece.team is kicker.team:
            movable = piece in helpers
        else:
            touched = position.contact is not None and piece.id in position.contact.opponents
            movable = touched or any(in_reach(helper, piece.at) for helper in helpers)
        at, goal = spot_of(piece.at), Mouth(position.field, kicker.team.other)
        from_ball = abs(at - ball_spot(position))
        return movable and (
            from_ball + goal.gap(at) < kicker.kick + 2 or from_ball + abs(at - spot_of(kicker.at)) < kicker.speed + 3
        )

    def _shot_without(self, position: Position, gone: list[Piece]) -> Shot | None:
        if not self._effort.spend(_EFFORT_A_STEP):
            return None
        staying = tuple(piece for piece in position.pieces if piece not in gone)
        return sure_shot(replace(position, pieces=staying), self._kicker, self._effort)

    def _clear(self, position: Position, blockers: list[Piece]) -> Plan | None:
        standing = [piece for piece in blockers if piece in position.pieces]
        wished = self._shot_without(position, standing)
        if wished is None or not standing:
            return wished and wished.actions
        for action in self._steps(position, standing, wished):
            if rest := self._clear(after(position, action), standing):
                return action, *rest
            if self._effort.left <= 0:
                break
        return None

    def _steps(self, position: Position, blockers: list[Piece], wished: Shot) -> Iterator[Move | Tackle]:
        """Moves and tackles that help to shift the blockers, best first by the room that they leave for the shot."""
        landings = (*wished.approach.route[1:], *wished.route[1:])

        def room(spot: complex | None) -> float:
            return math.inf if spot is None else min(abs(spot - landing) for landing in landings)

        touched = position.contact.opponents if position.contact else ()
        if whom := next((piece.id for piece in blockers if piece.id in touched), None):
            ranked = sorted(chain(pushes(position, whom), shoves(position, whom)), key=lambda push: -room(push.rest))
            yield from _unlike(((push.tackle, push.rest) for push in ranked), _PUSHES_TRIED)
            return
        opponents = [piece.at for piece in blockers if piece.team is not self._kicker.team and piece.at]
        for helper in self._helpers(position):
            ways = [way for opponent in opponents for way in approaches(position, helper.id, opponent, self._effort)]
            ways.sort(
                key=lambda way: (
                    -min(1.0, room(spot_of(way.rest))),
                    -sum(abs(way.route[-1] - spot_of(opponent)) < 1 for opponent in opponents),
                    -room(spot_of(way.rest)),
                )
            )
            yield from _unlike(((way.move, spot_of(way.rest)) for way in ways), _LANDINGS_TRIED)
            if helper in blockers and (traveller := mover(position, helper.id)):
                aside = sorted(traveller.runs(), key=lambda route: -room(route[-1]))
                yield from (Move(helper.id, flips_of(route)) for route in aside[:1])


def _unlike(steps: Iterable[tuple[Move | Tackle, complex | None]], most: int) -> Iterator[Move | Tackle]:
    """The first few steps that leave a disc at clearly different spots."""
    rests: list[complex] = []
    for step, rest in steps:
        if rest is None:
            yield step
        elif len(rests) < most and all(abs(rest - other) > _RESTS_APART for other in rests):
            rests.append(rest)
            yield step

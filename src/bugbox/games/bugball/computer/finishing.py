"""The search for a certain goal, with whoever is in the way first tackled or moved aside."""

from collections.abc import Iterator
from itertools import combinations

from msgspec.structs import replace

from bugbox.games.bugball.actions import Action, Kick, Move, Tackle
from bugbox.games.bugball.ground import flips_of, spot_of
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
    sure_shot,
)
from bugbox.games.bugball.targets import Mouth
from bugbox.games.bugball.travellers import mover

Plan = tuple[Action, ...]

_MOST_BLOCKERS = 3
_MOST_SHOTS = 150
_LANDINGS_TRIED = 4
_PUSHES_TRIED = 3
_CLEAR = 1.5
"""A disc this far from every landing of a shot is as good as gone."""


def certain_goal(position: Position) -> Plan | None:
    if route := scoring_route(position):
        return (Kick(flips_of(route)),)
    kickers = [piece for piece in position.unmoved if could_shoot(position, piece)]
    for kicker in kickers:
        if shot := sure_shot(position, kicker):
            return shot.actions
    for kicker in kickers:
        if plan := _Clearing(kicker, _MOST_SHOTS // len(kickers)).plan(position):
            return plan
    return None


class _Clearing:
    """Finds whom to wish away for one kicker to score, then how to be rid of them."""

    def __init__(self, kicker: Piece, shots: int) -> None:
        self._kicker, self._shots_left = kicker, shots

    def plan(self, position: Position) -> Plan | None:
        movable = [piece for piece in position.pieces if self._could_matter(position, piece)]
        if not movable or not self._shot_without(position, tuple(movable)):
            return None
        for size in range(1, _MOST_BLOCKERS + 1):
            for blockers in combinations(movable, size):
                shot = self._shot_without(position, blockers)
                if shot and (plan := self._clear(position, blockers, shot)):
                    return plan
        return None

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
            from_ball + goal.gap(at) < kicker.kick + 2
            or from_ball + abs(at - spot_of(kicker.at)) < kicker.speed + 3
        )

    def _shot_without(self, position: Position, gone: tuple[Piece, ...]) -> Shot | None:
        if not self._shots_left:
            return None
        self._shots_left -= 1
        staying = tuple(piece for piece in position.pieces if piece not in gone)
        return sure_shot(replace(position, pieces=staying), self._kicker)

    def _clear(self, position: Position, blockers: tuple[Piece, ...], wished: Shot) -> Plan | None:
        standing = [piece for piece in blockers if piece in position.pieces]
        if not standing:
            shot = self._shot_without(position, ())
            return shot and shot.actions
        for action in self._steps(position, standing, wished):
            if not self._shots_left:
                break
            if rest := self._clear(after(position, action), blockers, wished):
                return action, *rest
        return None

    def _steps(self, position: Position, blockers: list[Piece], wished: Shot) -> Iterator[Move | Tackle]:
        """Actions toward shifting the blockers, those that leave the wished-for shot most room first."""
        landings = (*wished.approach.route[1:], *wished.route[1:])

        def room(spot: complex | None) -> float:
            return _CLEAR if spot is None else min(abs(spot - landing) for landing in landings)

        touched = position.contact.opponents if position.contact else ()
        if whom := next((piece.id for piece in blockers if piece.id in touched), None):
            ranked = sorted(
                pushes(position, whom), key=lambda push: (push.rest is not None, -room(push.rest))
            )
            yield from (push.tackle for push in ranked[:_PUSHES_TRIED])
            return
        opponents = [piece.at for piece in blockers if piece.team is not self._kicker.team and piece.at]
        for helper in self._helpers(position):
            ways = [way for opponent in opponents for way in approaches(position, helper.id, opponent)]
            ways.sort(
                key=lambda way: (
                    -min(1.0, room(spot_of(way.rest))),
                    -sum(abs(way.route[-1] - spot_of(opponent)) < 1 for opponent in opponents),
                    -room(spot_of(way.rest)),
                )
            )
            yield from (way.move for way in ways[:_LANDINGS_TRIED])
            if helper in blockers and (traveller := mover(position, helper.id)):
                aside = sorted(traveller.runs(), key=lambda route: -room(route[-1]))
                yield from (Move(helper.id, flips_of(route)) for route in aside[:1])

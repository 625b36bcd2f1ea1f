"""Passes: who goes to the ball first, and the kick that best serves each team-mate."""

import cmath
import math
from collections.abc import Iterator
from functools import cached_property
from heapq import nlargest
from itertools import chain, islice
from typing import NamedTuple

from msgspec.structs import replace

from bugbox.games.bugball.actions import Kick
from bugbox.games.bugball.choices import MARKS_APART, Aim
from bugbox.games.bugball.geometry import crossings
from bugbox.games.bugball.ground import Effort, Ground, Route, flips_of, heading, spot_of
from bugbox.games.bugball.position import Piece, Position
from bugbox.games.bugball.tactics import ball_spot, goal_front, sure_shot
from bugbox.games.bugball.targets import Mouth, near_spot, to_spot
from bugbox.games.bugball.travellers import Traveller
from bugbox.sessions.bugball.offers.crawling import Crawling
from bugbox.sessions.bugball.offers.offer import Offer, ground_gained, kick_offer
from bugbox.sessions.bugball.offers.reaching import Reach, longest_detours
from bugbox.sessions.bugball.offers.squares import SLACK, square_aims
from bugbox.sessions.bugball.offers.subject import Deed, Subject

_RUNS_WEIGHED = 3
_MOST_WEIGHED = 5
_MOST_SEARCHES = 2
_EFFORT = 100
"""How many beginnings of routes all the full searches of one kick may try."""
_WORTH_OF_REACHING = 30
"""Being sure to reach the ball counts as much as getting this many flips nearer the goal."""
_WORTH_OF_A_NEW_SPOT = 1.2
_COST_OF_A_RUN = 0.1
_COST_OF_AN_OWN_GOAL = 2
"""An own goal counts as much as this many missed passes."""
_NOTICEABLY, _MUCH = 0.05, 0.15
_SAME_SPOT = 0.2
_TURNS = [cmath.rect(1, math.radians(degrees)) for degrees in (15, -15, 30, -30)]
_NEAR_HOME = 2
_MOST_DETOURS = 24
_WORTH_TRYING = 0.5
"""A pass that is less likely than this is not offered."""
_GOOD_ENOUGH = 0.9
_COST_OF_A_MISS = 6
"""In flips from the goal."""
_A_LITTLE, _MUCH_WORSE = 0.5, 2.0


class _Pass(NamedTuple):
    mate: Piece
    reach: Reach
    route: Route
    worth: float
    """Roughly the chance that it is reached, less the risk of an own goal."""
    gap: float
    """From where it stops to the goal."""

    @property
    def cost(self) -> float:
        return _cost(self.gap - self.mate.kick, self.worth)

    def beats(self, other: "_Pass") -> bool:
        is_as_good = self.worth > other.worth - _NOTICEABLY and self.gap < other.gap + _A_LITTLE
        return is_as_good and self.mate.kick >= other.mate.kick


def _worth(offer: Offer) -> float:
    return (offer.reached or 0) - _COST_OF_AN_OWN_GOAL * offer.own_goal


def _cost(left: float, chance: float) -> float:
    """Of a pass after which the team-mate's own kick leaves the ball `left` flips short of the goal."""
    return max(left, -1.0) + _COST_OF_A_MISS * (1 - chance)


def _unbeaten(passes: list[_Pass]) -> list[_Pass]:
    kept = list[_Pass]()
    for one in sorted(passes, key=lambda one: one.cost):
        if not any(other.beats(one) or one.cost > other.cost + _MUCH_WORSE for other in kept):
            kept.append(one)
    return kept


def best_for_relay(ball: complex, kick: int, mate: Piece, goal: complex) -> complex | None:
    """The spot nearest `goal` that a kick can reach, and that `mate` can reach however the bug crawls."""
    assert mate.at is not None
    at = spot_of(mate.at)
    furthest = (
        start + heading(start, goal) * min(far, abs(goal - start)) for start, far in ((ball, kick), (at, mate.speed))
    )
    spots = [spot for spot in furthest if abs(spot - ball) <= kick + 1e-9 and abs(spot - at) <= mate.speed + 1e-9]
    return min(spots or crossings(ball, kick, at, mate.speed), key=lambda spot: abs(spot - goal), default=None)


class Passing:
    """Finds the passes for one kick. `runs` are the straight routes that the ball could take."""

    def __init__(self, position: Position, ball: Traveller, crawling: Crawling, runs: list[Route]) -> None:
        self._position, self._ball, self._crawling = position, ball, crawling
        self._short_and_long = [run[:end] for run in runs for end in range(2, len(run) + 1)]
        self._goal, self._home = Mouth(position.field, position.turn.other), Mouth(position.field, position.turn)
        ground = Ground(position.field, position.standing().values(), ball=True, effort=Effort(_EFFORT))
        self._searching = ball._replace(ground=ground)
        self._routes: dict[complex, Route | None] = {}
        self._searches: dict[complex, Route | None] = {}

    def best(self, most: int, marks: list[complex]) -> list[Offer]:
        """The few passes worth weighing, the likeliest first. `marks` are where other kicks on offer stop."""
        found = list[_Pass]()
        for mate in sorted(self._position.unmoved, key=self._prospect):
            # Working out a pass is slow, so none is tried that could not get onto the list.
            bars = [one.cost + _MUCH_WORSE for one in found[:1]] + [one.cost - _A_LITTLE for one in found[most - 1 :]]
            if self._prospect(mate) >= min(bars, default=math.inf):
                break
            if one := self._pass(mate, marks, _WORTH_TRYING):
                found = _unbeaten([*found, one])
        offers = list[Offer]()
        for one in found[:most]:
            if route := self._apart_from([spot_of(offer.at) for offer in offers], one.route):
                offer = self._offer(one._replace(route=route))
                offers += [offer] if offer and (offer.reached or 0) >= _WORTH_TRYING else []
        offers.sort(key=lambda offer: -_worth(offer))
        return [offer for offer in offers if self._adds_to(offers[0], offer)]

    def to(self, mate: Piece) -> Offer | None:
        one = self._pass(mate, [], -math.inf)
        return one and self._offer(one)

    def _adds_to(self, likeliest: Offer, offer: Offer) -> bool:
        """A pass that is less likely must gain more ground, or be nearly as likely and go to a better kicker."""
        more = round(ground_gained(self._position, offer)) - round(ground_gained(self._position, likeliest))
        kicks = {mate.id: mate.kick for mate in self._position.unmoved}
        stronger = kicks[offer.about or ""] - kicks[likeliest.about or ""]
        is_nearly_as_likely = _worth(likeliest) - _worth(offer) < _MUCH
        return offer is likeliest or more > 0 or (is_nearly_as_likely and more + stronger > 0)

    def _prospect(self, mate: Piece) -> float:
        """The least that a pass to `mate` could cost."""
        if mate.at is None:
            return math.inf
        (_, start, limit), at = self._ball, spot_of(mate.at)
        nearest = max(self._goal.gap(start) - limit, self._goal.gap(at) - mate.speed)
        chance = _share_within(max(0.0, abs(at - start) - limit), mate.speed + 1)
        return _cost(nearest - mate.kick, chance)

    def _pass(self, mate: Piece, marks: list[complex], least: float) -> _Pass | None:
        if mate.at is None or abs((at := spot_of(mate.at)) - self._ball.start) > self._ball.limit + mate.speed + 2:
            return None
        reach = Reach(self._position, mate, mate.at)
        route, worth = self._best_route(mate, at, reach, marks, least)
        return _Pass(mate, reach, route, worth, self._goal.gap(route[-1])) if route else None

    def _offer(self, one: _Pass) -> Offer | None:
        kick = Kick(flips_of(one.route))
        # The very spot that `kick_offer` gets from the rules, so that its crawls are worked out only once.
        stop = spot_of(Subject(Deed.KICK).ghost(self._position, kick.flips).at)
        offer = kick_offer(self._position, kick, self._crawling, Aim.PASS)
        if not (reached := one.reach.chance(self._crawling, stop, min(1.0, max(0.5, one.worth)))):
            return None
        return replace(offer, about=one.mate.id, reached=min(reached, 1 - offer.goal - offer.own_goal))

    def _best_route(
        self, mate: Piece, at: complex, reach: Reach, marks: list[complex], least: float
    ) -> tuple[Route | None, float]:
        """The kick that `mate` is likeliest to reach, and its worth. Aims that could not win are skipped."""
        best: Route | None = None
        to_beat, tries, unfound = least, 0, list[complex]()

        def worth(end: complex) -> float:
            chance = reach.rough_chance(self._crawling, end, to_beat)
            return chance - _COST_OF_AN_OWN_GOAL * self._risk(end) if chance > to_beat else chance

        for aim, run in chain(self._straight(mate, at, marks), self._winding(mate, at)):
            if self._hope(aim, mate, at) <= to_beat:
                continue
            if not (found := run or self._route_near(aim)):
                unfound.append(aim)
            elif route := self._apart_from(marks, found):
                if (chance := worth(route[-1])) > to_beat:
                    best, to_beat = route, chance + _NOTICEABLY
                if to_beat >= _GOOD_ENOUGH or (tries := tries + 1) == _MOST_WEIGHED:
                    break
        # A full search for a route is slow, so it is made only for aims that are much better than the best so far.
        far_better = (
            aim for aim in unfound if to_beat + _MUCH < self._hope(aim, mate, at) and to_beat + _MUCH < worth(aim)
        )
        for aim in islice(far_better, _MOST_SEARCHES):
            found = self._searched(aim)
            if (route := found and self._apart_from(marks, found)) and (chance := worth(route[-1])) > to_beat:
                best, to_beat = route, chance + _NOTICEABLY
        return best, to_beat - _NOTICEABLY

    def _apart_from(self, marks: list[complex], route: Route) -> Route | None:
        """Where another button kicks already, the last flip is turned a little."""
        for end in (route[-1], *(route[-2] + heading(*route[-2:]) * turn for turn in _TURNS)):
            if self._ball.ground.allows(end) and all(abs(end - mark) > _SAME_SPOT for mark in marks):
                return (*route[:-1], end)
        return None

    def _risk(self, end: complex) -> float:
        return self._crawling.roughly(end).own_goal if self._home.gap(end) < _NEAR_HOME else 0.0

    def _straight(self, mate: Piece, at: complex, marks: list[complex]) -> Iterator[tuple[complex, Route | None]]:
        """The few straight or nearly straight kicks that look best for `mate`, each with its end."""
        team, (ground, start, limit) = self._position.turn, self._ball
        relay = best_for_relay(start, limit, mate, goal_front(ground.field, team.other) - 1j * team.forward)
        aimed = filter(None, map(self._ball.toward, [at] if relay is None else [relay, at]))
        routes = [route for route in (*self._short_and_long, *aimed) if abs(route[-1] - at) < mate.speed + 2]

        def promise(route: Route) -> float:
            return (
                _WORTH_OF_REACHING * self._hope(route[-1], mate, at)
                + _WORTH_OF_A_NEW_SPOT * all(abs(route[-1] - mark) >= MARKS_APART for mark in marks)
                - _COST_OF_A_RUN * abs(route[-1] - at)
                - max(self._goal.gap(route[-1]), mate.kick - 1)
            )

        return ((route[-1], route) for route in nlargest(_RUNS_WEIGHED, routes, key=promise))

    def _winding(self, mate: Piece, at: complex) -> Iterator[tuple[complex, Route | None]]:
        """Each square near `mate`, with no route yet. A kick that bends may get where no straight one does."""
        near = [aim for aim in self._squares if abs(aim - at) < mate.speed + 2]
        yield from ((aim, None) for aim in sorted(near, key=lambda aim: abs(aim - at)))

    @cached_property
    def _squares(self) -> list[complex]:
        ground, start, limit = self._ball
        return list(map(ground.clamp, square_aims(self._position, start, limit)))

    @cached_property
    def _detours(self) -> list[Route]:
        return longest_detours(self._ball, _MOST_DETOURS)

    def _route_near(self, aim: complex) -> Route | None:
        if aim not in self._routes:
            routes = self._going_on([(self._ball.start,)], aim)
            self._routes[aim] = next(routes, None) or next(self._going_on(self._detours, aim), None)
        return self._routes[aim]

    def _searched(self, aim: complex) -> Route | None:
        if aim not in self._searches:
            self._searches[aim] = to_spot(*self._searching, aim) or near_spot(*self._searching, aim, SLACK)
        return self._searches[aim]

    def _going_on(self, beginnings: list[Route], aim: complex) -> Iterator[Route]:
        ground, _, limit = self._ball
        for route in beginnings:
            here, left = route[-1], limit + 1 - len(route)
            end = aim if 1 < left >= abs(aim - here) else here + heading(here, aim) * left
            if abs(end - aim) < SLACK and ground.allows(end) and (leg := ground.reach(here, end, left)):
                yield route + leg

    def _hope(self, end: complex, mate: Piece, at: complex) -> float:
        """What a kick to `end` would be worth with nobody in the way."""
        team, within = self._position.turn, _share_within(abs(end - at), mate.speed + 1)
        if abs(end.imag - self._goal.y) >= 1 <= abs(end.imag - self._home.y):
            return within
        goal, own_goal = self._crawling.straight_in(end, team.other), self._crawling.straight_in(end, team)
        return min(within, 1 - goal - own_goal) - _COST_OF_AN_OWN_GOAL * own_goal


def _share_within(apart: float, reach: float) -> float:
    """How much of one crawl's ring lies within `reach` of a spot that is `apart` from its centre."""
    cosine = (apart * apart + 1 - reach * reach) / (2 * max(apart, 1e-9))
    return math.acos(min(1.0, max(-1.0, cosine))) / math.pi


_AS_GOOD = 0.75
"""A weaker kicker goes first if the ball then ends at most this many flips further from the goal."""


def shortcuts(position: Position, near_ball: list[Piece], passed_to: str | None = None) -> list[Piece]:
    """Who gets a button to the ball: whoever should go first, and whoever was passed to, or else kicks best."""
    if (first := _first_to_the_ball(position, near_ball)) is None:
        return []
    second = max([first, *near_ball], key=lambda piece: (piece.id == passed_to, piece.kick))
    return list(dict.fromkeys([first, second]))


def _first_to_the_ball(position: Position, near_ball: list[Piece]) -> Piece | None:
    """Whoever can score. Else the weakest kicker who, alone or by a pass, gets the ball about as far as anyone."""
    if len(near_ball) < 2:
        return next(iter(near_ball), None)
    weakest_first = sorted(near_ball, key=lambda piece: piece.kick)
    if scorer := next((piece for piece in reversed(weakest_first) if sure_shot(position, piece)), None):
        return scorer
    short = {piece.id: _falls_short(position, piece) for piece in near_ball}
    return next(piece for piece in weakest_first if short[piece.id] <= min(short.values()) + _AS_GOOD)


def _falls_short(position: Position, first: Piece) -> float:
    """How near the goal `first` can get the ball, alone or by a pass. After a pass, a flip to spare is a gain."""
    ball, opponent = ball_spot(position), position.turn.other
    goal, front = Mouth(position.field, opponent), goal_front(position.field, opponent)
    gaps = [max(0.0, goal.gap(ball) - first.kick)]
    for mate in position.unmoved:
        if mate is not first and (spot := best_for_relay(ball, first.kick, mate, front)):
            gaps.append(max(-1.0, goal.gap(spot) - mate.kick))
    return min(gaps)

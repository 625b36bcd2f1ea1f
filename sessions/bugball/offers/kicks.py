"""The kicks on offer: at goal, to each team-mate who could get the ball, to safety, and a few spots."""

import math
from collections.abc import Iterator
from heapq import nlargest
from itertools import islice

from msgspec.structs import replace

from bugbox.games.bugball.actions import Kick
from bugbox.games.bugball.choices import MARKS_APART, Aim, kick_choices
from bugbox.games.bugball.geometry import crossings
from bugbox.games.bugball.ground import Route, fan, flips_of, heading, point_of, spot_of
from bugbox.games.bugball.position import Piece, Position
from bugbox.games.bugball.tactics import goal_front, scoring_route
from bugbox.games.bugball.targets import Mouth
from bugbox.games.bugball.travellers import Traveller, ball_of
from bugbox.sessions.bugball.offers.crawling import Crawling
from bugbox.sessions.bugball.offers.offer import WORTH_TELLING, Offer, kick_offer, with_spots
from bugbox.sessions.bugball.offers.reaching import chance_to_reach
from bugbox.sessions.bugball.offers.shots import best_shot

_WAYS = sorted(fan(24), key=lambda turn: -round(turn.real, 3))
_MOST_SPOTS = 3
_PASSES_WEIGHED = 3
_CRAWL_AND_MORE = 1.05
_CLEARLY = 0.25
_RISKY = 0.05
_SURE_ENOUGH = 0.6
_WORTH_OF_REACHING = 12
"""In flips nearer the goal."""
_WORTH_OF_A_NEW_SPOT = 1.2


def kick_offers(position: Position) -> list[Offer]:
    ball = ball_of(position)
    return _Kicks(position, ball).offers() if ball else []


def best_for_relay(ball: complex, kick: int, mate: Piece, goal: complex) -> complex | None:
    """The spot nearest `goal` that a kick can reach, and that `mate` can reach however the bug crawls."""
    assert mate.at is not None
    at = spot_of(mate.at)
    furthest = (
        start + heading(start, goal) * min(far, abs(goal - start)) for start, far in ((ball, kick), (at, mate.speed))
    )
    spots = [spot for spot in furthest if abs(spot - ball) <= kick + 1e-9 and abs(spot - at) <= mate.speed + 1e-9]
    return min(spots or crossings(ball, kick, at, mate.speed), key=lambda spot: abs(spot - goal), default=None)


class _Kicks:
    def __init__(self, position: Position, ball: Traveller) -> None:
        self._position, self._ball = position, ball
        field, team = position.field, position.turn
        self._goal, self._home = Mouth(field, team.other), Mouth(field, team)
        self._open_goal = Mouth(field, team.other, ball.ground.discs)
        self._crawling = Crawling(position)
        ground, start, limit = ball
        runs = ((start, *ground.run(start, 1j * team.forward * way, limit)) for way in _WAYS)
        self._runs = [run for run in runs if len(run) > 1]
        self._short_and_long = [run[:end] for run in self._runs for end in range(2, len(run) + 1)]
        self._long_runs = [run for run in self._runs if self._is_long(run) and self._is_safe(run[-1])]

    def offers(self) -> list[Offer]:
        offers = list(islice(self._at_goal(), 1))
        for mate in self._position.unmoved:
            offers += islice(self._passes(mate, offers), 1)
        # A child who taps the first choice should not be handed an own goal.
        offers.sort(key=lambda offer: offer.aim is Aim.PASS and offer.own_goal >= _RISKY)
        offers += islice(self._clearances(offers), 1)
        spots = (Offer(Aim.SPOT, Kick(flips_of(run)), point_of(run[-1]), ()) for run in self._long_runs)
        chosen = with_spots(self._position, offers, spots, _MOST_SPOTS)[len(offers) :]
        offers += (self._offer(spot.action.flips, Aim.SPOT) for spot in chosen)
        # A ball that is hemmed in must still go somewhere.
        return offers or [self._offer(kick_choices(self._position)[0].action.flips, Aim.SPOT)]

    def _offer(self, flips: tuple[float, ...], aim: Aim) -> Offer:
        return kick_offer(self._position, Kick(flips), self._crawling, aim)

    def _is_long(self, route: Route) -> bool:
        return abs(route[-1] - route[0]) > self._ball.limit / 2 + _CLEARLY

    def _is_safe(self, spot: complex) -> bool:
        return self._home.gap(spot) > _CRAWL_AND_MORE

    def _at_goal(self) -> Iterator[Offer]:
        """A certain goal, else the likeliest one, else the kick that gains most ground."""
        if scoring := scoring_route(self._position):
            yield self._offer(flips_of(scoring), Aim.SCORE)
        start = self._ball.start
        aims = [*self._open_goal.aims(start), *self._goal.aims(start)]
        winding = [route for aim in aims if (route := self._ball.toward(aim - 0.1j * self._position.turn.forward))]
        if self._goal.gap(start) < self._ball.limit + 2:
            shot = best_shot(self._ball, self._position.turn.other, [*winding, *self._runs], self._crawling)
            if (offer := self._offer(flips_of(shot), Aim.SHOOT)).goal >= max(WORTH_TELLING, offer.own_goal):
                yield offer
        onward = [
            route
            for route in (*winding, *self._runs)
            if self._is_safe(route[-1]) and self._goal.gap(start) - self._goal.gap(route[-1]) > self._ball.limit / 2
        ]
        if onward:
            yield self._offer(flips_of(min(onward, key=lambda route: self._goal.gap(route[-1]))), Aim.SHOOT)

    def _passes(self, mate: Piece, taken: list[Offer]) -> Iterator[Offer]:
        ground, start, limit = self._ball
        if mate.at is None or abs((at := spot_of(mate.at)) - start) > limit + mate.speed + 2:
            return
        front = goal_front(ground.field, self._position.turn.other) - 1j * self._position.turn.forward
        best = best_for_relay(start, limit, mate, front)
        aimed = filter(None, map(self._ball.toward, [at] if best is None else [best, at]))
        marks, reach = [spot_of(other.at) for other in taken], mate.speed + 1
        near = {route: abs(route[-1] - at) for route in (*self._short_and_long, *aimed)}

        def promise(route: Route) -> float:
            end = route[-1]
            return (
                _WORTH_OF_REACHING * _share_within(near[route], reach) * (1 if self._is_safe(end) else 0.3)
                + _WORTH_OF_A_NEW_SPOT * all(abs(end - mark) >= MARKS_APART for mark in marks)
                - max(self._goal.gap(end), mate.kick - 1)
            )

        reached: dict[Route, float] = {}
        for route in nlargest(_PASSES_WEIGHED, (route for route in near if near[route] < reach + 1), key=promise):
            crawl = self._crawling.roughly(route[-1])
            reached[route] = chance_to_reach(self._position, mate, crawl)
            if reached[route] + crawl.goal >= _SURE_ENOUGH * _share_within(near[route], reach):
                break
        if reached and reached[route := max(reached, key=reached.__getitem__)] >= WORTH_TELLING:
            offer = self._offer(flips_of(route), Aim.PASS)
            yield replace(offer, about=mate.id, reached=min(round(reached[route], 2), offer.stays_in_play))

    def _clearances(self, taken: list[Offer]) -> Iterator[Offer]:
        """Away from our goal, and as far from their reach as can be."""
        opponents = [(spot_of(one.at), one) for one in self._position.team(self._position.turn.other) if one.at]

        def safety(route: Route) -> float:
            spare = min((abs(route[-1] - at) - one.speed for at, one in opponents), default=0.0)
            return self._home.gap(route[-1]) + 2 * min(spare, 2)

        away = [run for run in self._long_runs if self._home.gap(run[-1]) > self._home.gap(run[0])]
        if away:
            run = max(away, key=safety)
            if all(abs(run[-1] - spot_of(other.at)) >= MARKS_APART for other in taken):
                yield self._offer(flips_of(run), Aim.CLEAR)


def _share_within(apart: float, reach: float) -> float:
    """How much of one crawl's ring lies within `reach` of a spot that is `apart` from its centre."""
    cosine = (apart * apart + 1 - reach * reach) / (2 * max(apart, 1e-9))
    return math.acos(min(1.0, max(-1.0, cosine))) / math.pi

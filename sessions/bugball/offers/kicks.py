"""The kicks on offer: at goal, to the team-mates who are best placed to go on, and to safety."""

import math
from collections.abc import Iterator
from itertools import islice

from bugbox.games.bugball.actions import Kick
from bugbox.games.bugball.choices import MARKS_APART, Aim, kick_choices
from bugbox.games.bugball.ground import Route, fan, flips_of, point_of, spot_of
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.tactics import scoring_route
from bugbox.games.bugball.targets import Mouth
from bugbox.games.bugball.travellers import Traveller, ball_of
from bugbox.sessions.bugball.offers.crawling import Crawling
from bugbox.sessions.bugball.offers.offer import RISKY, WORTH_TELLING, Offer, kick_offer, with_spots
from bugbox.sessions.bugball.offers.passes import Passing
from bugbox.sessions.bugball.offers.shots import best_shot

_WAYS = sorted(fan(24), key=lambda turn: -round(turn.real, 3))
_FEWEST = 2
"""Plain spots are added only up to this many choices."""
_MOST_PASSES = 2
_CRAWL_AND_MORE = 1.05
_CLEARLY = 0.25
_HARDLY = 0.01


def kick_offers(position: Position) -> list[Offer]:
    ball = ball_of(position)
    return _Kicks(position, ball).offers() if ball else []


def pass_to(position: Position, who: str) -> Offer | None:
    """The best pass to a team-mate, even if it is too poor to be offered."""
    ball, mate = ball_of(position), position.piece(who)
    return _Kicks(position, ball).passing.to(mate) if ball and mate and mate in position.unmoved else None


def _is_worse(aside: Offer, meant: Offer) -> bool:
    """A clearance or a plain kick is not worth more risk of an own goal, nor a second button that is called a shot."""
    is_a_lesser_shot = meant.aim is Aim.SHOOT and WORTH_TELLING <= aside.goal <= meant.goal
    return is_a_lesser_shot or aside.own_goal >= meant.own_goal + WORTH_TELLING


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
        self._long_runs = [run for run in self._runs if self._is_long(run) and self._is_safe(run[-1])]
        self.passing = Passing(position, ball, self._crawling, self._runs)

    def offers(self) -> list[Offer]:
        if scoring := scoring_route(self._position):
            return [self._offer(flips_of(scoring), Aim.SCORE)]
        shots = list(islice(self._at_goal(), 1))
        passes = self.passing.best(_MOST_PASSES, [spot_of(shot.at) for shot in shots if shot.goal >= WORTH_TELLING])
        offers = [shot for shot in shots if not any(self._outdoes(one, shot) for one in passes)] + passes
        offers += [one for one in self._others(offers) if not any(_is_worse(one, other) for other in offers)]
        # A child who taps the first choice should not be handed an own goal.
        offers.sort(key=lambda offer: offer.own_goal >= RISKY)
        # A ball that is hemmed in must still go somewhere.
        return offers or [self._offer(kick_choices(self._position)[0].action.flips, Aim.SPOT)]

    def _offer(self, flips: tuple[float, ...], aim: Aim) -> Offer:
        return kick_offer(self._position, Kick(flips), self._crawling, aim)

    def _others(self, taken: list[Offer]) -> list[Offer]:
        """A clearance, and plain spots if there would be no choice otherwise."""
        others = list(self._clearances(taken))
        if (wanted := _FEWEST - len(marks := taken + others)) > 0:
            spots = (Offer(Aim.SPOT, Kick(flips_of(run)), point_of(run[-1]), ()) for run in self._long_runs)
            chosen = with_spots(self._position, marks, spots, wanted)[len(marks) :]
            others += (self._offer(spot.action.flips, Aim.SPOT) for spot in chosen)
        return others

    def _outdoes(self, passed: Offer, shot: Offer) -> bool:
        """Whether a pass does all that a kick at goal would, with a team-mate to go on from there."""
        is_as_far = self._goal.gap(spot_of(passed.at)) < self._goal.gap(spot_of(shot.at)) + _CLEARLY
        is_as_safe = passed.own_goal < shot.own_goal + _HARDLY or math.dist(passed.at, shot.at) < _CLEARLY
        return is_as_far and is_as_safe and (shot.goal < WORTH_TELLING or shot.goal < passed.goal + _HARDLY)

    def _is_long(self, route: Route) -> bool:
        return abs(route[-1] - route[0]) > self._ball.limit / 2 + _CLEARLY

    def _is_safe(self, spot: complex) -> bool:
        return self._home.gap(spot) > _CRAWL_AND_MORE

    def _at_goal(self) -> Iterator[Offer]:
        """The likeliest goal, or else the kick that gains most ground."""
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

    def _clearances(self, taken: list[Offer]) -> Iterator[Offer]:
        """The long kick away from the kicker's own goal that ends furthest out of the opponents' reach."""
        opponents = [(spot_of(one.at), one) for one in self._position.team(self._position.turn.other) if one.at]

        def safety(end: complex) -> float:
            spare = min((abs(end - at) - one.speed for at, one in opponents), default=0.0)
            return self._home.gap(end) + 2 * min(spare, 2)

        away = [run for run in self._long_runs if self._home.gap(run[-1]) > self._home.gap(run[0]) + _CLEARLY]
        if away:
            run = max(away, key=lambda run: safety(run[-1]))
            shots = (spot_of(other.at) for other in taken if other.aim is Aim.SHOOT)
            is_safer = all(safety(run[-1]) > safety(shot) + _CLEARLY for shot in shots)
            if is_safer and all(abs(run[-1] - spot_of(other.at)) >= MARKS_APART for other in taken):
                yield self._offer(flips_of(run), Aim.CLEAR)

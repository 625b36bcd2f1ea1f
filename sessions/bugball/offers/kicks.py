"""The kicks on offer: at goal, to each team-mate who could get the ball, to safety, and a few spots."""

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
from bugbox.sessions.bugball.offers.offer import WORTH_TELLING, Offer, kick_offer, with_spots
from bugbox.sessions.bugball.offers.passes import Passing
from bugbox.sessions.bugball.offers.shots import best_shot

_WAYS = sorted(fan(24), key=lambda turn: -round(turn.real, 3))
_MOST_SPOTS = 3
_CRAWL_AND_MORE = 1.05
_CLEARLY = 0.25
_RISKY = 0.05


def kick_offers(position: Position) -> list[Offer]:
    ball = ball_of(position)
    return _Kicks(position, ball).offers() if ball else []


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

    def offers(self) -> list[Offer]:
        offers = list(islice(self._at_goal(), 1))
        passing = Passing(self._position, self._ball, self._crawling, self._runs)
        for mate in self._position.unmoved:
            if offer := passing.to(mate, [spot_of(taken.at) for taken in offers]):
                offers.append(offer)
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

    def _clearances(self, taken: list[Offer]) -> Iterator[Offer]:
        """The long kick away from the kicker's own goal that ends furthest out of the opponents' reach."""
        opponents = [(spot_of(one.at), one) for one in self._position.team(self._position.turn.other) if one.at]

        def safety(route: Route) -> float:
            spare = min((abs(route[-1] - at) - one.speed for at, one in opponents), default=0.0)
            return self._home.gap(route[-1]) + 2 * min(spare, 2)

        away = [run for run in self._long_runs if self._home.gap(run[-1]) > self._home.gap(run[0]) + _CLEARLY]
        if away:
            run = max(away, key=safety)
            if all(abs(run[-1] - spot_of(other.at)) >= MARKS_APART for other in taken):
                yield self._offer(flips_of(run), Aim.CLEAR)

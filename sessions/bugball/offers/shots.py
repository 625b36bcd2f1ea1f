"""The kick that leaves the bug its best chance of crawling in, where none is certain to score."""

from heapq import nlargest, nsmallest
from itertools import islice

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.flipping import roll_ball
from bugbox.games.bugball.ground import Route, fan, flips_of, heading, point_of
from bugbox.games.bugball.targets import Mouth
from bugbox.games.bugball.travellers import Traveller
from bugbox.sessions.bugball.offers.crawling import Crawling

_LAST_FLIPS = fan(24)
_RUN_UPS = 6
_DETOURS = 8
_WEIGHED = 4


def best_shot(ball: Traveller, owner: Team, routes: list[Route], crawling: Crawling) -> Route:
    """Tries each direction for the last flip of the `routes` that come nearest. The best may land on a keeper."""
    ground, start, limit = ball
    mouth = Mouth(ground.field, owner, ground.discs)
    straight = [_straight_at(ball, aim) for aim in (*mouth.aims(start), *Mouth(ground.field, owner).aims(start))]
    routes = [*routes, *islice(ground.explore(start, limit, lambda spot: max(0.0, mouth.gap(spot) - 1)), _DETOURS)]
    run_ups = {route[:end] for route in (*routes, *straight) for end in range(1, len(route))}
    run_ups |= {route for route in routes if len(route) <= limit}
    bent = [
        (*run_up, run_up[-1] + flip)
        for run_up in nsmallest(_RUN_UPS, sorted(run_ups, key=flips_of), key=lambda route: mouth.gap(route[-1]))
        for flip in _LAST_FLIPS
        if ground.allows(run_up[-1] + flip)
    ]

    def promise(route: Route) -> float:
        return crawling.straight_in(route[-1], owner) - mouth.gap(route[-1]) / 100

    likeliest = nlargest(_WEIGHED, bent, key=promise)
    return max([*likeliest, *straight], key=lambda route: crawling.roughly(ground.clamp(route[-1])).goal)


def _straight_at(ball: Traveller, aim: complex) -> Route:
    ground, start, limit = ball
    flips = flips_of((start, start + heading(start, aim))) * limit
    path, _stop = roll_ball(ground.field, point_of(start), flips, list(map(point_of, ground.discs)))
    return tuple(start + heading(start, aim) * flip for flip in range(len(path)))

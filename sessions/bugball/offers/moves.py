"""The moves on offer, always in the same order by kind."""

from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from bugbox.games.bugball.actions import Move
from bugbox.games.bugball.choices import Aim, Choice, meant_moves
from bugbox.games.bugball.geometry import TOLERANCE
from bugbox.games.bugball.ground import flips_of, point_of, spot_of
from bugbox.games.bugball.map import square_of
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.tactics import approaches, ball_spot, goal_front
from bugbox.games.bugball.travellers import mover
from bugbox.sessions.bugball.offers.making_way import room_for_a_goal
from bugbox.sessions.bugball.offers.offer import Offer, explained, goes_somewhere, outcome_of, spot_offer, with_spots

_ORDER = (Aim.BALL, Aim.CHASE, Aim.OPPONENT, Aim.GUARD, Aim.BLOCK, Aim.ATTACK)
_LANDINGS = (Aim.BALL, Aim.OPPONENT)
_STEPS_ASIDE = 3
_FEWEST = 2
"""Plain spots are added only up to this many choices."""
_BEFORE_THE_GOAL = 2
_BESIDE_THE_WAY = 1
"""The ball's way to the goal is at most this much longer by way of someone who blocks it."""


def move_offers(position: Position, who: str) -> list[Offer]:
    traveller = mover(position, who)
    if traveller is None:
        return []
    everyone = [piece.id for piece in position.pieces]
    meant = [
        choice
        for choice in meant_moves(position, who)
        if choice.aim in _LANDINGS or goes_somewhere(position, traveller.start, spot_of(choice.at))
    ]
    meant.sort(key=lambda choice: (_ORDER.index(choice.aim), everyone.index(choice.about or who)))
    offers = list(_unlike(position, who, meant))
    room = room_for_a_goal(position, who)
    if room or len(offers) < _FEWEST:
        runs = [run for run in traveller.runs(1j * position.turn.forward) if goes_somewhere(position, run[0], run[-1])]
        if room:
            runs.sort(key=lambda run: -room(run[-1]))
        spots = (spot_offer(Move(who, flips_of(run)), run) for run in runs)
        offers = with_spots(position, offers, spots, _STEPS_ASIDE if room else _FEWEST - len(offers))
    return _truly_named(position, offers)


def _unlike(position: Position, who: str, meant: list[Choice]) -> Iterator[Offer]:
    """The choices, with no two alike. If one landing touches two discs, the second disc gets another landing."""
    outcomes = set()
    for choice in meant:
        others = approaches(position, who, choice.at) if choice.aim is Aim.OPPONENT else ()
        ways = (replace(choice, action=way.move, path=tuple(map(point_of, way.route))) for way in others)
        for way in chain([choice], ways):
            if (outcome := outcome_of(position, way.action) if way.aim in _LANDINGS else way.at) not in outcomes:
                outcomes.add(outcome)
                yield explained(position, way)
                break


def _truly_named(position: Position, offers: list[Offer]) -> list[Offer]:
    """A move that falls short of its purpose is named by its square instead."""
    places = [offer for offer in offers if offer.aim not in _LANDINGS]
    misnamed = [one for one in places if one.aim is not Aim.SPOT and not has_a_fitting_name(position, one, places)]
    renamed = {square_of(position.field, one.at): replace(one, aim=Aim.SPOT) for one in misnamed}
    named = [offer for offer in offers if offer.aim is not Aim.SPOT and offer not in misnamed]
    return [*named, *renamed.values(), *(offer for offer in offers if offer.aim is Aim.SPOT)]


def has_a_fitting_name(position: Position, offer: Offer, places: list[Offer]) -> bool:
    field, team = position.field, position.turn
    start, end, ball, home = spot_of(offer.path[0]), spot_of(offer.at), ball_spot(position), goal_front(field, team)
    match offer.aim:
        case Aim.CHASE:
            return abs(end - ball) < abs(start - ball)
        case Aim.GUARD:
            return field.distance_to_box(team, offer.at) <= _BEFORE_THE_GOAL
        case Aim.BLOCK:
            return abs(ball - end) + abs(end - home) < abs(ball - home) + _BESIDE_THE_WAY
        case Aim.ATTACK:
            furthest = max(field.depth(team, at) for at in (offer.path[0], *(place.at for place in places)))
            return field.depth(team, offer.at) > furthest - TOLERANCE
    return False

"""A choice with what would come of it, for any move, kick or push."""

import math
from collections.abc import Iterable
from itertools import chain, repeat

from msgspec.structs import asdict, replace

from bugbox.games.bugball.actions import Kick, Move, Tackle
from bugbox.games.bugball.choices import MARKS_APART, Aim, Choice
from bugbox.games.bugball.events import BallStop, Moved, Pushed
from bugbox.games.bugball.flipping import roll_ball
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.ground import Ground, Route, point_of, spot_of
from bugbox.games.bugball.map import square_of
from bugbox.games.bugball.position import Contact, Position
from bugbox.games.bugball.rules import play
from bugbox.games.bugball.tactics import after, ball_spot
from bugbox.games.bugball.targets import over_the_edge
from bugbox.games.bugball.travellers import pushed
from bugbox.games.chance import Script
from bugbox.sessions.bugball.offers.crawling import NEARLY_CERTAIN, Crawling

WORTH_TELLING = 0.005
"""A smaller chance would read as 0%."""
RISKY = 0.05
"""A chance of an own goal that should make a player think twice."""
SPOTS_APART = 1.4
_A_REAL_STEP = 0.75
_ACROSS_A_SQUARE = 1.5


class Offer(Choice, frozen=True):
    goal: float = 0.0
    own_goal: float = 0.0
    reached: float | None = None
    """A pass's chance that the team-mate can land on the ball in this turn."""
    puts_out: bool | None = None
    """Whether the opponent that a move lands on can then be pushed over the edge."""


def offer_of(position: Position, action: Move | Kick | Tackle) -> Offer:
    """What would come of any legal action, such as one that was typed or steered."""
    if isinstance(action, Kick):
        return kick_offer(position, action, Crawling(position))
    landed, (event, *_) = play(position, action, Script())
    assert isinstance(event, Moved | Pushed)
    if isinstance(event, Pushed):
        at = event.rest or point_of(Ground(position.field, ()).clamp(spot_of(event.path[-1])))
        return Offer(Aim.SPOT if event.rest else Aim.OVER_THE_EDGE, action, at, event.path, event.whom)
    if landed.contact is None:
        return Offer(Aim.SPOT, action, event.rest, event.path)
    if landed.contact.ball:
        return Offer(Aim.BALL, action, point_of(ball_spot(position)), event.path)
    whom = landed.contact.opponents[0]
    return explained(position, Choice(Aim.OPPONENT, action, position.standing()[whom], event.path, whom))


def outcome_of(position: Position, action: Move | Kick | Tackle) -> tuple[Contact | None, float, float]:
    """What a move lands on, and where it rests. To a player, moves with the same outcome are the same move."""
    landed, (event, *_) = play(position, action, Script())
    assert isinstance(event, Moved)
    return landed.contact, round(event.rest.x, 2), round(event.rest.y, 2)


def explained(position: Position, choice: Choice) -> Offer:
    """A move or a push as an offer. A move onto an opponent also says whether that one can be pushed out."""
    offer = Offer(**asdict(choice))
    if choice.aim is Aim.OPPONENT and choice.about:
        opponent = pushed(after(position, choice.action), choice.about)
        return replace(offer, puts_out=bool(opponent and over_the_edge(*opponent)))
    return offer


def kick_offer(position: Position, kick: Kick, crawling: Crawling, aim: Aim = Aim.SPOT) -> Offer:
    field, team = position.field, position.turn
    path, stop = roll_ball(field, point_of(ball_spot(position)), kick.flips, list(position.standing().values()))
    if stop is BallStop.GOAL:
        is_own = field.goal_touched(path[-1]) is team
        return Offer(Aim.SPOT if is_own else Aim.SCORE, kick, path[-1], path, goal=1 - is_own, own_goal=int(is_own))
    crawl = crawling.closely(spot_of(path[-1]))
    goal, own_goal = (round(min(share, NEARLY_CERTAIN), 3) for share in (crawl.goal, crawl.own_goal))
    return Offer(aim, kick, path[-1], path, goal=goal, own_goal=own_goal)


def ground_gained(position: Position, offer: Offer) -> float:
    """How many squares further up the field it ends, for the side to play."""
    return (offer.at.y - offer.path[0].y) * position.turn.forward


def spot_offer(action: Move | Tackle, route: Route, about: str | None = None) -> Offer:
    path = tuple(map(point_of, route))
    return Offer(Aim.SPOT, action, path[-1], path, about)


def is_within_the_lines(position: Position, at: Point) -> bool:
    return 0 < at.x < position.field.width and 0 < at.y < position.field.length


def goes_somewhere(position: Position, start: complex, end: complex) -> bool:
    """Whether it is a real step, to another square of the field."""
    if abs(end - start) < _A_REAL_STEP or not is_within_the_lines(position, at := point_of(end)):
        return False
    if abs(end - start) > _ACROSS_A_SQUARE or not is_within_the_lines(position, left := point_of(start)):
        return True
    return square_of(position.field, at) != square_of(position.field, left)


def with_spots(
    position: Position, offers: list[Offer], spots: Iterable[Offer], most: int, apart: float = SPOTS_APART
) -> list[Offer]:
    """Add the first few spots that stand apart from every other mark."""
    field, added = position.field, list[Offer]()
    for spot in spots:
        marks = chain(zip(offers, repeat(MARKS_APART)), zip(added, repeat(apart)))
        if all(
            math.dist(spot.at, other.at) >= least and square_of(field, spot.at) != square_of(field, other.at)
            for other, least in marks
        ):
            added.append(spot)
        if len(added) == most:
            break
    return offers + added

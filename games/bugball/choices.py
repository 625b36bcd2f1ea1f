"""A few good, legal moves, kicks or pushes, best first, each with its purpose and a place for its mark."""

import math
from collections.abc import Iterable, Iterator
from enum import StrEnum
from itertools import chain, islice, tee

from msgspec.structs import replace

from bugbox.games.bugball.actions import Kick, Move, Tackle
from bugbox.games.bugball.events import Path
from bugbox.games.bugball.flipping import roll_ball
from bugbox.games.bugball.geometry import Point, overlap
from bugbox.games.bugball.ground import Ground, Route, fan, flips_of, heading, point_of, spot_of
from bugbox.games.bugball.position import Piece, Position
from bugbox.games.bugball.rules import push_limit
from bugbox.games.bugball.tactics import (
    Approach,
    approaches,
    ball_spot,
    blocking_spot,
    goal_front,
    in_reach,
    keeping_spot,
    receiving_spot,
    scoring_route,
    sure_shot,
)
from bugbox.games.bugball.targets import Mouth, over_the_edge
from bugbox.games.bugball.travellers import Traveller, ball_of, mover, pushed
from bugbox.games.common import Value

MOST_MOVES = 9
MOST_KICKS = 8
MOST_PUSHES = 5
MARKS_APART = 0.8
_ENOUGH_MOVES = 6
"""Plain spots are added only up to this many choices."""
_SPOTS_APART = 1.4
_CRAWL_AND_MORE = 1.05
"""A ball this far from a goal cannot crawl into it at once."""
_EVERY_WAY = fan(72)


class Aim(StrEnum):
    BALL = "ball"
    OPPONENT = "opponent"
    CHASE = "chase"
    GUARD = "guard"
    BLOCK = "block"
    ATTACK = "attack"
    SCORE = "score"
    SHOOT = "shoot"
    PASS = "pass"
    CLEAR = "clear"
    OVER_THE_EDGE = "over_the_edge"
    AWAY = "away"
    SPOT = "spot"


class Choice(Value, frozen=True):
    aim: Aim
    action: Move | Kick | Tackle
    at: Point
    """Where to draw the mark."""
    path: Path
    about: str | None = None
    """The opponent landed on or pushed, or the team-mate passed to."""


def move_choices(position: Position, who: str) -> tuple[Choice, ...]:
    if (traveller := mover(position, who)) is None:
        return ()
    spots = (_move(who, Aim.SPOT, route) for route in traveller.runs(1j * position.turn.forward))
    chosen = _spread(meant_moves(position, who), spots, _ENOUGH_MOVES, _SPOTS_APART)
    return tuple(chosen or (_move(who, Aim.SPOT, route) for route in islice(_any_flip(traveller), 1)))


def meant_moves(position: Position, who: str) -> list[Choice]:
    """Those of a character's choices that have a purpose."""
    piece, traveller = position.piece(who), mover(position, who)
    if piece is None or traveller is None:
        return []
    ball = list(_onto_ball(position, piece))
    places = (_move(who, aim, route) for aim, route in _places(position, piece, traveller, chasing=not ball))
    return _spread([], chain(ball, _onto_opponents(position, piece), places), MOST_MOVES)


def ball_choice(position: Position, who: str) -> Choice | None:
    """The one of a character's choices that lands on the ball."""
    piece = position.piece(who)
    return next(_onto_ball(position, piece), None) if piece else None


def kick_choices(position: Position) -> tuple[Choice, ...]:
    ball = ball_of(position)
    if ball is None:
        return ()
    field, characters = position.field, list(position.standing().values())
    home = Mouth(field, position.turn)

    def kick(aim: Aim, route: Route, about: str | None = None) -> Choice:
        # An edge may cut the last flip short, so the path comes from the rules.
        path, _ = roll_ball(field, point_of(ball.start), flips_of(route), characters)
        return Choice(aim, Kick(flips_of(route)), path[-1], path, about)

    def safe(choices: Iterable[Choice]) -> Iterator[Choice]:
        return (choice for choice in choices if home.gap(spot_of(choice.at)) > _CRAWL_AND_MORE)

    chosen = _spread([], safe(kick(*meant) for meant in _meant_kicks(position, ball)), MOST_KICKS - 2)
    spots = (kick(Aim.SPOT, route) for route in ball.runs(1j * position.turn.forward))
    chosen = _spread(chosen, safe(spots), MOST_KICKS, _SPOTS_APART)
    if chosen:
        return tuple(chosen)
    runs = (ball.ground.run(ball.start, step, ball.limit) or (ball.start + step,) for step in _EVERY_WAY)
    desperate = [kick(Aim.CLEAR, (ball.start, *run)) for run in runs]
    return (max(desperate, key=lambda choice: home.gap(spot_of(choice.at))),)


def push_choices(position: Position, whom: str) -> tuple[Choice, ...]:
    opponent = pushed(position, whom)
    if opponent is None:
        return ()

    def push(aim: Aim, route: Route) -> Choice:
        return Choice(aim, Tackle(whom, flips_of(route)), point_of(route[-1]), tuple(map(point_of, route)), whom)

    ball = ball_spot(position)
    runs = opponent.runs(heading(ball, opponent.start))
    chosen = []
    if out := over_the_edge(*opponent):
        # The mark stays at the edge, where the picture still has room for it.
        chosen.append(replace(push(Aim.OVER_THE_EDGE, out), at=point_of(opponent.ground.clamp(out[-1]))))
    away = max(runs, key=lambda route: abs(route[-1] - ball), default=None)
    if away and abs(away[-1] - ball) > abs(opponent.start - ball):
        chosen = _spread(chosen, [push(Aim.AWAY, away)], MOST_PUSHES)
    chosen = _spread(chosen, (push(Aim.SPOT, route) for route in runs), MOST_PUSHES, _SPOTS_APART)
    return tuple(chosen or (push(Aim.SPOT, route) for route in islice(_any_flip(opponent), 1)))


def _spread(chosen: list[Choice], offers: Iterable[Choice], most: int, apart: float = MARKS_APART) -> list[Choice]:
    """Add those offers whose marks keep clear of the marks so far."""
    for offer in offers:
        if len(chosen) >= most:
            break
        if all(math.dist(offer.at, other.at) >= apart for other in chosen):
            chosen = [*chosen, offer]
    return chosen


def _any_flip(traveller: Traveller) -> Iterator[Route]:
    """For a character so hemmed in that it can only land on someone."""
    ground, start, _ = traveller
    return ((start, start + step) for step in _EVERY_WAY if ground.allows(start + step))


def _move(who: str, aim: Aim, route: Route) -> Choice:
    return Choice(aim, Move(who, flips_of(route)), point_of(route[-1]), tuple(map(point_of, route)))


def _landing_on(aim: Aim, approach: Approach, disc: Point, about: str | None = None) -> Choice:
    return Choice(aim, approach.move, disc, tuple(map(point_of, approach.route)), about)


def _onto_ball(position: Position, piece: Piece) -> Iterator[Choice]:
    ball = position.ball
    if ball is None or not in_reach(piece, ball):
        return
    if shot := sure_shot(position, piece):
        yield _landing_on(Aim.BALL, shot.approach, ball)
        return
    goal = goal_front(position.field, piece.team.other)
    ahead = spot_of(ball) + heading(spot_of(ball), goal)
    # The most direct landing that leaves the way to goal clear, or else the one that is least in the way.
    ways, again = tee(islice(approaches(position, piece.id, ball), 12))
    clear = next((way for way in ways if abs(spot_of(way.rest) - ahead) >= 1.2), None)
    if best := clear or max(again, key=lambda way: abs(spot_of(way.rest) - ahead), default=None):
        yield _landing_on(Aim.BALL, best, ball)


def _onto_opponents(position: Position, piece: Piece) -> Iterator[Choice]:
    ball = ball_spot(position)
    found = []
    for opponent in position.team(piece.team.other):
        if opponent.at and in_reach(piece, opponent.at):
            approach, out = _best_tackle(position, piece, opponent, opponent.at)
            if approach:
                choice = _landing_on(Aim.OPPONENT, approach, opponent.at, opponent.id)
                found.append((not out, abs(spot_of(opponent.at) - ball), choice))
    return (choice for *_, choice in sorted(found, key=lambda entry: entry[:2]))


def _best_tackle(position: Position, piece: Piece, opponent: Piece, at: Point) -> tuple[Approach | None, bool]:
    """A landing on an opponent, and whether it can be pushed over the edge from there."""
    ways = approaches(position, piece.id, at)
    direct = next(ways, None)
    others = [disc for disc in position.discs(but=piece.id) if not overlap(disc, at)]

    def way_out(discs: list[Point]) -> Route | None:
        return over_the_edge(Ground(position.field, discs), spot_of(at), push_limit(piece, opponent))

    if direct and (out := way_out(others)):
        for way in chain([direct], islice(ways, 14)):
            if all(abs(spot_of(way.rest) - landing) >= 1 for landing in out[1:-1]):
                return way, True
        return direct, way_out([*others, direct.rest]) is not None
    return direct, False


def _places(position: Position, piece: Piece, traveller: Traveller, *, chasing: bool) -> Iterator[tuple[Aim, Route]]:
    """Where a character is of use without landing on anything."""
    ball, start = ball_spot(position), traveller.start
    home = goal_front(position.field, piece.team)
    places = [
        (Aim.BLOCK, blocking_spot(position)),
        (Aim.ATTACK, receiving_spot(position)),
        (Aim.GUARD, keeping_spot(position)),
    ]
    if chasing:
        places.insert(0, (Aim.CHASE, ball + heading(ball, start) * 1.2))
    team = [spot_of(mate.at) for mate in position.team(piece.team) if mate.at]
    if len(team) > 1 and min(team, key=lambda mate: abs(mate - home)) == start:
        places.insert(0, places.pop())
    for aim, place in places:
        route = traveller.toward(place)
        if route and abs(route[-1] - place) < max(abs(start - place), MARKS_APART):
            yield aim, route


def _meant_kicks(position: Position, ball: Traveller) -> Iterator[tuple[Aim, Route, str | None]]:
    field, team = position.field, position.turn
    goal = Mouth(field, team.other)
    if scoring := scoring_route(position):
        yield Aim.SCORE, scoring, None
    else:
        aims = Mouth(field, team.other, ball.ground.discs).aims(ball.start) or goal.aims(ball.start)
        aim = min(aims, key=lambda aim: abs(aim - ball.start))
        shot = ball.toward(aim - 0.1j * team.forward)
        if shot and goal.gap(shot[-1]) < goal.gap(ball.start) + 0.5:
            yield Aim.SHOOT, shot, None
    kicker = position.contact and position.contact.who
    mates = [(mate, spot_of(mate.at)) for mate in position.team(team) if mate.at and mate.id != kicker]
    for mate, at in sorted(mates, key=lambda entry: (entry[0].moved, goal.gap(entry[1]))):
        route = ball.toward(at + heading(at, goal_front(field, team.other)) * 1.5)
        if route and abs(route[-1] - at) <= mate.speed + 0.5:
            yield Aim.PASS, route, mate.id
    opponents = [spot_of(other.at) for other in position.team(team.other) if other.at]
    home = Mouth(field, team)

    def safety(route: Route) -> float:
        return home.gap(route[-1]) + min((abs(route[-1] - other) for other in opponents), default=0.0)

    forward = [route for route in ball.runs(1j * team.forward) if home.gap(route[-1]) > home.gap(ball.start)]
    if forward:
        yield Aim.CLEAR, max(forward, key=safety), None

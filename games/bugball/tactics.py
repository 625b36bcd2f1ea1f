"""Small plans that both the offered choices and the computer are made of."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from bugbox.games.bugball.actions import Action, Kick, Move, Return, Side, Tackle
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import RADIUS, Point
from bugbox.games.bugball.ground import COMPASS, Effort, Ground, Route, flips_of, heading, point_of, spot_of
from bugbox.games.bugball.position import Piece, Position
from bugbox.games.bugball.rules import play, return_spot
from bugbox.games.bugball.sliding import slide_off
from bugbox.games.bugball.targets import TOUCH, Mouth, into_goal, onto_disc, over_the_edge
from bugbox.games.bugball.travellers import ball_of, mover, pushed
from bugbox.games.chance import Script

_MOST_APPROACHES = 70
_MOST_SEARCHES = 8


class Approach(NamedTuple):
    """A move that lands on a disc, and where it slides off to."""

    move: Move
    route: Route
    rest: Point


class Shot(NamedTuple):
    """A move onto the ball, and the route of a kick that then scores."""

    approach: Approach
    route: Route

    @property
    def actions(self) -> tuple[Move, Kick]:
        return self.approach.move, Kick(flips_of(self.route))


class Push(NamedTuple):
    tackle: Tackle
    rest: complex | None
    """Where the opponent stops, or None if it goes over the edge."""


def after(position: Position, action: Action) -> Position:
    """The position after an action that needs no luck, which is any but a kick."""
    return play(position, action, Script()).position


def in_reach(piece: Piece, disc: Point | None) -> bool:
    """Whether it could land on a disc, were nothing in the way."""
    return bool(piece.at and disc and abs(spot_of(piece.at) - spot_of(disc)) <= piece.speed + TOUCH)


def could_shoot(position: Position, piece: Piece) -> bool:
    """Whether it could score at once, were nothing in the way."""
    goal = Mouth(position.field, piece.team.other)
    return in_reach(piece, position.ball) and goal.gap(ball_spot(position)) <= piece.kick


def ball_spot(position: Position) -> complex:
    assert position.ball is not None, "the ball is on the field throughout play"
    return spot_of(position.ball)


def goal_front(field: Field, owner: Team) -> complex:
    return spot_of(field.spot(owner, field.width / 2, RADIUS))


def keeping_spot(position: Position) -> complex:
    """On the goal line of the side to play, where it covers most against the ball."""
    field = position.field
    front = goal_front(field, position.turn)
    leeway = (field.goal - 1) / 2
    return front + min(max(ball_spot(position).real - front.real, -leeway), leeway)


def blocking_spot(position: Position) -> complex:
    """Between the ball and the goal of the side to play."""
    ball, home = ball_spot(position), goal_front(position.field, position.turn)
    return ball + heading(ball, home) * min(2.0, max(1.1, abs(home - ball) / 2))


def receiving_spot(position: Position) -> complex:
    """Upfield of the ball, where a pass could be shot on."""
    ball, goal = ball_spot(position), goal_front(position.field, position.turn.other)
    return ball + heading(ball, goal) * min(3.0, abs(goal - ball) / 2)


def approaches(position: Position, who: str, disc: Point, effort: Effort | None = None) -> Iterator[Approach]:
    """Ways for a character to land on a disc, the most direct first."""
    piece = position.piece(who)
    if piece and in_reach(piece, disc) and (traveller := mover(position, who, effort)):
        discs = position.discs(but=who)
        for route in islice(onto_disc(*traveller, spot_of(disc)), _MOST_APPROACHES):
            traveller.ground.effort.spend()
            rest = slide_off(position.field, point_of(route[-2]), point_of(route[-1]), discs)
            yield Approach(Move(who, flips_of(route)), route, rest)


def pushes(position: Position, whom: str) -> Iterator[Push]:
    """Over the edge if it can be done, and as far as the opponent goes in each direction."""
    opponent = pushed(position, whom)
    if opponent is None:
        return
    if out := over_the_edge(*opponent):
        yield Push(Tackle(whom, flips_of(out)), None)
    for route in opponent.runs():
        yield Push(Tackle(whom, flips_of(route)), route[-1])


def shoves(position: Position, whom: str) -> Iterator[Push]:
    """Pushes that end on another disc. Sliding off it can take an opponent further than the flips would."""
    if opponent := pushed(position, whom):
        ground, start, limit = opponent
        for step in COMPASS:
            route = (start, *ground.run(start, step, limit))
            if len(route) <= limit and ground.allows(landing := route[-1] + step):
                discs = position.discs(but=whom)
                rest = slide_off(position.field, point_of(route[-1]), point_of(landing), discs)
                yield Push(Tackle(whom, flips_of((*route, landing))), spot_of(rest))


def scoring_route(position: Position) -> Route | None:
    """A kick that is sure to score, for whoever has just landed on the ball."""
    ball = ball_of(position)
    return ball and into_goal(*ball, Mouth(position.field, position.turn.other, ball.ground.discs))


def sure_shot(position: Position, kicker: Piece, effort: Effort | None = None) -> Shot | None:
    """A certain goal for a character that has yet to move."""
    field, ball, owner = position.field, position.ball, position.turn.other
    if ball is None or not could_shoot(position, kicker):
        return None
    others = list(position.standing(but=kicker.id).values())

    def score(characters: list[Point]) -> Route | None:
        ground = Ground(field, characters, ball=True, effort=effort)
        return into_goal(ground, spot_of(ball), kicker.kick, Mouth(field, owner, ground.discs))

    if (route := score(others)) is None:
        return None
    in_the_way: dict[complex, Approach] = {}
    for approach in approaches(position, kicker.id, ball, effort):
        rest = spot_of(approach.rest)
        if all(abs(rest - landing) >= 1 for landing in route[1:]):
            return Shot(approach, route)
        in_the_way.setdefault(complex(round(rest.real, 1), round(rest.imag, 1)), approach)
    # Wherever the kicker stands it spoils that route, so look for another round it.
    rests = sorted(in_the_way, key=lambda rest: -abs(rest - route[1]))
    if len(rests) > _MOST_SEARCHES:
        rests = rests[: _MOST_SEARCHES - 2] + rests[-2:]
    for rest in rests:
        if winding := score([*others, in_the_way[rest].rest]):
            return Shot(in_the_way[rest], winding)
    return None


def come_back(position: Position) -> Return:
    """On the ball's side of the goal, if there is room."""
    ball_is_left = ball_spot(position).real < position.field.width / 2
    sides = (Side.LEFT, Side.RIGHT) if ball_is_left else (Side.RIGHT, Side.LEFT)
    return Return(position.returning[0].id, next(side for side in sides if return_spot(position, side)))


def all_back(position: Position) -> Position:
    """With everyone who has to come back first on the table again."""
    while position.returning:
        position = after(position, come_back(position))
    return position

"""The kicks that are worth weighing, each with the move that leads to it."""

from collections.abc import Iterator
from itertools import islice

from bugbox.games.bugball.actions import Kick
from bugbox.games.bugball.computer.judgement import Candidate, Judge
from bugbox.games.bugball.computer.outlook import CRAWL
from bugbox.games.bugball.ground import Ground, Route, flips_of, spot_of
from bugbox.games.bugball.position import Piece, Position
from bugbox.games.bugball.tactics import Approach, after, approaches, ball_spot, goal_front
from bugbox.games.bugball.targets import Mouth
from bugbox.games.bugball.travellers import Traveller

_WAYS_TO_THE_BALL = 16
_KICKS_A_KICKER = 3


def kicks(position: Position, judge: Judge, ahead: complex) -> Iterator[Candidate]:
    """A few for each kicker. Their directions fan out from `ahead`."""
    contact, ball = position.contact, position.ball
    for piece in position.team(position.turn):
        if contact and contact.ball and contact.who == piece.id:
            yield from islice(_kicks_of(position, judge, ahead, piece, []), _KICKS_A_KICKER)
        elif ball and (ways := list(islice(approaches(position, piece.id, ball), _WAYS_TO_THE_BALL))):
            yield from islice(_kicks_of(position, judge, ahead, piece, ways), _KICKS_A_KICKER)


def _kicks_of(
    position: Position, judge: Judge, ahead: complex, kicker: Piece, ways: list[Approach]
) -> Iterator[Candidate]:
    """The one nearest the goal, then the most promising. `ways` lead to the ball, and are empty if it is there."""
    others = list(position.standing(but=kicker.id if ways else None).values())
    ball = Traveller(Ground(position.field, others, ball=True), ball_spot(position), kicker.kick)
    teams = judge.teams(position, but=kicker.id)
    teams = teams._replace(done=[*teams.done, judge.figure(position, kicker)._replace(at=ball.start)])
    routes, goal = _routes(position, ball, ahead), Mouth(position.field, position.turn.other)
    likeliest = sorted(routes, key=lambda route: -judge.outlook.within_turn(route[-1], teams, CRAWL))
    nearest = sorted(routes, key=lambda route: goal.gap(route[-1]))[:1]
    for route in dict.fromkeys(nearest + likeliest):
        kick = Kick(flips_of(route))
        if not ways:
            yield Candidate(judge.kick(position, kick), (kick,))
        elif way := _out_of_the_way(position, ways, route):
            yield Candidate(judge.kick(after(position, way.move), kick), (way.move, kick))


def _routes(position: Position, ball: Traveller, ahead: complex) -> list[Route]:
    field, runs = position.field, ball.runs(ahead)
    shorter = [route[:-1] for route in runs if len(route) > 2]
    front = goal_front(field, position.turn.other) - 0.1j * position.turn.forward
    winding = (ball.toward(front + beside) for beside in (-field.goal / 2, 0, field.goal / 2))
    return [*runs, *shorter, *filter(None, winding)]


def _out_of_the_way(position: Position, ways: list[Approach], route: Route) -> Approach | None:
    """Of the moves to the ball that don't block this kick, the one that ends nearest our own goal."""
    home = goal_front(position.field, position.turn)
    clear = [way for way in ways if all(abs(spot_of(way.rest) - landing) >= 1 for landing in route[1:])]
    return min(clear, key=lambda way: abs(spot_of(way.rest) - home), default=None)

"""The likeliest relay of a side that is about to play."""

from typing import NamedTuple

from bugbox.games.bugball.computer.outlook import SURE, Outlook, chance_of, figure
from bugbox.games.bugball.computer.relays import AttackedGoal, Runner
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.ground import point_of
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.tactics import ball_spot


class Relay(NamedTuple):
    kickers: tuple[str, ...]
    """In their order. The last one shoots."""
    spots: tuple[Point, ...]
    """About where each of them kicks from."""
    chance: float
    """That their side scores in that turn, by this relay or another."""


def likeliest_relay(position: Position, attackers: Team) -> Relay | None:
    """In a whole turn of theirs, from the table as it stands. It is an estimate, and quick enough for any tap."""
    field, ball = position.field, ball_spot(position)
    runners = [figure(position, piece) for piece in position.team(attackers)]
    defenders = [figure(position, piece) for piece in position.team(attackers.other)]
    _, shot, _ = AttackedGoal(field, attackers.other).best_shot(ball, runners, defenders, SURE)
    if shot is None:
        return None
    names: dict[Runner, str] = {one: piece.id for one, piece in zip(runners, position.team(attackers), strict=True)}
    return Relay(
        tuple(names[kicker] for kicker, _ in shot.relay),
        tuple(point_of(spot) for _, spot in shot.relay),
        chance_of(Outlook(field, attackers.other).conceding(ball, defenders, runners)),
    )

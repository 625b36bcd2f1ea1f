"""Before the first turn: the draft, the line-ups and the ball."""

import math
from collections.abc import Mapping
from itertools import combinations

from msgspec.structs import asdict, replace

from bugbox.games.bugball.actions import LineUp, Pick, PlaceBall
from bugbox.games.bugball.characters import ROSTER
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import RADIUS, TOLERANCE, Point, overlap
from bugbox.games.bugball.position import Phase, Piece, Position
from bugbox.games.bugball.refusals import Illegal, Reason
from bugbox.games.chance import Chance, draw_lot

LONGEST_CHAIN = 3
TOUCHING_GAP = 0.01
BALL_LEAD = 0.5


def new_position(field: Field, starter: Team, first_pick: Team | None = None) -> Position:
    return Position(field, Phase.DRAFT, turn=first_pick or starter, starter=starter, pool=ROSTER)


def toss_coin(field: Field, chance: Chance) -> Position:
    """A new game: one side starts, and the other picks first."""
    starter = draw_lot(list(Team), chance)
    return new_position(field, starter, first_pick=starter.other)


def pick(position: Position, action: Pick) -> Position:
    character = next((character for character in position.pool if character.id == action.who), None)
    if character is None:
        raise Illegal(Reason.NOT_IN_POOL, who=action.who)
    picked = replace(
        position,
        pieces=(*position.pieces, Piece(**asdict(character), team=position.turn)),
        pool=tuple(other for other in position.pool if other is not character),
    )
    if picked.pool:
        return replace(picked, turn=position.turn.other)
    return replace(picked, phase=Phase.LINE_UP, turn=position.starter)


def line_up(position: Position, action: LineUp) -> Position:
    team = position.team(position.turn)
    if action.at.keys() != {piece.id for piece in team}:
        raise Illegal(Reason.INCOMPLETE_LINE_UP)
    check_formation(position.field, position.turn, action.at)
    for piece in team:
        position = position.with_piece(replace(piece, at=action.at[piece.id]))
    if position.turn is position.starter:
        return replace(position, turn=position.turn.other)
    return replace(position, phase=Phase.PLACE_BALL)


def check_formation(field: Field, team: Team, spots: Mapping[str, Point]) -> None:
    for who, at in spots.items():
        if not field.holds(at):
            raise Illegal(Reason.OFF_THE_FIELD, who=who)
    for one, other in combinations(spots, 2):
        if overlap(spots[one], spots[other]):
            raise Illegal(Reason.ON_A_DISC, who=other)
    slack = TOUCHING_GAP + TOLERANCE
    chained = {who for who, at in spots.items() if field.distance_to_box(team, at) <= RADIUS + slack}
    for _ in range(LONGEST_CHAIN - 1):
        chained = {who for who in spots if any(math.dist(spots[who], spots[link]) <= 1 + slack for link in chained)}
    for who in spots:
        if who not in chained:
            raise Illegal(Reason.NOT_CHAINED, who=who)


def least_ball_depth(position: Position) -> float:
    """How far from the placer's goal line the ball must go."""
    own = [piece.at for piece in position.team(position.turn) if piece.at is not None]
    return max(position.field.depth(position.turn, at) for at in own) + BALL_LEAD


def place_ball(position: Position, action: PlaceBall) -> Position:
    field, at = position.field, action.at
    if not field.holds(at):
        raise Illegal(Reason.OFF_THE_FIELD)
    if field.depth(position.turn, at) < least_ball_depth(position) - TOLERANCE:
        raise Illegal(Reason.BALL_NOT_IN_FRONT)
    if any(overlap(at, disc) for disc in position.discs()):
        raise Illegal(Reason.ON_A_DISC)
    if field.goal_touched(at):
        raise Illegal(Reason.BALL_IN_GOAL)
    return replace(position, ball=at, phase=Phase.PLAY, turn=position.starter)

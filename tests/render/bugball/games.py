"""Real games to draw, played by a simple chaser of the ball."""

import math
import random
from contextlib import suppress

from bugbox.games.bugball.actions import EndTurn, Kick, LineUp, Move, Pick, PlaceBall, Return, Side, Tackle
from bugbox.games.bugball.events import TurnPassed
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import Point
from bugbox.games.bugball.position import Phase
from bugbox.games.bugball.refusals import Illegal
from bugbox.games.bugball.rules import play, push_limit
from bugbox.games.bugball.setting_up import new_position
from bugbox.games.chance import Luck
from bugbox.render.names import Name

NAMES = {Team.BLUE: Name("Åse"), Team.RED: Name("Väinö")}
STANDARD, SMALLEST, LARGEST = Field(), Field(8, 2, 2), Field(16, 4, 5)


def bearing_to(start, end):
    return math.degrees(math.atan2(end[0] - start[0], end[1] - start[1])) % 360


def drafted(field=STANDARD, picks=10, seed=0):
    position, lots = new_position(field, Team.BLUE), random.Random(seed)
    for _ in range(picks):
        position = play(position, Pick(lots.choice(position.pool).id), Luck(0)).position
    return position


def formation(position):
    field, team = position.field, position.turn
    places = ((0, 0.5), (-1, 0.5), (1, 0.5), (-1, 1.5), (1, 1.5))
    return {
        piece.id: field.spot(team, field.width / 2 + across, depth)
        for piece, (across, depth) in zip(position.team(team), places, strict=True)
    }


def lined_up(field=STANDARD, seed=0):
    position = drafted(field, seed=seed)
    for _ in Team:
        position = play(position, LineUp(formation(position)), Luck(0)).position
    return position


def kick_off(field=STANDARD, seed=0):
    return play(lined_up(field, seed), PlaceBall(Point(1.5, field.length / 2)), Luck(0)).position


def _ideas(position, lots, is_scoring):
    field = position.field
    for piece in position.returning:
        yield from (Return(piece.id, side) for side in Side)
    if contact := position.contact:
        piece = position.piece(contact.who)
        if contact.ball:
            target = field.spot(position.turn.other, field.width / 2, 0 if is_scoring else field.length / 2)
            yield Kick(tuple(bearing_to(position.ball, target) + lots.uniform(-25, 25) for _ in range(piece.kick)))
        for whom in contact.opponents:
            opponent = position.piece(whom)
            yield Tackle(whom, (90 if opponent.at.x > field.width / 2 else 270,) * push_limit(piece, opponent))
    for piece in sorted(position.unmoved, key=lambda piece: math.dist(piece.at, position.ball)):
        bearing = bearing_to(piece.at, position.ball)
        yield Move(piece.id, tuple(bearing + lots.uniform(-35, 35) for _ in range(piece.speed)))
    yield EndTurn()


def turns(field=STANDARD, seed=0, most=60, is_scoring=True):
    """Each turn as (position before, events, position after)."""
    position, lots, luck = kick_off(field, seed), random.Random(seed), Luck(seed)
    played, before, events = [], position, []
    while position.phase is Phase.PLAY and len(played) < most:
        for action in _ideas(position, lots, is_scoring):
            with suppress(Illegal):
                position, happened = play(position, action, luck)
                break
        events += happened
        if position.outcome or isinstance(events[-1], TurnPassed):
            played.append((before, events, position))
            before, events = position, []
    return played

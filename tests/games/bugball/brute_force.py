"""Slow, plain searches that share nothing with the route finder, to check it against."""

import math

from msgspec.structs import replace

from bugbox.games.bugball.actions import Move, Tackle
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.refusals import Illegal
from bugbox.games.bugball.rules import push_limit
from tests.games.bugball.tables import played

SPARE = 0.05


def steps(degrees):
    return [(b, math.sin(math.radians(b)), math.cos(math.radians(b))) for b in range(0, 360, degrees)]


def may_stand(field, x, y, spare=0.0):
    """Not over the edge and not on a goal box, straight from the rules."""
    if not (-0.5 + spare <= x <= field.width + 0.5 - spare and -0.5 + spare <= y <= field.length + 0.5 - spare):
        return False
    beside = max(field.wing - x, x - field.wing - field.goal, 0)
    return math.hypot(beside, max(min(y, field.length - y), 0)) >= 0.5 + spare


def nearest_free_distance(field, landing, discs):
    """How far the nearest free spot is, by ever wider rings."""
    for hundredths in range(1, 102):
        for _, dx, dy in steps(3):
            spot = landing[0] + dx * hundredths / 100, landing[1] + dy * hundredths / 100
            if all(math.dist(spot, disc) >= 1 for disc in discs) and may_stand(field, *spot):
                return hundredths / 100
    return math.inf


def can_score(position, kick, degrees=10, cell=0.15):
    """Whether blue has a scoring kick that clears every disc, edge and post by `SPARE`."""
    field, characters = position.field, list(position.standing().values())
    line, left, right = field.length - 0.5, field.wing - 0.5 + SPARE, field.wing + field.goal + 0.5 - SPARE

    def clear(spot):
        return all(math.dist(spot, character) >= 1 + SPARE for character in characters)

    front = [(left + (right - left) * n / 100, line) for n in range(101)]
    front = [spot for spot in front if clear(spot)]
    frontier, seen, flips = [position.ball], set(), steps(degrees)
    for flips_left in range(kick, 0, -1):
        ahead = []
        for x, y in frontier:
            way = min((math.dist((x, y), spot) for spot in front), default=math.inf)
            if way <= 1 - SPARE:
                return True
            for _, dx, dy in flips if way <= flips_left else ():
                spot = x + dx, y + dy
                key = round(spot[0] / cell), round(spot[1] / cell)
                inside = 0.5 + SPARE <= spot[0] <= field.width - 0.5 - SPARE and 0.6 <= spot[1] <= line - SPARE
                if key not in seen and inside and clear(spot):
                    seen.add(key)
                    ahead.append(spot)
        frontier = ahead
    return False


def ways_onto(position, piece, disc, degrees=15, cell=0.3):
    """Moves that land on a disc by `SPARE`, clearing all else on the way by as much."""
    discs, frontier, seen, found = position.discs(but=piece.id), [(piece.at, ())], set(), {}
    for flips_left in range(piece.speed, 0, -1):
        ahead = []
        for (x, y), flips in frontier:
            for bearing, dx, dy in steps(degrees) if math.dist((x, y), disc) < flips_left + 1 else ():
                spot = x + dx, y + dy
                key = round(spot[0] / cell), round(spot[1] / cell)
                if not may_stand(position.field, *spot, SPARE):
                    continue
                if math.dist(spot, disc) <= 1 - SPARE:
                    found.setdefault(key, Move(piece.id, (*flips, bearing)))
                elif key not in seen and all(math.dist(spot, other) >= 1 + SPARE for other in discs):
                    seen.add(key)
                    ahead.append((spot, (*flips, bearing)))
        frontier = ahead
    return list(found.values())


def can_move_and_score(position, piece, **fineness):
    if not can_score(position.with_piece(replace(piece, at=None)), piece.kick, **fineness):
        return False
    moves = ways_onto(position, piece, position.ball)
    return any(can_score(played(position, move), piece.kick, **fineness) for move in moves)


def can_tackle_and_score(position, random, tries):
    """Whether one of so many random tackles opens a certain goal."""
    tackles = [
        (piece, opponent, moves)
        for piece in position.unmoved
        for opponent in position.team(Team.RED)
        if (moves := ways_onto(position, piece, opponent.at))
    ]
    for _ in range(tries if tackles and len(position.unmoved) > 1 else 0):
        piece, opponent, moves = random.choice(tackles)
        bearing = random.uniform(0, 360)
        flips = tuple(bearing + random.gauss(0, 20) for _ in range(push_limit(piece, opponent)))
        try:
            cleared = played(position, random.choice(moves), Tackle(opponent.id, flips))
        except Illegal:
            continue
        if any(can_move_and_score(cleared, kicker) for kicker in cleared.unmoved):
            return True
    return False

"""Ready-made line-ups, fair spots for the ball, and the quick start that uses both."""

import math
from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import lru_cache
from itertools import combinations, product, zip_longest

from bugbox.games.bugball.actions import Action, LineUp, Pick, PlaceBall
from bugbox.games.bugball.characters import Character
from bugbox.games.bugball.field import GOALS, Field, Team
from bugbox.games.bugball.geometry import RADIUS, Point, overlap
from bugbox.games.bugball.ground import spot_of
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.rules import play
from bugbox.games.bugball.setting_up import least_ball_depth
from bugbox.games.bugball.targets import Mouth
from bugbox.games.chance import Chance, draw_lot

Teams = Mapping[Team, Sequence[str]]


class Formation(StrEnum):
    ARROW = "arrow"
    WALL = "wall"
    TOWER = "tower"
    WINGS = "wings"
    HORNS = "horns"


_ROW = math.sqrt(3) / 2
# Each spot is (to the right, upfield) from a disc that touches the middle of the goal. It touches the goal
# or an earlier spot, so a smaller team can take the first few.
_SHAPES = {
    Formation.ARROW: ((0, 0), (0, 1), (0, 2), (-_ROW, 1.5), (_ROW, 1.5)),
    Formation.WALL: ((0, 0), (-1, 0), (1, 0), (-0.5, _ROW), (0.5, _ROW)),
    Formation.TOWER: ((-0.5, 0), (0.5, 0), (0, _ROW), (-0.5, 2 * _ROW), (0.5, 2 * _ROW)),
    Formation.WINGS: ((0, 0), (-_ROW, 0.5), (_ROW, 0.5), (-2 * _ROW, 1), (2 * _ROW, 1)),
    Formation.HORNS: ((0, 0), (-0.5, _ROW), (0.5, _ROW), (-1, 2 * _ROW), (1, 2 * _ROW)),
}
_WIDE_WALL = ((-0.5, 0), (0.5, 0), (-1.5, 0), (1.5, 0), (0, _ROW))
"""The wall for the widest goal, where three discs in a row would leave gaps by the posts."""

_MOST_BALL_SPOTS = 5
_BALL_SPOTS_APART = 1.5
_USUAL_DEPTH = 0.27
"""How far the ball usually lies from the starter's goal, as a share of the field's length."""
_USUAL_WIDTH = 0.3
"""How far the ball usually lies from the middle, as a share of the field's width."""
_COST_OF_STRAYING = 0.6
# The log-odds that the starter wins, fitted to games of normal against normal from random spots.
_EDGE_AT_USUAL_SPOT = -0.1
_EDGE_OF_DEPTH = 1.5
_EDGE_OF_WIDTH = 1.6
_EDGE_OF_A_KICK = 0.06


def formation_spots(field: Field, team: Team, formation: Formation) -> tuple[Point, ...]:
    shape = _WIDE_WALL if formation is Formation.WALL and field.goal == GOALS[-1] else _SHAPES[formation]
    return tuple(field.spot(team, field.width / 2 + right, RADIUS + up) for right, up in shape)


def safe_formations(field: Field) -> list[Formation]:
    """The formations that seldom let the starter score in the first turn, as `benchmarks.first_turn` measures."""
    standard = Field()
    return list(Formation) if field == standard or field.length > standard.length else [Formation.WALL]


def arrange(position: Position, formation: Formation) -> dict[str, Point]:
    """Who stands where, for the side to line up: the strong and slow at the back."""
    field, team = position.field, position.turn
    pieces = sorted(position.team(team), key=lambda piece: piece.speed + piece.kick - piece.strength)
    spots = sorted(formation_spots(field, team, formation)[: len(pieces)], key=lambda at: field.depth(team, at))
    return {piece.id: at for piece, at in zip(pieces, spots, strict=True)}


def ball_spots(position: Position) -> tuple[Point, ...]:
    """Suggestions for the side to place the ball, fairest first."""
    field, starter = position.field, position.turn.other
    middle = Point(field.width / 2, field.length / 2)
    furthest = min(field.length / 2, field.length - least_ball_depth(position))
    discs, goal = position.discs(), Mouth(field, position.turn)
    attackers = [(piece.at, piece.speed + 1, piece.kick) for piece in position.team(starter) if piece.at]

    def kicks_in_reach(at: Point) -> list[int]:
        return [kick for start, reach, kick in attackers if math.dist(start, at) < reach]

    def gives_a_goal(at: Point) -> bool:
        return max(kicks_in_reach(at), default=-math.inf) >= goal.gap(spot_of(at)) - 0.01

    def unfairness(at: Point) -> float:
        """How much a spot favours either side. The more of the starter's kickers reach it, the better for them."""
        deeper = field.depth(starter, at) / field.length - _USUAL_DEPTH
        wider = abs(at.x - middle.x) / field.width - _USUAL_WIDTH
        of_spot = _EDGE_AT_USUAL_SPOT + _EDGE_OF_DEPTH * deeper + _EDGE_OF_WIDTH * wider
        return abs(of_spot + _EDGE_OF_A_KICK * sum(kicks_in_reach(at))) + _COST_OF_STRAYING * math.hypot(deeper, wider)

    halves = product(range(1, 2 * field.width), range(2, math.floor(2 * furthest) + 1))
    grid = sorted((field.spot(starter, x / 2, depth / 2) for x, depth in halves), key=unfairness)
    chosen: list[Point] = []
    # Avoid spots that give the starter a goal. If all do, which takes far stronger characters, accept them.
    for choosy in (True, False):
        for at in grid:
            crowded = any(math.dist(at, other) < _BALL_SPOTS_APART for other in chosen)
            if crowded or any(overlap(at, disc) for disc in (middle, *discs)) or (choosy and gives_a_goal(at)):
                continue
            chosen.append(at)
            if len(chosen) == _MOST_BALL_SPOTS:
                break
        if chosen:
            break
    return tuple(chosen)


def quick_start(position: Position, chance: Chance, teams: Teams | None = None) -> tuple[Action, ...]:
    """The actions of a random but fair set-up, from the first pick to the ball. It deals the teams, unless given."""
    actions = list(draft_of(position, teams or _deal(position, chance)))
    formation = draw_lot(safe_formations(position.field), chance)
    for pick in actions:
        position = play(position, pick, chance).position
    while position.phase is not Phase.PLAY:
        if position.phase is Phase.LINE_UP:
            actions.append(LineUp(arrange(position, formation)))
        else:
            actions.append(PlaceBall(draw_lot(ball_spots(position)[:2], chance)))
        position = play(position, actions[-1], chance).position
    return tuple(actions)


def draft_of(position: Position, teams: Teams) -> tuple[Action, ...]:
    """The picks that give these teams, each in its order."""
    pairs = zip_longest(teams[position.turn], teams[position.turn.other])
    return tuple(Pick(who) for pair in pairs for who in pair if who)


def _deal(position: Position, chance: Chance) -> Teams:
    first, last_to_first = draw_lot(_fair_hands(position.pool), chance), position.pool[::-1]
    return {
        position.turn: [one.id for one in last_to_first if one in first],
        position.turn.other: [one.id for one in last_to_first if one not in first],
    }


@lru_cache(maxsize=8)
def _fair_hands(pool: tuple[Character, ...]) -> list[tuple[Character, ...]]:
    """The quarter of all deals in which the two teams' totals of each number are most alike."""

    def imbalance(hand: tuple[Character, ...]) -> int:
        return sum(
            (2 * sum(getattr(one, number) for one in hand) - sum(getattr(one, number) for one in pool)) ** 2
            for number in ("speed", "strength", "kick")
        )

    hands = sorted(combinations(pool, (len(pool) + 1) // 2), key=imbalance)
    worst = imbalance(hands[len(hands) // 4])
    return [hand for hand in hands if imbalance(hand) <= worst]

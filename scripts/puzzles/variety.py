"""How much the puzzles differ."""

import math
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, pairwise

from msgspec.structs import astuple

from bugbox.games.bugball.actions import Tackle
from bugbox.games.bugball.ground import spot_of
from bugbox.games.bugball.tactics import approaches
from bugbox.sessions.bugball.offers.reaching import near_ball
from bugbox.sessions.bugball.offers.subject import subject_of
from bugbox.sessions.bugball.puzzles.daily import Puzzle
from scripts.puzzles.composing import is_bent

LEAST_DIFFERENCE = 1.0

Shape = tuple[complex, ...]


def shape_of(puzzle: Puzzle) -> Shape:
    """Where the discs that the solution flips begin, seen from the middle of the goal."""
    position = puzzle.position
    field, starts = position.field, (subject_of(action).start(position) for action in puzzle.solution)
    return tuple(spot_of((at.x - field.width / 2, field.depth(position.turn.other, at))) for at in starts)


def difference(one: Shape, other: Shape) -> float:
    """How far the disc that differs most is off, mirrored or not. Colours and characters don't count."""
    if len(one) != len(other):
        return math.inf
    images = other, [-spot.conjugate() for spot in other]
    return min(max(abs(a - b) for a, b in zip(one, image, strict=True)) for image in images)


def report(puzzles: Sequence[Puzzle]) -> Iterator[str]:
    for name, measure in _MEASURES.items():
        counts = Counter(map(measure, puzzles)).most_common()
        yield f"{name} ({len(counts)}): " + " · ".join(f"{value} {count}" for value, count in counts)
    for name in ("idea", "scorer"):
        repeats = sum(one == other for one, other in pairwise(map(_MEASURES[name], puzzles)))
        yield f"the same {name} two days running: {repeats}"
    least = min(difference(*pair) for pair in combinations(map(shape_of, puzzles), 2))
    yield f"the two most alike differ by {least:.2f} discs"


def _ball_side(puzzle: Puzzle) -> str:
    third = puzzle.position.ball.x / puzzle.position.field.width * 3
    return ("left", "centre", "right")[int(third)]


def _open_tackles(puzzle: Puzzle) -> int:
    position = puzzle.position
    return sum(
        any(approaches(position, piece.id, opponent.at))
        for piece in position.unmoved
        for opponent in position.team(position.turn.other)
    )


_MEASURES: dict[str, Callable[[Puzzle], object]] = {
    "idea": lambda puzzle: puzzle.idea,
    "characters needed": lambda puzzle: puzzle.needs,
    "tackles": lambda puzzle: sum(isinstance(action, Tackle) for action in puzzle.solution),
    "shot": lambda puzzle: "bent" if is_bent(puzzle.solution[-1].flips) else "straight",
    "colour": lambda puzzle: puzzle.position.turn,
    "ball": _ball_side,
    "field": lambda puzzle: astuple(puzzle.position.field),
    "scorer": lambda puzzle: puzzle.movers[-1],
    "first mover": lambda puzzle: puzzle.movers[0],
    "can reach the ball at first": lambda puzzle: len(near_ball(puzzle.position)),
    "tackles to choose from": _open_tackles,
}

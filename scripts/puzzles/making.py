"""One puzzle for each day, with the ideas dealt like cards."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import timedelta
from itertools import count, pairwise
from random import Random

from msgspec.structs import astuple, replace

from bugbox.games.bugball.characters import ROSTER
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.position import Position
from bugbox.sessions.bugball.offers.subject import subject_of
from bugbox.sessions.bugball.puzzles.daily import BALL, FIRST_DAY, Line, Puzzle, Steps
from scripts.puzzles import buttons, checks, proof
from scripts.puzzles.composing import Setting, compose, is_bent, suits
from scripts.puzzles.ideas import IDEAS, Idea
from scripts.puzzles.sketch import DeadEnd
from scripts.puzzles.variety import LEAST_DIFFERENCE, Shape, difference, shape_of

_TRIES_A_SETTING = 100
"""Holding on to a setting keeps the scorers who are easy to block from getting all the goals."""


def make(seed: int) -> Iterator[Line]:
    """From `FIRST_DAY` on, without end."""
    decks = {needs: _deal(needs, Random(f"{seed} ideas {needs}")) for needs in (2, 3)}
    shapes: list[Shape] = []
    last_scorer = None
    for number in count():
        day = FIRST_DAY + timedelta(number)
        idea = next(decks[checks.needed_on(day)])
        for line in _candidates(idea, Random(f"{seed} {day}"), but=last_scorer):
            shape = shape_of(puzzle := line.puzzle())
            if all(difference(shape, earlier) >= LEAST_DIFFERENCE for earlier in shapes):
                break
        shapes.append(shape)
        last_scorer = puzzle.movers[-1]
        yield line


def _candidates(idea: Idea, random: Random, but: str | None = None) -> Iterator[Line]:
    """Puzzles that pass every check, mirrored too."""
    scorers = [one for one in ROSTER if suits(idea, one) and one.id != but]
    while True:
        setting = Setting(_field(random), random.choice(list(Team)), random.choice(scorers), random.random() < 0.35)
        for _ in range(_TRIES_A_SETTING):
            with suppress(DeadEnd):
                yield _attempt(idea, setting, random)


def _deal(needs: int, random: Random) -> Iterator[Idea]:
    """Every idea once before any comes again, and never two running that begin alike."""
    ideas, last = [idea for idea in IDEAS if idea.needs == needs], list[Idea]()
    while True:
        deck = random.sample(ideas, len(ideas))
        if all(one.blockers[0].place is not other.blockers[0].place for one, other in pairwise(last + deck)):
            yield from deck
            last = deck[-1:]


def _field(random: Random) -> Field:
    """Half are the standard one, and none is so large that a phone shows it poorly."""
    if random.random() < 0.5:
        return Field()
    return Field(random.randint(8, 12), random.randint(2, 4), random.randint(2, 4))


def _attempt(idea: Idea, setting: Setting, random: Random) -> Line:
    position, plan = compose(idea, setting, random)
    if proof.may_score_alone(position) or (idea.needs > 2 and proof.may_score_in_pairs(position)):
        raise DeadEnd
    blue, red = ({piece.id: piece.at for piece in position.team(team)} for team in Team)
    line = Line(
        idea.name, astuple(position.field), position.turn, position.ball, blue, red, _steps(idea, position, plan)
    )
    mirrored = line.puzzle(mirrored=True)
    if not _is_playable(mirrored):
        line = replace(line, mirrored_steps=_steps(idea, mirrored.position, plan))
    if any(any(checks.faults(puzzle, idea.needs)) for puzzle in (line.puzzle(), line.puzzle(mirrored=True))):
        raise DeadEnd
    return line


def _is_playable(puzzle: Puzzle) -> bool:
    return checks.is_solved(puzzle) and buttons.is_offered(puzzle.position, puzzle.solution)


def _steps(idea: Idea, position: Position, plan: buttons.Plan) -> Steps:
    solution = buttons.solve(position, plan)
    if solution is None or (idea.bent and not is_bent(solution[-1].flips)):
        raise DeadEnd
    return tuple((subject_of(action).who or BALL, action.flips) for action in solution)

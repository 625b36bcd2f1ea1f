"""From an idea to a position: first an open goal, then those who block it, their tacklers, and everyone else."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from bugbox.games.bugball.actions import Flips
from bugbox.games.bugball.characters import Character
from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.ground import flips_of, point_of, spot_of
from bugbox.games.bugball.position import Piece, Position
from bugbox.games.bugball.tactics import Shot, goal_front, sure_shot
from bugbox.games.bugball.targets import Mouth
from scripts.puzzles import proof
from scripts.puzzles.buttons import Plan, Task, angle_between
from scripts.puzzles.ideas import Blocker, Idea, Riddance, Zone
from scripts.puzzles.sketch import DeadEnd, Sketch

_A_BEND = 25
"""In degrees."""
_CLEAR_OF_THE_GOAL = 1.6


class Setting(NamedTuple):
    field: Field
    attacker: Team
    scorer: Character
    is_central: bool
    """The ball lies before the goal. Left to chance, it would mostly be on a wing, where one keeper is enough."""


def compose(idea: Idea, setting: Setting, random: Random) -> tuple[Position, Plan]:
    """Raises `DeadEnd` more often than not. What it returns has yet to be solved and checked."""
    return _Composer(idea, setting, random).compose()


def suits(idea: Idea, scorer: Character) -> bool:
    """A single flip can't be bent, and nobody fits between its ends."""
    places = {blocker.place for blocker in idea.blockers}
    least_kick = 3 if {Zone.LANE, Zone.GOAL} <= places else 2 if idea.bent or Zone.LANE in places else 1
    return scorer.kick >= least_kick and (scorer.speed > 1 or Zone.RUN not in places)


def is_bent(flips: Flips) -> bool:
    return any(angle_between(flips[0], bearing) >= _A_BEND for bearing in flips)


class _Composer:
    def __init__(self, idea: Idea, setting: Setting, random: Random) -> None:
        field, attacker, scorer, _ = setting
        self._idea, self._random, self._us, self._them = idea, random, attacker, attacker.other
        self._places = {blocker.place for blocker in idea.blockers}
        sketch = self._sketch = Sketch(field, attacker, self._ball_for(setting), random)
        self._ball, self._goal = spot_of(sketch.position.ball), goal_front(field, self._them)
        run_up = partial(sketch.run_up, scorer, sketch.position.ball, tight=Zone.RUN in self._places)
        self._scorer = sketch.add(attacker, run_up, scorer)

    def compose(self) -> tuple[Position, Plan]:
        self._add_defence()
        shot = sure_shot(self._sketch.position, self._scorer)
        if shot is None or (self._idea.bent and not is_bent(flips_of(shot.route))):
            raise DeadEnd
        blockers: dict[Blocker, Piece] = {}
        for blocker in self._idea.blockers:
            if blocker.place is not Zone.TACKLE:
                blockers[blocker] = self._block(blocker, shot, gone=tuple(one.id for one in blockers.values()))
        tasks = self._one_task(*blockers.values()) if self._idea.at_once else self._tasks(blockers)
        self._add_the_rest()
        position = self._sketch.position
        # The order of the buttons must give nothing away.
        pieces = sorted(self._random.sample(position.pieces, len(position.pieces)), key=lambda piece: piece.team)
        return replace(position, pieces=tuple(pieces)), Plan(tasks, self._scorer.id)

    def _ball_for(self, setting: Setting) -> complex:
        """Within the scorer's kick of the goal, with so little to spare that a detour may be too long."""
        field, _, scorer, is_central = setting
        random, mouth = self._random, Mouth(field, self._them)
        left = field.wing if is_central else 0
        spare = 1.5 if self._places <= {Zone.RUN, Zone.TACKLE} else 0.3
        spare = random.uniform(0.02, min(spare + 0.6 * self._idea.bent, scorer.kick / 2))
        while True:
            upfield = random.uniform(0.3, scorer.kick)
            ball = complex(random.uniform(left, field.width - left), mouth.y - self._us.forward * upfield)
            if abs(mouth.gap(ball) - scorer.kick + spare) < 0.02 and field.holds(point_of(ball)):
                return ball

    def _add_defence(self) -> None:
        """Those who stay where they are, and may narrow the way."""
        sketch = self._sketch
        if self._idea.bent:
            aim = Mouth(sketch.position.field, self._them).aims(self._ball)[0]
            sketch.add(self._them, lambda: sketch.around(sketch.between(self._ball, aim), 0.4))
        if Zone.GOAL not in self._places or self._random.random() < 0.4:
            sketch.add(self._them, lambda: sketch.in_goal(self._them, self._goal.real, 0.9))
        if self._random.random() < 0.5:
            sketch.add(self._them, lambda: sketch.around(self._ball, 1.4))

    def _block(self, blocker: Blocker, shot: Shot, gone: tuple[str, ...]) -> Piece:
        """Someone who stops the shot, even when the other blockers are gone."""
        sketch, scorer, end = self._sketch, self._scorer, shot.route[-1]

        def stops_the_run(position: Position) -> bool:
            return not proof.may_land_on(position, scorer, position.ball, gone)

        def stops_the_kick(position: Position) -> bool:
            is_upfield = position.field.depth(self._them, position.pieces[-1].at) > _CLEAR_OF_THE_GOAL
            return is_upfield == (blocker.place is Zone.LANE) and not proof.may_kick_in(position, scorer, gone)

        if blocker.place is Zone.RUN:
            return self._add_blocker(blocker, lambda: sketch.between(spot_of(scorer.at), self._ball), stops_the_run)
        if blocker.place is Zone.GOAL:
            return self._add_blocker(blocker, lambda: sketch.in_goal(self._them, end.real, 0.3), stops_the_kick)
        return self._add_blocker(blocker, lambda: sketch.between(self._ball, shot.route[2]), stops_the_kick)

    def _add_blocker(self, blocker: Blocker, where: Callable[[], complex], stops: Callable[[Position], bool]) -> Piece:
        sketch = self._sketch
        if blocker.way is not Riddance.STEP:
            return sketch.add(self._them, where, fits=stops)
        # A team-mate who is quick, or kicks as well as the scorer, would mostly spoil the puzzle by doing more.
        mate = min(
            sketch.unused[:3], key=lambda one: (one.kick >= self._scorer.kick, one.speed * (self._idea.needs - 2))
        )
        return sketch.add(self._us, where, mate, stops)

    def _one_task(self, first: Piece, second: Piece) -> tuple[Task, ...]:
        if first.team is self._us:
            return (Task(first.id, (second.id,)),)
        return (Task(self._add_tackler(first).id, (first.id, second.id)),)

    def _tasks(self, blockers: dict[Blocker, Piece]) -> tuple[Task, ...]:
        if Zone.TACKLE not in self._places:
            return tuple(self._task(*pair) for pair in blockers.items())
        sketch, guard, [opponent] = self._sketch, self._idea.blockers[0], blockers.values()
        tackler = self._add_tackler(opponent, tight=True)
        in_the_way = self._add_blocker(
            guard,
            lambda: sketch.between(spot_of(tackler.at), spot_of(opponent.at)),
            lambda position: not proof.may_land_on(position, tackler, opponent.at),
        )
        return self._task(guard, in_the_way), Task(tackler.id, (opponent.id,))

    def _task(self, blocker: Blocker, piece: Piece) -> Task:
        if blocker.way is Riddance.STEP:
            return Task(piece.id)
        return Task(self._add_tackler(piece).id, (piece.id,), over_the_edge=blocker.way is Riddance.OUT)

    def _add_tackler(self, opponent: Piece, *, tight: bool = False) -> Piece:
        sketch = self._sketch
        runner = sketch.runner(may_be_blocked=tight)
        return sketch.add(
            self._us,
            partial(sketch.run_up, runner, opponent.at, tight=tight),
            runner,
            lambda position: proof.may_land_on(position, position.pieces[-1], opponent.at),
        )

    def _add_the_rest(self) -> None:
        """A keeper at home, and others who may tempt the solver to the wrong tackle or the wrong kicker."""
        sketch, random = self._sketch, self._random
        if random.random() < 0.8:
            sketch.add(self._us, lambda: sketch.in_goal(self._us, self._goal.real, 0.5))
        for team in Team:
            while sketch.missing(team):
                sketch.add(team, sketch.anywhere if random.random() < 0.55 else lambda: sketch.around(self._ball, 2.2))

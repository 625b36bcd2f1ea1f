"""Playing a puzzle by the board's numbered choices."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bugbox.games.bugball.actions import Kick, Move, Tackle
from bugbox.games.bugball.choices import Aim, ball_choice
from bugbox.games.bugball.position import Position
from bugbox.games.bugball.tactics import after, sure_shot
from bugbox.sessions.bugball.choosing import picking_for
from bugbox.sessions.bugball.offers.offer import Offer
from bugbox.sessions.bugball.offers.passes import shortcuts
from bugbox.sessions.bugball.offers.reaching import near_ball
from bugbox.sessions.bugball.offers.subject import subject_of
from bugbox.sessions.bugball.puzzles.daily import Solution

_SAME_BEARING = 1e-4


class Task(NamedTuple):
    who: str
    tackles: tuple[str, ...] = ()
    over_the_edge: bool = False


class Plan(NamedTuple):
    tasks: tuple[Task, ...]
    scorer: str


def solve(position: Position, plan: Plan) -> Solution | None:
    """The first choices found that carry out the plan, with no tackle left to skip."""
    if not plan.tasks:
        return _finish(position, plan.scorer)
    for actions, cleared in _ways(position, plan.tasks[0]):
        if rest := solve(cleared, plan._replace(tasks=plan.tasks[1:])):
            return *actions, *rest
    return None


def is_offered(position: Position, solution: Solution) -> bool:
    """Whether tapping a numbered choice plays each action, and the last of them scores."""
    for action in solution:
        if position.contact and isinstance(action, Move):
            return False
        offers = _offers(position, position.contact.who if position.contact else subject_of(action).who)
        offer = next((offer for offer in offers if _is_same(offer.action, action)), None)
        if offer is None or isinstance(action, Kick):
            return offer is not None and offer.aim is Aim.SCORE
        position = after(position, offer.action)
    return False


def first_choices_score(position: Position, *, to_the_ball: bool) -> bool:
    """Always the first choice of the first character, or else the button to the ball wherever there is one."""
    turn = position.turn
    while position.turn is turn:
        choices = (offer for piece in position.unmoved for offer in _offers(position, piece.id))
        if position.contact:
            choices = iter(_offers(position, position.contact.who))
        elif to_the_ball and (nearest := shortcuts(position, near_ball(position))):
            choices = iter([ball_choice(position, nearest[0].id)])
        choice = next(choices, None)
        if choice is None or isinstance(choice.action, Kick):
            return choice is not None and choice.aim is Aim.SCORE
        position = after(position, choice.action)
    return False


def _offers(position: Position, who: str) -> Sequence[Offer]:
    return picking_for(position, who).choices


def _ways(position: Position, task: Task) -> Iterator[tuple[Solution, Position]]:
    for offer in _offers(position, task.who):
        moved = after(position, offer.action)
        if set(moved.contact.opponents if moved.contact else ()) == set(task.tackles) and offer.aim is not Aim.BALL:
            for pushes, cleared in _pushes(moved, task):
                yield (offer.action, *pushes), cleared


def _pushes(position: Position, task: Task) -> Iterator[tuple[Solution, Position]]:
    if position.contact is None:
        yield (), position
        return
    for offer in _offers(position, task.who):
        if isinstance(offer.action, Tackle) and (offer.aim is Aim.OVER_THE_EDGE) == task.over_the_edge:
            for rest, cleared in _pushes(after(position, offer.action), task):
                yield (offer.action, *rest), cleared


def _finish(position: Position, scorer: str) -> Solution | None:
    if not sure_shot(position, position.piece(scorer)):
        return None
    move = _offers(position, scorer)[0].action
    kick = _offers(after(position, move), scorer)[0]
    return (move, kick.action) if kick.aim is Aim.SCORE else None


def _is_same(one: Move | Tackle | Kick, other: Move | Tackle | Kick) -> bool:
    return (
        subject_of(one) == subject_of(other)
        and len(one.flips) == len(other.flips)
        and all(angle_between(*pair) < _SAME_BEARING for pair in zip(one.flips, other.flips, strict=True))
    )


def angle_between(one: float, other: float) -> float:
    return abs((one - other + 180) % 360 - 180)

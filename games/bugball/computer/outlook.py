"""How good a table looks, by a quick estimate of the next three turns."""

from collections.abc import Sequence
from typing import NamedTuple

from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.geometry import RADIUS
from bugbox.games.bugball.ground import heading, spot_of
from bugbox.games.bugball.position import Piece, Position
from bugbox.games.bugball.tactics import ball_spot, goal_front
from bugbox.games.bugball.targets import TOUCH, Mouth

SURE = 0.15
"""How far out a reckoning may be when the ball's spot is known."""
CRAWL = 1.0
"""And when the bug has yet to crawl."""
_NEXT_TURN = 2.0
_KEEPERS_BLUR = 0.3

_FAR_OFF = 3.0

_WORTH_OF_COUNTER = 0.2
_WORTH_OF_GROUND = 0.16
_WORTH_OF_STRIKERS = 0.06
_WORTH_OF_POSSESSION = 0.035
_WORTH_OF_KEEPERS = 0.1
_COST_OF_DISTANCE = 0.005
_REPLY_IS_SEEN = 0.7
_TACKLE_OPENS_GOAL = 0.6
_SLIPS_THROUGH = 0.1
_DETOUR = 0.2
"""What a defender right in the way adds to a kick's distance."""


class Figure(NamedTuple):
    """A character, stripped to what the estimate needs."""

    at: complex
    reach: float
    kick: int


class Attack(NamedTuple):
    chance: float
    """Of a goal in this turn."""
    ball: complex
    """About where the ball ends up otherwise."""


def figure(position: Position, piece: Piece) -> Figure:
    """One that is off the table counts as back already, on the ball's side of its goal."""
    if piece.at is not None:
        return Figure(spot_of(piece.at), piece.speed + TOUCH, piece.kick)
    field = position.field
    x = field.wing - RADIUS if ball_spot(position).real < field.width / 2 else field.wing + field.goal + RADIUS
    return Figure(spot_of(field.spot(piece.team, x, -RADIUS)), piece.speed + TOUCH, piece.kick)


class Outlook:
    """One side's view of the table. Its estimates run from -1, lost, to 1, won."""

    def __init__(self, field: Field, team: Team) -> None:
        self._field = field
        self._home, self._away = _Goal(field, team), _Goal(field, team.other)

    def after_turn(self, ball: complex, ours: Sequence[Figure], theirs: Sequence[Figure]) -> float:
        """If the turn passed now."""
        reply = self._home.attack(ball, theirs, ours, SURE)
        counter = self._away.attack(reply.ball, ours, theirs, _NEXT_TURN)
        lasting = (
            _WORTH_OF_COUNTER * counter.chance
            + _WORTH_OF_GROUND * (2 * self._lead(ball) + self._lead(counter.ball))
            + _WORTH_OF_STRIKERS * (self._away.pressure(ours) - self._home.pressure(theirs))
            + _WORTH_OF_POSSESSION * (_kicks_near(ball, ours, _FAR_OFF) - _kicks_near(ball, theirs, CRAWL))
            - _COST_OF_DISTANCE * (_out_of_reach(ball, ours) - _out_of_reach(ball, theirs))
            - _WORTH_OF_KEEPERS * self._home.exposure(ours)
        )
        danger = _REPLY_IS_SEEN * reply.chance
        return (1 - danger) * lasting - danger

    def within_turn(
        self,
        ball: complex,
        done: Sequence[Figure],
        unmoved: Sequence[Figure],
        theirs: Sequence[Figure],
        blur: float,
    ) -> float:
        """With some of ours still to move, who may kick the ball on."""
        onward = self._away.attack(ball, unmoved, theirs, blur)
        otherwise = self.after_turn(onward.ball, [*done, *unmoved], theirs)
        return onward.chance + (1 - onward.chance) * otherwise

    def _lead(self, ball: complex) -> float:
        """From -1 at our goal to 1 at theirs."""
        return (abs(ball - self._home.front) - abs(ball - self._away.front)) / self._field.length


class _Goal:
    """A goal, and the estimate of a turn's play toward it."""

    def __init__(self, field: Field, owner: Team) -> None:
        self._field, self._owner = field, owner
        self.front = goal_front(field, owner)
        self._mouths: dict[tuple[complex, ...], Mouth] = {}

    def exposure(self, defenders: Sequence[Figure]) -> float:
        """The share of the goal that nobody covers."""
        openings = self._mouth(self._keepers(defenders)).openings
        return sum([right - left for left, right in openings]) / (self._field.goal + 1)

    def pressure(self, attackers: Sequence[Figure]) -> float:
        """The total kick of those who stand within a move and a kick of the goal."""
        return sum([one.kick * _odds(one.reach + one.kick - abs(one.at - self.front), _FAR_OFF) for one in attackers])

    def attack(self, ball: complex, attackers: Sequence[Figure], defenders: Sequence[Figure], blur: float) -> Attack:
        """The ball is kicked on from one attacker to the next, and each may shoot instead."""
        front, waiting = self.front, list(attackers)
        alive, chance, end = 1.0, 0.0, ball
        while able := [(odds, one) for one in waiting if (odds := _odds(one.reach - abs(one.at - ball), blur))]:
            distance = abs(front - ball)
            shot = max([odds * self._shot(ball, one, waiting, defenders, blur) for odds, one in able])
            chance += (1 - chance) * alive * shot
            # Those furthest back go first, before the ball has left them behind.
            odds, kicker = max(able, key=lambda entry: entry[0] * 10 + abs(entry[1].at - front) - entry[1].reach)
            waiting.remove(kicker)
            alive *= odds
            step = heading(ball, front) * min(kicker.kick, max(0.0, distance - 1))
            ball, end, blur = ball + step, end + step * alive, max(blur, CRAWL)
            if alive < 0.1 or chance > 0.95 or distance <= 1:
                break
        return Attack(chance, end)

    def _shot(
        self,
        ball: complex,
        kicker: Figure,
        helpers: Sequence[Figure],
        defenders: Sequence[Figure],
        blur: float,
    ) -> float:
        """The odds that a kick from here scores, past the keepers or once they are tackled away."""
        unkept = _odds(kicker.kick - self._mouth(()).gap(ball), blur)
        if not unkept:
            return 0.0
        front, keepers = self.front, self._keepers(defenders)
        distance = abs(front - ball)
        detours = [1 + distance - abs(one.at - ball) - abs(front - one.at) for one in defenders]
        kick = kicker.kick - _DETOUR * sum([detour for detour in detours if detour > 0])
        past = _odds(kick - self._mouth(keepers).gap(ball), max(blur, _KEEPERS_BLUR))
        if past < unkept and keepers:
            safe = tuple(
                at for at in keepers if not any(abs(one.at - at) < one.reach for one in helpers if one is not kicker)
            )
            past = max(past, _TACKLE_OPENS_GOAL * _odds(kick - self._mouth(safe).gap(ball), blur))
        return past + (unkept - past) * _SLIPS_THROUGH

    def _keepers(self, defenders: Sequence[Figure]) -> tuple[complex, ...]:
        line = self.front.imag
        return tuple([one.at for one in defenders if abs(one.at.imag - line) < 1])

    def _mouth(self, keepers: tuple[complex, ...]) -> Mouth:
        if keepers not in self._mouths:
            self._mouths[keepers] = Mouth(self._field, self._owner, keepers)
        return self._mouths[keepers]


def _kicks_near(ball: complex, figures: Sequence[Figure], blur: float) -> float:
    """The total kick of those who can reach the ball."""
    return sum([one.kick * _odds(one.reach - abs(one.at - ball), blur) for one in figures])


def _out_of_reach(ball: complex, figures: Sequence[Figure]) -> float:
    """How far they all fall short of the ball. This draws them toward it from anywhere."""
    return sum([max(0.0, abs(one.at - ball) - one.reach) for one in figures])


def _odds(spare: float, blur: float) -> float:
    """That a distance is enough, when it has `spare` in hand give or take `blur`."""
    return 0.0 if spare <= -blur else 1.0 if spare >= blur else 0.5 + spare / (2 * blur)

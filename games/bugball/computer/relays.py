"""A quick estimate of one turn's play toward a goal, with the ball kicked on from one attacker to the next."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.ground import heading
from bugbox.games.bugball.tactics import goal_front
from bugbox.games.bugball.targets import Mouth

Runner = tuple[complex, float, int, int]
"""Where a character is, how far off it can land on a disc, its kick and its strength."""

_A_CRAWL = 1.0
_BLUR_OF_A_PASS = 1.25
_PASS_COMES_OFF = 0.9
_UNLIKELY = 0.08
_SET_UP_FROM = 1.3
"""A pass need come no nearer the goal than this."""
_TACKLE_OPENS_GOAL = 0.75
_CRAWLS_IN = 0.4
"""The chance that a ball left just short of an open goal crawls in."""
_WIDE_BERTH = 0.9


class _Shot(NamedTuple):
    """A way for an attacker to get a kick at the goal, whoever defends it."""

    odds: float
    ball: complex
    blur: float
    kick: int
    helpers: tuple[Runner, ...]
    """The other attackers who have yet to move by then, and so can tackle."""
    relay: tuple[tuple[Runner, complex], ...]
    """Each kicker in turn, with the spot that it kicks from."""


class _Carry(NamedTuple):
    ball: complex
    kicks: float
    """The expected number of kicks."""
    kickers: list[Runner]
    idle: list[Runner]


def odds(spare: float, blur: float) -> float:
    """The chance of covering a distance with `spare` left over, when that is uncertain by `blur` either way."""
    return 0.0 if spare <= -blur else 1.0 if spare >= blur else 0.5 + spare / (2 * blur)


class AttackedGoal:
    def __init__(self, field: Field, owner: Team) -> None:
        self._field, self._owner = field, owner
        self.front = goal_front(field, owner)
        self._half = (field.goal + 1) / 2
        self._mouths: dict[tuple[complex, ...], tuple[Mouth, float]] = {}
        self._shots: dict[tuple[complex, float, tuple[Runner, ...]], tuple[list[_Shot], float]] = {}

    def gap(self, spot: complex) -> float:
        """How far the ball has to go, with nobody in goal."""
        off = spot - self.front
        beside = abs(off.real) - self._half
        return math.hypot(beside, off.imag) if beside > 0 else abs(off.imag)

    def exposure(self, defenders: Sequence[Runner]) -> float:
        """The share of the goal that nobody covers."""
        return self._mouth(self._keepers(defenders))[1]

    def carry(self, ball: complex, attackers: Sequence[Runner], blur: float) -> _Carry:
        """About where kicking straight on leaves the ball and its kickers."""
        idle, kickers, alive, kicks, end = list(attackers), list[Runner](), 1.0, 0.0, ball
        while alive > _UNLIKELY and (room := abs(self.front - ball) - _SET_UP_FROM) > 0:
            likely, kicker = self._next_kicker(ball, idle, blur)
            if kicker is None:
                break
            idle.remove(kicker)
            at, reach, kick, strength = kicker
            alive *= likely
            kickers.append((at + (ball - at) * alive, reach, kick, strength))
            step = heading(ball, self.front) * min(kick, room)
            ball, end, kicks, blur = ball + step, end + step * alive, kicks + alive, max(blur, _A_CRAWL)
        return _Carry(end, kicks, kickers, idle)

    def best_shot(
        self, ball: complex, attackers: Sequence[Runner], defenders: Sequence[Runner], blur: float
    ) -> tuple[float, _Shot | None, float]:
        """The chance that the best relay scores against these defenders, its shot, and the best with no defenders."""
        shots, unopposed = self._all_shots(ball, tuple(attackers), blur)
        best, best_shot, keepers = 0.0, None, self._keepers(defenders) if shots else ()
        for shot in shots:
            if shot.odds <= best:
                break
            if (chance := shot.odds * self._scores(shot, keepers, defenders)) > best:
                best, best_shot = chance, shot
        return best, best_shot, unopposed

    def _all_shots(self, ball: complex, attackers: tuple[Runner, ...], blur: float) -> tuple[list[_Shot], float]:
        """Every shot, likeliest first. They are cached, since they stay the same wherever the defenders stand."""
        key = ball, blur, attackers
        if key not in self._shots:
            finishers = [one for one in attackers if self.gap(one[0]) < one[1] + one[2] + _A_CRAWL]
            shots = [shot for one in finishers for shot in self._shots_of(one, ball, attackers, blur)]
            shots.sort(key=lambda shot: -shot.odds)
            unopposed = [shot.odds * odds(shot.kick - self.gap(shot.ball) + 0.3, shot.blur + 0.5) for shot in shots]
            self._shots[key] = shots, max(unopposed, default=0.0)
        return self._shots[key]

    def _shots_of(self, finisher: Runner, ball: complex, attackers: Sequence[Runner], blur: float) -> Iterator[_Shot]:
        """One attacker's shots: from where the ball is, and after each pass that the others can make to it."""
        at, reach, kick, _ = finisher
        others, alive = [one for one in attackers if one is not finisher], 1.0
        passes: tuple[tuple[Runner, complex], ...] = ()
        while alive > _UNLIKELY:
            reaches = odds(reach - abs(at - ball), blur)
            if reaches and self.gap(ball) < kick + blur + _A_CRAWL:
                yield _Shot(alive * reaches, ball, blur, kick, tuple(others), (*passes, (finisher, ball)))
            likely, kicker = self._next_kicker(ball, others, blur)
            if kicker is None:
                return
            others.remove(kicker)
            passes += ((kicker, ball),)
            ball = self._passed(ball, kicker[2], finisher)
            alive, blur = alive * likely * _PASS_COMES_OFF, max(blur, _BLUR_OF_A_PASS)

    def _passed(self, ball: complex, length: int, finisher: Runner) -> complex:
        """Where a pass ends: straight toward the goal, unless one toward the finisher serves it better."""
        front, (at, reach, kick, _) = self.front, finisher
        straight = ball + heading(ball, front) * min(length, max(0.0, abs(front - ball) - _SET_UP_FROM))
        if (spare := reach - abs(at - straight)) >= _A_CRAWL:
            return straight
        aim = at + heading(at, front) * min(reach - _A_CRAWL, abs(front - at) - _SET_UP_FROM)
        aimed = ball + heading(ball, aim) * min(length, abs(aim - ball))
        is_better = min(reach - abs(at - aimed), kick - self.gap(aimed)) > min(spare, kick - self.gap(straight))
        return aimed if is_better else straight

    def _next_kicker(self, ball: complex, waiting: list[Runner], blur: float) -> tuple[float, Runner | None]:
        """Who kicks next, with their chance to reach the ball: the surest, and of those the first to be left behind."""
        best, likely, kicker = -math.inf, 0.0, None
        for one in waiting:
            at, reach, _, _ = one
            if (spare := reach - abs(at - ball)) > -blur:
                reaches = odds(spare, blur)
                if (urgency := 10 * reaches + abs(at - self.front) - reach) > best:
                    best, likely, kicker = urgency, reaches, one
        return likely, kicker

    def _scores(self, shot: _Shot, keepers: tuple[complex, ...], defenders: Sequence[Runner]) -> float:
        """The chance that a shot gets past the keepers, if need be after its helpers have tackled some away."""
        past = self._gets_in(shot, keepers, defenders)
        if past >= _TACKLE_OPENS_GOAL or not (keepers and shot.helpers):
            return past
        left, gone = sorted(keepers, key=lambda keeper: abs(keeper - shot.ball)), []
        for at, reach, _, _ in shot.helpers:
            for keeper in left:
                if abs(keeper - at) < reach:
                    left.remove(keeper)
                    gone.append(keeper)
                    break
        if not gone:
            return past
        staying = [one for one in defenders if one[0] not in gone]
        return max(past, _TACKLE_OPENS_GOAL * self._gets_in(shot, tuple(left), staying))

    def _gets_in(self, shot: _Shot, keepers: tuple[complex, ...], defenders: Sequence[Runner]) -> float:
        _, ball, blur, kick, _, _ = shot
        mouth, exposure = self._mouth(keepers)
        x, aim, distance = ball.real, ball, math.inf
        for left, right in mouth.openings:
            spot = complex(left if x < left else right if x > right else x, mouth.y)
            if abs(spot - ball) < distance:
                aim, distance = spot, abs(spot - ball)
        if distance > kick + blur + _A_CRAWL:
            return 0.0
        spare, way = kick - distance, heading(ball, aim)
        for at, _, _, _ in defenders:
            off = (at - ball) / way
            if 0 < off.real < distance and (swerve := _WIDE_BERTH - abs(off.imag)) > 0:
                # Take off the extra length that the ball needs to swerve round this defender.
                spare -= swerve * swerve * (0.5 / max(off.real, 0.7) + 0.5 / max(distance - off.real, 0.7))
        kicked_in = odds(spare, blur)
        return kicked_in + (1 - kicked_in) * _CRAWLS_IN * math.sqrt(exposure) * odds(spare + 0.7, max(blur, 0.4))

    def _keepers(self, defenders: Sequence[Runner]) -> tuple[complex, ...]:
        x, y, wide = self.front.real, self.front.imag, self._half + 1
        return tuple([at for at, _, _, _ in defenders if abs(at.imag - y) < 1 and abs(at.real - x) < wide])

    def _mouth(self, keepers: tuple[complex, ...]) -> tuple[Mouth, float]:
        """The goal's mouth with these keepers in it, and the share of it that is open."""
        if keepers not in self._mouths:
            mouth = Mouth(self._field, self._owner, keepers)
            self._mouths[keepers] = mouth, sum([right - left for left, right in mouth.openings]) / (2 * self._half)
        return self._mouths[keepers]

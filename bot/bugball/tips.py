"""Explanations. A board shows one at a time, where it matters, until that person has played on from it twice."""

from collections.abc import Iterator
from enum import StrEnum, auto

from bugbox.bot.bugball import in_a_team, labels, words
from bugbox.games.bugball.actions import Kick, Move
from bugbox.games.bugball.choices import Aim
from bugbox.games.bugball.match import Lateness, Match
from bugbox.games.bugball.position import Phase, Position
from bugbox.language import _
from bugbox.sessions.bugball.choosing import Picking, mode_of
from bugbox.sessions.bugball.coach.warnings import marked
from bugbox.sessions.bugball.offers.reaching import near_ball, threats
from bugbox.sessions.bugball.sharing import floor_of
from bugbox.sessions.update import Snapshot

TIMES = 2


class Tip(StrEnum):
    """The values are stored."""

    UP = auto()
    DOWN = auto()
    NUMBERS = auto()
    BALL = auto()
    REST = auto()
    HELP = auto()
    MARKS = auto()
    THREAT = auto()
    TACKLE = auto()
    ANYWHERE = auto()
    CRAWL = auto()
    PASS = auto()
    SHOT = auto()
    OUT = auto()
    OWN = auto()
    RELAY = auto()

    @property
    def sentence(self) -> str:
        """It fits one small line on a phone."""
        return {
            Tip.UP: _("Tap a character. You attack the top goal."),
            Tip.DOWN: _("Tap a character. You attack the bottom goal."),
            Tip.NUMBERS: _("On each disc: speed, strength and kick."),
            Tip.BALL: _("⚽ marks who can reach the ball."),
            Tip.REST: _("Move the rest finds places for the others."),
            Tip.HELP: _("How to play is always under More…"),
            Tip.MARKS: _("Each number has its mark on the field."),
            Tip.THREAT: _("⚠️ marks who can reach the ball next turn."),
            Tip.RELAY: _("The coach's ⚠️ marks their best way to goal."),
            Tip.TACKLE: _("A stronger tackler pushes further."),
            Tip.ANYWHERE: _("Square and Steer go anywhere else in reach."),
            Tip.CRAWL: _("After a kick, the ball crawls to the ring."),
            Tip.PASS: _("+3 80%: squares gained, chance to reach it."),
            Tip.SHOT: _("A shot's % is its chance to crawl in."),
            Tip.OUT: _("Whoever is out returns by their own goal."),
            Tip.OWN: _("Move those with your name, in any order."),
        }[self]


def due(game: Snapshot[Match]) -> Tip | None:
    """For whoever has the turn: of those that matter now, the one that they have seen least."""
    match, position = game.state, game.state.position
    if position is None or position.phase is not Phase.PLAY or position.returning or _has_no_room(game):
        return None
    # A side's newest player decides.
    seen = min((game.session.explained.get(seat, "").split() for seat in _readers(game, position)), key=len)
    mode = mode_of(game.controls)
    if isinstance(mode, Picking) and not mode.column:
        tips = [*_of_choices(mode)]
    else:
        tips = [] if mode else [*_of_characters(position)]
    if match.sides:
        # Its buttons are blue where others have a ball.
        tips = [Tip.OWN] * (mode is None) + [tip for tip in tips if tip is not Tip.BALL]
    if match.has_coach:
        tips = [Tip.RELAY if tip is Tip.THREAT else tip for tip in tips]
    wanted = sorted((tip for tip in tips if seen.count(tip) < TIMES), key=seen.count)
    return next((tip for tip in wanted if _is_in_sight(tip, position)), None)


def _readers(game: Snapshot[Match], position: Position) -> list[int]:
    holder = floor_of(game).holder
    return [holder] if holder else game.state.people_of(game.state.seat_of(position.turn))


def _has_no_room(game: Snapshot[Match]) -> bool:
    """Whether the board has something more pressing to say."""
    match, mode = game.state, mode_of(game.controls)
    return bool(
        match.computer_is_due
        or match.lateness is not Lateness.ON_TIME
        or match.draw_offer
        or floor_of(game).line
        or in_a_team.is_waiting(match)
        or (match.cup and not match.last_turn)
        or (game.controls and game.controls.reading)
        or (isinstance(mode, Picking) and (mode.hint or not mode.choices))
        or (isinstance(mode, Picking) and len(labels.risks(mode.choices)) > words.LETTERS_TO_A_LINE)
    )


def _of_characters(position: Position) -> Iterator[Tip]:
    if not any(piece.moved for piece in position.team(position.turn)):
        yield Tip.UP if position.turn.forward > 0 else Tip.DOWN
        yield from (Tip.NUMBERS, Tip.BALL, Tip.HELP)
    else:
        yield from (Tip.REST, Tip.NUMBERS, Tip.BALL)


def _of_choices(picking: Picking) -> Iterator[Tip]:
    first, aims = picking.choices[0].action, {offer.aim for offer in picking.choices}
    if isinstance(first, Kick):
        yield from [Tip.CRAWL] * (aims != {Aim.SCORE})
        yield from [Tip.PASS] * (Aim.PASS in aims)
        yield from [Tip.SHOT] * any(offer.aim is Aim.SHOOT and 0.01 <= offer.goal < 1 for offer in picking.choices)
    elif isinstance(first, Move):
        yield from (Tip.MARKS, Tip.THREAT)
        yield from [Tip.TACKLE] * (Aim.OPPONENT in aims)
    else:
        yield Tip.OUT if Aim.OVER_THE_EDGE in aims else Tip.TACKLE
    yield Tip.ANYWHERE


def _is_in_sight(tip: Tip, position: Position) -> bool:
    """Asked last, since these take some searching."""
    if tip is Tip.BALL:
        return bool(near_ball(position))
    if tip is Tip.RELAY:
        return bool(marked(position))
    return tip is not Tip.THREAT or bool(threats(position))

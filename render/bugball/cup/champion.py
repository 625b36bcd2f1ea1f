"""The champion's picture: the trophy, the team that won it, and who was met on the way."""

from collections.abc import Sequence
from functools import reduce

from PIL import Image

from bugbox.games.bugball.cup.state import Cup, Tie
from bugbox.games.bugball.events import Kicked, after_event
from bugbox.games.bugball.field import Team
from bugbox.language import _
from bugbox.render.background import MARGIN, WIDTH, draw_paper, tablecloth
from bugbox.render.bugball.celebration import (
    GROUND,
    SCENE_HEIGHT,
    STAND_INS,
    draw_ribbon,
    draw_stadium,
    shadow,
    winning_team,
)
from bugbox.render.bugball.creatures import portrait
from bugbox.render.bugball.cup.encoding import encoded
from bugbox.render.bugball.cup.naming import Entrants, Names
from bugbox.render.bugball.cup.rounds import round_name
from bugbox.render.bugball.cup.signs import LOST_BY
from bugbox.render.bugball.discs import ball
from bugbox.render.bugball.tokens import tag
from bugbox.render.palette import INK, PAPER, SOFT_INK
from bugbox.render.pen import stamp
from bugbox.render.prizes import trophy
from bugbox.render.stamps import Area, paint
from bugbox.render.text import Style, write

_CAPTION = 54
_CARD_GAP, _WIDEST_CARD, _MOST_CARDS_ACROSS = 10, 300, 4


def draw_champion(cup: Cup, names: Names) -> bytes:
    return encoded(champion_picture(cup, Entrants(cup, names)))


def champion_picture(cup: Cup, entrants: Entrants, height: int | None = None) -> Image.Image:
    """The champion's picture. If a given `height` has no room for the beaten opponents, grass fills it instead."""
    if cup.champion is None:
        raise ValueError("this cup has no champion")
    won = [tie for tie in cup.ties if tie.winner == cup.champion and tie.loser is not None]
    cards = _cards(len(won), 114 if any(tie.way in LOST_BY for tie in won) else 88)
    needed = SCENE_HEIGHT + _CAPTION + cards[-1][3] + MARGIN
    picture = tablecloth(height or needed)
    team, (hero, *others) = _winners(cup)
    draw_stadium(picture, others, SCENE_HEIGHT if needed <= picture.height else picture.height)
    draw_ribbon(picture, _("Cup champion"), entrants.name(cup.champion), team)
    _draw_prize(picture, hero, _score(cup.ties[-1]))
    if needed <= picture.height:
        y = SCENE_HEIGHT + _CAPTION + (picture.height - needed) // 2
        write(picture, (WIDTH / 2, y - _CAPTION / 2), _("Met on the way"), Style(28, PAPER, True), "centre", 800)
        for tie, (left, top, right, bottom) in zip(won, cards, strict=True):
            _draw_opponent(picture, (left, y + top, right, y + bottom), cup, tie, entrants)
    return picture


def _draw_prize(picture: Image.Image, hero: str, score: str) -> None:
    stamp(picture, portrait(hero, 136), (WIDTH / 2, 246))
    stamp(picture, shadow(150), (WIDTH / 2, GROUND + 2))
    stamp(picture, trophy(216), (WIDTH / 2, GROUND - 86))
    stamp(picture, ball(64), (WIDTH / 2 + 96, GROUND - 20))
    if score:
        label = tag(_("Final {score}").format(score=score), Style(40, INK, True), PAPER, 300)
        stamp(picture, label, (WIDTH / 2 - 66 - label.width / 2, GROUND - 14))


def _score(tie: Tie) -> str:
    """The score of a tie that was a series, with its winner's first."""
    return f"{tie.series.score(_side(tie))}–{tie.series.score(_side(tie).other)}" if tie.series else ""


def _side(tie: Tie) -> Team:
    """The winner's team in a series."""
    return Team.BLUE if tie.winner == tie.players[0] else Team.RED


def _winners(cup: Cup) -> tuple[Team, Sequence[str]]:
    """The team and its creatures, with the scorer first."""
    final, goal = cup.ties[-1], cup.winning_goal
    if final.series:
        return _side(final), winning_team(final.series, _side(final))
    end = reduce(after_event, goal.events, goal.start) if goal else None
    if not (goal and end and end.outcome and end.outcome.winner):
        return Team.BLUE, STAND_INS
    scorer = next((event.who for event in reversed(goal.events) if isinstance(event, Kicked)), None)
    return end.outcome.winner, sorted(
        (piece.id for piece in end.team(end.outcome.winner)), key=lambda who: who != scorer
    )


def _cards(count: int, height: int) -> list[Area]:
    """Where the opponents' cards go: in one centred row, or in two."""
    across = count if count <= _MOST_CARDS_ACROSS else (count + 1) // 2
    step = min(_WIDEST_CARD, (WIDTH - 2 * MARGIN + _CARD_GAP) // across)
    areas = []
    for number in range(count):
        row, column = divmod(number, across)
        left = (WIDTH - min(across, count - row * across) * step + _CARD_GAP) // 2 + column * step
        y = row * (height + _CARD_GAP)
        areas.append((left, y, left + step - _CARD_GAP, y + height))
    return areas


def _draw_opponent(picture: Image.Image, area: Area, cup: Cup, tie: Tie, entrants: Entrants) -> None:
    left, top, right, bottom = area
    x, room, sign = (left + right) / 2, right - left - 18, LOST_BY.get(tie.way) if tie.way else None
    draw_paper(picture, area)
    write(
        picture,
        (x, top + 22),
        f"{round_name(cup, tie.round)} {_score(tie)}".strip(),
        Style(25, SOFT_INK),
        "centre",
        room,
    )
    if tie.loser is not None:
        at = x, top + 59 if sign else (top + 32 + bottom) / 2
        paint(picture, entrants.words(at, tie.loser, Style(36, heavy=True), "centre", room))
    if sign:
        write(picture, (x, top + 94), sign.meaning, Style(25, SOFT_INK), "centre", room)

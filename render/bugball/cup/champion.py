"""The champion's picture: the trophy, the team that won it, and who was met on the way."""

from collections.abc import Sequence
from functools import reduce

from PIL import Image

from bugbox.games.bugball.cup.state import Cup, Goal, Tie
from bugbox.games.bugball.events import Kicked, after_event
from bugbox.games.bugball.field import Team
from bugbox.language import _
from bugbox.render.background import LEAVES, MARGIN, WIDTH, draw_paper, tablecloth
from bugbox.render.bugball.cards import draw_grass
from bugbox.render.bugball.creatures import portrait
from bugbox.render.bugball.cup.bunting import draw_bunting
from bugbox.render.bugball.cup.encoding import encoded
from bugbox.render.bugball.cup.naming import Entrants, Names
from bugbox.render.bugball.cup.rounds import round_name
from bugbox.render.bugball.cup.signs import LOST_BY
from bugbox.render.bugball.discs import ball
from bugbox.render.bugball.teams import COLOURS
from bugbox.render.cache import cached_art
from bugbox.render.palette import GOLD, INK, LEAF, PAPER, SOFT_INK, TABLE, WHITE, Colour
from bugbox.render.pen import Pen, mirrored, oval, rounded, stamp, star
from bugbox.render.prizes import confetti, draw_rays, trophy
from bugbox.render.stamps import Area, paint
from bugbox.render.text import Style, measure, write, write_name

_HORIZON, _GROUND, _SCENE_HEIGHT, _CAPTION = 366, 458, 480, 54
_NAME_ROOM, _SHORT_NAME, _LONG_NAME = 610, 74, 58
_STAND_INS = ("hop", "ember", "pip", "wump", "tusk")
"""The creatures to show when no goal decided the final."""
_LEAPS = ((-192, 46, 10), (192, 34, -12), (-344, 4, -6), (344, 58, 9))
"""For each teammate: how far from the middle, how high off the ground, and how tilted."""
_CARD_GAP, _WIDEST_CARD, _MOST_CARDS_ACROSS = 10, 300, 4


def draw_champion(cup: Cup, names: Names) -> bytes:
    return encoded(champion_picture(cup, Entrants(cup, names)))


def champion_picture(cup: Cup, entrants: Entrants, height: int | None = None) -> Image.Image:
    """The champion's picture. If a given `height` has no room for the beaten opponents, grass fills it instead."""
    if cup.champion is None:
        raise ValueError("this cup has no champion")
    won = [tie for tie in cup.ties if tie.winner == cup.champion and tie.loser is not None]
    cards = _cards(len(won), 114 if any(tie.way in LOST_BY for tie in won) else 88)
    needed = _SCENE_HEIGHT + _CAPTION + cards[-1][3] + MARGIN
    picture = tablecloth(height or needed)
    picture.paste(_stadium())
    draw_grass(picture, _HORIZON, _SCENE_HEIGHT if needed <= picture.height else picture.height)
    _draw_celebration(picture, entrants.name(cup.champion), cup.winning_goal)
    if needed <= picture.height:
        y = _SCENE_HEIGHT + _CAPTION + (picture.height - needed) // 2
        write(picture, (WIDTH / 2, y - _CAPTION / 2), _("Met on the way"), Style(28, PAPER, True), "centre", 800)
        for tie, (left, top, right, bottom) in zip(won, cards, strict=True):
            _draw_opponent(picture, (left, y + top, right, y + bottom), cup, tie, entrants)
    return picture


def _draw_celebration(picture: Image.Image, name: str, goal: Goal | None) -> None:
    team, (hero, *others) = _winners(goal)
    for who, (aside, height, tilt) in zip(others, _LEAPS, strict=False):
        stamp(picture, _shadow(120 - height), (WIDTH / 2 + aside, _GROUND - 4))
        leaping = portrait(who, 156).rotate(tilt, Image.Resampling.BICUBIC, expand=True)
        stamp(picture, leaping, (WIDTH / 2 + aside, _GROUND - 78 - height))
    stamp(picture, _ribbon(COLOURS[team].deep, COLOURS[team].dark), (WIDTH / 2, 126))
    stamp(picture, portrait(hero, 136), (WIDTH / 2, 246))
    stamp(picture, _shadow(150), (WIDTH / 2, _GROUND + 2))
    stamp(picture, trophy(216), (WIDTH / 2, _GROUND - 86))
    stamp(picture, ball(64), (WIDTH / 2 + 96, _GROUND - 20))
    write(picture, (WIDTH / 2, 36), _("Cup champion"), Style(46, GOLD, True, INK), "centre", 440)
    size = _SHORT_NAME if measure(name, _SHORT_NAME, heavy=True) <= _NAME_ROOM else _LONG_NAME
    write_name(picture, (WIDTH / 2, 118), name, Style(size, WHITE, True), "centre", _NAME_ROOM)


def _winners(goal: Goal | None) -> tuple[Team, Sequence[str]]:
    """The team and its creatures, with the scorer first."""
    end = reduce(after_event, goal.events, goal.start) if goal else None
    if not (goal and end and end.outcome and end.outcome.winner):
        return Team.BLUE, _STAND_INS
    scorer = next((event.who for event in reversed(goal.events) if isinstance(event, Kicked)), None)
    return end.outcome.winner, sorted(
        (piece.id for piece in end.team(end.outcome.winner)), key=lambda who: who != scorer
    )


@cached_art
def _stadium() -> Image.Image:
    picture = Image.new("RGB", (WIDTH, _HORIZON), TABLE)
    draw_rays(picture, (WIDTH / 2, 300), 1100, LEAVES)
    stamp(picture, confetti(WIDTH, 200), (WIDTH / 2, 262))
    draw_bunting(picture)
    return picture


@cached_art
def _ribbon(colour: Colour, folds: Colour) -> Image.Image:
    pen = Pen((-410, -60, 410, 60), oversample=2)
    tail = [(300.0, -26.0), (404, -26), (382, 14), (404, 54), (300, 54)]
    for side, outline in ((1, tail), (-1, mirrored(tail))):
        pen.shape(outline, folds, 4)
        pen.fill([(side * 300, 36), (side * 330, 36), (side * 300, 54)], INK)
        pen.fill(star((side * 356, 14), 17, 8), GOLD)
    pen.shape(rounded((-330, -56, 330, 38), 8), colour, 4)
    return pen.sprite()


@cached_art
def _shadow(width: int) -> Image.Image:
    pen = Pen((-51, -11, 51, 11), width / 100)
    pen.fill(oval((0, 0), 50, 10), LEAF)
    return pen.sprite()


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
    write(picture, (x, top + 22), round_name(cup, tie.round), Style(25, SOFT_INK), "centre", room)
    if tie.loser is not None:
        at = x, top + 59 if sign else (top + 32 + bottom) / 2
        paint(picture, entrants.words(at, tie.loser, Style(36, heavy=True), "centre", room))
    if sign:
        write(picture, (x, top + 94), sign.meaning, Style(25, SOFT_INK), "centre", room)

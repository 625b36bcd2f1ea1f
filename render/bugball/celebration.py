"""A winning team leaps for joy under a ribbon with the winner's name."""

from collections.abc import Sequence

from PIL import Image

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Ending, Outcome
from bugbox.games.bugball.series import Series
from bugbox.render.background import LEAVES, WIDTH
from bugbox.render.bugball.bunting import draw_bunting
from bugbox.render.bugball.cards import draw_grass
from bugbox.render.bugball.creatures import portrait
from bugbox.render.bugball.teams import COLOURS
from bugbox.render.cache import cached_art
from bugbox.render.palette import GOLD, INK, LEAF, SOFT_INK, TABLE, WHITE, Colour, darker
from bugbox.render.pen import Pen, mirrored, oval, rounded, stamp, star
from bugbox.render.prizes import confetti, draw_rays
from bugbox.render.text import Style, measure, write, write_name

GROUND, SCENE_HEIGHT = 458, 480
STAND_INS = ("hop", "ember", "pip", "wump", "tusk")
"""The creatures to show when the winner's are not known."""
_HORIZON = 366
_NAME_ROOM, _SHORT_NAME, _LONG_NAME = 610, 74, 58
_LEAPS = ((-192, 46, 10), (192, 34, -12), (-344, 4, -6), (344, 58, 9))
"""For each teammate: how far from the middle, how high off the ground, and how tilted."""


def draw_stadium(picture: Image.Image, leapers: Sequence[str], bottom: int = SCENE_HEIGHT) -> None:
    """The flags, the grass down to `bottom`, and up to four creatures, who leave the middle free."""
    picture.paste(_stadium())
    draw_grass(picture, _HORIZON, bottom)
    for who, (aside, height, tilt) in zip(leapers, _LEAPS, strict=False):
        stamp(picture, shadow(120 - height), (WIDTH / 2 + aside, GROUND - 4))
        leaping = portrait(who, 156).rotate(tilt, Image.Resampling.BICUBIC, expand=True)
        stamp(picture, leaping, (WIDTH / 2 + aside, GROUND - 78 - height))


def draw_ribbon(picture: Image.Image, title: str, name: str, team: Team | None) -> None:
    colours = (COLOURS[team].deep, COLOURS[team].dark) if team else (SOFT_INK, darker(SOFT_INK))
    stamp(picture, _ribbon(*colours), (WIDTH / 2, 126))
    write(picture, (WIDTH / 2, 36), title, Style(46, GOLD, True, INK), "centre", 440)
    size = _SHORT_NAME if measure(name, _SHORT_NAME, heavy=True) <= _NAME_ROOM else _LONG_NAME
    write_name(picture, (WIDTH / 2, 118), name, Style(size, WHITE, True), "centre", _NAME_ROOM)


def winning_team(series: Series, team: Team) -> Sequence[str]:
    """The team's creatures, from whoever scored most. Of equal scorers, the latest comes first."""
    scorers = [
        game.scorer for game in reversed(series.games) if game.outcome == Outcome(winner=team, ending=Ending.GOAL)
    ]
    creatures = dict.fromkeys([*filter(None, scorers), *(series.teams[team] if series.teams else STAND_INS)])
    return sorted(creatures, key=scorers.count, reverse=True)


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
def shadow(width: int) -> Image.Image:
    pen = Pen((-51, -11, 51, 11), width / 100)
    pen.fill(oval((0, 0), 50, 10), LEAF)
    return pen.sprite()

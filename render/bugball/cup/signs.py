"""The small round signs in a bracket, and the key that explains them."""

from collections.abc import Collection
from enum import Enum, auto

from PIL import Image

from bugbox.games.bugball.cup.state import Way
from bugbox.language import _, pgettext
from bugbox.render.background import WIDTH
from bugbox.render.cache import cached_art
from bugbox.render.palette import BLUE, INK, ORANGE, PAPER, PINK, PLUM, RED, SILVER, WHITE
from bugbox.render.pen import Pen, polar
from bugbox.render.stamps import Stamp, centred
from bugbox.render.text import Style, measure, words

KEY_ROW = 38
_KEY_STYLE, _KEY_SIGN, _KEY_GAP = Style(25, PAPER), 32, 26


class Sign(Enum):
    LIVE = auto()
    SECOND_GAME = auto()
    WAITING = auto()
    OWN_GOAL = auto()
    RESIGNED = auto()
    TIMED_OUT = auto()
    LEFT = auto()
    DREW_TWICE = auto()

    @property
    def meaning(self) -> str:
        return {
            Sign.LIVE: _("Playing now"),
            Sign.SECOND_GAME: _("Second game"),
            Sign.WAITING: pgettext("cup match", "Waiting"),
            Sign.OWN_GOAL: _("Own goal"),
            Sign.RESIGNED: _("Resigned"),
            Sign.TIMED_OUT: _("Out of time"),
            Sign.LEFT: _("Left or removed"),
            Sign.DREW_TWICE: _("Drew twice"),
        }[self]


LOST_BY = {
    Way.OWN_GOAL: Sign.OWN_GOAL,
    Way.RESIGNED: Sign.RESIGNED,
    Way.TIMED_OUT: Sign.TIMED_OUT,
    Way.WALKOVER: Sign.LEFT,
    Way.SEED: Sign.DREW_TWICE,
}


@cached_art
def icon(sign: Sign, size: int) -> Image.Image:
    pen = Pen((-50, -50, 50, 50), size / 100, oversample=4)
    pen.dot((0, 0), 49, INK)
    match sign:
        case Sign.LIVE:
            pen.dot((0, 0), 43, WHITE)
            pen.shape([(-13, -21), (23, 0), (-13, 21)], RED, 8, RED)
        case Sign.SECOND_GAME:
            pen.dot((0, 0), 43, WHITE)
            for x in (-26, 3):
                pen.shape([(x, -18), (x + 27, 0), (x, 18)], RED, 6, RED)
        case Sign.WAITING:
            pen.dot((0, 0), 43, PAPER)
            for x in (-23, 0, 23):
                pen.dot((x, 0), 8.5)
        case Sign.OWN_GOAL:
            pen.dot((0, 0), 43, PINK)
            pen.line([(-8, -14), *(polar((6, 4), 18, degrees) for degrees in range(-90, 91, 30)), (-12, 22)], 10)
            pen.fill([(-31, -14), (-6, -33), (-6, 5)], INK)
        case Sign.RESIGNED:
            pen.dot((0, 0), 43, PLUM)
            pen.fill([(-18, -26), (2, -27), (10, -20), (30, -20), (28, 10), (8, 10), (0, 4), (-18, 5)], WHITE)
            pen.line([(-19, -25), (-16, 29)], 8, WHITE)
        case Sign.TIMED_OUT:
            pen.dot((0, 0), 43, ORANGE)
            pen.dot((0, 0), 33, WHITE)
            pen.line([(0, -22), (0, 2), (16, 12)], 9)
        case Sign.LEFT:
            pen.dot((0, 0), 43, SILVER)
            pen.line([(-4, -25), (-24, -25), (-24, 25), (-4, 25)], 8)
            pen.line([(-7, 0), (16, 0)], 10)
            pen.fill([(12, -19), (35, 0), (12, 19)], INK)
        case Sign.DREW_TWICE:
            pen.dot((0, 0), 43, BLUE)
            for y in (-12, 12):
                pen.line([(-20, y), (20, y)], 12, WHITE)
    return pen.sprite()


def key_rows(signs: Collection[Sign]) -> list[list[Sign]]:
    """Split the key's signs into as few rows as fit, of about equal length."""
    ordered = [sign for sign in Sign if sign in signs]
    for count in range(1, len(ordered)):
        rows = [ordered[row * len(ordered) // count : (row + 1) * len(ordered) // count] for row in range(count)]
        if all(sum(map(_room, row)) <= WIDTH for row in rows):
            return rows
    return [[sign] for sign in ordered]


def key(signs: Collection[Sign], top: int) -> list[Stamp]:
    stamps = []
    for number, row in enumerate(key_rows(signs)):
        x, y = (WIDTH - sum(map(_room, row)) + _KEY_GAP) / 2, top + (number + 0.5) * KEY_ROW
        for sign in row:
            stamps.append(centred(icon(sign, _KEY_SIGN), (x + _KEY_SIGN / 2, y)))
            stamps += words((x + _KEY_SIGN + 7, y), sign.meaning, _KEY_STYLE)
            x += _room(sign)
    return stamps


def _room(sign: Sign) -> float:
    return _KEY_SIGN + 7 + measure(sign.meaning, _KEY_STYLE.size) + _KEY_GAP

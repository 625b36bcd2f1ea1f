"""The banner that tells how a game ended."""

from PIL import Image

from bugbox.games.bugball.position import Ending, Outcome, Position
from bugbox.language import _
from bugbox.render.bugball.stamps import Stamp, centred, words
from bugbox.render.bugball.teams import COLOURS, Names, player
from bugbox.render.bugball.view import View
from bugbox.render.cache import cached_art
from bugbox.render.palette import GOLD, INK, PAPER, SOFT_INK, Colour
from bugbox.render.pen import Pen, mirrored, rounded, star
from bugbox.render.table import WIDTH
from bugbox.render.text import Style, fit

_HALF_WIDTH, _HALF_HEIGHT = 330, 72


def banner(view: View, position: Position, names: Names) -> list[Stamp]:
    outcome = position.outcome
    if outcome is None:
        return []
    scale, x = 0.86 * view.width / WIDTH, view.width / 2
    y = _emptiest_height(view, position, _HALF_HEIGHT * scale)
    headline, detail = _wording(outcome, names)
    colour = COLOURS[outcome.winner].main if outcome.winner else SOFT_INK
    return [
        centred(_ribbon(colour, scale), (x, y)),
        words((x, y - 24 * scale), headline, Style(round(60 * scale), colour, True), width=370 * scale),
        words((x, y + 32 * scale), detail, Style(round(32 * scale), INK, True), width=470 * scale),
    ]


def _wording(outcome: Outcome, names: Names) -> tuple[str, str]:
    if outcome.winner is None:
        return _("A draw"), _("Both players agreed") if outcome.ending is Ending.AGREED else _("Nobody kicked the ball")
    headline = {
        Ending.GOAL: _("Goal!"),
        Ending.OWN_GOAL: _("Own goal!"),
        Ending.RESIGNED: _("Resigned"),
        Ending.TIMED_OUT: _("Out of time"),
    }[outcome.ending]
    # Shortened first, so that a long name never costs the sentence its verb.
    name = fit(player(names, outcome.winner), 32, True, 280)[0]
    return headline, _("{name} wins").format(name=name)


def _emptiest_height(view: View, position: Position, half_height: float) -> float:
    """Where the banner hides least. The ball and what lies near it matter most."""
    _left, top, _right, bottom = view.lines
    discs = [view.pixel(spot) for spot in position.discs()]
    covered = [y for x, y in discs if abs(x - view.width / 2) < view.width * 0.36]
    ball = view.pixel(position.ball)[1] if position.ball else None

    def cost(y: float) -> float:
        hidden = sum(max(0.0, min(view.unit, half_height + view.unit / 2 - abs(y - other))) for other in covered)
        crowding = 0 if ball is None else max(0.0, 4 * view.unit - abs(y - ball))
        return hidden + 2 * crowding + abs(y - view.height / 2) / 20

    return min(range(round(top + half_height), round(bottom - half_height), view.unit // 4), key=cost)


@cached_art
def _ribbon(colour: Colour, scale: float) -> Image.Image:
    pen = Pen((-_HALF_WIDTH, -_HALF_HEIGHT, _HALF_WIDTH, _HALF_HEIGHT), scale)
    tail = [(240.0, -36.0), (324, -36), (298, 6), (324, 48), (240, 48)]
    for outline in (tail, mirrored(tail)):
        pen.shape(outline, colour, 4)
    pen.shape(rounded((-256, -68, 256, 68), 24), PAPER, 4)
    for side in (-1, 1):
        pen.shape(star((side * 216, -24), 25, 12), GOLD, 3)
    return pen.sprite()

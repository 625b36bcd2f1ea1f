"""The banner that tells how a game ended. It lies on a team's strip, so it hides nothing on the field."""

from PIL import Image

from bugbox.games.bugball.position import Ending, Outcome, Position
from bugbox.language import _
from bugbox.render.bidi import isolated
from bugbox.render.bugball.strips import HEADLINE, banner_side
from bugbox.render.bugball.teams import COLOURS, Names, player
from bugbox.render.bugball.view import View
from bugbox.render.cache import cached_art
from bugbox.render.palette import GOLD, INK, PAPER, SOFT_INK
from bugbox.render.pen import Pen, rounded, star
from bugbox.render.stamps import Stamp, centred
from bugbox.render.text import Style, fit, measure, words

_EDGE, _GAP = 10, 28


def banner(view: View, position: Position, names: Names) -> list[Stamp]:
    outcome, side = position.outcome, banner_side(position)
    if outcome is None or side is None:
        return []
    headline, detail = _wording(outcome, names)
    colour = COLOURS[outcome.winner].main if outcome.winner else SOFT_INK
    top = view.band_top(side)
    if view.band == HEADLINE:
        # There is room only beside the player's name, and only for the headline.
        width = view.width // 2 - 2 * _EDGE
        at = view.width - _EDGE - width / 2, top + HEADLINE / 2
        return [centred(_plaque(width, 46), at), *words(at, headline, Style(34, colour, True), "centre", width - 92)]
    width, height = view.width - 2 * _EDGE, view.band - HEADLINE - 6
    y, room = top + HEADLINE + height / 2, width - 2 * height - _GAP
    headline, size = fit(headline, 58, True, room * 0.48)
    lead = measure(headline, size, True)
    detail, detail_size = fit(detail, 36, True, room - lead)
    left = (view.width - lead - _GAP - measure(detail, detail_size, True)) / 2
    return [
        centred(_plaque(width, height), (view.width / 2, y)),
        *words((left, y), headline, Style(size, colour, True), "left"),
        *words((left + lead + _GAP, y), detail, Style(detail_size, INK, True), "left"),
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
    return headline, _("{name} wins").format(name=isolated(name))


@cached_art
def _plaque(width: int, height: int) -> Image.Image:
    pen = Pen((0, 0, width, height), oversample=2)
    pen.shape(rounded((3, 3, width - 3, height - 3), height / 4), PAPER, 5, GOLD)
    for x in (height * 0.56, width - height * 0.56):
        pen.shape(star((x, height * 0.52), height * 0.32, height * 0.16), GOLD, height / 25)
    return pen.sprite()

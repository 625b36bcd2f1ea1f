"""The plaque that tells how a game ended. It lies on free grass, so it hides nobody."""

from collections.abc import Sequence
from itertools import product

from PIL import Image

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Ending, Outcome, Position
from bugbox.language import _
from bugbox.render.bidi import isolated
from bugbox.render.bugball.bars import status_tag
from bugbox.render.bugball.teams import COLOURS, Names, player
from bugbox.render.bugball.view import FieldView
from bugbox.render.cache import cached_art
from bugbox.render.palette import GOLD, INK, PAPER, SOFT_INK
from bugbox.render.pen import Pen, Point, rounded, star
from bugbox.render.stamps import Area, Stamp, centred
from bugbox.render.text import Style, fit, words

_WIDTH, _HEIGHT = 8.4, 2.7
"""The plaque's size, as multiples of the height of a team's bar."""


def banner(view: FieldView, position: Position, names: Names, trace: Sequence[Stamp]) -> list[Stamp]:
    """The plaque, clear of the discs and if possible the trace. With no room, only a headline in the loser's bar."""
    outcome, size = position.outcome, view.bar
    if outcome is None:
        return []
    headline, detail = _wording(outcome, names)
    plaque, half = _plaque(round(size * _WIDTH), round(size * _HEIGHT)), round(view.unit * 0.55)
    centres = [(round(x), round(y)) for x, y in map(view.pixel, position.discs())]
    discs = [(x - half, y - half, x + half, y + half) for x, y in centres]
    at = _free_place(view, plaque, discs + [stamp.box for stamp in trace]) or _free_place(view, plaque, discs)
    if at is None:
        return [status_tag(view, Team.BLUE if outcome.winner is Team.RED else Team.RED, headline)]
    x, y = at
    colour = COLOURS[outcome.winner].deep if outcome.winner else SOFT_INK
    return [
        centred(plaque, at),
        *words((x, y - size * 0.42), headline, Style(round(size * 1.2), colour, True), "centre", size * (_WIDTH - 2.8)),
        *words((x, y + size * 0.68), detail, Style(round(size * 0.7), INK, True), "centre", size * (_WIDTH - 0.7)),
    ]


def _free_place(view: FieldView, plaque: Image.Image, taken: Sequence[Area]) -> Point | None:
    """The free spot for the plaque that is nearest the middle, if there is one."""
    left, top, right, bottom = view.lines
    x, y, step = (left + right) // 2, (top + bottom) // 2, view.unit // 2
    across, down = (right - left - plaque.width) // 2 // step, (bottom - top - plaque.height) // 2 // step
    offsets = product(range(-across, across + 1), range(-down, down + 1))
    for dx, dy in sorted(offsets, key=lambda offset: 2 * abs(offset[0]) + abs(offset[1])):
        at = x + dx * step, y + dy * step
        if not any(map(centred(plaque, at).meets, taken)):
            return at
    return None


def _wording(outcome: Outcome, names: Names) -> tuple[str, str]:
    if outcome.winner is None:
        causes = {Ending.AGREED: _("Both players agreed"), Ending.TURN_LIMIT: _("The turns ran out")}
        return _("A draw"), causes.get(outcome.ending, _("Nobody kicked the ball"))
    headline = {
        Ending.GOAL: _("Goal!"),
        Ending.OWN_GOAL: _("Own goal!"),
        Ending.RESIGNED: _("Resigned"),
        Ending.WALKOVER: _("Walkover"),
        Ending.TIMED_OUT: _("Out of time"),
    }[outcome.ending]
    # Shorten the name first, so that fitting the sentence never cuts off its verb.
    name = fit(player(names, outcome.winner), 32, True, 240)[0]
    return headline, _("{name} wins").format(name=isolated(name))


@cached_art
def _plaque(width: int, height: int) -> Image.Image:
    pen = Pen((0, 0, width, height), oversample=2)
    for inset, colour in ((0, INK), (2, GOLD), (7, PAPER)):
        pen.fill(rounded((inset, inset, width - 1 - inset, height - 1 - inset), height / 4 - inset), colour)
    for x in (height * 0.31, width - height * 0.31):
        pen.shape(star((x, height * 0.36), height * 0.16, height * 0.08), GOLD, height / 45)
    return pen.sprite()

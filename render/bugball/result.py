"""The plaque that tells how a game ended. It lies on free grass, so it hides nobody."""

from collections.abc import Sequence
from itertools import product

from PIL import Image

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Ending, Outcome, Position
from bugbox.games.bugball.series import Series
from bugbox.language import _
from bugbox.render.bidi import isolated
from bugbox.render.bugball.bars import status_tag
from bugbox.render.bugball.billing import Billing
from bugbox.render.bugball.teams import COLOURS, Names, player
from bugbox.render.bugball.tokens import tag
from bugbox.render.bugball.view import FieldView
from bugbox.render.cache import cached_art
from bugbox.render.palette import GOLD, INK, PAPER, SOFT_INK, Colour
from bugbox.render.pen import Pen, Point, rounded, star
from bugbox.render.stamps import Area, Stamp, centred
from bugbox.render.text import Style, fit, measure, words

_WIDTH, _HEIGHT, _LINE = 8.4, 2.7, 0.82
"""The plaque's size and what each further line adds, as multiples of the height of a team's bar."""


def banner(view: FieldView, position: Position, names: Names, trace: Sequence[Stamp], billing: Billing) -> list[Stamp]:
    """The plaque, clear of the discs and if possible the trace. With no room, tags at the field's ends."""
    outcome, size, half = position.outcome, view.bar, round(view.unit * 0.55)
    if outcome is None:
        return []
    headline, verdict = _wording(outcome, names, billing.series)
    credited = _credits(outcome, billing)
    details = [*credited, verdict]
    centres = [(round(x), round(y)) for x, y in map(view.pixel, position.discs())]
    discs = [(x - half, y - half, x + half, y + half) for x, y in centres]
    # On a crowded field, the verdict gives way to the credits.
    for lines in range(len(details), max(1, len(credited)) - 1, -1):
        plaque = _plaque(round(size * _WIDTH), round(size * _HEIGHT), round(size * _LINE) * (lines - 1))
        at = _free_place(view, plaque, discs + [stamp.box for stamp in trace]) or _free_place(view, plaque, discs)
        if at is not None:
            colour = COLOURS[outcome.winner].deep if outcome.winner else SOFT_INK
            return [centred(plaque, at), *_inscription(at, size, headline, colour, details[:lines])]
    stamps = [status_tag(view, Team.BLUE if outcome.winner is Team.RED else Team.RED, headline)]
    if credited:
        # Behind the scorers' own goal, where the bug is not.
        label = tag(" · ".join(credited), Style(round(size * 0.6), INK, True), PAPER, view.width - size / 2)
        y = size + label.height / 2
        stamps.append(centred(label, (view.width / 2, y if outcome.winner is Team.RED else view.height - y)))
    return stamps


def _inscription(at: Point, size: int, headline: str, colour: Colour, details: Sequence[str]) -> list[Stamp]:
    step = round(size * _LINE)
    x, y, style = at[0], at[1] - step * (len(details) - 1) / 2, Style(round(size * 0.7), INK, True)
    stamps = words(
        (x, y - size * 0.42), headline, Style(round(size * 1.2), colour, True), "centre", size * (_WIDTH - 2.8)
    )
    for line, detail in enumerate(details):
        stamps += words((x, y + size * 0.68 + line * step), detail, style, "centre", size * (_WIDTH - 0.7))
    return stamps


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


def _wording(outcome: Outcome, names: Names, series: Series | None) -> tuple[str, str]:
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
    name = player(names, outcome.winner)
    if series is None:
        return headline, _naming(_("{name} wins"), name)
    return headline, _naming(_("{name} wins the match") if series.is_over else _("{name} wins this game"), name)


def _credits(outcome: Outcome, billing: Billing) -> list[str]:
    """Nobody is named for an own goal."""
    if outcome.ending is not Ending.GOAL or billing.scorer is None:
        return []
    people = (_("Scored by {name}"), billing.scorer), (_("Pass from {name}"), billing.passer)
    return [_naming(sentence, name.legible(), 170) for sentence, name in people if name]


def _naming(sentence: str, name: str, widest: int = 240) -> str:
    """Shorten the name first, so that fitting the sentence never cuts off its verb."""
    room = min(widest, (500 - measure(sentence.format(name=""), 32, True)) * 0.68)
    return sentence.format(name=isolated(fit(name, 32, True, room)[0]))


@cached_art
def _plaque(width: int, height: int, extra: int) -> Image.Image:
    pen = Pen((0, 0, width, height + extra), oversample=2)
    for inset, colour in ((0, INK), (2, GOLD), (7, PAPER)):
        pen.fill(rounded((inset, inset, width - 1 - inset, height + extra - 1 - inset), height / 4 - inset), colour)
    for x in (height * 0.31, width - height * 0.31):
        pen.shape(star((x, height * 0.36), height * 0.16, height * 0.08), GOLD, height / 45)
    return pen.sprite()

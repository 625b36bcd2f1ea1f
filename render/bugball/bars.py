"""A bar behind each goal: who defends it, their score, who of theirs is over the edge, and whose turn it is."""

from PIL import Image

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Phase, Position
from bugbox.games.bugball.series import Series
from bugbox.language import _, pgettext
from bugbox.render.bugball import tokens
from bugbox.render.bugball.billing import Billing, Owners
from bugbox.render.bugball.creatures import head, name_of
from bugbox.render.bugball.discs import ball
from bugbox.render.bugball.teams import Names, emblem, player
from bugbox.render.bugball.view import FieldView
from bugbox.render.cache import cached_art, cached_text
from bugbox.render.palette import GOLD, INK, PAPER, SOFT_INK, WHITE
from bugbox.render.pen import Pen, rounded, stamp
from bugbox.render.stamps import Stamp, centred
from bugbox.render.text import Style, measure, spelt_out, write

_LEAST_FOR_A_NAME = 0.26
"""The least share of the bar that is kept for the player's name."""


def bar(view: FieldView, position: Position, names: Names, team: Team, billing: Billing) -> list[Stamp]:
    height, stamps = view.bar, []
    y, gap = view.bar_top(team) + height / 2, height / 5
    left, right = height + gap, view.width - gap
    if billing.series:
        score = score_tag(billing.series.score(team), billing.series.wins, height)
        stamps.append(centred(score, (left - gap / 2 + score.width / 2, y)))
        left += score.width + gap / 2
    if status := _status(position, team, billing.series):
        stamps.append(status_tag(view, team, status))
        right = stamps[-1].left - gap
    if out := _out(position, team, billing.owners):
        word = pgettext("a character is over the edge", "Out")
        label = _out_tag(word, out, height, round((right - left - view.width * _LEAST_FOR_A_NAME) / 10) * 10)
        stamps.append(centred(label, (right - label.width / 2, y)))
        right -= label.width + gap
    stamps.append(centred(emblem(team, round(height * 0.8)), (gap + height * 0.4, y)))
    return stamps + spelt_out(
        (left, y), player(names, team), Style(round(height * 0.76), WHITE, True), width=right - left
    )


def status_tag(view: FieldView, team: Team, text: str) -> Stamp:
    """A gold tag at the right end of the team's bar."""
    label = tokens.tag(text, Style(round(view.bar * 0.6), INK, True), GOLD, view.width * 0.4)
    return centred(label, (view.width - view.bar / 5 - label.width / 2, view.bar_top(team) + view.bar / 2))


@cached_art
def score_tag(score: int, wins: int, height: int) -> Image.Image:
    """The score as a figure, and as a ball for each win and a hollow for each that is still needed."""
    first, step = height * 1.1, height * 0.64
    width = first + (wins - 1) * step + height * 0.42
    pen = Pen((0, 0, width, height))
    pen.fill(rounded((0, height * 0.05, width - 1, height * 0.94), height * 0.32), PAPER)
    for place in range(wins):
        for radius, colour in ((0.3, INK),) if place < score else ((0.24, SOFT_INK), (0.19, PAPER)):
            pen.dot((first + place * step, height / 2), height * radius, colour)
    image = pen.sprite()
    for won in range(min(score, wins)):
        stamp(image, ball(round(height * 0.58)), (first + won * step, height / 2))
    write(image, (height * 0.44, height / 2), str(score), Style(round(height * 0.92), INK, True), "centre")
    return image


def _status(position: Position, team: Team, series: Series | None) -> str:
    if position.outcome:
        if series and not series.is_over:
            return _("Game won") if position.outcome.winner is team else ""
        return _("Winner!") if (series or position.outcome).winner is team else ""
    if team is not position.turn:
        return ""
    match position.phase:
        case Phase.DRAFT:
            return _("Picking")
        case Phase.LINE_UP:
            return _("Lining up")
        case Phase.PLACE_BALL:
            return _("Placing the ball")
    return _("To play")


def _out(position: Position, team: Team, owners: Owners) -> tuple[tuple[str, str], ...]:
    """The id and the name of each of the team's characters that is off the table during play."""
    if position.phase is not Phase.PLAY:
        return ()
    out = (piece.id for piece in position.team(team) if piece.at is None)
    return tuple((who, owners[who].legible() if who in owners else name_of(who)) for who in out)


@cached_text
def _out_tag(word: str, out: tuple[tuple[str, str], ...], height: int, widest: int) -> Image.Image:
    """A tag with the faces of those who are off the table, and their names if there is room."""
    style, face, gap = Style(round(height * 0.56), INK, True), round(height * 0.76), height * 0.12
    lengths = [measure(name, style.size, True) + 2 * gap for _who, name in out]
    faces_only = len(out) * (face + gap) + 5 * gap
    lead = min(measure(word, style.size, True), max(height, widest - faces_only))
    has_names = lead + faces_only + sum(lengths) <= widest
    width = lead + faces_only + has_names * sum(lengths)
    pen = Pen((0, 0, width, height), oversample=2)
    pen.fill(rounded((0, height * 0.07, width - 1, height * 0.92), height * 0.32), PAPER)
    image, x = pen.sprite(), lead + 4 * gap
    write(image, (2.5 * gap, height / 2), word, style._replace(colour=tokens.PUSH_COLOUR), width=lead + 0.01)
    for (who, name), length in zip(out, lengths, strict=True):
        stamp(image, head(who, face), (x + face / 2, height / 2))
        x += face + gap
        if has_names:
            write(image, (x, height / 2), name, style)
            x += length
    return image

"""A bar behind each goal: who defends it, who of theirs is over the edge, and whose turn it is."""

from PIL import Image

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Phase, Position
from bugbox.language import _, pgettext
from bugbox.render.bugball import tokens
from bugbox.render.bugball.creatures import head, name_of
from bugbox.render.bugball.teams import Names, emblem, player
from bugbox.render.bugball.view import FieldView
from bugbox.render.cache import cached_text
from bugbox.render.palette import GOLD, INK, PAPER, WHITE
from bugbox.render.pen import Pen, rounded, stamp
from bugbox.render.stamps import Stamp, centred
from bugbox.render.text import Style, measure, spelt_out, write

_LEAST_FOR_A_NAME = 0.26
"""The least share of the bar that is kept for the player's name."""


def bar(view: FieldView, position: Position, names: Names, team: Team) -> list[Stamp]:
    height, stamps = view.bar, []
    y, gap = view.bar_top(team) + height / 2, height / 5
    left, right = height + gap, view.width - gap
    if status := _status(position, team):
        stamps.append(status_tag(view, team, status))
        right = stamps[-1].left - gap
    if out := _out(position, team):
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


def _status(position: Position, team: Team) -> str:
    if position.outcome:
        return _("Winner!") if position.outcome.winner is team else ""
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


def _out(position: Position, team: Team) -> tuple[tuple[str, str], ...]:
    """The id and the name of each of the team's characters that is off the table during play."""
    if position.phase is not Phase.PLAY:
        return ()
    return tuple((piece.id, name_of(piece.id)) for piece in position.team(team) if piece.at is None)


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

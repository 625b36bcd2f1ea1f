"""A strip at each end of the table: who plays there, whose turn it is, and the team with its numbers."""

from functools import lru_cache

from PIL import Image

from bugbox.games.bugball.characters import TEAM_SIZE
from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Phase, Piece, Position
from bugbox.language import _, pgettext, spoken
from bugbox.render.bugball import tokens
from bugbox.render.bugball.creatures import name_of, portrait
from bugbox.render.bugball.discs import faded
from bugbox.render.bugball.numbers import Skill, pip
from bugbox.render.bugball.teams import Names, emblem, player
from bugbox.render.bugball.view import View
from bugbox.render.cache import cached_art
from bugbox.render.palette import GOLD, INK, PAPER, SHADED_PAPER, SOFT_INK, WHITE, Colour
from bugbox.render.pen import Pen, rounded, stamp
from bugbox.render.stamps import Stamp, centred
from bugbox.render.text import Style, fit, measure, words, write

HEADLINE = 54
"""The height of a strip that has only the player's name."""
FULL_STRIP = 136
_CARD = (164, 76)
_EDGE = 10


def headline(view: View, position: Position, names: Names, team: Team) -> list[Stamp]:
    y = view.band_top(team) + HEADLINE / 2 + 1
    stamps = [centred(emblem(team, 40), (_EDGE + 22, y))]
    stamps += words((_EDGE + 50, y), player(names, team), Style(34, WHITE, True), "left", view.width * 0.42)
    if status := _status(position, team):
        label = tokens.tag(status, Style(27, INK, True), GOLD, view.width * 0.42)
        stamps.append(centred(label, (view.width - _EDGE - label.width / 2, y)))
    elif view.band == FULL_STRIP:
        stamps += legend(view.width - _EDGE - 6, y, 22)
    return stamps


def team_cards(view: View, position: Position, team: Team, chosen: str | None) -> list[Stamp]:
    if team is banner_side(position):
        return []
    stamps, step = [], (view.width - 2 * _EDGE - _CARD[0]) / (TEAM_SIZE - 1)
    for index, piece in enumerate(position.team(team)):
        is_out = piece.at is None and position.phase in (Phase.PLAY, Phase.OVER)
        note = pgettext("a character is over the edge", "Out") if is_out else ""
        skills = piece.speed, piece.strength, piece.kick
        card = _card(piece.id, name_of(piece.id), skills, has_moved(position, piece), note, piece.id == chosen)
        stamps.append(Stamp(card, round(_EDGE + index * step), view.band_top(team) + HEADLINE))
    return stamps


def banner_side(position: Position) -> Team | None:
    """Whose strip makes room for the result: the loser's, or the top one after a draw."""
    if position.outcome is None:
        return None
    return Team.BLUE if position.outcome.winner is Team.RED else Team.RED


def has_moved(position: Position, piece: Piece) -> bool:
    return piece.moved and piece.team is position.turn and position.phase is Phase.PLAY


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


def legend(right: float, y: float, size: int) -> list[Stamp]:
    """Which shape holds which number."""
    return list(_legend(right, y, size, spoken()))


@lru_cache(maxsize=32)
def _legend(right: float, y: float, size: int, _language: str) -> list[Stamp]:
    stamps = []
    for skill in reversed(Skill):
        word, fitted = fit(skill.word, size, False, size * 5)
        stamps += words((right, y), word, Style(fitted, WHITE), "right")
        right -= measure(word, fitted) + size * 0.8
        stamps.append(centred(pip(skill, None, size + 2), (right, y)))
        right -= size * 1.2
    return stamps


@cached_art
def _card(who: str, name: str, skills: tuple[int, ...], is_done: bool, note: str, is_chosen: bool) -> Image.Image:
    is_idle = (is_done or bool(note)) and not is_chosen
    card = _blank_card(GOLD if is_chosen else SHADED_PAPER if is_idle else PAPER).copy()
    creature = portrait(who, 60)
    stamp(card, faded(creature) if is_idle else creature, (32, 38))
    write(card, (111, 19), name, Style(25, SOFT_INK if is_idle else INK, True), "centre", 94)
    for index, (skill, number) in enumerate(zip(Skill, skills, strict=True)):
        stamp(card, pip(skill, number, 35), (79 + 32.5 * index, 53))
    if note:
        stamp(card, tokens.tag(note, Style(21, WHITE, True), tokens.PUSH_COLOUR, 62), (33, 56))
    elif is_done:
        stamp(card, tokens.tick(30), (17, 17))
    return card


@cached_art
def _blank_card(colour: Colour) -> Image.Image:
    pen = Pen((0, 0, *_CARD))
    pen.fill(rounded((0, 0, *_CARD), 14), colour)
    return pen.sprite()

"""The score of a series and its games: a strip between two games, and a celebration when it is over."""

import math

from PIL import Image

from bugbox.games.bugball.field import Team
from bugbox.games.bugball.position import Ending
from bugbox.games.bugball.series import PastGame, Series
from bugbox.language import _
from bugbox.render.background import MARGIN, WIDTH, draw_panel, tablecloth
from bugbox.render.bugball.cards import first_to
from bugbox.render.bugball.celebration import GROUND, SCENE_HEIGHT, draw_ribbon, draw_stadium, shadow, winning_team
from bugbox.render.bugball.creatures import head, name_of, portrait
from bugbox.render.bugball.cup.encoding import encoded
from bugbox.render.bugball.cup.signs import Sign, icon
from bugbox.render.bugball.cup.slips import slip
from bugbox.render.bugball.discs import ball
from bugbox.render.bugball.teams import COLOURS, Names, emblem, player
from bugbox.render.palette import GOLD, INK, PAPER, SOFT_INK, WHITE
from bugbox.render.pen import stamp
from bugbox.render.prizes import crown
from bugbox.render.stamps import Area
from bugbox.render.text import Style, write, write_name

_BAND, _PLAQUE, _GAP = 120, 236, 8
_CARD_HEIGHTS, _WIDEST_CARD = (92, 84, 62), 330
"""The heights are for one, two and three rows of games."""
_SIGNS = {Ending.RESIGNED: Sign.RESIGNED, Ending.TIMED_OUT: Sign.TIMED_OUT, Ending.WALKOVER: Sign.LEFT}


def draw_scoreboard(series: Series, names: Names) -> bytes:
    top = SCENE_HEIGHT if series.is_over else 0
    cards = _cards(len(series.games), top + _BAND + _GAP)
    picture = tablecloth(cards[-1][3] + _GAP if cards else _BAND)
    if series.is_over:
        _draw_celebration(picture, series, names)
    _draw_score(picture, top, series, names)
    for game, area in zip(series.games, cards, strict=True):
        _draw_game(picture, area, game)
    return encoded(picture)


def _draw_celebration(picture: Image.Image, series: Series, names: Names) -> None:
    if series.winner is None:
        blue = winning_team(series, Team.BLUE)[:2]
        red = [who for who in winning_team(series, Team.RED) if who not in blue]
        draw_stadium(picture, [who for pair in zip(blue, red, strict=False) for who in pair])
        draw_ribbon(picture, _("Bugball"), _("The match is drawn"), None)
        stamp(picture, shadow(140), (WIDTH / 2, GROUND - 4))
        stamp(picture, ball(150), (WIDTH / 2, GROUND - 76))
        return
    hero, *others = winning_team(series, series.winner)
    draw_stadium(picture, others)
    draw_ribbon(picture, _("Match winner"), player(names, series.winner), series.winner)
    stamp(picture, shadow(170), (WIDTH / 2, GROUND))
    stamp(picture, portrait(hero, 216), (WIDTH / 2, GROUND - 102))
    stamp(picture, crown(104), (WIDTH / 2, 216))
    stamp(picture, ball(64), (WIDTH / 2 + 112, GROUND - 20))


def _draw_score(picture: Image.Image, top: int, series: Series, names: Names) -> None:
    middle, y, room = WIDTH // 2, top + _BAND / 2, (WIDTH - _PLAQUE) // 2 - 76
    for side, team in zip((-1, 1), Team, strict=True):
        left = middle if side == 1 else 0
        picture.paste(COLOURS[team].deep, (left, top, left + middle, top + _BAND))
        stamp(picture, emblem(team, 46), (middle + side * (middle - 34), y))
        at = middle + side * (_PLAQUE / 2 + 10 + room / 2), y
        write_name(picture, at, player(names, team), Style(44, WHITE, True), "centre", room)
    stamp(picture, slip(_PLAQUE, _BAND - 8, PAPER, GOLD, 20), (middle, y))
    for side, team in zip((-1, 1), Team, strict=True):
        figure = Style(82, COLOURS[team].deep, True)
        write(picture, (middle + side * 54, y - 15), str(series.score(team)), figure, "centre")
    write(picture, (middle, y - 19), "–", Style(60, INK, True), "centre")
    write(picture, (middle, y + 35), first_to(series.wins), Style(26, SOFT_INK, True), "centre", _PLAQUE - 24)


def _cards(count: int, top: int) -> list[Area]:
    """Where the games go, in the order of reading. There are never more than three rows."""
    if not count:
        return []
    rows = min(len(_CARD_HEIGHTS), math.ceil(count / 3))
    across, height = math.ceil(count / rows), _CARD_HEIGHTS[rows - 1]
    step = min(_WIDEST_CARD, (WIDTH - MARGIN) // across)
    left = (WIDTH - across * step + _GAP) // 2
    corners = ((left + number % across * step, top + number // across * (height + _GAP)) for number in range(count))
    *cards, (x, y, right, bottom) = ((x, y, x + step - _GAP, y + height) for x, y in corners)
    # Only the last game can have been given up, which takes the most words.
    return [*cards, (x, y, right + step if across > 3 else right, bottom)]


def _draw_game(picture: Image.Image, area: Area, game: PastGame) -> None:
    """A card in the colour of the team that won the game."""
    (left, top, right, bottom), winner = area, game.outcome.winner
    height, y = bottom - top, (top + bottom) / 2
    draw_panel(picture, area, PAPER)
    if winner:
        draw_panel(picture, (left + 3, top + 3, right - 3, bottom - 3), COLOURS[winner].deep, 10)
    at, size = (left + height / 2 + 1, y), height - 14
    if game.scorer:
        stamp(picture, slip(size, size, PAPER, PAPER), at)
        stamp(picture, head(game.scorer, round(size * 0.84)), at)
    elif winner and game.outcome.ending not in _SIGNS:
        stamp(picture, ball(size), at)
    else:
        stamp(picture, icon(_SIGNS.get(game.outcome.ending, Sign.DREW_TWICE), size), at)
    title, detail = _wording(game)
    x, room, ink = left + height + 2, right - left - height - 12, WHITE if winner else INK
    write(picture, (x, y - height * 0.19), title, Style(round(24 + height * 0.07), ink, True), width=room)
    write(picture, (x, y + height * 0.22), detail, Style(round(19 + height * 0.1), ink), width=room)


def _wording(game: PastGame) -> tuple[str, str]:
    ending, winner, turn = game.outcome.ending, game.outcome.winner, _("Turn {number}").format(number=game.turns)
    if winner is None:
        return _("A draw"), turn
    if ending is Ending.GOAL:
        return name_of(game.scorer) if game.scorer else _("Goal!"), turn
    if ending is Ending.OWN_GOAL:
        return _("Own goal"), turn
    title = _("Walkover") if ending is Ending.WALKOVER else _SIGNS[ending].meaning
    return title, _("{name} wins").format(name=player({}, winner))

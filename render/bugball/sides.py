"""A team game's lobby: who is on each side, and how many places are left."""

from collections.abc import Mapping, Sequence

from PIL import Image

from bugbox.games.bugball.field import Field, Team
from bugbox.games.bugball.sides import MOST_A_SIDE
from bugbox.language import _
from bugbox.render.background import WIDTH, tablecloth
from bugbox.render.bugball.cards import draw_grass, field_size, first_to
from bugbox.render.bugball.creatures import portrait
from bugbox.render.bugball.cup.slips import GREEN_INK, slip, vacancy
from bugbox.render.bugball.palette import CHALK, palette
from bugbox.render.bugball.teams import COLOURS, emblem, player
from bugbox.render.cache import cached_art
from bugbox.render.encode import png
from bugbox.render.names import Name
from bugbox.render.palette import GOLD, INK, PAPER, WHITE
from bugbox.render.pen import stamp
from bugbox.render.text import Style, write

_HEAD, _BAR, _ROW, _MARGIN = 140, 60, 62, 10
_SLIP = (392, 54)


def draw_sides(field: Field, people: Mapping[Team, Sequence[Name]], wins: int = 1) -> bytes:
    picture = _ground().copy()
    write(picture, (WIDTH / 2, 50), _("Bugball"), Style(76, GOLD, True, INK), "centre", 400)
    terms = f"{first_to(wins)} · {field_size(field)}" if wins > 1 else field_size(field)
    write(picture, (WIDTH / 2, 112), terms, Style(28, PAPER, wins > 1), "centre", 580)
    seat = 0
    for side, team in enumerate(Team):
        left, members, y = side * WIDTH // 2, people.get(team, ()), _HEAD + _BAR / 2
        write(picture, (left + 74, y), player({}, team), Style(40, WHITE, True), width=300)
        for place in range(MOST_A_SIDE):
            at = left + WIDTH / 4, _HEAD + _BAR + _MARGIN + (place + 0.5) * _ROW
            if place < len(members):
                stamp(picture, slip(*_SLIP, PAPER, COLOURS[team].dark), at)
                style = Style(38, COLOURS[team].dark, True)
                write(picture, at, members[place].legible(seat), style, "centre", _SLIP[0] - 36)
                seat += 1
            else:
                stamp(picture, vacancy(*_SLIP, CHALK, WHITE), at)
                if place == 0:
                    write(picture, at, _("Open seat"), Style(30, GREEN_INK, True), "centre", _SLIP[0] - 36)
    return png(palette().indexed(picture))


@cached_art
def _ground() -> Image.Image:
    picture = tablecloth(_HEAD + _BAR + MOST_A_SIDE * _ROW + 2 * _MARGIN)
    draw_grass(picture, _HEAD + _BAR, picture.height)
    picture.paste(WHITE, (WIDTH // 2 - 2, _HEAD, WIDTH // 2 + 2, picture.height))
    for side, (team, who) in enumerate(zip(Team, ("hop", "tusk"), strict=True)):
        left = side * WIDTH // 2
        stamp(picture, portrait(who, 124), (74 + side * (WIDTH - 148), _HEAD - 62))
        picture.paste(COLOURS[team].deep, (left, _HEAD, left + WIDTH // 2, _HEAD + _BAR))
        stamp(picture, emblem(team, 46), (left + 40, _HEAD + _BAR / 2))
    return picture

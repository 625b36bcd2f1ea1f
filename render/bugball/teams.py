"""How the teams differ: blue has a plain dark rim, and red's is striped like a lifebuoy."""

from collections.abc import Mapping
from typing import NamedTuple

from PIL import Image

from bugbox.games.bugball.field import Team
from bugbox.language import pgettext
from bugbox.render.cache import cached_art
from bugbox.render.names import Name
from bugbox.render.palette import BLUE, INK, RED, WHITE, Colour, darker, mix
from bugbox.render.pen import Pen, polar

Names = Mapping[Team, Name]
_FACE_RADIUS = 38
"""The radius of the part inside the rim, on a disc of radius 50."""


class Colours(NamedTuple):
    main: Colour
    deep: Colour
    """Dark enough for small white letters."""
    dark: Colour
    pale: Colour


COLOURS = {
    Team.BLUE: Colours(mix(BLUE, (16, 56, 160), 0.55), (30, 68, 160), (26, 56, 132), mix(BLUE, WHITE, 0.68)),
    Team.RED: Colours(RED, (192, 44, 40), darker(RED, 0.3), mix(RED, WHITE, 0.9)),
}


def player(names: Names, team: Team) -> str:
    if team in names:
        return names[team].legible(list(Team).index(team))
    return pgettext("team", "Blue") if team is Team.BLUE else pgettext("team", "Red")


def draw_blank_disc(pen: Pen, team: Team) -> None:
    colours = COLOURS[team]
    pen.dot((0, 0), 50, INK)
    _draw_rim(pen, team, 47.5)
    pen.dot((0, 0), _FACE_RADIUS, colours.pale)


@cached_art
def emblem(team: Team, size: int) -> Image.Image:
    pen = Pen((-60, -60, 60, 60), size / 120)
    pen.dot((0, 0), 55, WHITE)
    _draw_rim(pen, team, 48)
    pen.dot((0, 0), 26, WHITE)
    return pen.sprite()


def _draw_rim(pen: Pen, team: Team, radius: float) -> None:
    pen.dot((0, 0), radius, COLOURS[team].main)
    if team is Team.RED:
        for middle in range(0, 360, 90):
            pen.fill([(0, 0), *(polar((0, 0), radius, middle + side) for side in (-10, 0, 10))], WHITE)

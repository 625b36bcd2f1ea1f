"""How the teams differ: blue is round with dark name plates, red is toothed with white ones."""

from collections.abc import Mapping
from typing import NamedTuple

from PIL import Image

from bugbox.games.bugball.field import Team
from bugbox.language import pgettext
from bugbox.render.cache import cached_art
from bugbox.render.names import Name
from bugbox.render.palette import BLUE, RED, WHITE, Colour, darker, mix
from bugbox.render.pen import Pen, Point, oval, polar

Names = Mapping[Team, Name]
_TEETH = 12


class Colours(NamedTuple):
    main: Colour
    dark: Colour
    pale: Colour


COLOURS = {
    Team.BLUE: Colours(mix(BLUE, (16, 56, 160), 0.55), (26, 56, 132), mix(BLUE, WHITE, 0.55)),
    Team.RED: Colours(RED, darker(RED, 0.3), mix(RED, WHITE, 0.9)),
}


def player(names: Names, team: Team) -> str:
    if team in names:
        return names[team].legible(list(Team).index(team))
    return pgettext("team", "Blue") if team is Team.BLUE else pgettext("team", "Red")


def rim(team: Team) -> list[Point]:
    """The outline of a disc of radius 50."""
    if team is Team.BLUE:
        return oval((0, 0), 48.5)
    return [polar((0, 0), 43 if i % 2 else 54, i * 180 / _TEETH) for i in range(2 * _TEETH)]


def draw_blank_disc(pen: Pen, team: Team) -> None:
    colours = COLOURS[team]
    pen.shape(rim(team), colours.main, 3, darker(colours.dark, 0.5))
    pen.dot((0, 0), 36.5, colours.pale)


@cached_art
def emblem(team: Team, size: int) -> Image.Image:
    pen = Pen((-60, -60, 60, 60), size / 120)
    pen.shape(rim(team), COLOURS[team].main, 9, WHITE)
    pen.dot((0, 0), 19, WHITE)
    return pen.sprite()

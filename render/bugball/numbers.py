"""Speed, strength and kick: each has its own shape and colour, wherever it shows."""

from enum import Enum, auto

from PIL import Image

from bugbox.games.bugball.characters import Character
from bugbox.language import pgettext
from bugbox.render.bugball.art.features import whole
from bugbox.render.cache import cached_art
from bugbox.render.palette import GOLD, INK, PLUM, WHITE, Colour, mix
from bugbox.render.pen import Pen, Point, oval, rounded, spline
from bugbox.render.text import Style, write


class Skill(Enum):
    SPEED = auto()
    STRENGTH = auto()
    KICK = auto()

    @property
    def word(self) -> str:
        return {
            Skill.SPEED: pgettext("a character's number", "Speed"),
            Skill.STRENGTH: pgettext("a character's number", "Strength"),
            Skill.KICK: pgettext("a character's number", "Kick"),
        }[self]

    @property
    def colour(self) -> Colour:
        return {Skill.SPEED: GOLD, Skill.STRENGTH: mix(PLUM, WHITE, 0.6), Skill.KICK: WHITE}[self]


Numbers = tuple[tuple[Skill, int], ...]
_SHAPES: dict[Skill, list[Point]] = {
    Skill.SPEED: [(-45, -42), (20, -42), (50, 0), (20, 42), (-45, 42), (-36, 0)],
    Skill.STRENGTH: spline(whole([(0, -46), (43, -42), (43, -42), (38, 22), (0, 50), (0, 50)]), closed=True),
    Skill.KICK: oval((0, 0), 46),
}


def numbers(character: Character) -> Numbers:
    return tuple(zip(Skill, (character.speed, character.strength, character.kick), strict=True))


@cached_art
def pip(skill: Skill, number: int | None, size: int) -> Image.Image:
    pen = Pen((-54, -54, 54, 54), size / 108, oversample=4)
    pen.shape(_SHAPES[skill], skill.colour, 7)
    image = pen.sprite()
    if number is not None:
        write(
            image,
            (image.width / 2, image.height / 2),
            str(number),
            Style(round(size * 0.76), INK, True),
            "centre",
        )
    return image


@cached_art
def strip(skills: Numbers, width: int) -> Image.Image:
    """All three side by side, for a disc. It has no round shapes, which would pass for numbered marks."""
    pen = Pen((-48, -18, 48, 18), width / 96, oversample=4)
    pen.fill(rounded((-48, -18, 48, 18), 11), INK)
    with pen.inside(rounded((-45, -15, 45, 15), 8)):
        for index, (skill, _number) in enumerate(skills):
            pen.fill(rounded((30 * index - 45, -18, 30 * index - 15, 18), 1), skill.colour)
    image = pen.sprite()
    for index, (_skill, number) in enumerate(skills):
        at = image.width / 2 + (index - 1) * width * 30 / 96, image.height / 2
        write(image, at, str(number), Style(round(width * 0.37), INK, True), "centre")
    return image

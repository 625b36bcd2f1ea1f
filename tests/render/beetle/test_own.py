import io

import pytest
from msgspec.structs import replace
from PIL import Image

from bugbox.games.beetle.design import COLOURS, STYLES
from bugbox.games.beetle.parts import BILLE, BRITISH, Beetle, Part
from bugbox.render.beetle import icons
from bugbox.render.beetle.own import COLOUR, draw_own
from bugbox.render.palette import GOLD
from tests.render.beetle.tables import in_style
from tests.render.pictures import changed, opened, pixels_of

HALF = Beetle(body=1, head=1, leg=3, eye=1)


def ticked(sheet, count):
    """The choices that have a frame round them, down the left side and then down the right."""
    picture, down = opened(sheet), 710 // (count // 2)
    edges = [(x, 40 + row * down + down // 2) for x in (24, 726) for row in range(count // 2)]
    return [
        index for index, (x, y) in enumerate(edges) if pixels_of(picture.crop((x - 4, y - 20, x + 4, y + 20)), GOLD)
    ]


@pytest.mark.parametrize("part", Part)
def test_the_style_that_is_worn_is_ticked(part):
    for style in (0, 3, STYLES[part] - 1):
        sheet = draw_own(in_style(5).with_style(part, style), replace(HALF, wing=2), BRITISH, "Åse", part)
        assert ticked(sheet, STYLES[part]) == [style]
        assert len(sheet) < 100_000


def test_the_colour_is_ticked_and_an_egg_gives_no_style_away():
    sheet = draw_own(in_style(1, colour=6), Beetle(), BILLE, "Åse", COLOUR)
    assert ticked(sheet, COLOURS) == [6]
    assert sheet == draw_own(in_style(2, colour=6), Beetle(), BILLE, "Åse", COLOUR)


def test_the_choices_lie_clear_of_the_widest_beetle():
    plain, choosing = (draw_own(in_style(0), BRITISH.whole, BRITISH, "Åse", one) for one in (None, Part.LEG))
    middle = 150, 0, 714, 790
    assert changed(plain, choosing)
    assert opened(plain).crop(middle) == opened(choosing).crop(middle)


def test_every_button_has_a_picture_of_its_own_that_discord_takes():
    files = {*map(icons.part_icon, Part), icons.colour_icon(), icons.surprise_icon()}
    assert len(files) == len(Part) + 2
    for file in files:
        picture = Image.open(io.BytesIO(file))
        assert (picture.format, picture.mode, picture.size) == ("PNG", "RGBA", (128, 128))
        assert len(file) < 256_000

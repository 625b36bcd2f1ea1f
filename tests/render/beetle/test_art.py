from itertools import combinations

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops

from bugbox.games.beetle.match import COLOURS, LOOKS
from bugbox.games.beetle.parts import BILLE, BRITISH, Beetle, Part
from bugbox.render.beetle.art import SPAN, draw_beetle, portrait
from bugbox.render.beetle.looks import species_name
from bugbox.render.palette import PAPER

EVERYTHING = replace(BRITISH.whole, tail=1)


def drawn(look, beetle, newest=None):
    picture = Image.new("RGB", (SPAN, SPAN), PAPER)
    draw_beetle(picture, (SPAN / 2, SPAN / 2), look, beetle, 1, newest)
    return picture


def pixels_apart(one, other):
    return sum(ImageChops.difference(one, other).convert("L").histogram()[24:])


def test_every_look_has_its_own_name_and_silhouette():
    assert len({species_name(look) for look in range(LOOKS)}) == LOOKS
    for one, other in combinations([portrait(look, 100).getchannel("A") for look in range(LOOKS)], 2):
        assert pixels_apart(one, other) > 600


@pytest.mark.parametrize("look", range(LOOKS))
def test_every_part_shows_as_it_is_added_and_so_does_its_highlight_even_in_grey(look):
    beetle = Beetle()
    for part in Part:
        for _ in range(EVERYTHING.count(part)):
            before, beetle = drawn(look, beetle), beetle.plus(part)
            assert pixels_apart(before, drawn(look, beetle)) > 150, part
            plain, marked = (drawn(look, beetle, newest).convert("L") for newest in (None, part))
            assert sum(ImageChops.difference(plain, marked).histogram()[100:]) > 40, part


@pytest.mark.parametrize("look", range(LOOKS))
def test_a_portrait_is_square_and_clear_at_its_edges(look):
    picture = portrait(look, 100)
    assert (picture.mode, picture.size) == ("RGBA", (100, 100))
    left, top, right, bottom = picture.getbbox()
    assert min(left, top, 100 - right, 100 - bottom) > 0


@pytest.mark.parametrize("look", range(LOOKS))
def test_a_dyed_beetle_is_the_same_as_one_drawn_in_that_colour(look):
    colour, size = (look + 3) % COLOURS, SPAN // 2
    dyed, exact, plain = (Image.new("RGB", (size, size), PAPER) for _ in range(3))
    draw_beetle(dyed, (size // 2, size // 2), look, BILLE.whole, 0.5, colour=colour)
    exact.paste(portrait(look, size, colour), mask=portrait(look, size, colour))
    plain.paste(portrait(look, size), mask=portrait(look, size))
    assert max(high for _low, high in ImageChops.difference(dyed, exact).getextrema()) < 6
    assert pixels_apart(dyed, plain) > 500

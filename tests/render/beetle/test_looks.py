from bugbox.games.beetle.match import COLOURS
from bugbox.render.beetle.looks import COLOUR_EMOJIS, colour_name, draw_looks
from tests.render.pictures import changed


def test_every_colour_has_its_own_name_and_emoji():
    assert len({colour_name(colour) for colour in range(COLOURS)}) == len(set(COLOUR_EMOJIS)) == COLOURS


def test_the_picture_is_small_and_follows_the_choice():
    chosen, other_species, other_colour = draw_looks(5, 0), draw_looks(0, 0), draw_looks(5, 1)
    assert len(chosen) < 100_000
    assert changed(chosen, other_species)
    assert changed(chosen, other_colour)

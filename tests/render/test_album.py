from PIL import ImageChops

from bugbox.games.beetle.design import SPECIES
from bugbox.render.album.contents import Album
from bugbox.render.album.page import draw_album
from bugbox.render.names import Name
from tests.render.pictures import HARD_NAMES, changed, is_within, opened

EMPTY = Album({}, {})
FULL = Album(dict.fromkeys(range(8), 1234), dict.fromkeys(("easy", "normal", "hard"), 12), 3, 1, 12, 30)
ADA = Name("Ada")


def below_the_heading(album):
    picture = opened(draw_album(ADA, album))
    return picture.crop((0, 100, *picture.size))


def test_each_thing_that_is_won_has_a_place_of_its_own():
    albums = [
        *(EMPTY._replace(beetles={look: 1}) for look in (0, SPECIES - 1)),
        *(EMPTY._replace(computers={level: 1}) for level in FULL.computers),
        *(EMPTY._replace(**{kind: 1}) for kind in ("drives", "cups", "months")),
        EMPTY._replace(best_streak=3),
    ]
    assert [album.found for album in albums] == [1] * len(albums)
    assert len({below_the_heading(album).tobytes() for album in [EMPTY, *albums]}) == len(albums) + 1


def test_a_streak_earns_every_plant_up_to_it_and_the_last_fills_the_album():
    found = [EMPTY._replace(best_streak=days).found for days in (2, 3, 6, 7, 29, 30, 400)]
    assert found == [0, 1, 1, 2, 2, 3, 3]
    assert FULL.is_full
    assert not FULL._replace(best_streak=29).is_full


def test_a_second_one_is_counted():
    assert changed(*(draw_album(ADA, EMPTY._replace(cups=cups)) for cups in (1, 2)))


def test_a_long_name_stays_on_its_tape_and_the_fullest_album_is_a_small_file():
    plain, long = draw_album(ADA, FULL), draw_album(HARD_NAMES[0], FULL)
    # Colours are chosen for each picture, so they may differ a little anywhere.
    clearly = ImageChops.difference(opened(plain), opened(long)).convert("L").point(lambda level: level > 60)
    assert is_within(clearly.getbbox(), (14, 12, 560, 84))
    assert len(long) < 110_000

import pytest
from PIL import ImageChops

from bugbox.render.background import BANNER
from bugbox.render.leaderboard import TableRow, draw_leaderboard
from bugbox.render.names import Name
from tests.render.pictures import HARD_NAMES, changed, is_within, opened

COLUMNS = ("Won", "Titles", "Played")
CELLS = ("12", "3", "40")


def standings(count):
    return [TableRow(place, Name(f"Player {place}"), CELLS) for place in range(1, count + 1)]


def drawn(lines, own=None):
    return draw_leaderboard("Beetle", "This channel", COLUMNS, lines, own, "Page 1 of 2")


def test_the_fullest_page_is_small_and_not_tall():
    data = drawn(standings(10), TableRow(1234, Name("Åse"), CELLS))
    assert len(data) < 100_000
    assert opened(data).height <= opened(data).width * 1.25


def test_the_askers_own_line_is_added_below():
    without, with_own = drawn(standings(3)), drawn(standings(3), TableRow(23, Name("Åse"), CELLS))
    assert opened(with_own).height > opened(without).height


@pytest.mark.parametrize(
    "change", [{"is_asker": True}, {"place": 1}, {"cells": ("13", "3", "40")}, {"cells": ("12", "3", "41")}]
)
def test_each_fact_of_a_line_shows(change):
    first, second = standings(2)
    assert changed(drawn([first, second]), drawn([first, second._replace(**change)]))


@pytest.mark.parametrize("name", HARD_NAMES)
def test_a_name_keeps_out_of_the_main_figure(name):
    short, hard = (opened(drawn([TableRow(1, who, CELLS)])).convert("L") for who in (Name("A"), name))
    numbers = (516, 0, *short.size)
    ink = [255] * 128 + [0] * 128
    assert hard.point(ink).tobytes() != short.point(ink).tobytes()
    assert hard.crop(numbers).point(ink).histogram()[255] == pytest.approx(
        short.crop(numbers).point(ink).histogram()[255], abs=40
    )


def test_an_empty_board_has_a_picture_of_its_own():
    assert opened(drawn([])).height > opened(drawn(standings(1))).height


@pytest.mark.parametrize("has_won", [False, True])
def test_a_medal_takes_more_than_nothing(has_won):
    picture = opened(drawn([TableRow(1, Name("Åse"), CELLS, has_won=has_won)]))
    colours = picture.crop((16, BANNER + 50, 100, BANNER + 140)).getcolors(10**4)
    assert any(red > 200 and green < 100 for _count, (red, green, _blue) in colours) == has_won


def test_long_figures_get_wider_columns_and_show_to_their_last_digit():
    lines = (TableRow(1, Name("Åse"), ("12", "12345", played)) for played in ("99998", "99999"))
    ink = [opened(drawn([line])).convert("L").point([255] * 128 + [0] * 128) for line in lines]
    assert is_within(ImageChops.difference(*ink).crop((0, 0, 864, 240)).getbbox(), (780, BANNER + 50, 843, 240))


def test_a_provisional_rating_shows_to_its_last_digit():
    assert changed(*(drawn([TableRow(1, Name("Åse"), (rating, *CELLS[1:]))]) for rating in ("1040?", "1048?")))


@pytest.mark.parametrize("wins", ["0", "12"])
def test_the_count_of_titles_shows_with_and_without_wins(wins):
    assert len({drawn([TableRow(1, Name("Åse"), (wins, str(count), "40"))]) for count in (0, 1, 2)}) == 3

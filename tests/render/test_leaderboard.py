import pytest

from bugbox.render.background import BANNER
from bugbox.render.leaderboard import TableRow, draw_leaderboard
from bugbox.render.names import Name
from tests.render.pictures import HARD_NAMES, changed, opened

COLUMNS = ("Wins", "Rounds", "Luck", "Streak", "Fastest", "Longest wait")
CELLS = ("12", "40", "+1.5", "3", "21", "17")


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


@pytest.mark.parametrize("change", [{"is_asker": True}, {"place": 1}, {"cells": ("13", *CELLS[1:])}])
def test_each_fact_of_a_line_shows(change):
    first, second = standings(2)
    assert changed(drawn([first, second]), drawn([first, second._replace(**change)]))


@pytest.mark.parametrize("name", HARD_NAMES)
def test_a_name_keeps_out_of_the_main_figure(name):
    short, hard = (opened(drawn([TableRow(1, who, CELLS)])).convert("L") for who in (Name("A"), name))
    numbers = (708, 0, *short.size)
    ink = [255] * 128 + [0] * 128
    assert hard.point(ink).tobytes() != short.point(ink).tobytes()
    assert hard.crop(numbers).point(ink).histogram()[255] == pytest.approx(
        short.crop(numbers).point(ink).histogram()[255], abs=40
    )


def test_an_empty_board_has_a_picture_of_its_own():
    assert opened(drawn([])).height > opened(drawn(standings(1))).height


@pytest.mark.parametrize(("wins", "has_medal"), [("0", False), ("1", True), ("10", True)])
def test_a_medal_takes_more_than_nothing(wins, has_medal):
    place = opened(drawn([TableRow(1, Name("Åse"), (wins, *CELLS[1:]))])).crop((16, BANNER, 100, BANNER + 100))
    ribbon = sum(count for count, (red, green, _blue) in place.getcolors() if red > 200 and green < 100)
    assert (ribbon > 0) == has_medal


@pytest.mark.parametrize("last", ["8", "99999"])
def test_long_small_figures_shrink_to_stay_clear_of_the_main_one(last):
    one, other = (drawn([TableRow(1, Name("Åse"), ("12", "12345", "+123.5", "33", "21", end))]) for end in ("17", last))
    ink = [opened(data).convert("L").point([255] * 128 + [0] * 128) for data in (one, other)]
    assert ink[0].tobytes() != ink[1].tobytes()
    assert ink[1].crop((706, BANNER + 10, 718, BANNER + 95)).getbbox() is None


def test_a_provisional_rating_shows_to_its_last_digit():
    assert changed(*(drawn([TableRow(1, Name("Åse"), (rating, *CELLS[1:]))]) for rating in ("1040?", "1048?")))


@pytest.mark.parametrize("wins", ["0", "12"])
def test_the_count_of_titles_shows_with_and_without_wins(wins):
    assert len({drawn([TableRow(1, Name("Åse"), (wins, *CELLS[1:]), titles=count)]) for count in (0, 1, 2)}) == 3

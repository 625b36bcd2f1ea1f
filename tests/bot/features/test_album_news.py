"""The line that tells of a new place in an album, where it was earned."""

from datetime import timedelta
from itertools import product

import pytest

from bugbox.bot.faces import album_news
from bugbox.data import album
from bugbox.data.album import Item, ItemKind
from bugbox.data.puzzles import Day
from bugbox.games.beetle.drive.state import Stage
from bugbox.games.beetle.match import LOOKS
from bugbox.games.bugball.match import Match
from bugbox.language import speaking
from bugbox.sessions.bugball.puzzles import attempts
from bugbox.sessions.bugball.puzzles.lessons import lesson
from tests.bot import phone
from tests.bot.bugball.puzzles.phone import SOLUTION, Phone
from tests.bot.club import mentions, text_of
from tests.bot.contests import test_cup, test_drive
from tests.bot.features.test_features import win_by_resignation
from tests.bot.features.test_seasons import go_to, posted, switch
from tests.bot.playing import beetle_round, quick_goal, roll_out

pytestmark = pytest.mark.bot(draws=False, tick=10**9)


def news_in(message):
    return [line for line in text_of(message).split("\n") if line.startswith("📒")]


async def test_a_species_is_told_on_its_first_round_alone_and_stays_on_that_result(club):
    for member in (club.ada, club.ben):
        club.query("INSERT INTO preferences (user_id, species, colour) VALUES (?, 3, 5)", member.id)
    await beetle_round(club, pace="quick")
    told, winners = [], []
    for _ in range(3):
        assert news_in(club.board()) == []
        await roll_out(club)
        winners.append(club.player(club.state.round.winner).user.global_name)
        told.append(news_in(club.board()))
        await club.restart()
        await club.slash(club.ada, "game show")
        assert news_in(club.board()) == told[-1]
        await club.tap(club.ada, "round")
    for index, (name, lines) in enumerate(zip(winners, told, strict=True)):
        assert [f"New in **{name}**'s album" in line for line in lines] == [True] * (name not in winners[:index])
    assert [lines for message in club.messages() if (lines := news_in(message))] == [*filter(None, told)]
    assert mentions(club) == []


async def test_it_goes_with_whoever_is_forgotten(club):
    await beetle_round(club, club.ben, club.cy, pace="quick")
    await roll_out(club)
    winner = club.player(club.state.round.winner)
    assert news_in(club.board())
    await club.confirm(winner, await club.slash(winner, "forget-me"))
    assert (news_in(club.board()), club.query("SELECT * FROM firsts")) == ([], [])


async def test_an_ordinary_move_does_not_look_for_it(club, monkeypatch):
    looked, firsts_in = [], album.firsts_in
    monkeypatch.setattr(album, "firsts_in", lambda *where: looked.append(where[1:]) or firsts_in(*where))
    await beetle_round(club, pace="quick")
    looked.clear()
    await roll_out(club)
    assert looked == [(club.session_id, 1)]


async def test_a_robot_is_told_the_first_time_that_its_level_is_beaten(club):
    for expected in (["📒 New in **Ada**'s album: Easy robot"], []):
        await club.slash(club.ada, "bugball start", computer="easy")
        await quick_goal(club, 0)
        assert news_in(club.board()) == expected
    assert club.query("SELECT item, times FROM albums") == [("easy", 2)]


async def test_a_drive_tells_of_its_title_and_its_last_beetle_in_one_line(club):
    await test_drive.begin(club, club.ben, rounds=1)
    await test_drive.roll_while(club, Stage.ROLLING, club.ada, club.ben)
    [line] = news_in(club.board())
    assert f"**{club.player(club.state.champion).user.global_name}**'s album: Drive champion and " in line


async def test_a_drives_round_tells_of_its_beetles(club):
    await test_drive.begin(club, club.ben, rounds=2)
    await test_drive.roll_while(club, Stage.ROLLING, club.ada, club.ben)
    [line] = news_in(club.board())
    await test_drive.roll_while(club, Stage.BETWEEN, club.ada, club.ben)
    assert [news_in(message) for message in club.messages()] == [[line], []]


async def test_a_cup_is_told_on_the_cups_own_board(club):
    await test_cup.begin(club, 3)
    while matches := test_cup.live(club):
        await test_cup.resign(club, matches[0])
    [line] = news_in(club.board_of(test_cup.CUP))
    assert line.endswith("album: Cup champion")


async def test_a_moon_is_told_in_the_post_of_ones_first_month_in_either_game(club, monkeypatch):
    monkeypatch.setattr(Match, "is_early", False)
    await go_to(club, 20, 12)
    await switch(club, "champions")
    await win_by_resignation(club, club.ada, club.ben)
    await go_to(club, 33, 12)
    await club.slash(club.ada, "bugball start")
    club.query("UPDATE albums SET item = 'beetle'")
    await club.slash(club.ben, "bugball accept")
    await club.slash(club.ben, "bugball resign")
    await win_by_resignation(club, club.cy, club.ben)
    pinged = mentions(club)
    await go_to(club, 62, 12)
    assert [news_in(post) for post in posted(club, "Champions")] == [
        [f"📒 New in **{name}**'s album: Month's champion"] for name in ("Ada", "Cy")
    ]
    assert mentions(club) == pinged


async def test_a_plant_is_told_when_a_streak_first_reaches_it(club, monkeypatch):
    monkeypatch.setattr(attempts, "puzzle_for", lambda _day: lesson(4).puzzle)
    told = []
    for day in range(6):
        await club.env.advance_time(timedelta(days=1).total_seconds())
        if day == 3:
            # As when a broken streak's dates have been swept away.
            club.query("DELETE FROM puzzle_days")
        await (await Phone.puzzle(club, club.ada)).tap(*SOLUTION)
        again = await Phone.puzzle(club, club.ada)
        told.append(news_in(again.message))
    assert "3 days in a row" in again.text
    assert told == [[], [], ["📒 New in your album: the plant for 3 days in a row"], [], [], []]


@pytest.mark.parametrize(("before", "after", "days"), [(6, 7, 7), (6, 8, 7), (29, 30, 30), (7, 8, 0), (30, 30, 0)])
def test_a_streak_that_leaps_past_a_plant_earns_it(before, after, days):
    line = album_news.of_puzzle(Day(0, best_before=before, best_after=after))
    assert f" {days} days" in line if days else not line


@pytest.mark.parametrize("language", ["en", "fi", "nb"])
def test_it_takes_at_most_two_lines_of_a_phone_however_many_earn_something(language):
    def height(text):
        return phone.fit([{"content": text}], []).height

    title = Item(ItemKind.TITLE, "beetle")
    others = [Item(ItemKind.COMPUTER, "normal"), Item(ItemKind.COMPUTER, "hard"), Item(ItemKind.MONTH, "beetle")]
    beetles = [Item(ItemKind.BEETLE, str(look)) for look in range(LOOKS)]
    hauls = [*([item] for item in (title, *others, *beetles)), *([title, beetle] for beetle in beetles)]
    with speaking(language):
        for haul, length, count in product(hauls, (2, 7, 12, 17, 21), (1, 2, 3, 60)):
            line = album_news.of_people({f"{phone.LONGEST_NAME[:length]}{one:02}": haul for one in range(count)})
            assert line.startswith("📒")
            assert height(line) <= height("one\ntwo"), line

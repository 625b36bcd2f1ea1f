"""A tour of the lessons and the daily puzzle. The club holds each screen to the measure."""

from datetime import timedelta

import pytest

from bugbox.bot.bugball.puzzles import announcement, words
from bugbox.data import puzzles
from bugbox.data.puzzles import Solver
from bugbox.data.records import Place, Player
from bugbox.language import LANGUAGES, _, speaking
from bugbox.sessions.bugball.puzzles import attempts
from bugbox.sessions.bugball.puzzles.daily import FIRST_DAY, puzzle_count, puzzle_for
from bugbox.sessions.bugball.puzzles.lessons import NUMBERS, lesson
from tests.bot.bugball.puzzles.phone import Phone
from tests.bot.club import id_for, ids_of, text_of
from tests.bot.phone import LONGEST_NAME, fit_of

pytestmark = pytest.mark.parametrize(
    "language", [pytest.param(one, marks=pytest.mark.bot(language=one)) for one in LANGUAGES]
)


def says(phone, language, sentence):
    with speaking(language):
        return _(sentence) in phone.text


async def choose(phone, verb, argument):
    await phone.tap(id_for(phone.message, verb, argument))


async def test_each_lesson_names_buttons_that_are_there_and_that_solve_it(club, language):
    club.take_longest_names()
    phone = await Phone.puzzle(club, club.ada)
    await phone.forge("lessons:::open:")
    await phone.tap("who", "square", "column", "back", "back", "steer", "flip", "confirm")
    assert says(phone, language, "Not this time: everyone has moved, and the turn is over.")
    await phone.tap("start_over")
    for number in NUMBERS:
        await phone.tap("list")
        await choose(phone, "open", number)
        assert f"🎓 {number}/6" in phone.text
        await phone.follow_words()
    await phone.tap("list")
    assert ids_of(phone.message, "start")
    assert ids_of(phone.message, "menu")


@pytest.fixture
def crowd(monkeypatch):
    """A channel in which many have solved it, all with a hint and the longest of names."""

    async def solvers(*_arguments):
        return [Solver(Player(number, f"{LONGEST_NAME}{number}", f"w{number}"), 3, True) for number in range(30)]

    monkeypatch.setattr(puzzles, "solvers", solvers)


def tallest_puzzle():
    every = (puzzle_for(FIRST_DAY + timedelta(days)) for days in range(puzzle_count()))
    return max(every, key=lambda one: (one.position.field.length / one.position.field.width, one.needs))


@pytest.mark.usefixtures("crowd")
async def test_the_puzzle_from_its_first_tap_to_its_result(club, language, monkeypatch):
    club.take_longest_names()
    monkeypatch.setattr(attempts, "puzzle_for", lambda _day: lesson(4).puzzle)
    monkeypatch.setattr(words, "number_of", lambda _day: 1000)
    phone = await Phone.puzzle(club, club.ada)
    await phone.tap("hint")
    assert "💡" in phone.text
    await phone.tap("show", "Zip", "square", "column", "back", "back", "steer")
    for bearing in (0, 0, 45):
        await choose(phone, "flip", bearing)
    assert "🔒" in phone.text
    await phone.tap("confirm", "skip")
    assert says(phone, language, "This try is in use: your next kick must go in.")
    await phone.tap("start_over", "Zip", "choose", "steer", "flip", "confirm")
    assert says(phone, language, "That kick doesn't go in, so the bug would crawl by the arrow: no certain goal.")
    await phone.tap("start_over", "Grom")
    await choose(phone, "choose", 1)
    await phone.tap("choose", "choose", "choose")
    assert "🟥🟥🟩 💡" in phone.text
    await phone.tap("solution", "share", "past")
    assert ids_of(phone.message, "practise")
    assert "🟥🟥🟩 💡" in text_of(club.messages()[-1])

    # The third day in a row has the most to tell, since it earns a place in the album.
    for _day in range(2):
        await club.restart(downtime=timedelta(days=1).total_seconds())
        phone = await Phone.puzzle(club, club.ada)
        await phone.tap("Grom")
        await choose(phone, "choose", 1)
        await phone.tap("choose", "choose", "choose")
    assert "📒" in phone.text


@pytest.mark.usefixtures("crowd")
async def test_the_tallest_field_as_practice_and_in_the_morning_s_post(club, language, monkeypatch):
    club.take_longest_names()
    tallest, today = tallest_puzzle(), club.env.now().date()
    for module in (attempts, announcement):
        monkeypatch.setattr(module, "puzzle_for", lambda _day: tallest)
    phone = await Phone.puzzle(club, club.ada)
    await phone.tap("more", "past")
    await club.choose(club.ada, "practise", str(today - timedelta(5)), phone.message)
    await phone.tap("hint", "show", "who", "steer", "flip", "more", "give_up")
    assert says(phone, language, "Practice counts for no streak.")
    await phone.tap("day", "more", "give_up")
    assert says(phone, language, "Here is one solution.")

    with speaking(language):
        post = await announcement.announcement(club.bot.database, Place(club.guild.id, 1, 1), today)
        drawn = await club.bot.parts.render_pool.draw(post)
    assert "3/3 💡" in post.blocks[2]
    assert fit_of(drawn, drawn._view()).faults == []

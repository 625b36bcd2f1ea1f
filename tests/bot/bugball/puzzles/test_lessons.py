import pytest

from bugbox.bot.chat.screen import GO
from bugbox.data.puzzles import is_new_to_bugball, puzzler
from tests.bot.bugball.puzzles.phone import Phone
from tests.bot.club import BUTTON, id_for, parts

pytestmark = pytest.mark.bot(draws=False)


async def test_a_newcomer_who_goes_astray_is_led_through_every_lesson_to_a_game(club):
    phone = await Phone.puzzle(club, club.ada)
    await phone.tap("More", "Lessons", "Pip", "Guard goal")
    assert "Not this time" in phone.text
    await phone.tap("Try again")
    for number in range(1, 7):
        assert f"🎓 {number}/6" in phone.text
        await phone.follow_words()
        assert "✅" in phone.text
        if number == 3:
            phone = await Phone.puzzle(club, club.ada)
            await phone.tap("More", "Lessons", "4 · A tackle")
        elif number < 6:
            await phone.tap("Next lesson")
    assert await is_new_to_bugball(club.bot.database, club.ada.id)
    await phone.tap("Play the computer")
    assert club.state.computer == "easy"
    assert not await is_new_to_bugball(club.bot.database, club.ada.id)


def listed(phone):
    """Each lesson's mark, and the numbers of those that stand out."""
    buttons = [one for one in parts(phone.message, BUTTON) if one["custom_id"].startswith("lessons:")]
    green = [number for number, one in enumerate(buttons, start=1) if one["style"] == GO.value]
    return " ".join(one["emoji"]["name"] for one in buttons), green


async def test_lessons_that_were_skipped_are_still_to_do(club):
    phone = await Phone.puzzle(club, club.ada)
    await phone.tap("More", "Lessons", "list")
    assert listed(phone) == ("▶️ ⬜ ⬜ ⬜ ⬜ ⬜", [1])
    await phone.tap("A bent shot")
    await phone.follow_words()
    solved = {3}
    for due, marks in ((1, "▶️ ⬜ ✅ ⬜ ⬜ ⬜"), (2, "✅ ▶️ ✅ ⬜ ⬜ ⬜"), (4, "✅ ✅ ✅ ▶️ ⬜ ⬜")):
        assert (await puzzler(club.bot.database, club.ada.id)).lessons_solved == solved
        phone = await Phone.puzzle(club, club.ada)
        await phone.tap("More", "Lessons")
        assert listed(phone) == (marks, [due])
        assert f"{len(solved)} of 6 done" in phone.text
        await phone.tap(f"{due} · ")
        await phone.follow_words()
        solved.add(due)


async def test_a_lesson_leads_back_from_a_detour_and_says_nothing_of_a_way_that_was_left(club):
    phone = await Phone.puzzle(club, club.ada)
    await phone.tap("More", "Lessons", "list", "A tackle", "Zip", "square")
    assert "This lesson goes another way" in phone.text
    await phone.follow_words()
    await phone.tap("list", "A tackle", "Grom", "To g5")
    assert "Try your own way" in phone.text
    await phone.tap("Restart")
    await phone.follow_words()

    await phone.tap("Next lesson", "Grom", "choose", "choose")
    assert "Ember can still score" in phone.text
    await phone.tap("Try again", "Grom", "square")
    await phone.tap(id_for(phone.message, "column", "c"), "c2", "steer", "flip")
    assert "take a flip back" in phone.text
    await phone.follow_words()
    assert (await puzzler(club.bot.database, club.ada.id)).lessons_solved == {4, 5}


async def test_a_board_that_was_stored_with_another_solution_is_taught_today_s(club):
    phone = await Phone.puzzle(club, club.ada)
    await phone.tap("More", "Lessons", "list", "A tackle")
    club.query("UPDATE puzzle_boards SET state = json_remove(state, '$.exercise.solution[1]') WHERE name = 'lesson 4'")
    await phone.follow_words()
    assert "Whoever is out" in phone.text

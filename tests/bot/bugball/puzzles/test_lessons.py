import pytest

from bugbox.data.puzzles import is_new_to_bugball, puzzler
from tests.bot.bugball.puzzles.phone import Phone
from tests.bot.club import labels_of

pytestmark = pytest.mark.bot(draws=False)


async def test_a_newcomer_who_goes_astray_is_led_through_every_lesson_to_a_game(club):
    phone = await Phone.puzzle(club, club.ada)
    await phone.tap("More", "Lessons", "Guard goal")
    assert "Not this time" in phone.text
    assert "Hint, from the start" in labels_of(phone.message)
    for number in range(1, 7):
        assert f"Lesson {number} of 6" in phone.text
        await phone.follow_hints()
        assert "✅" in phone.text
        if number == 3:
            phone = await Phone.puzzle(club, club.ada)
            await phone.tap("More", "Lessons")
        elif number < 6:
            await phone.tap("Next lesson")
    assert await is_new_to_bugball(club.bot.database, club.ada.id)
    await phone.tap("Play the easy computer")
    assert club.state.computer == "easy"
    assert not await is_new_to_bugball(club.bot.database, club.ada.id)


async def test_lessons_that_were_skipped_are_still_to_do(club):
    phone = await Phone.puzzle(club, club.ada)
    await phone.tap("More", "Lessons", "Next lesson", "Next lesson")
    assert "Hint" in labels_of(phone.message)
    await phone.follow_hints()
    solved = {3}
    for due in (1, 2, 4):
        assert (await puzzler(club.bot.database, club.ada.id)).lessons_solved == solved
        phone = await Phone.puzzle(club, club.ada)
        await phone.tap("More", "Lessons")
        assert f"Lesson {due} of 6" in phone.text
        await phone.follow_hints()
        solved.add(due)

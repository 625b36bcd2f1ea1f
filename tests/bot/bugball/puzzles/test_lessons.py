import pytest

from bugbox.bot.chat.screen import GO
from bugbox.data.puzzles import is_new_to_bugball, puzzler
from tests.bot.bugball.puzzles.phone import Phone
from tests.bot.club import BUTTON, labels_of, parts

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
            await phone.tap("More", "Lessons", "4 · A tackle")
        elif number < 6:
            await phone.tap("Next lesson")
    assert await is_new_to_bugball(club.bot.database, club.ada.id)
    await phone.tap("Play the easy computer")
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
    await phone.follow_hints()
    solved = {3}
    for due, marks in ((1, "▶️ ⬜ ✅ ⬜ ⬜ ⬜"), (2, "✅ ▶️ ✅ ⬜ ⬜ ⬜"), (4, "✅ ✅ ✅ ▶️ ⬜ ⬜")):
        assert (await puzzler(club.bot.database, club.ada.id)).lessons_solved == solved
        phone = await Phone.puzzle(club, club.ada)
        await phone.tap("More", "Lessons")
        assert listed(phone) == (marks, [due])
        assert f"{len(solved)} of 6 done" in phone.text
        await phone.tap(f"{due} · ")
        await phone.follow_hints()
        solved.add(due)

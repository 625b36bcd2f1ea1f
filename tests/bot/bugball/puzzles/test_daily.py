from datetime import timedelta

import pytest

from bugbox.bot.bugball.puzzles.announcement import announcement
from bugbox.data import puzzles
from bugbox.data.records import Place
from tests.bot.bugball.puzzles.phone import SOLUTION, Phone
from tests.bot.club import alts_of, ids_of, labels_of, mentions, private, text_of
from tests.bot.playing import bugball_game

pytestmark = pytest.mark.bot(draws=False)


def today(club):
    return club.env.now().date()


async def test_it_is_solved_in_private_across_a_restart_and_shared_once(club):
    await bugball_game(club)
    game, posts, pings = club.snapshot(), len(club.messages()), mentions(club)
    phone = await Phone.puzzle(club, club.ada)
    assert not any(ids_of(phone.message, verb) for verb in ("ball", "rest", "end_turn"))
    await phone.tap("Hint")
    assert "having Grom tackle Tusk. Zip scores" in phone.text
    await phone.tap("Back to the puzzle", *SOLUTION[:2])
    await club.restart()
    phone = await Phone.puzzle(club, club.ada)
    await phone.tap(*SOLUTION[2:])
    assert "🟩⬜⬜ 💡 Solved" in phone.text
    assert (club.snapshot(), len(club.messages())) == (game, posts)

    share = phone.id_of("Share")
    await phone.tap("Share", "Solution")
    assert "Zip kicked it in" in alts_of(phone.message)[0]
    await phone.forge(share)
    [post] = club.messages()[posts:]
    assert "**Ada** solved it on try 1 of 3.\n🟩⬜⬜ 💡 · 🔥 1 day" in text_of(post)
    assert (post.attachments, "Grom" in text_of(post), mentions(club)) == ([], False, pings)

    other = Phone(club, club.ben, await club.tap(club.ben, "Try it", post))
    await other.tap(*SOLUTION)
    assert "**Ben** 1/3, **Ada** 1/3 💡" in other.text
    place = Place(club.guild.id, club.channel.id, club.channel.id)
    assert "**Ben** 1/3" in (await announcement(club.bot.database, place, today(club) + timedelta(1))).blocks[2]
    assert await puzzles.last_played(club.bot.database, place) == today(club)

    await club.confirm(club.ben, await club.slash(club.ben, "forget-me"))
    assert club.query("SELECT user_id FROM puzzlers") == [(club.ada.id,)]
    assert [len(club.query(f"SELECT * FROM puzzle_{table}")) for table in ("boards", "days", "visits")] == [1, 1, 1]
    assert not any(club.ben.id.to_bytes(8) in file.read_bytes() for file in club.path.parent.glob("bugbox.db*"))
    await other.tap("Share")
    assert "no longer kept" in other.text


async def test_a_streak_outlives_a_date_for_which_the_bot_was_down(club):
    await (await Phone.puzzle(club, club.ada)).tap(*SOLUTION)
    await club.restart(downtime=timedelta(days=2).total_seconds())
    phone = await Phone.puzzle(club, club.ada)
    await phone.tap(*SOLUTION)
    assert "🔥 2 days in a row" in phone.text
    await phone.tap("Share")
    assert "🔥 2 days in a row" in text_of(club.messages()[-1])
    assert await puzzles.best_streak(club.bot.database, club.ada.id) == 2


async def test_only_going_to_the_ball_uses_a_try_and_the_third_miss_shows_the_solution(club):
    phone = await Phone.puzzle(club, club.ada)
    await phone.tap("Grom", "To g5", "Undo", "Grom", "To g5", "Restart", "Grom", "To g5", "Guard goal")
    assert "It cost no try" in phone.text
    await phone.tap("Try again", "Zip", "To the ball")
    assert not ids_of(phone.message, "undo")
    start_over = phone.id_of("Next try")
    await phone.tap("Next try")
    await phone.forge(start_over)
    assert "Try 2 of 3" in phone.text
    await phone.tap("Zip", "To the ball", "Shoot")
    assert "no certain goal. You have 1 try left" in phone.text
    await phone.tap("Try again", "Zip", "To the ball", "Shoot")
    assert "🟥🟥🟥" in phone.text
    assert "An animation of the solution" in alts_of(phone.message)[0]

    club.query("UPDATE puzzle_boards SET state = '{'")
    elsewhere = await club.ada.user.slash("puzzle")
    assert "🟥🟥🟥" in private(elsewhere)
    assert "Share" not in labels_of(elsewhere.response)


async def test_early_arrows_add_up_and_other_old_taps_play_nothing(club):
    phone = await Phone.puzzle(club, club.ada)
    await phone.tap("Zip", "Steer")
    arrow = ids_of(phone.message, "flip")[1]
    for _ in range(2):
        await phone.forge(arrow)
    assert "2 flips left" in phone.text
    confirm = phone.id_of("Confirm")
    await phone.tap("Confirm")
    stored, text = club.query("SELECT * FROM puzzle_boards"), phone.text
    board_id, version = stored[0][0], stored[0][3]
    for custom_id in (confirm, f"puzzle:{board_id}:{version}:end_turn:", f"puzzle:{board_id}::solution:"):
        await phone.forge(custom_id)
        assert phone.text == text
    await (await Phone.puzzle(club, club.ben)).forge(f"puzzle:{board_id}::give_up:")
    assert club.query("SELECT * FROM puzzle_boards WHERE id = ?", board_id) == stored


async def test_past_puzzles_are_practice_and_tomorrow_s_stays_shut(club, monkeypatch):
    monkeypatch.setattr("bugbox.bot.bugball.puzzles.opening.FIRST_DAY", today(club) - timedelta(30))
    phone = await Phone.puzzle(club, club.ada)
    await phone.tap("More", "Past puzzles", "Older")
    await club.choose(club.ada, "practise", str(today(club) - timedelta(30)), phone.message)
    await phone.tap(*SOLUTION)
    assert "Practice counts for no streak" in phone.text
    assert "Share" not in labels_of(phone.message)
    assert await puzzles.best_streak(club.bot.database, club.ada.id) == 0
    for verb in ("day", "practise"):
        await phone.forge(f"puzzle:::{verb}:{today(club) + timedelta(1)}")
        assert "no puzzle for that date" in phone.text
    await phone.tap("Today's puzzle", "More", "Give up")
    assert "Here is one solution" in phone.text

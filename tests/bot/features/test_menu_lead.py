"""What the menu leads with."""

from dataclasses import replace

import discord
import pytest
from simcord.backend.models import Overwrite

from bugbox.bot.registry import GAMES
from tests.bot.bugball.puzzles.phone import Phone
from tests.bot.club import BUTTON, ids_of, labels_of, parts, text_of
from tests.bot.menus import menu_at
from tests.bot.playing import bugball_game

pytestmark = pytest.mark.bot(draws=False)
DAY = 24 * 3600


async def test_their_turn_elsewhere_comes_before_the_game_here_and_links_to_its_board(club):
    due, waiting = await bugball_game(club)
    lounge = club.guild.create_text_channel("lounge")
    await club.slash(club.cy, "beetle start", lounge)
    menu = await menu_at(club, due, channel=lounge)
    assert text_of(menu).startswith("### Your turn: Bugball")
    assert parts(menu, BUTTON)[0]["url"].endswith(f"/{club.guild.id}/{club.channel.id}/{club.board().id}")
    assert not any(name in text_of(menu) for name in ("Ada", "Ben", "games"))
    await club.tap(due, "The game here", menu)
    assert labels_of(menu) == ["Join", "Show the board", "Back"]
    assert labels_of(await menu_at(club, waiting, channel=lounge))[0] == "Join"


async def test_their_turn_here_comes_before_one_elsewhere(club):
    due, _waiting = await bugball_game(club)
    lounge = club.guild.create_text_channel("lounge")
    await club.slash(due, "bugball start", lounge, computer="easy")
    menu, old = await menu_at(club, due, channel=lounge), club.board(lounge)
    [other] = [button["url"] for button in parts(menu, BUTTON) if "url" in button]
    assert (labels_of(menu)[0], other.endswith(f"/{club.board().id}")) == ("Show the board", True)
    await club.tap(due, "Show the board", menu)
    assert club.board(lounge).id != old.id
    third = await menu_at(club, due, channel=club.guild.create_text_channel("third"))
    assert parts(third, BUTTON)[0]["url"].endswith(str(club.board().id)), "the one with a clock is the more urgent"


async def test_nothing_is_said_of_a_game_in_a_channel_that_they_can_no_longer_see(club):
    due, _waiting = await bugball_game(club)
    lounge = club.guild.create_text_channel("lounge")
    hidden = discord.Permissions(view_channel=True).value
    club.env.backend.get_channel(club.channel.id).overwrites = [Overwrite(due.id, 1, 0, hidden)]
    await club.restart()
    menu = await menu_at(club, due, channel=lounge)
    assert (labels_of(menu)[0], str(club.channel.id) in str(parts(menu, 2, 10))) == ("Today's puzzle", False)


async def test_a_game_in_a_direct_message_leads_until_it_has_been_left_for_days(club):
    await club.ada.user.slash("bugball start", computer="easy")
    assert f"/@me/{club.ada.user.dm_channel.id}/" in parts(await menu_at(club, club.ada), BUTTON)[0]["url"]
    club.query("UPDATE sessions SET changed_at = changed_at - ?", 4 * DAY)
    assert labels_of(await menu_at(club, club.ada))[0] == "Today's puzzle"


async def test_a_newcomer_is_led_to_the_lessons_then_the_puzzle_and_then_a_game(club):
    assert labels_of(await menu_at(club, club.ada)) == [
        "Lessons",
        "Beetle",
        "Bugball",
        "Today's puzzle",
        "Everything else…",
        "Find a game…",
    ]
    await Phone(club, club.ada, await club.tap(club.ada, "Lessons", await menu_at(club, club.ada))).follow_words()
    assert "You have done 1 of" in text_of(await menu_at(club, club.ada))
    # All six as a release taught them, with a fifth that has since been replaced.
    club.query("UPDATE puzzlers SET lessons_solved = ?", 0b1101111)
    menu = await menu_at(club, club.ada)
    assert labels_of(menu) == ["Today's puzzle", "Beetle", "Bugball", "Lessons", "Everything else…", "Find a game…"]
    await club.tap(club.ada, "Today's puzzle", menu)
    assert "where you left it" in text_of(await menu_at(club, club.ada))
    club.query("UPDATE puzzle_days SET ended_at = 1, streak = 1")
    menu = await menu_at(club, club.ada)
    assert ("You have solved today's puzzle" in text_of(menu), labels_of(menu)[:2]) == (True, ["Beetle", "Bugball"])


async def test_a_third_game_gets_its_questions_and_the_first_screen_keeps_to_seven_controls(club, monkeypatch):
    await club.slash(club.ben, "beetle start")
    beetle = GAMES["beetle"]
    face = replace(beetle.face, title=lambda: "Snails")
    third = replace(beetle, rulebook=replace(beetle.rulebook, key="snails"), face=face, contest=None)
    monkeypatch.setitem(GAMES, "snails", third)
    assert len(ids_of(await menu_at(club, club.ada))) == 7
    assert ids_of(await menu_at(club, club.ada, "Snails"), "start") == ["play:::start:snails-thread.computer"]
    assert ids_of(await menu_at(club, club.ada, "Snails", "With people…"), "start") == [
        "play:::start:snails-thread-live.table"
    ]

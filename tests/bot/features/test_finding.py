"""Finding a game: open challenges, the lists under /play, and being told that someone wants to play."""

import discord
import pytest
from simcord.builders import ChannelHandle

from tests.bot.club import BUTTON, forbid, ids_of, labels_of, parts, private, text_of
from tests.bot.features.test_rematch import serve_in_pairs
from tests.bot.menus import menu_at
from tests.bot.nights import DAY, MINUTE, ids, pass_time, pings
from tests.bot.playing import beetle_round, quick_goal
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(draws=False, tick=60)
WANTED = "🔔"


def links(message):
    return [(button["label"], button["url"]) for button in parts(message, BUTTON) if "url" in button]


def staff_room(club, *members):
    allowed = {one: discord.PermissionOverwrite(view_channel=True) for one in (club.bot.user, *members)}
    hidden = {club.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    return club.guild.create_text_channel("staff", overwrites=hidden | allowed)


async def challenge_and_table(club, **options):
    await club.slash(club.cy, "bugball start", **options)
    challenge = club.board()
    await beetle_round(club)
    return challenge


async def test_an_open_challenge_is_played_in_its_channel_if_that_is_still_free(club):
    await club.slash(club.ada, "bugball start")
    assert "open challenge here already" in await club.refused(club.slash(club.ada, "bugball start"))
    await club.tap(club.ben, "Quick start")
    assert (club.channel.threads, "already running" in private(await club.slash(club.cy, "beetle start"))) == ([], True)


@pytest.mark.parametrize("how", ["tap", "command", "computer"])
async def test_in_a_channel_that_has_become_busy_it_moves_to_a_thread(club, how):
    challenge, dee = await challenge_and_table(club), club.member("Dee")
    if how == "command":
        assert "in a thread" in private(await club.slash(dee, "bugball accept"))
    else:
        await club.tap(*((dee, "Quick start") if how == "tap" else (club.cy, "Play the computer")), challenge)
    [thread] = club.channel.threads
    signpost = next(one for one in club.messages() if one.id == challenge.id)
    assert (f"<#{thread.id}>" in text_of(signpost), ids_of(signpost)) == (True, [])
    assert ([one.id for one in club.messages(thread)], club.channel_of(1).id) == ([club.board_of(1).id], thread.id)
    assert thread.name == ("Bugball: Cy" if how == "computer" else "Bugball: Cy and Dee")
    assert f"<#{thread.id}>" in await club.refused(club.forge(club.ben, "bugball:1::leave:", message=club.board_of(2)))
    assert recount(club.path) == []


async def test_two_who_accept_at_once_open_one_thread(club, monkeypatch):
    challenge = await challenge_and_table(club)
    serve_in_pairs(club, monkeypatch)
    results = [await club.member(name).click(challenge, label="Quick start") for name in ("Dee", "Eve")]
    assert (all(result.acknowledged for result in results), len(club.channel.threads)) == (True, 1)
    assert len(club.query("SELECT * FROM seats WHERE session_id = 1")) == 2


async def test_with_no_threads_a_whole_match_is_played_beside_the_other_game(club):
    forbid(club, create_public_threads=True)
    await club.tap(club.member("Dee"), "Quick start", await challenge_and_table(club, wins=2))
    await quick_goal(club, 0, 1)
    assert club.query("SELECT id, holds_place FROM sessions WHERE status = 'live'") == [(2, 1), (3, 0)]
    assert club.state_of(3).is_break


async def test_a_challenge_can_become_a_team_game_in_a_busy_channel(club):
    await club.tap(club.cy, "Teams", await challenge_and_table(club))
    await club.tap(club.member("Dee"), "Join Red", club.board_of(3))
    await club.tap(club.cy, "Start", club.board_of(3))
    assert (club.channel_of(3).is_thread, bool(club.state_of(3).position)) == (True, True)


async def test_one_that_runs_out_can_be_left_open_as_a_slow_game(club):
    await club.slash(club.ada, "bugball start", field="small", wins=2)
    await club.env.advance_time(32 * MINUTE)
    run_out = club.board()
    assert "Only **Ada**" in await club.refused(club.tap(club.ben, "Leave it open"))
    await club.tap(club.ada, "Leave it open")
    await club.refused(club.forge(club.ada, "challenge:1::slow:", message=run_out))
    assert [bool(ids_of(one)) for one in club.messages()] == [False, True]
    await club.env.advance_time(60 * MINUTE)
    await club.tap(club.ben, "Quick start")
    game = club.state_of(2)
    assert (game.field.length, game.wins, club.channel_of(2).is_thread) == (8, 2, True)
    assert club.query("SELECT clock FROM sessions WHERE id = 2") == [("slow",)]


@pytest.mark.parametrize("is_busy", [False, True])
async def test_one_that_runs_out_offers_the_computer(club, is_busy):
    await club.slash(club.cy, "bugball start")
    await club.env.advance_time(32 * MINUTE)
    run_out = club.board()
    if is_busy:
        await beetle_round(club)
    await club.tap(club.cy, "Play the computer", run_out)
    game = club.state_of(2 + is_busy)
    assert (bool(game.computer and game.position), club.channel_of(2 + is_busy).is_thread) == (True, is_busy)


async def test_the_menu_lists_own_games_by_urgency_and_then_what_is_open(club):
    rooms = [club.guild.create_text_channel(f"room{number}") for number in range(6)]
    await club.slash(club.ada, "bugball start", rooms[0], opponent=club.ben)
    for room in rooms[1:3]:
        await club.slash(club.ada, "bugball start", room, computer="easy")
    await club.slash(club.ben, "bugball start", rooms[3])
    await club.slash(club.cy, "beetle start", rooms[4])
    await club.slash(club.admin, "bugball cup", rooms[5], when="2h")
    menu = await menu_at(club, club.ada)
    assert [label.split(" · ")[-1] for label, _url in links(menu)[2:]] == ["Ben", "Ben", "Cy"]
    await club.tap(club.ada, "Find a game…", menu)
    boards = [club.board(room).id for room in (rooms[2], rooms[1], rooms[0], *rooms[3:])]
    found = [int(url.rpartition("/")[2]) for _label, url in links(menu)]
    assert (set(found[:2]), found[2:]) == (set(boards[:2]), boards[2:])


async def test_the_menu_shows_nothing_of_a_hidden_channel_a_private_thread_or_another_server(club):
    staff = staff_room(club, club.ada, club.cy)
    await club.slash(club.ada, "bugball start", staff)
    made = await club.bot.get_channel(club.channel.id).create_thread(name="secret")
    await made.add_user(discord.Object(club.ada.id))
    await club.slash(
        club.ada, "bugball start", ChannelHandle(club.env, club.guild, club.env.backend.get_channel(made.id))
    )
    other = club.env.create_guild()
    await other.add_member(club.env.create_user("far")).slash(other.create_text_channel("far"), "bugball start")
    assert len(club.query("SELECT * FROM sessions")) == 3
    assert links(await menu_at(club, club.ben, "Find a game…")) == []
    assert [label for label, _url in links(await menu_at(club, club.cy, "Find a game…"))] == ["Bugball · Ada"]


async def test_whoever_asks_is_told_of_a_game_once_a_day_until_they_stop_it_from_the_ping(club):
    for member in (club.ada, club.ben, club.cy):
        await menu_at(club, member, "Find a game…", "Tell me")
    assert "Stop telling me" in labels_of(await menu_at(club, club.ben, "Find a game…"))
    await club.slash(club.ada, "bugball start")
    await club.env.advance_time(3 * MINUTE)
    ping = club.messages()[-1]
    await club.tap(club.cy, "Stop telling me", ping)
    await club.slash(club.admin, "beetle start")
    await club.env.advance_time(3 * MINUTE)
    assert (ping.content.endswith(str(club.board_of(1).id)), pings(club, WANTED)) == (
        True,
        [ids(club.ben, club.cy), ids(club.ada)],
    )
    await pass_time(club, DAY)
    await club.slash(club.admin, "bugball start")
    await club.env.advance_time(3 * MINUTE)
    assert pings(club, WANTED)[2:] == [ids(club.ada, club.ben)]


async def test_nobody_is_told_of_a_game_that_is_taken_named_or_private(club):
    await menu_at(club, club.cy, "Find a game…", "Tell me")
    rooms = [club.guild.create_text_channel(name) for name in "abc"] + [staff_room(club, club.ada)]
    await club.slash(club.ada, "bugball start", rooms[0], opponent=club.ben)
    await club.slash(club.ada, "bugball start", rooms[1], computer="easy")
    for room in rooms[2:]:
        await club.slash(club.ada, "bugball start", room)
    await club.tap(club.ben, "Quick start", club.board(rooms[2]))
    await club.env.advance_time(3 * MINUTE)
    assert [pings(club, WANTED, room) for room in rooms] == [[]] * 4
    await club.slash(club.ada, "bugball start", clock="slow")
    await club.env.advance_time(3 * MINUTE)
    assert pings(club, WANTED) == [ids(club.cy)], "of a game in a thread, they are told in its channel"

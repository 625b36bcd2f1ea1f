"""/play, the welcome, mentions, and first taps."""

import discord
import pytest

from bugbox.games.beetle.match import SeatKind, Stage
from tests.bot.club import alts_of, forbid, ids_of, labels_of, mentions, parts, private, shown, text_of
from tests.bot.menus import menu_at
from tests.bot.playing import beetle_round, bugball_game


async def menu(club, who, channel=None):
    answer = shown(await club.slash(who, "play", channel))
    assert answer.ephemeral
    assert alts_of(answer) or any("url" in button for button in parts(answer, 2))
    return answer


@pytest.mark.parametrize("labels", [("Beetle", "Race the computer"), ("Bugball", "Play the computer")])
async def test_a_game_against_the_computer_is_two_taps_from_the_menu(club, labels):
    await menu_at(club, club.ada, *labels)
    assert ids_of(club.board(), "roll") or club.state.position
    assert len(club.messages()) == 1


async def test_every_button_of_the_menu_works_for_a_newcomer(club):
    for custom_id in ids_of(await menu(club, club.ada)):
        channel = club.guild.create_text_channel("another")
        offered = await menu(club, club.ada, channel)
        answer = await club.tap(club.ada, custom_id, offered)
        assert answer.modal or club.messages(channel) or ids_of(shown(answer)), custom_id


@pytest.mark.bot(draws=False)
async def test_a_running_game_comes_first_and_others_start_in_threads(club):
    await club.slash(club.ada, "beetle start")
    offered = await menu(club, club.ben)
    assert labels_of(offered)[:2] == ["Join", "Show the board"]
    await club.tap(club.ben, "Join", offered)
    offered, old = await menu(club, club.ben), club.board()
    assert labels_of(offered)[:2] == ["Show the board", "Leave the game"]
    await club.tap(club.ben, "Show the board", offered)
    assert [one.id for one in club.messages()] == [club.board().id] != [old.id]
    assert "thread of its own" in text_of(await menu_at(club, club.cy, "Bugball", "Play the computer"))
    assert club.query("SELECT game FROM sessions WHERE channel_id != home_id") == [("bugball",)]

    forbid(club, create_public_threads=True)
    assert not ids_of(await menu(club, club.cy), "game")
    assert not ids_of(
        shown(await club.forge(club.cy, "play:::game:beetle", message=await menu(club, club.cy))), "start"
    )


@pytest.mark.bot(draws=False)
async def test_a_menu_that_is_out_of_date_offers_the_game_that_was_quicker(club):
    first = await menu_at(club, club.ada, "Bugball", "With people…")
    second = await menu_at(club, club.ben, "Beetle", "With people…")
    await club.choose(club.ada, "challenge", club.ben, first)
    redrawn = shown(await club.tap(club.ben, "Open a table", second))
    await club.tap(club.ben, "Join", redrawn)
    assert club.state.position


@pytest.mark.bot(draws=False)
async def test_someone_is_challenged_by_name_from_the_menu(club):
    offered = await menu_at(club, club.ada, "Bugball", "With people…")
    again = await club.ada.select(offered, [club.ada], custom_id=ids_of(offered, "challenge")[0])
    assert "Choose another person" in private(again)
    await club.ada.select(shown(again), [club.ben], custom_id=ids_of(offered, "challenge")[0])
    assert mentions(club) == [club.ben.id]
    assert club.query("SELECT name FROM people ORDER BY id") == [("Ada",), ("Ben",)]


async def test_help_and_a_mention_lead_to_the_same_menu(club):
    offered = ids_of(await menu(club, club.ada))
    pages = shown(await club.slash(club.ada, "help"))
    assert "I store your Discord id" in private(await club.tap(club.ada, "Next", pages))
    assert ids_of(shown(await club.tap(club.ada, "Play", pages))) == offered
    await club.ada.send(club.channel, "no mention")
    assert not club.messages()
    for _ in range(2):
        await club.ada.send(club.channel, f"<@{club.bot.user.id}>")
    [answer] = club.messages()
    assert ids_of(shown(await club.tap(club.ben, "Play", answer))) == offered
    assert not mentions(club)
    assert not club.bot.intents.message_content
    assert club.bot.activity.name == "/play"


async def test_a_server_gets_one_welcome_ever_and_only_where_the_bot_may_post(club):
    async def join():
        await club.env.settle()
        await club.bot.on_guild_join(club.bot.get_guild(guild.id))

    guild = club.env.create_guild()
    read_only = {guild.default_role: discord.PermissionOverwrite(send_messages=False)}
    closed = guild.create_text_channel("rules", overwrites=read_only)
    await join()
    general = guild.create_text_channel("general")
    await join()
    await club.restart()
    await join()
    [welcome] = club.messages(general)
    assert ("/play" in text_of(welcome), labels_of(welcome), club.messages(closed)) == (True, ["Play"], [])


async def test_the_green_button_on_your_own_challenge_offers_opponents(club):
    await club.slash(club.ada, "bugball start")
    offer = shown(await club.tap(club.ada, "Full set-up"))
    assert labels_of(offer) == ["Play the computer", "A guest…"]
    await club.tap(club.ada, "Play the computer", offer)
    assert (club.state.computer, club.state.set_up, bool(club.state.position.pool)) == ("easy", "full", True)


@pytest.mark.parametrize("label", ["Start", "Join"])
async def test_alone_at_a_table_a_first_tap_offers_the_computer(club, label):
    await club.slash(club.ada, "beetle start")
    await club.tap(club.ada, "Race the computer", shown(await club.tap(club.ada, label)))
    assert club.state.stage is Stage.ROLLING


@pytest.mark.bot(draws=False)
async def test_no_first_tap_of_a_newcomer_is_a_dead_end(club):
    async def everything_leads_on():
        for number, custom_id in enumerate(ids_of(club.board())):
            if ":leave:" in custom_id or custom_id not in ids_of(club.board()) or ":join:" in custom_id:
                continue
            before, newcomer = club.snapshot(), club.member(f"New{club.session_id}x{number}")
            values = ["2"] if ":wins:" in custom_id else None
            answer = await club.forge(newcomer, custom_id, values)
            assert club.snapshot() != before or ids_of(shown(answer)), custom_id

    for begin in (club.slash(club.ada, "beetle start"), beetle_round(club), club.slash(club.ada, "bugball start")):
        await begin
        await everything_leads_on()
        club.query("UPDATE sessions SET status = 'dropped'")
    await bugball_game(club)
    await everything_leads_on()


async def test_a_direct_message_seats_no_computer_unasked(club):
    direct = club.ada.user.dm_channel
    await club.ada.user.slash("beetle start")
    assert [seat.kind for seat in club.state.players] == [SeatKind.PERSON]
    club.query("UPDATE sessions SET status = 'dropped'")
    await club.ada.user.slash("bugball start")
    assert club.state.computer is None
    assert labels_of(club.board(direct))[:2] == ["Play the computer", "Play a guest"]


@pytest.mark.bot(draws=False, limits=True)
async def test_the_limit_on_threads_names_its_cause(club):
    answers = [private(await club.slash(club.ada, "beetle start", clock="slow")) for _ in range(6)]
    assert answers[-1].startswith("You have opened a lot of threads. Try again in ")


@pytest.mark.bot(draws=False)
@pytest.mark.parametrize(
    ("way_in", "further"),
    [
        (("Bugball",), ("Rules", "Next", "Back")),
        (("Everything else…",), ("Rules", "Next", "Back")),
        (("Everything else…",), ("Help", "Next", "Back")),
        (("Beetle",), ("Rules", "Back")),
        (("Everything else…", "Settings"), ("Forget me…", "Cancel")),
        (("Everything else…", "Settings", "Server defaults"), ("Reset standings", "Cancel")),
    ],
)
async def test_a_panel_leads_back_to_the_one_that_opened_it(club, way_in, further):
    assert ids_of(await menu_at(club, club.admin, *way_in, *further)) == ids_of(
        await menu_at(club, club.admin, *way_in)
    )

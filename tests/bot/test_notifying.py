"""Who is notified, how, and the threads of slow games."""

import discord
import pytest
from simcord.backend.models import Overwrite

from bugbox.bot.chat.channels import Channels
from bugbox.bot.chat.failures import Undelivered
from bugbox.bot.chat.layout import Text
from tests.bot.club import mentions, private
from tests.bot.playing import bugball_game, due, roll_out

pytestmark = pytest.mark.bot(draws=False)


async def slow_thread(club, command, **options):
    assert "own thread" in private(await club.slash(club.ada, command, clock="slow", **options))
    [club.channel] = club.channel.threads
    return club.env.backend.get_channel(club.channel.id)


async def test_a_slow_turn_is_announced_in_plain_text_that_names_the_game_and_links_to_its_board(club):
    await slow_thread(club, "bugball start")
    await club.tap(club.ben, "Quick start")
    for _ in range(2):
        earlier = len(mentions(club))
        await club.restart()
        await club.tap(due(club), "End turn")
        board, ping = club.messages()
        assert ping.content == f"{due(club).mention} It's your turn in Bugball. {board.jump_url}"
        assert mentions(club)[earlier:] == [due(club).id]


async def test_the_others_are_told_when_a_slow_round_of_beetle_ends(club):
    await slow_thread(club, "beetle start", pace="quick")
    for member in (club.ben, club.cy):
        await club.tap(member, "Join")
    await club.tap(club.ada, "Start")
    while club.state.due:
        await club.tap(club.ben, "roll")
    assert mentions(club) == [club.ada.id, club.cy.id]
    assert "A round of Beetle has ended" in club.messages()[-1].content


async def test_a_thread_is_named_for_its_players_and_archived_after_the_final_replay(club):
    thread = await slow_thread(club, "beetle start", pace="quick", wins=1)
    assert thread.name == "Beetle: Ada"
    await club.tap(club.ben, "Join")
    await club.slash(club.ada, "beetle guest", name="Tot")
    assert thread.name == "Beetle: Ada and Ben"
    await club.tap(club.ada, "Start")
    assert not thread.thread_metadata.archived
    await roll_out(club)
    assert thread.thread_metadata.archived
    assert club.env.http_requests[-1].json == {"archived": True}


async def test_someone_who_may_not_open_threads_gets_none(club):
    denied = discord.Permissions(create_public_threads=True).value
    club.env.backend.get_channel(club.channel.id).overwrites = [Overwrite(club.ada.id, 1, 0, denied)]
    assert not (await club.slash(club.ada, "beetle start", clock="slow")).ephemeral
    assert club.channel.threads == []


@pytest.mark.bot(tick=1800)
async def test_a_challenger_who_is_turned_down_pings_no_more_for_a_while(club):
    async def challenge(challenger, answer="Decline"):
        earlier = len(mentions(club))
        await club.slash(challenger, "bugball start", opponent=club.ben)
        pinged = mentions(club)[earlier:] == [club.ben.id]
        await club.tap(club.ben, answer)
        return pinged

    assert [await challenge(club.ada) for _ in range(3)] == [True, False, False]
    assert await challenge(club.cy)
    await club.env.advance_time(3700)
    assert await challenge(club.ada, "Quick start")
    await club.slash(club.ben, "bugball resign")
    assert await challenge(club.ada)


async def test_only_players_who_are_there_hear_of_a_lost_channel(club):
    other = club.guild.create_text_channel("other")
    await club.slash(club.ada, "bugball start", other, opponent=club.ben)
    await club.slash(club.ada, "beetle start")
    await club.tap(club.cy, "Join")
    await club.tap(club.cy, "Leave")
    for channel in (other, club.channel):
        club.env.backend.delete_channel(channel.id)
    await club.env.settle()
    opened = [one.json["recipient_id"] for one in club.env.http_requests if one.path.endswith("/users/@me/channels")]
    assert set(map(int, opened)) == {club.ada.id}


async def test_connect_is_named_when_a_voice_channels_chat_lacks_it(club):
    club.channel = club.guild.create_voice_channel("lounge")
    player, _ = await bugball_game(club)
    denied = discord.Permissions(connect=True).value
    club.env.backend.get_channel(club.channel.id).overwrites = [Overwrite(club.bot.user.id, 1, 0, denied)]
    assert "Connect" in private(await club.tap(player, "who"))


async def test_a_slow_games_ping_that_fails_is_tried_again(club, monkeypatch):
    await slow_thread(club, "bugball start")
    await club.tap(club.ben, "Quick start")
    post, earlier = Channels.post, len(mentions(club))

    async def no_text(channels, channel_id, message, nonce=None):
        if isinstance(message, Text):
            raise Undelivered("TimeoutError") from TimeoutError()
        return await post(channels, channel_id, message, nonce)

    with monkeypatch.context() as patch:
        patch.setattr(Channels, "post", no_text)
        await club.tap(due(club), "End turn")
    await club.env.advance_time(30)
    board, ping = club.messages()
    assert board.jump_url in ping.content
    assert mentions(club)[earlier:] == [due(club).id]


async def test_a_redraw_that_fails_pings_nobody_again(club):
    player, _ = await bugball_game(club)
    await club.tap(player, "End turn")
    club.env.inject_error("*", "/channels/*", status=503, times=None)
    await club.restart(downtime=60)
    club.env.backend.faults.clear()
    earlier, old = len(mentions(club)), club.board().id
    await club.env.advance_time(40)
    assert (club.board().id != old, mentions(club)[earlier:]) == (True, [])

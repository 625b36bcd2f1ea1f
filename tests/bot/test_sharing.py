"""The bot posts nothing for someone who could not post it themselves."""

import discord
import pytest
from simcord.backend.models import Overwrite

from tests.bot.bugball.puzzles.phone import Phone
from tests.bot.club import ids_of, shown
from tests.bot.menus import menu_at

pytestmark = pytest.mark.bot(draws=False)


async def album_button(club, channel):
    posted = (await club.slash(club.ada, "album", channel)).response
    album = shown(await club.tap(club.ben, ids_of(posted)[0], posted))
    return lambda: club.tap(club.ben, "Post it here", album)


async def puzzle_result(club, channel):
    phone = await Phone.puzzle(club, club.ben, channel)
    await phone.tap("who", "more", "give_up")
    return lambda: phone.tap("Share")


async def replay(club, channel):
    await club.slash(club.ada, "bugball start", channel, computer="easy")
    await club.slash(club.ada, "bugball resign", channel)
    menu = (await club.slash(club.ben, "game replay", channel)).response
    return lambda: club.choose(club.ben, "watch", "1", menu)


def command(name):
    async def prepare(club, channel):
        return lambda: club.slash(club.ben, name, channel)

    return pytest.param(prepare, id=name)


@pytest.mark.parametrize(
    "way", [album_button, puzzle_result, replay, command("album"), command("stats"), command("leaderboard")]
)
@pytest.mark.parametrize(
    ("in_thread", "lacking", "posts"),
    [(False, "send_messages", 0), (True, "send_messages_in_threads", 0), (False, "send_messages_in_threads", 1)],
)
async def test_only_someone_who_may_send_messages_shares(club, way, in_thread, lacking, posts):
    channel = club.channel
    if in_thread:
        await club.bot.get_channel(channel.id).create_thread(name="a", type=discord.ChannelType.public_thread)
        await club.env.settle()
        [channel] = club.channel.threads
    share = await way(club, channel)
    denied = discord.Permissions(**{lacking: True}).value
    club.env.backend.get_channel(club.channel.id).overwrites = [Overwrite(club.ben.id, 1, 0, denied)]
    before = len(club.messages(channel))
    await share()
    assert len(club.messages(channel)) - before == posts


async def test_someone_who_may_not_send_messages_posts_no_game(club):
    menu = await menu_at(club, club.ben, "Beetle", "With people…")
    denied = discord.Permissions(send_messages=True).value
    club.env.backend.get_channel(club.channel.id).overwrites = [Overwrite(club.ben.id, 1, 0, denied)]
    assert "can't send messages here" in await club.refused(club.tap(club.ben, "Open a table", menu))
    assert club.messages() == []

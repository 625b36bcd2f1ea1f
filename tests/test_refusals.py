"""What Discord may refuse in a server that has the bot: the real process, since simcord refuses none of it."""

import pytest
import pytest_asyncio

from benchmarks.loopback.channels import ANNOUNCEMENT_THREAD, ANNOUNCEMENTS
from benchmarks.loopback.network import INSTANT, THREADS, Conditions
from benchmarks.loopback.players import Party
from benchmarks.loopback.process import rig, until
from benchmarks.loopback.rooms import CupRoom, watch
from benchmarks.loopback.wire import GALLERY, parts_of, text_of

# They share one process, which takes seconds to start.
pytestmark = pytest.mark.asyncio(loop_scope="module")
CAUSE = "Discord has limited uploads"


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def process():
    async with rig(10, INSTANT, LOOPBACK_TICK="0.1", LOOPBACK_COLD="1") as running:
        running.announcements = running.channels.pop()
        running.discord.channels[running.announcements]["type"] = ANNOUNCEMENTS
        await running.start()
        yield running


@pytest.fixture
def running(process):
    yield process
    process.discord.network.conditions = INSTANT
    assert " ERROR " not in process.log, process.log


def party(running, kind):
    watch(running, [one := Party(running.discord, running.channels.pop(), kind)])
    return one


def said(running, channel):
    return [text_of(message) for message in running.discord.messages.public(channel)]


def pinged(room):
    return {one.user for one in room.discord.messages.notifications} & set(room.users)


async def start_cup(running, channel, size):
    watch(running, [room := CupRoom(running, channel, size, field="small")])
    await room.gather()
    running.discord.network.conditions = Conditions(has_limits=True)
    room.tap(room.users[0], room.contest.ids("start")[0], room.contest)
    return room


async def test_a_cup_of_eight_gets_its_four_threads_at_once_in_an_announcement_channel(running):
    channels = running.discord.channels
    running.discord.network.bucket(THREADS, running.announcements).leave(4, 300)
    room = await start_cup(running, running.announcements, 8)
    await until(lambda: len(pinged(room)) == 8)
    assert [channels[thread]["type"] for thread in channels.threads[room.channel]] == [ANNOUNCEMENT_THREAD] * 4


@pytest.mark.parametrize("cause", ["won't let me open a thread just now", "as many open threads as Discord allows"])
async def test_a_cup_that_runs_out_of_threads_says_so_and_plays_in_its_channel(running, monkeypatch, cause):
    channels, channel, calls = running.discord.channels, running.channels.pop(), running.discord.calls
    if "just now" in cause:
        running.discord.network.bucket(THREADS, channel).leave(1, 300)
    else:
        monkeypatch.setattr(channels, "most_threads", len(channels.describe(channels.guild_of[channel])["threads"]) + 1)
    asked = calls["create_thread"]
    room = await start_cup(running, channel, 8)
    running.discord.network.conditions = Conditions(has_limits="just now" in cause)
    await until(lambda: calls["create_thread"] == asked + 2 and any(cause in text for text in said(running, channel)))
    running.discord.network.conditions = INSTANT
    await until(lambda: len(pinged(room)) == 4 and "2 matches are waiting" in room.contest.text)
    await running.until_quiet()
    assert (len(channels.threads[channel]), calls["create_thread"] - asked) == (1, 2)
    assert sum(cause in text for text in said(running, channel)) == 1


async def test_a_slow_game_with_no_thread_takes_the_channel_or_says_why_it_cannot(running, monkeypatch):
    monkeypatch.setattr(running.discord.channels, "most_threads", 0)
    table = party(running, "beetle")
    table.subcommand(table.users[0], "beetle start", clock="slow")
    await until(lambda: table.board)
    second = table.subcommand(table.users[1], "beetle start", clock="slow")
    assert "as many open threads" in (await until(lambda: second.private))[0]


async def test_where_uploads_are_limited_every_picture_comes_in_words_with_the_cause(running, monkeypatch):
    table, discord = party(running, "bugball"), running.discord
    monkeypatch.setattr(discord.channels, "without_uploads", {discord.channels.guild_of[table.channel]})
    await table.play_until("who")
    table.subcommand(table.due, "bugball resign")
    await until(lambda: table.is_finished)
    _stats, _album, puzzle = map(table.command, ("stats", "album", "puzzle"))
    await until(lambda: puzzle.private)
    for words in ("No games that count yet", "The album of"):
        await until(lambda words=words: any(words in text for text in said(running, table.channel)))
    assert CAUSE in puzzle.private[-1]
    messages = [board.message for board in table.history]
    assert not any(part["type"] == GALLERY for message in messages for part in parts_of(message["components"]))
    assert all(text_of(message).count(CAUSE) == 1 for message in messages)
    assert (discord.calls["open_direct"], running.query("SELECT id FROM sessions WHERE suspended_at")) == (0, [])


async def test_create_events_is_enough_to_set_a_time(running):
    table = party(running, "cup")
    refused = table.subcommand(table.users[0], "bugball cup", when="1h")
    assert "Create Events" in (await until(lambda: refused.private))[0]
    running.discord.interactions.event_creators.add(table.users[1])
    table.subcommand(table.users[1], "bugball cup", when="1h")
    assert "begins by itself" in (await until(lambda: table.board)).text

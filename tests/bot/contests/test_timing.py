"""Cups and drives, when things happen at an awkward moment."""

import asyncio

import pytest

from bugbox.bot.boards.final_replays import FinalReplays
from tests.bot.club import forbid, mentions, text_of
from tests.bot.contests.test_cup import CUP, begin, live, resign

pytestmark = pytest.mark.bot(draws=False)


async def test_a_tick_does_not_open_the_next_match_above_the_last_one_s_replay(club, monkeypatch):
    opened_meanwhile = []

    async def tick_instead(_replays, _session):
        await club.bot.parts.ticker._tick()
        await asyncio.sleep(0.1)
        opened_meanwhile.extend(live(club))

    forbid(club, create_public_threads=True)
    await club.restart()
    await begin(club)
    monkeypatch.setattr(FinalReplays, "post", tick_instead)
    await resign(club, live(club)[0])
    assert (opened_meanwhile, len(live(club))) == ([], 1)


async def test_a_thread_that_was_deleted_unheard_is_replaced_at_start_up(club, monkeypatch):
    async def unheard(*_arguments):
        pass

    await begin(club, 3)
    with monkeypatch.context() as patch:
        patch.setattr(club.bot.parts.watcher, "place_gone", unheard)
        club.env.backend.delete_channel(club.channel.threads[0].id)
        await club.env.settle()
    await club.restart()
    await club.env.advance_time(11)
    [thread] = club.channel.threads
    assert (f"<#{thread.id}>" in text_of(club.board_of(CUP)), len(mentions(club))) == (True, 4)

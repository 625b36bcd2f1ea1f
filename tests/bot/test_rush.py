"""A busy bot: its pictures are drawn in other processes, and its pings leave Discord's limit to the boards."""

import asyncio
import logging
import math
import os
import pickle
from functools import partial
from types import SimpleNamespace

import psutil
import pytest

from benchmarks.loopback.process import until
from bugbox.bot.chat import rush
from bugbox.bot.chat.channels import CALLS_A_WINDOW, Pacer
from bugbox.bot.chat.emojis import Emojis
from bugbox.bot.chat.render_pool import RenderPool
from bugbox.bot.chat.screen import Picture, Screen
from bugbox.bot.cli.doctor.specimens import specimens
from bugbox.data.records import Place
from bugbox.language import speaking
from bugbox.render import apart
from tests.bot.club import mentions
from tests.bot.playing import due


@pytest.fixture(scope="module")
def pictures():
    screens = [screen() for screen in specimens(Place(1, 1, 1)).values()]
    return [block for screen in screens for block in screen.blocks if isinstance(block, Picture)]


@pytest.fixture
def pool(monkeypatch, pictures):
    """Any picture is a rush."""
    monkeypatch.setattr(os, "cpu_count", lambda: 2)
    for name in ("SECONDS", "CORES", "FEWEST_A_SECOND"):
        monkeypatch.setattr(rush, name, -1)
    (pool := RenderPool(Emojis({}))).warm_up([pictures[0].draw])
    yield pool
    pool.close()


async def content(pool, picture):
    [image] = (await pool.draw(Screen([picture]))).blocks
    return image.file.content


async def begin_a_rush(pool, picture):
    """Returns the process that draws the boards."""
    before = set(psutil.Process().children())
    await until(lambda: pool._rush.takes(picture), 120)
    [worker] = [one for one in set(psutil.Process().children()) - before if "spawn_main" in " ".join(one.cmdline())]
    return worker


def has_ended(process):
    return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE


def test_every_kind_of_board_can_go_to_another_process(pictures):
    assert len(pictures) == 5
    assert all(apart.can_be_sent(picture.draw) and pickle.dumps(picture.draw) for picture in pictures)


async def test_a_rush_draws_the_same_pictures_elsewhere_and_in_the_chats_language(pool, pictures, monkeypatch):
    english = [apart.draw(picture.draw, "en") for picture in pictures]
    finnish = [apart.draw(picture.draw, "fi") for picture in pictures]
    assert english != finnish
    await begin_a_rush(pool, pictures[0])
    monkeypatch.setattr(pool._stills, "submit", None)
    monkeypatch.setattr(pool._animations, "submit", None)
    with speaking("fi"):
        assert [await content(pool, picture) for picture in pictures] == finnish


async def test_a_picture_that_cannot_be_sent_is_still_drawn_here(pool, pictures):
    await begin_a_rush(pool, pictures[0])
    here = Picture(partial(lambda: str(os.getpid()).encode()), "")
    assert await content(pool, here) == str(os.getpid()).encode()


async def test_no_picture_is_lost_when_the_process_is_killed_or_the_rush_ends(pool, pictures, caplog):
    board, wanted = pictures[0], pictures[0].draw()
    (await begin_a_rush(pool, board)).kill()
    assert await content(pool, board) == wanted
    drawing = [asyncio.create_task(content(pool, board)) for _ in range(2)]
    await asyncio.sleep(0)
    pool._rush.end()
    assert await asyncio.gather(*drawing) == [wanted] * 2
    assert not [record for record in caplog.records if record.levelno >= logging.ERROR]


async def test_the_process_ends_once_the_rush_is_over(pool, pictures, monkeypatch):
    worker = await begin_a_rush(pool, pictures[0])
    monkeypatch.setattr(rush, "LINGER_SECONDS", 0.01)
    pool._rush._weigh(math.inf, 1)
    await until(lambda: has_ended(worker))
    assert await content(pool, pictures[0]) == pictures[0].draw()


@pytest.mark.parametrize(
    ("cpus", "spells", "calls"),
    [
        (2, [(60, 0.7)], [0]),
        (2, [(2, 1.0)], [0]),
        (1, [(60, 1.0)], [0]),
        (2, [(60, 1.0), (50, 0.4), (20, 0.2)], [1, 2, 2]),
    ],
)
def test_a_rush_begins_by_the_cpu_and_goes_on_by_the_pictures(monkeypatch, pictures, cpus, spells, calls):
    clock, begun, seen = SimpleNamespace(wall=0, cpu=0), [], []
    monkeypatch.setattr(rush, "time", SimpleNamespace(perf_counter=lambda: clock.wall, process_time=lambda: clock.cpu))
    monkeypatch.setattr(os, "cpu_count", lambda: cpus)
    monkeypatch.setattr(rush.Rush, "_begin_or_go_on", lambda _rush: begun.append(1))
    (busy := rush.Rush()).samples.append(pictures[0].draw)
    for rate, cores in spells:
        for _ in range(rush.SECONDS * rate + 2):
            clock.wall, clock.cpu = clock.wall + 1 / rate, clock.cpu + cores / rate
            busy.takes(pictures[0])
        seen.append(len(begun))
    assert seen == calls


async def test_the_bot_is_busy_from_two_thirds_of_discords_limit(monkeypatch):
    monkeypatch.setattr("bugbox.bot.chat.channels.WINDOW_SECONDS", 600)
    pacer, seen = Pacer(), []
    for _ in range(CALLS_A_WINDOW):
        seen.append(pacer.is_nearly_full)
        await pacer.wait()
    assert seen == [False] * 30 + [True] * 16


@pytest.mark.bot(draws=False)
@pytest.mark.parametrize("is_busy", [False, True])
async def test_a_busy_bot_pings_through_the_tap_and_still_only_once(club, monkeypatch, is_busy):
    await club.slash(club.ada, "bugball start", clock="slow")
    [club.channel] = club.channel.threads
    await club.tap(club.ben, "Quick start")
    monkeypatch.setattr(Pacer, "is_nearly_full", is_busy)
    for _ in range(2):
        earlier = len(mentions(club))
        await club.tap(due(club), "End turn")
        await club.restart()
        board, ping = club.messages()
        assert ping.content == f"{due(club).mention} It's your turn in Bugball. {board.jump_url}"
        assert mentions(club)[earlier:] == [due(club).id]
        [*_, sent] = [one for one in club.env.http_requests if ping.content in str(one.json)]
        assert ("/webhooks/" in sent.path) == is_busy

"""Whole games with what the other tests switch off: deferral, the limits on speed, and the pacing of calls."""

import asyncio
import itertools

import pytest

from bugbox.bot.chat.render_pool import RenderPool
from tests.bot.playing import beetle_round, bugball_game, play_out, roll_out
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(limits=True, patience=0.05, draws=False)
THINKING, DEFERRED_UPDATE, UPDATE = 5, 6, 7


@pytest.fixture(autouse=True)
def every_fourth_picture_is_slow(monkeypatch):
    draw, count = RenderPool.draw, itertools.count()

    async def slow_draw(pool, screen):
        # Not in the thread, nor while a game's end queues a second drawing: simcord stops its timers for both.
        is_ending = any(task.get_coro().__name__ == "_show_end" for task in asyncio.all_tasks())
        await asyncio.sleep(0.06 * (next(count) % 4 == 0 and not is_ending))
        return await draw(pool, screen)

    monkeypatch.setattr(RenderPool, "draw", slow_draw)


def check_the_end(club, said):
    result, replay = club.messages()
    assert (said in club.text(), result.id) == (True, club.board().id)
    assert replay.attachments[0].filename.endswith(".gif")
    requests = club.env.http_requests
    assert {THINKING, DEFERRED_UPDATE, UPDATE} <= {one.json["type"] for one in requests if "/callback" in one.path}
    assert sum(one.method == "PATCH" and one.path.endswith("@original") for one in requests) > 2
    assert recount(club.path) == []


async def test_beetle(club):
    await beetle_round(club, pace="quick", wins=1)
    await roll_out(club)
    check_the_end(club, "🏆")


async def test_bugball(club):
    player, _ = await bugball_game(club, field="small")
    # However soon the goal comes, some boards are edited late.
    for verb in ("who", "back") * 6:
        await club.tap(player, verb)
    await play_out(club)
    check_the_end(club, "wins!")

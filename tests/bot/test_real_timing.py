"""Whole games with what the other tests switch off: deferral, the limits on speed, and the pacing of calls."""

import time

import pytest

from bugbox.bot.beetle import board as beetle_board
from bugbox.bot.bugball import board as bugball_board
from tests.bot.playing import beetle_round, bugball_game, play_out, roll_out
from tests.bot.recount import recount

pytestmark = pytest.mark.bot(limits=True, patience=0.05)
DEFERRED_UPDATE = 6


@pytest.fixture(autouse=True)
def every_third_picture_is_slow(monkeypatch):
    drawn = []

    def slowed(draw):
        def slow_draw(*arguments):
            drawn.append(None)
            time.sleep(0.08 * (len(drawn) % 3 == 0))
            return draw(*arguments)

        return slow_draw

    for module in (beetle_board, bugball_board):
        monkeypatch.setattr(module, "draw_board", slowed(module.draw_board))


def check_the_end(club, said):
    result, replay = club.messages()
    assert (said in club.text(), result.id) == (True, club.board().id)
    assert replay.attachments[0].filename.endswith(".gif")
    assert DEFERRED_UPDATE in [one.json["type"] for one in club.env.http_requests if one.path.endswith("/callback")]
    assert recount(club.path) == []


async def test_beetle(club):
    await beetle_round(club, pace="quick", wins=1)
    await roll_out(club)
    check_the_end(club, "🏆")


async def test_bugball(club):
    await bugball_game(club, field="small")
    await play_out(club)
    check_the_end(club, "wins!")

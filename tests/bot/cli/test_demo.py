import os
import subprocess
import sys

import pytest

from tests.bot.demo_page import CHROMIUM, open_demo, press_ctrl_c

pytestmark = pytest.mark.skipif(os.name != "posix", reason="these send POSIX signals")
IN_A_BROWSER = pytest.mark.skipif(CHROMIUM is None, reason="no Chromium on the PATH to play the demo in")

CTRL_C_AS_A_WORKER_STARTS = """
import asyncio, contextlib, functools, multiprocessing, os, signal
from bugbox.bot.cli.signals import stop_on_signals
from bugbox.sessions.worker_pool import WorkerPool

async def main():
    stopping = asyncio.Event()
    stop_on_signals(stopping.set)
    with contextlib.closing(WorkerPool()) as pool:
        answer = pool.submit(functools.partial(abs, -7))
        while not multiprocessing.active_children():
            await asyncio.sleep(0.001)
        os.killpg(0, signal.SIGINT)
        await stopping.wait()
        print(answer.result())

asyncio.run(main())
os.killpg(0, signal.SIGINT)
"""


@IN_A_BROWSER
def test_two_players_begin_beetle_from_the_menu_in_a_real_browser():
    with open_demo(scale=1, stop=press_ctrl_c) as demo:
        for label in ("Beetle", "With people…", "Open a table"):
            demo.tap_in_private(label)
        demo.be("Bramble")
        for label in ("Join", "Start", "Quick pace", "Roll a lap"):
            demo.tap(label)
        demo.board.get_by_role("img", name="Bramble rolled").wait_for()
        assert min(demo.wait_for_pictures()) > 400
        # It is stopped while the page's server is checking a new picture.
        demo.tap("Roll a lap")
        demo.wait_for_child("_media_worker")


def test_ctrl_c_spares_a_worker_that_is_starting_and_a_second_one_does_no_harm():
    ended = subprocess.run(
        [sys.executable, "-c", CTRL_C_AS_A_WORKER_STARTS], capture_output=True, text=True, start_new_session=True
    )
    assert (ended.returncode, ended.stdout, ended.stderr) == (0, "7\n", "")

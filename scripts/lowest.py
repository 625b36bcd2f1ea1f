"""Play on the lowest versions that pyproject.toml allows, without the lock file: python -m scripts.lowest"""

import asyncio
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.loopback.network import INSTANT
from benchmarks.loopback.players import seat_parties
from benchmarks.loopback.process import rig, until
from scripts.layout import ROOT
from tests.bot.demo_page import open_demo


def install(folder):
    """Wheels only, since a host may have no compiler."""
    uv = (sys.executable, "-m", "uv", "--quiet")
    subprocess.run([*uv, "venv", "--python", sys.executable, folder], check=True)
    lowest = ("--resolution", "lowest", "--only-binary", ":all:", "--compile-bytecode")
    subprocess.run([*uv, "pip", "install", "--python", folder, *lowest, "-e", ".[demo]"], cwd=ROOT, check=True)
    return Path(folder, "Scripts/python.exe" if sys.platform == "win32" else "bin/python")


async def play(python):
    """A whole game of Beetle, and Bugball until the computer has moved."""
    async with rig(2, INSTANT, python, LOOPBACK_COLD="1", BUGBOX_LOG_LEVEL="WARNING") as bot:
        beetle, bugball = seat_parties(bot, ("quick", "easy"))
        try:
            await bot.start()
            await beetle.play_until("rematch", seconds=60)
            await bugball.step()
            await bugball.play_until("end_turn", seconds=60)
            await bugball.step((bugball.due, bugball.board.ids("end_turn")[0]))
            moved = "SELECT * FROM log JOIN sessions ON id = session_id WHERE game = 'bugball' AND seat = 1"
            await until(lambda: bot.query(moved), what="the computer")
            status, _ = await bot.stop()
        finally:
            print(bot.log, end="", file=sys.stderr)
        if status or "Traceback" in bot.log or " ERROR " in bot.log:
            sys.exit("The bot did not play and stop cleanly.")


def main():
    with tempfile.TemporaryDirectory() as folder:
        python = install(folder)
        asyncio.run(play(python))
        with open_demo(scale=1, python=python) as demo:
            for label in ("Beetle", "With people…", "Open a table"):
                demo.tap_in_private(label)
            demo.button("Join").wait_for()
    print("The bot and the demo work on the lowest versions.")


if __name__ == "__main__":
    main()

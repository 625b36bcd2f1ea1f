"""Make the README's pictures again: python -m scripts.pictures (needs the test extra).

With --demo it photographs the demo too, which needs Chromium.
"""

import io
import sys
from pathlib import Path

from PIL import Image

from benchmarks.pictures import SEATS, TEAMS, beetle_match, bugball_game
from bugbox.games.bugball.field import Field
from bugbox.games.bugball.marks import Overlay
from bugbox.render.album.contents import Album
from bugbox.render.album.page import draw_album
from bugbox.render.beetle.board import draw_board
from bugbox.render.beetle.drive import sample as drive
from bugbox.render.bugball.cup import sample as cup
from bugbox.render.bugball.replay import animate
from bugbox.render.names import Name
from tests.bot.demo_page import open_demo

FOLDER = Path(__file__).parents[1] / "docs" / "pictures"
GAP = 24
NAMES = ["Acorn", "Bramble", "Clover", "Daisy", "Elm", "Fern", "Gorse", "Hazel"]


def photograph(demo, message):
    demo.wait_for_pictures()
    # The page shows a toolbar on the message that has the pointer or the focus.
    demo.page.mouse.move(0, 0)
    demo.page.evaluate("document.activeElement.blur()")
    demo.page.wait_for_timeout(500)
    return Image.open(io.BytesIO(message.screenshot())).convert("RGB")


def screenshot():
    """The menu and both games, as they are in `bugbox demo`, side by side."""
    with open_demo(height=1500) as demo:
        menu = photograph(demo, demo.page.get_by_role("article").last)
        demo.command("beetle start")
        for name in ("Bramble", "Clover", "Daisy"):
            demo.be(name)
            demo.tap("Join")
        for label in ("Start", "Quick pace", *["Roll a lap"] * 14):
            demo.tap(label)
        beetle = photograph(demo, demo.board)
    with open_demo(height=1500) as demo:
        demo.command("bugball start", computer="Normal")
        demo.tap("to the ball|Zip|Fizz|Pip|Moss")
        bugball = photograph(demo, demo.board)
    parts, left = (menu, beetle, bugball), 0
    size = sum(part.width + GAP for part in parts) - GAP, max(part.height for part in parts)
    whole = Image.new("RGB", size, beetle.getpixel((1, 1)))
    for part in parts:
        whole.paste(part, (left, 0))
        left += part.width + GAP
    return whole.quantize(256, dither=Image.Dither.NONE)


def board_with_choices(boards):
    """The one with most choices marked."""
    return max(boards, key=lambda board: sum(len(each.marks) for each in board.args if isinstance(each, Overlay)))


if __name__ == "__main__":
    states = beetle_match(2, seed=1)
    (FOLDER / "beetle.png").write_bytes(draw_board(states[-4], SEATS))
    boards, record = bugball_game(Field(), seed=3)
    (FOLDER / "bugball.png").write_bytes(board_with_choices(boards)())
    (FOLDER / "goal.gif").write_bytes(animate(*record.last_turn(), TEAMS))
    (FOLDER / "drive.png").write_bytes(drive.draw_example(NAMES))
    (FOLDER / "cup.png").write_bytes(cup.draw_example())
    album = Album({0: 12, 1: 1, 4: 3, 6: 1}, {"easy": 4, "normal": 1}, drives=1, months=2, best_streak=9)
    (FOLDER / "album.png").write_bytes(draw_album(Name(NAMES[0]), album))
    if "--demo" in sys.argv:
        screenshot().save(FOLDER / "demo.png", optimize=True)

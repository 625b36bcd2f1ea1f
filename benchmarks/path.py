"""The source files that a tap runs through, leaving out drawing: pytest -n0 -s benchmarks/path.py

It is a test only to borrow the tests' server.
"""

import sys
from contextlib import contextmanager
from pathlib import Path

import pytest

from scripts.layout import PARTS, ROOT
from tests.bot.playing import beetle_round, bugball_game, due, first_choice
from tests.conftest import club, empty_database  # noqa: F401

SOURCE = {*PARTS, "bugbox"} - {"render"}


@contextmanager
def listing_files(title):
    """Of the event loop's thread, since the others only draw or run SQL."""
    seen = {}

    def note(frame, event, _argument):
        if event == "call":
            seen[frame.f_code.co_filename] = None

    sys.setprofile(note)
    try:
        yield
    finally:
        sys.setprofile(None)
    own = [path.relative_to(ROOT) for path in map(Path, seen) if path.is_relative_to(ROOT)]
    files = [path.as_posix() for path in own if path.parts[0] in SOURCE]
    print(f"\n{title}: {len(files)} files", *files, sep="\n  ")


@pytest.mark.bot(limits=True)
async def test_a_beetle_roll(club):  # noqa: F811
    await beetle_round(club)
    for _ in range(4):
        await club.tap(club.player(club.state.due.roller), "roll")
    who, board = club.player(club.state.due.roller), club.board()
    with listing_files("A Beetle Roll"):
        await who.click(board, label="Roll")


@pytest.mark.bot(limits=True)
async def test_a_bugball_kick(club):  # noqa: F811
    await bugball_game(club)
    while not ((contact := club.state.position.contact) and contact.ball):
        await club.tap(due(club), first_choice(club.board()))
    who, board = due(club), club.board()
    kick = first_choice(board)
    with listing_files("A Bugball kick"):
        await who.click(board, custom_id=kick)

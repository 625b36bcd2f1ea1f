import pytest

from bugbox.data import settings
from bugbox.sessions.bugball.puzzles import attempts
from bugbox.sessions.bugball.puzzles.lessons import lesson
from tests.sessions.bugball.puzzles.traveller import AUCKLAND, HAWAII, Traveller


@pytest.fixture
async def ada(stack, monkeypatch):
    monkeypatch.setattr(attempts, "puzzle_for", lambda _day: lesson(4).puzzle)
    for place, zone in ((HAWAII, "Pacific/Honolulu"), (AUCKLAND, "Pacific/Auckland")):
        await settings.choose(stack.database, place.guild_id, 0, "zone", zone)
    # With no heartbeat, the days that a test skips are not taken for downtime.
    await stack.database.write("DELETE FROM heartbeats")
    return Traveller(stack)

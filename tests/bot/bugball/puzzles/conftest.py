import pytest

from bugbox.sessions.bugball.puzzles import attempts
from bugbox.sessions.bugball.puzzles.lessons import lesson


@pytest.fixture(autouse=True)
def one_puzzle(monkeypatch):
    """Every date has the same one: Grom tackles the keeper, and Zip scores."""
    monkeypatch.setattr(attempts, "puzzle_for", lambda _day: lesson(4).puzzle)

import pytest

from tests.sessions.stack import open_stack


@pytest.fixture
async def stack(tmp_path):
    async with open_stack(tmp_path / "bugbox.db") as opened:
        yield opened

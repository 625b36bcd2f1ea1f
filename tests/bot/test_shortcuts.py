import json
import weakref

import discord
import pytest

from bugbox.bot.chat import shortcuts
from bugbox.bot.chat.layout import Drawn
from bugbox.bot.chat.screen import Download


@pytest.mark.parametrize("name", ["Åse 🐞", "cut short \ud83d"])
def test_discords_json_is_read_and_written_as_before(name):
    shortcuts.read_less(discord.Client(intents=discord.Intents.none()))
    event = {"name": name, "id": 2**63 + 1, "after": 0.25, "parts": [None, True]}
    assert discord.utils._from_json(json.dumps(event)) == event
    assert json.loads(discord.utils._to_json(event).encode()) == event


async def test_a_file_that_has_been_sent_is_freed_at_once():
    [file] = Drawn([Download("game.json", b"{}")]).sending()["files"]
    buffer = weakref.ref(file.fp)
    file.close()
    del file
    assert buffer() is None

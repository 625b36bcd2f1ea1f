import asyncio
from types import SimpleNamespace

import pytest

from bugbox.bot.chat import internals
from tests.bot.club import stop

EVENTS = {
    "shard_connect": lambda bot: bot.on_shard_connect(0),
    "guild_join": lambda bot: bot.on_guild_join(bot.guilds[0]),
    "guild_remove": lambda bot: bot.on_guild_remove(bot.guilds[0]),
}


@pytest.mark.parametrize("event", EVENTS.values(), ids=EVENTS)
async def test_an_event_that_has_arrived_is_dealt_with_before_the_database_closes(club, event):
    listening = asyncio.create_task(event(club.bot))
    await asyncio.sleep(0)
    await stop(club.bot)
    assert listening.done()
    listening.result()


async def test_a_library_whose_insides_have_changed_is_not_hidden(caplog):
    await internals.disconnect(SimpleNamespace(id=3))
    assert "Shard 3 did not leave the gateway cleanly" in caplog.text

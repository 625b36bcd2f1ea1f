"""Registering the commands when Discord refuses user installs after all."""

from types import SimpleNamespace

import discord

from bugbox.bot.chat import installs


async def test_commands_that_are_refused_for_people_are_registered_for_servers():
    asked = []

    async def sync():
        asked.append((tree.allowed_installs.user, tree.allowed_contexts.private_channel))
        if tree.allowed_installs.user:
            raise discord.HTTPException(SimpleNamespace(status=400, reason=""), {"code": 50035, "message": "Invalid"})
        return []

    tree = SimpleNamespace(sync=sync)
    await installs.register_commands(tree, for_people=True)
    assert asked == [(True, True), (False, False)]

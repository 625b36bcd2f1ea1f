"""The two ways to add Bugbox: to a server, and to a person's own apps."""

import asyncio
import logging

import discord
from discord import app_commands

from bugbox.bot.chat import internals, permissions
from bugbox.bot.chat.failures import INVALID_FORM, Undelivered, patiently

log = logging.getLogger(__name__)

WAIT_SECONDS = 2

Tree = app_commands.CommandTree[discord.Client]


async def register_commands(tree: Tree, *, for_people: bool) -> asyncio.Task[None]:
    """After a short wait, registering goes on in the background. Until it is done, the last start's commands work."""
    registering = asyncio.create_task(_register(tree, for_people=for_people))
    await asyncio.wait([registering], timeout=WAIT_SECONDS)
    return registering


async def _register(tree: Tree, *, for_people: bool) -> None:
    """Discord refuses the whole list if it names a kind of install that the application has switched off."""
    tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=for_people)
    tree.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=for_people)
    try:
        await patiently(lambda: internals.sync_commands(tree))
        log.info("Registered %s commands", len(tree.get_commands()))
    except Undelivered as error:
        if for_people and error.code == INVALID_FORM:
            log.warning("Discord refused the commands for user installs, so they are for servers alone: %s", error)
            await _register(tree, for_people=False)
        else:
            log.warning("Could not register the commands, so those from the last start stand: %s", error)


def log_links(application_id: int, *, for_people: bool) -> None:
    log.info("Invite the bot with %s", discord.utils.oauth_url(application_id, permissions=permissions.NEEDED))
    own = discord.utils.oauth_url(application_id, scopes=["applications.commands"]) + "&integration_type=1"
    if for_people:
        log.info("To play in any chat, add it to your own apps with %s", own)
    else:
        log.info("To play in any chat, tick User Install on the portal's Installation page, restart, and open %s", own)

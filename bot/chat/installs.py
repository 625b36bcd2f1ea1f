"""The two ways to add Bugbox: to a server, and to a person's own apps."""

import logging
import math

import discord
from discord import app_commands

from bugbox.bot.chat import permissions
from bugbox.bot.chat.failures import Undelivered, calling_discord

log = logging.getLogger(__name__)

_INVALID_FORM = 50035


async def register_commands(tree: app_commands.CommandTree[discord.Client], *, for_people: bool) -> None:
    """Discord refuses the whole list if it names a kind of install that the application has switched off."""
    tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=for_people)
    tree.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=for_people)
    try:
        # With no time limit: cancelled while it sleeps out a global 429, it would block all later calls.
        async with calling_discord(math.inf):
            log.info("Registered %s commands", len(await tree.sync()))
    except Undelivered as error:
        if for_people and error.code == _INVALID_FORM:
            log.warning("Discord refused the commands for user installs, so they are for servers alone: %s", error)
            await register_commands(tree, for_people=False)
        else:
            log.warning("Could not register the commands, so those from the last start stand: %s", error)


def log_links(application_id: int, *, for_people: bool) -> None:
    log.info("Invite the bot with %s", discord.utils.oauth_url(application_id, permissions=permissions.NEEDED))
    own = discord.utils.oauth_url(application_id, scopes=["applications.commands"]) + "&integration_type=1"
    if for_people:
        log.info("To play in any chat, add it to your own apps with %s", own)
    else:
        log.info("To play in any chat, tick User Install on the portal's Installation page, restart, and open %s", own)

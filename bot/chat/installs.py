"""The two ways to add Bugbox: to a server, and to a person's own apps."""

import asyncio
import logging

import discord
from discord import app_commands
from discord.http import Route

from bugbox.bot.chat import permissions
from bugbox.bot.chat.failures import INVALID_FORM, Undelivered, patiently

log = logging.getLogger(__name__)

WAIT_SECONDS = 2
_ENTRY_POINT = 4
"""The type of a command that Discord adds when Activities are switched on."""

Tree = app_commands.CommandTree[discord.Client]


async def register_commands(tree: Tree, *, for_people: bool) -> asyncio.Task[None]:
    """If it takes long, as after many restarts, it goes on in the background. Those from the last start stand."""
    registering = asyncio.create_task(_register(tree, for_people=for_people))
    await asyncio.wait([registering], timeout=WAIT_SECONDS)
    return registering


async def _register(tree: Tree, *, for_people: bool) -> None:
    """Discord refuses the whole list if it names a kind of install that the application has switched off."""
    tree.allowed_installs = app_commands.AppInstallationType(guild=True, user=for_people)
    tree.allowed_contexts = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=for_people)
    try:
        await patiently(lambda: _overwrite(tree))
    except Undelivered as error:
        if for_people and error.code == INVALID_FORM:
            log.warning("Discord refused the commands for user installs, so they are for servers alone: %s", error)
            await _register(tree, for_people=False)
        else:
            log.warning("Could not register the commands, so those from the last start stand: %s", error)


async def _overwrite(tree: Tree) -> None:
    """As `tree.sync`, which leaves out the Entry Point command. Discord refuses such a list."""
    http, path, translator = tree.client.http, f"/applications/{tree.client.application_id}/commands", tree.translator
    ours = [
        await command.get_translated_payload(tree, translator) if translator else command.to_dict(tree)
        for command in tree.get_commands()
    ]
    listed = await http.request(Route("GET", path), params={"with_localizations": "true"})
    await http.request(Route("PUT", path), json=ours + [one for one in listed if one.get("type") == _ENTRY_POINT])
    log.info("Registered %s commands", len(ours))


def log_links(application_id: int, *, for_people: bool) -> None:
    log.info("Invite the bot with %s", discord.utils.oauth_url(application_id, permissions=permissions.NEEDED))
    own = discord.utils.oauth_url(application_id, scopes=["applications.commands"]) + "&integration_type=1"
    if for_people:
        log.info("To play in any chat, add it to your own apps with %s", own)
    else:
        log.info("To play in any chat, tick User Install on the portal's Installation page, restart, and open %s", own)

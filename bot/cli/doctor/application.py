"""The doctor's checks of what Discord knows: the application's settings, its commands, and its servers."""

import asyncio
from collections.abc import Iterable, Iterator, Mapping
from functools import partial
from typing import Any

import discord

from bugbox.bot.chat import internals, permissions
from bugbox.bot.chat.channels import Channels
from bugbox.bot.cli.doctor.report import Report
from bugbox.bot.cli.logins import SPARE_LOGINS

MOST_SERVERS = 100
"""As many as an unverified application can have. More would take over a minute."""
_NEARLY_FULL = 90
_NAMES = {"read_messages": "View Channel"}
_ON_THE_PAGE = "on the portal's Installation page"


def named(lacking: discord.Permissions) -> str:
    return ", ".join(_NAMES.get(name, name.replace("_", " ").title()) for name, is_set in lacking if is_set)


def lacking_in(granted: discord.Permissions) -> discord.Permissions:
    return discord.Permissions.none() if granted.administrator else permissions.NEEDED & ~granted


async def check_logins(report: Report, bot: discord.Client) -> None:
    _shards, _address, limit = await internals.gateway_info(bot)
    text = f"{limit['remaining']} of today's {limit['total']} are left."
    if limit["remaining"] > limit["total"] / 2:
        report.ok("Logins", text)
    else:
        report.fault("Logins", text, f"find what keeps restarting the bot. With {SPARE_LOGINS} left, it won't connect.")


def check_installs(report: Report, application: discord.AppInfo) -> None:
    before, in_servers = report.faults, application.guild_integration_config
    if application.interactions_endpoint_url:
        remedy = "clear Interactions Endpoint URL on the portal's General Information page."
        report.fault("Application", "Commands and taps go to a web address, and never reach the bot.", remedy)
    if application.bot_require_code_grant:
        remedy = "switch off Requires OAuth2 Code Grant on the portal's Bot page."
        report.fault("Application", "The invite link can't add the bot.", remedy)
    if in_servers is None:
        report.fault("Application", "Servers can't add it.", f"tick Guild Install {_ON_THE_PAGE}.")
    elif (install := in_servers.oauth2_install_params) and "bot" not in install.scopes:
        remedy = f"add the scope `bot` to Guild Install {_ON_THE_PAGE}, with: {named(permissions.NEEDED)}."
        report.fault("Application", "Add App gives a server the commands and no bot.", remedy)
    elif install and (lacking := lacking_in(install.permissions)).value:
        report.fault("Application", f"Add App doesn't ask for: {named(lacking)}.", f"add those {_ON_THE_PAGE}.")
    if report.faults == before:
        report.ok("Application", "Servers can add it.")
    if application.user_integration_config is None:
        report.note("Application", f"It can't play in friends' DMs. For that, tick User Install {_ON_THE_PAGE}.")


async def check_commands(report: Report, tree: discord.app_commands.CommandTree[discord.Client]) -> None:
    registered = [one.to_dict() for one in await tree.fetch_commands() if one.type is discord.AppCommandType.chat_input]
    ours, theirs = set(_paths(one.to_dict(tree) for one in tree.get_commands())), set(_paths(registered))
    remedy = "start this version with `bugbox run`, and then reload Discord."
    if not theirs:
        report.fault("Commands", "None is registered.", remedy)
    elif ours != theirs:
        text = f"They are another version's, and differ in {len(ours ^ theirs)} commands or options."
        report.fault("Commands", text, remedy)
    else:
        report.ok("Commands", f"All {len(registered)} are registered.")


def _paths(commands: Iterable[Mapping[str, Any]], above: str = "") -> Iterator[str]:
    for command in commands:
        yield (path := f"{above} {command['name']}")
        yield from _paths(command.get("options") or (), path)


async def check_servers(report: Report, bot: discord.Client, channels: Channels) -> None:
    """A server is known by its place among them, oldest first, and by its size."""
    servers = sorted([one async for one in bot.fetch_guilds(limit=MOST_SERVERS)], key=lambda one: one.id)
    if not servers:
        report.note("Servers", "The bot is in none. Open the invite link in its log.")
        return
    if len(servers) >= _NEARLY_FULL:
        report.note("Servers", f"Discord stops an unverified application at {MOST_SERVERS}. No more are checked here.")

    async def lacking(server: discord.Guild) -> discord.Permissions:
        whole = await channels.in_spare_time(partial(bot.fetch_guild, server.id))
        own = await channels.in_spare_time(partial(whole.fetch_member, bot.user.id if bot.user else 0))
        return lacking_in(own.guild_permissions)

    found = await asyncio.gather(*map(lacking, servers))
    for number, (server, lacks) in enumerate(zip(servers, found, strict=True), start=1):
        if lacks.value:
            which = f"Server {number} of {len(servers)} by age, with about {server.approximate_member_count} members,"
            remedy = "ask its admin to give those to the bot's role, unless it has them in the channels where it plays."
            report.fault("Servers", f"{which} doesn't give the bot: {named(lacks)}.", remedy)
    if whole := sum(not lacks.value for lacks in found):
        report.ok("Servers", f"It has its permissions in {whole} of {len(servers)}. A channel can still deny them.")

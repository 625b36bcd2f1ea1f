"""What the bot asks a server for, and how to say that something is missing."""

from collections.abc import Container

import discord

from bugbox.language import _, listed

NEEDED = discord.Permissions(
    view_channel=True,
    send_messages=True,
    send_messages_in_threads=True,
    attach_files=True,
    embed_links=True,
    create_public_threads=True,
)


def missing(granted: discord.Permissions, *, in_thread: bool, in_voice: bool) -> list[str]:
    """What keeping a board up to date needs and lacks, by the names in Discord's settings."""
    sending = (
        (granted.send_messages_in_threads, _("Send Messages in Threads"))
        if in_thread
        else (granted.send_messages, _("Send Messages"))
    )
    needs = (
        (granted.view_channel, _("View Channel")),
        (granted.connect or not in_voice, _("Connect")),
        sending,
        (granted.attach_files, _("Attach Files")),
        (granted.embed_links, _("Embed Links")),
    )
    return [name for is_granted, name in needs if not is_granted]


def is_for_everyone(channel: discord.abc.GuildChannel | discord.Thread, chosen_ids: Container[int]) -> bool:
    """Whether the whole server may hear what is played there.

    Some servers hide every channel from newcomers. There it takes one that the moderators have chosen for Bugbox, and
    that doesn't have Discord's Private Channel switch on.
    """
    if isinstance(channel, discord.Thread):
        return not channel.is_private() and channel.parent is not None and is_for_everyone(channel.parent, chosen_ids)
    everyone = channel.guild.default_role
    is_switched_private = channel.overwrites_for(everyone).view_channel is False
    return channel.permissions_for(everyone).view_channel or (channel.id in chosen_ids and not is_switched_private)


def blocked() -> str:
    return _("This server's AutoMod blocked my message. Ask a moderator to look at its rules, or play in another chat.")


def advice(lacking: list[str]) -> str:
    return _(
        "You can play on, but I can update the board only when someone taps. "
        "To fix that, ask an admin to give me these permissions here: {permissions}."
    ).format(permissions=listed(lacking))

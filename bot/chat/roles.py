"""Which roles are harmless to hand out, and who could hand one out."""

import discord


def grants_anything(role: discord.Role) -> bool:
    """In the server, or in any channel of it."""
    allowed = (channel.overwrites_for(role).pair()[0] for channel in role.guild.channels)
    return any(permissions.value for permissions in (role.permissions, *allowed))


def may_give(member: discord.Member, role: discord.Role) -> bool:
    """By Discord's own rules."""
    is_above = member.id == role.guild.owner_id or member.top_role > role
    return member.guild_permissions.manage_roles and is_above and not (role.is_default() or role.managed)

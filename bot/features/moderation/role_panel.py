"""The panel on which a moderator chooses a role for the reigning champion."""

import discord

from bugbox.bot.chat import roles
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Button, RoleMenu, Screen, back_button, row
from bugbox.bot.chat.taps import Tap, UnknownTap, snowflake
from bugbox.bot.chat.words import Notice, bold, clipped, lines, small
from bugbox.bot.faces.names import NAME_LENGTH
from bugbox.bot.features.moderators import PANEL, ROLE, may_choose_role
from bugbox.bot.features.nights.champion_role import GONE, is_harmless
from bugbox.bot.interactions.feature import Feature
from bugbox.data import champion_roles
from bugbox.data.champion_roles import Choice
from bugbox.data.database import Database
from bugbox.language import _


class RolePanel(Feature):
    topic = ROLE.topic
    works_anywhere = True

    def __init__(self, database: Database) -> None:
        self._database = database

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        member, refusal = responder.interaction.user, ""
        if not (responder.is_from_private_message and isinstance(member, discord.Member)):
            raise UnknownTap
        if not may_choose_role(responder):
            raise Notice(_("That needs the Manage Roles permission. Ask someone who has it."))
        if tap.verb == "choose" and tap.values:
            role = member.guild.get_role(role_id := snowflake(tap.value))
            if not (refusal := await self._why_not(member, role)):
                await champion_roles.choose(self._database, member.guild.id, role_id)
        elif tap.verb in ("choose", "off"):
            await champion_roles.choose(self._database, member.guild.id, None)
        elif tap != ROLE:
            raise UnknownTap
        chosen = await champion_roles.chosen_in(self._database, member.guild.id)
        note = _(
            "Whoever wins a drive or a cup here, and so a title on the leaderboard, gets the role until the next "
            "champion. It must grant nothing, in any channel."
        )
        text = lines("### " + _("Champion's role"), small(note), _standing(member.guild, chosen))
        off = Button(_("Switch it off"), ROLE._replace(verb="off")) if chosen and not chosen.trouble else None
        menu = RoleMenu(_("Choose a role"), ROLE._replace(verb="choose"), most=1)
        await responder.replace(Screen([lines(text, refusal and f"⚠️ {refusal}"), menu, row(off, back_button(PANEL))]))

    async def _why_not(self, member: discord.Member, role: discord.Role | None) -> str:
        if role is None or not roles.may_give(member, role):
            return _("You can choose only a role that you could give to someone by hand.")
        if not await is_harmless(self._database, role):
            return _(
                "That role grants something: a permission, perhaps in one channel, or hosting. Make a new, empty role."
            )
        return "" if roles.may_give(member.guild.me, role) else _out_of_reach()


def _standing(guild: discord.Guild, chosen: Choice | None) -> str:
    if chosen is None:
        return _("It is **off**.")
    if chosen.trouble == GONE or (role := guild.get_role(chosen.role_id)) is None:
        return _("It is **off**, because the role was deleted.")
    name = bold(clipped(role.name, NAME_LENGTH))
    if chosen.trouble:
        return _("It is **off**, because {role} came to grant something.").format(role=name)
    return lines(
        _("The champion gets {role}.").format(role=name),
        "" if roles.may_give(guild.me, role) else f"⚠️ {_out_of_reach()}",
    )


def _out_of_reach() -> str:
    return _("I can't give that role. I need Manage Roles, and my own role must be above it.")

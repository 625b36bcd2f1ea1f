"""The moderators' panel: where Bugbox plays, who may host, and whether guests may play."""

from bugbox.bot.boards.publisher import Publisher
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import (
    Block,
    Button,
    Buttons,
    ChannelMenu,
    Menu,
    Option,
    RoleMenu,
    Screen,
    back_button,
    menu_button,
    row,
)
from bugbox.bot.chat.taps import Tap, UnknownTap, snowflake
from bugbox.bot.chat.words import Notice, lines, small
from bugbox.bot.features import moderators
from bugbox.bot.features.moderators import PANEL
from bugbox.bot.features.settings import first_panel
from bugbox.bot.interactions.feature import Feature
from bugbox.data import server_rules, settings
from bugbox.data.database import Database
from bugbox.data.records import WHOLE_SERVER
from bugbox.data.server_rules import CHANNELS, GUESTS, HOSTS, ServerRules
from bugbox.language import _


class Moderation(Feature):
    topic = PANEL.topic
    works_anywhere = True

    def __init__(self, database: Database, publisher: Publisher) -> None:
        self._database, self._publisher = database, publisher

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        if not responder.is_from_private_message:
            raise UnknownTap
        if not (moderators.is_for if tap == PANEL else moderators.may_rule)(responder):
            raise Notice(_("That needs the Manage Server permission. Ask someone who has it."))
        guild_id = responder.place.guild_id
        if tap.verb in (CHANNELS, HOSTS):
            await server_rules.choose_ids(self._database, guild_id, tap.verb, [*map(snowflake, tap.values)])
        elif tap.verb == GUESTS and tap.value in ("on", "off"):
            await settings.choose(self._database, guild_id, WHOLE_SERVER, GUESTS, "off" if tap.value == "off" else None)
        elif tap != PANEL:
            raise UnknownTap
        rules = await server_rules.of(self._database, guild_id)
        if tap.verb in (CHANNELS, GUESTS):
            await self._publisher.redraw_under(guild_id, None)
        await responder.replace(_panel(responder, rules))


def _panel(responder: Responder, rules: ServerRules) -> Screen:
    doors = [
        Button(_("Bar someone…"), moderators.BARS, emoji="⛔") if moderators.may_bar(responder) else None,
        Button(_("Champion's role…"), moderators.ROLE, emoji="👑") if moderators.may_choose_role(responder) else None,
        Button(_("Take someone off the leaderboard"), moderators.STANDINGS)
        if moderators.may_unlist(responder)
        else None,
    ]
    if moderators.may_rule(responder):
        note = _("For the whole server. Games under way finish, but a weekly one repeats only where Bugbox plays.")
    else:
        note = _("Choosing channels, hosts and guests needs the Manage Server permission.")
    choices = _choices(responder, rules) if moderators.may_rule(responder) else []
    return Screen(
        [
            lines("### " + _("For moderators"), small(note)),
            *choices,
            Buttons(doors, per_row=1),
            row(back_button(first_panel(responder)), menu_button()),
        ]
    )


def _choices(responder: Responder, rules: ServerRules) -> list[Block]:
    guild, has_bot = responder.interaction.guild, responder.place.has_bot
    # Discord refuses a menu whose choices have been deleted.
    channels = [one for one in rules.channel_ids if not has_bot or (guild and guild.get_channel(one))]
    roles = [one for one in rules.host_role_ids if guild and guild.get_role(one)]
    hosts = _("Only moderators") if rules.host_role_ids else _("Anyone. Or choose…")
    guests = [
        Option(_("Guests may play"), "on", is_chosen=rules.allows_guests),
        Option(_("No guests"), "off", is_chosen=not rules.allows_guests),
    ]
    hosting: list[Block] = [
        _("Who may open drives and cups, besides moderators:"),
        RoleMenu(hosts, PANEL._replace(verb=HOSTS), roles),
    ]
    return [
        _("Where Bugbox plays:"),
        ChannelMenu(
            _("Nowhere. Choose…") if rules.channel_ids else _("Everywhere. Or choose…"),
            PANEL._replace(verb=CHANNELS),
            channels,
        ),
        *(hosting if has_bot else ()),
        Menu(_("Guests"), PANEL._replace(verb=GUESTS), guests),
    ]

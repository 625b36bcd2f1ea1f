"""Holding people to their server's rules: the channels in which Bugbox plays, and who is barred."""

from collections.abc import Callable

from bugbox.bot.chat.origin import Origin
from bugbox.bot.chat.words import Notice
from bugbox.data import preferences, server_rules, sessions
from bugbox.data.database import Database
from bugbox.data.server_rules import ServerRules
from bugbox.language import _, listed
from bugbox.sessions.errors import Barred
from bugbox.sessions.update import Actor

_MOST_NAMED = 5


class Gate:
    def __init__(self, database: Database, now: Callable[[], float]) -> None:
        self._database, self._now = database, now

    async def rules_for(self, origin: Origin, user_id: int | None = None) -> ServerRules:
        """As they apply to this person, or to another."""
        if not origin.place.is_server:
            return ServerRules()
        return await server_rules.of(self._database, origin.place.guild_id, user_id or origin.user.user_id, self._now())

    async def actor_of(self, origin: Origin) -> Actor:
        rules = await self.rules_for(origin)
        return Actor(
            origin.user,
            origin.is_moderator,
            await preferences.of(self._database, origin.user.user_id),
            origin.manages_events,
            may_host=_may_host(origin, rules),
            may_bring_guests=rules.allows_guests,
            barred_until=rules.barred_until,
        )

    async def admit(self, origin: Origin) -> None:
        """For whatever begins something, or posts it."""
        if not (rules := await self.admit_anywhere(origin)).plays_in(origin.place):
            raise Notice(_where_to_play(origin, rules))

    async def admit_anywhere(self, origin: Origin) -> ServerRules:
        """For what may go on in any channel, but not for someone who is barred."""
        if (until := (rules := await self.rules_for(origin)).barred_until) is not None:
            raise Barred(until)
        return rules

    async def admit_to_a_game(self, origin: Origin) -> None:
        """For whatever may be about a game that is under way, since that may finish."""
        if not await sessions.all_live_in(self._database, origin.place.channel_id):
            await self.admit(origin)


def _may_host(origin: Origin, rules: ServerRules) -> bool:
    # Without the bot in the server, Discord doesn't tell us of its roles.
    if not (rules.host_role_ids and origin.place.has_bot) or origin.is_moderator or origin.manages_events:
        return True
    return any(role.id in rules.host_role_ids for role in getattr(origin.interaction.user, "roles", ()))


def _where_to_play(origin: Origin, rules: ServerRules) -> str:
    known = [one for one in rules.channel_ids if not origin.place.has_bot or origin.sees_channel(one)]
    if not known:
        return _("Bugbox doesn't play in this channel. A moderator can change that under `/settings`.")
    channels = listed(f"<#{channel_id}>" for channel_id in known[:_MOST_NAMED])
    return _("In this server, Bugbox plays in {channels}. See you there!").format(channels=channels)

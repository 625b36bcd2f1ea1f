"""A moderator's panel for taking one person off the server's leaderboards, and putting them back."""

from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import MENU_LENGTH, Menu, Option, PeopleMenu, Screen, back_button, menu_button, row
from bugbox.bot.chat.taps import Tap, UnknownTap, snowflake
from bugbox.bot.chat.words import Notice, bold, isolated, lines, small
from bugbox.bot.faces.names import name_of
from bugbox.bot.features.moderators import PANEL, STANDINGS, may_unlist
from bugbox.bot.interactions.feature import Feature
from bugbox.data import people
from bugbox.data.database import Database
from bugbox.language import _


class Unlisting(Feature):
    topic = STANDINGS.topic
    works_anywhere = True

    def __init__(self, database: Database) -> None:
        self._database = database

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        if tap.verb not in (STANDINGS.verb, "off", "back") or not responder.is_from_private_message:
            raise UnknownTap
        if not may_unlist(responder):
            raise Notice(_("That needs the Manage Messages or Manage Server permission. Ask someone who has it."))
        guild_id = responder.place.guild_id
        done = "" if tap.verb == STANDINGS.verb else await self._mark(guild_id, tap)
        options = [
            Option(isolated(name_of(one).display), str(one.user_id), one.username)
            for one in await people.unlisted(self._database, guild_id)
        ]
        note = _("Someone who is taken off can still play. Their results are kept, and come back with them.")
        await responder.replace(
            Screen(
                [
                    lines("### " + _("Take someone off the leaderboard"), small(note), done),
                    PeopleMenu(_("Take someone off"), STANDINGS._replace(verb="off")),
                    Menu(_("Put someone back"), STANDINGS._replace(verb="back"), options[:MENU_LENGTH])
                    if options
                    else None,
                    row(back_button(PANEL), menu_button()),
                ]
            )
        )

    async def _mark(self, guild_id: int, tap: Tap) -> str:
        is_unlisted = tap.verb == "off"
        user_id = snowflake(tap.value)
        if (person := await people.set_unlisted(self._database, guild_id, user_id, is_unlisted=is_unlisted)) is None:
            return _("They have not played in this server, so they are on no standings.")
        sentence = _("{name} is off this server's standings.") if is_unlisted else _("{name} is back on the standings.")
        return sentence.format(name=bold(name_of(person).display))

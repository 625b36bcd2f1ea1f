"""/forget-me, and the privacy notice."""

import logging
from collections.abc import Sequence

import discord

from bugbox.bot.boards.publisher import Publisher
from bugbox.bot.chat import limits
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import CANCEL, confirmation
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.words import Notice, lines, small
from bugbox.bot.faces.doors import OWN_SETTINGS
from bugbox.bot.features.nights.champion_role import ChampionRole
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Command, Feature, command
from bugbox.data import boards, champion_roles, server_rules
from bugbox.data.database import Database
from bugbox.data.errors import StorageError
from bugbox.language import _
from bugbox.sessions.retention import Retention

log = logging.getLogger(__name__)

OPEN = Tap("forget", "ask")


def privacy_notice() -> str:
    return _(
        "Privacy: I store your Discord id and name, your settings, your guests' names, and your games and puzzles. "
        "I count messages but never read them. `/forget-me` removes your id, your settings and those names. "
        "If a server has barred you, your id stays with that bar until it ends. "
        "Messages already posted remain. My daily backups hold you for seven days, and the host may keep others."
    )


class Forget(Feature):
    topic = OPEN.topic
    works_anywhere = True

    def __init__(
        self, answering: Answering, database: Database, retention: Retention, publisher: Publisher, role: ChampionRole
    ) -> None:
        self._role = role
        self._answering, self._database, self._retention, self._publisher = answering, database, retention, publisher

    def commands(self) -> Sequence[Command]:
        return [command("forget-me", "Remove your name and id from Bugbox", self._forget_me)]

    async def _forget_me(self, interaction: discord.Interaction) -> None:
        await self._answering.serve(interaction, self._ask, anywhere=True)

    async def _ask(self, responder: Responder) -> None:
        question = _(
            "Forget you everywhere? You leave your live games. Your standings, ratings, album, streak and guests are "
            "gone for good, and so are your settings: people can ping and challenge you again."
        )
        text = lines(question, small(privacy_notice()))
        back = CANCEL if responder.is_command else OWN_SETTINGS
        await responder.show_privately(confirmation(text, _("Forget me"), Tap(self.topic, "me"), back))

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        if tap == OPEN:
            await self._ask(responder)
            return
        if not (tap.verb == "me" and tap.sure and responder.is_from_private_message):
            raise UnknownTap
        self._answering.spend(responder, limits.PICTURES)
        direct_channel_id = None if responder.place.has_company else responder.place.channel_id
        try:
            await self._role.take_back(await champion_roles.held_by(self._database, responder.user.user_id))
            left = await self._retention.forget(responder.user, direct_channel_id)
        except StorageError as error:
            log.warning("Could not forget someone: %s", error)
            raise Notice(
                _(
                    "I couldn't use my database, so you are not forgotten yet, though you may have left your games. "
                    "Try again soon."
                )
            ) from error
        is_wiped = await self._retention.wipe()
        if await server_rules.is_barred_anywhere(self._database, responder.user.user_id):
            await responder.tell(_("Done. All that I keep is your id, with a server's bar on you, until that ends."))
        elif is_wiped:
            await responder.tell(_("Done. Your name and id are gone from my database."))
        else:
            await responder.tell(
                _(
                    "Done. The last traces of your name and id are wiped in about a minute, or as soon as a running "
                    "backup has ended."
                )
            )
        for session_id in left:
            await boards.ask_redraw(self._database, session_id)
            self._publisher.refresh(session_id)

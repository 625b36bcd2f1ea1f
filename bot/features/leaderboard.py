"""/leaderboard: a channel's or a server's standings for a period, with pages."""

from collections.abc import Callable, Sequence
from typing import Any

import discord
from discord import app_commands

from bugbox.bot.chat import limits
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in, one_of
from bugbox.bot.chat.words import Notice
from bugbox.bot.features.game_option import GAME_CHOICES, game_called, game_meant
from bugbox.bot.features.leaderboard_table import NIGHTS, TOPIC, Request, Scope, table
from bugbox.bot.game import Game
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Command, Feature, command
from bugbox.data import leaderboards, settings, standings
from bugbox.data.database import Database
from bugbox.data.leaderboards import Listing
from bugbox.data.periods import Period
from bugbox.data.records import WHOLE_SERVER
from bugbox.language import _, speaking

OPEN = Tap(TOPIC, "open")
OWN_VIEW = "own"
"""The verb that opens a table in private, and leaves the message that was tapped as it is."""
PAGE_SIZE = 10


class Leaderboard(Feature):
    topic = TOPIC

    def __init__(self, answering: Answering, database: Database, now: Callable[[], float]) -> None:
        self._answering, self._database, self._now = answering, database, now

    def commands(self) -> Sequence[Command]:
        return [command("leaderboard", "Show the standings", self._leaderboard)]

    @app_commands.describe(game="Which game", scope="This channel, or the whole server", period="Since when")
    @app_commands.choices(
        game=[*GAME_CHOICES, app_commands.Choice(name="Game nights", value=NIGHTS)],
        scope=[
            app_commands.Choice(name="This channel", value=Scope.CHANNEL.value),
            app_commands.Choice(name="This server", value=Scope.SERVER.value),
        ],
        period=[
            app_commands.Choice(name="All time", value=Period.ALL.value),
            app_commands.Choice(name="This month", value=Period.MONTH.value),
            app_commands.Choice(name="This week", value=Period.WEEK.value),
            app_commands.Choice(name="Today", value=Period.TODAY.value),
            app_commands.Choice(name="Last month", value=Period.LAST_MONTH.value),
        ],
    )
    async def _leaderboard(
        self,
        interaction: discord.Interaction,
        game: str | None = None,
        scope: str = Scope.CHANNEL,
        period: str = Period.ALL,
    ) -> None:
        async def handler(responder: Responder) -> None:
            await self._show(responder, Request(await self._game(responder, game), Scope(scope), Period(period)))

        await self._answering.serve(interaction, handler, limits.PICTURES)

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        self._answering.spend(responder, limits.PICTURES)
        if tap == OPEN:
            await self._show(responder, Request(await self._game(responder, None), Scope.CHANNEL, Period.ALL))
            return
        if len(parts := tap.argument.split(".")) != len(Request._fields):
            raise UnknownTap
        game, scope, period, page = parts
        number = number_in(range(10**6), page)
        # The menu gives the period as its choice, and a button has it in its argument.
        period = tap.values[0] if tap.values else period
        request = Request(
            None if game == NIGHTS else game_called(game), one_of(Scope, scope), one_of(Period, period), number
        )
        await self._show(responder, request, in_private=tap.verb == OWN_VIEW)

    async def _game(self, responder: Responder, key: str | None) -> Game[Any] | None:
        if key == NIGHTS:
            return None
        key = key or await standings.latest_counted_game(self._database, responder.place)
        return await game_meant(self._database, responder.place, key)

    async def _show(self, responder: Responder, request: Request, *, in_private: bool = False) -> None:
        if not responder.place.has_company:
            raise Notice(_("Leaderboards belong to servers. Here, `/stats` shows your record against the computer."))
        place = responder.place
        request = request if place.is_server else request._replace(scope=Scope.CHANNEL)
        await self._answering.note_name(responder)
        home_id = place.home_id if request.scope is Scope.CHANNEL else WHOLE_SERVER
        zone = await settings.zone_of(self._database, place.guild_id)
        game = request.game.key if request.game else None
        listing = Listing(place.scope_id, game, home_id, request.period.span(self._now(), zone))
        page = await leaderboards.page(
            self._database, listing, request.order, responder.user.user_id, number=request.page, size=PAGE_SIZE
        )
        with speaking((await settings.in_force(self._database, place)).get("language", responder.language)):
            request = request._replace(page=page.number)
            is_private = (
                in_private or responder.is_from_private_message or (responder.is_command and not responder.may_speak)
            )
            screen = table(
                request, page, responder.user, listing.span, zone, is_server=place.is_server, is_private=is_private
            )
            publicly = responder.publish if responder.is_command else responder.replace
            await (responder.show_privately if in_private else publicly)(screen)

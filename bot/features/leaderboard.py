"""/leaderboard: a channel's or a server's standings as a picture, with pages."""

from collections.abc import Callable, Sequence
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

import discord
from discord import app_commands

from bugbox.bot.chat import limits
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Button, Buttons, Picture, Screen, row
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in, one_of
from bugbox.bot.chat.words import Notice, bold, dotted, isolated, small
from bugbox.bot.faces.doors import menu_button
from bugbox.bot.faces.names import name_of, told_apart
from bugbox.bot.features.feature import Command, Feature, command
from bugbox.bot.features.game_option import GAME_CHOICES, game_called, game_meant
from bugbox.bot.game import Game
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.registry import GAMES
from bugbox.data import settings, standings
from bugbox.data.database import Database
from bugbox.data.records import WHOLE_SERVER, Player
from bugbox.data.results import Period
from bugbox.language import _, speaking
from bugbox.render.leaderboard import Line, draw_leaderboard

TOPIC = "leaderboard"
OPEN = Tap(TOPIC, "open")
PAGE_SIZE = 10


class Scope(StrEnum):
    CHANNEL = "channel"
    SERVER = "server"


class Request(NamedTuple):
    game: Game[Any]
    scope: Scope
    period: Period
    page: int = 0

    def tap(self, verb: str) -> Tap:
        """The verb only keeps a message's ids apart."""
        return Tap(TOPIC, verb, f"{self.game.key}.{self.scope}.{self.period}.{self.page}")


class Leaderboard(Feature):
    topic = TOPIC

    def __init__(self, answering: Answering, database: Database, now: Callable[[], float]) -> None:
        self._answering, self._database, self._now = answering, database, now

    def commands(self) -> Sequence[Command]:
        return [command("leaderboard", "Show the standings", self._leaderboard)]

    @app_commands.describe(game="Which game", scope="This channel, or the whole server", period="Since when")
    @app_commands.choices(
        game=GAME_CHOICES,
        scope=[
            app_commands.Choice(name="This channel", value=Scope.CHANNEL.value),
            app_commands.Choice(name="This server", value=Scope.SERVER.value),
        ],
        period=[
            app_commands.Choice(name="All time", value=Period.ALL.value),
            app_commands.Choice(name="This month", value=Period.MONTH.value),
            app_commands.Choice(name="This week", value=Period.WEEK.value),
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
        request = Request(game_called(game), one_of(Scope, scope), one_of(Period, period), number)
        await self._show(responder, request)

    async def _game(self, responder: Responder, key: str | None) -> Game[Any]:
        key = key or await standings.latest_counted_game(self._database, responder.place)
        return await game_meant(self._database, responder.place, key)

    async def _show(self, responder: Responder, request: Request) -> None:
        if not responder.place.has_company:
            raise Notice(_("Leaderboards belong to servers. Here, `/stats` shows your record against the computer."))
        place = responder.place
        request = request if place.is_server else request._replace(scope=Scope.CHANNEL)
        await self._answering.note_name(responder)
        home_id = place.home_id if request.scope is Scope.CHANNEL else WHOLE_SERVER
        page = await standings.leaderboard(
            self._database,
            standings.Listing(place.scope_id, request.game.key, home_id, request.period.key(self._now())),
            responder.user.user_id,
            rated=request.game.rulebook.is_rated,
            page=request.page,
            size=PAGE_SIZE,
        )
        with speaking((await settings.in_force(self._database, place)).get("language", responder.language)):
            screen = _screen(request._replace(page=page.number), page, responder.user, place.is_server)
            if responder.is_from_private_message:
                screen = Screen([*screen.blocks, row(menu_button())])
            await (responder.publish if responder.is_command else responder.replace)(screen)


def _screen(request: Request, page: standings.Page, asker: Player, is_server: bool) -> Screen:
    game, columns = request.game, request.game.standings.columns()
    listed = {one.user_id: Player(one.user_id, one.name, one.username) for one in page.standings}
    names = told_apart({user_id: name_of(one) for user_id, one in (listed | {asker.user_id: asker}).items()})

    def line(standing: standings.Standing) -> Line:
        cells = tuple(column.cell(standing.tally) for column in columns)
        return Line(standing.place, names[standing.user_id], cells, standing == page.own)

    periods = {Period.ALL: _("All time"), Period.MONTH: _("This month"), Period.WEEK: _("This week")}
    scopes = {Scope.CHANNEL: _("This channel"), Scope.SERVER: _("This server")}
    paging = _("Page {number} of {pages}").format(number=page.number + 1, pages=page.pages) if page.pages > 1 else ""
    subtitle = dotted(scopes[request.scope], periods[request.period], paging)
    shown = [line(standing) for standing in page.standings]
    own = line(page.own) if page.own and page.own not in page.standings else None
    headings = [column.heading for column in columns]
    draw = partial(draw_leaderboard, game.face.title(), subtitle, headings, shown, own, game.standings.footnote())
    rows = [
        f"{one.place}. {isolated(one.name.display)}: {headings[0]} {one.cells[0]}."
        for one in filter(None, [*shown, own])
    ]
    alt = " ".join([dotted(game.face.title(), subtitle) + ".", *(rows or [_nobody(request.period)])])
    own_name = bold(names[asker.user_id].display)
    if page.own:
        own_place = _("{name} is number {place}.").format(name=own_name, place=page.own.place)
    elif page.is_asker_unlisted:
        own_place = _("{name} is off this server's standings.").format(name=own_name)
    else:
        own_place = _unlisted(request.period).format(name=own_name)
    return Screen([Picture(draw, alt), small(own_place), _controls(request, page.pages, scopes if is_server else None)])


def _nobody(period: Period) -> str:
    return {
        Period.ALL: _("Nobody is listed yet."),
        Period.MONTH: _("No games this month have counted here yet."),
        Period.WEEK: _("No games this week have counted here yet."),
    }[period]


def _unlisted(period: Period) -> str:
    return {
        Period.ALL: _("{name} isn't listed here yet. Games between people count, unless they are given up early."),
        Period.MONTH: _("{name} has no games this month on this leaderboard."),
        Period.WEEK: _("{name} has no games this week on this leaderboard."),
    }[period]


def _controls(request: Request, pages: int, scopes: dict[Scope, str] | None) -> Buttons:
    def turn(step: int, verb: str, emoji: str) -> Button | None:
        number = request.page + step
        return Button("", request._replace(page=number).tap(verb), emoji=emoji) if number in range(pages) else None

    other_scope = Scope.SERVER if request.scope is Scope.CHANNEL else Scope.CHANNEL
    return row(
        turn(-1, "back", "◀️"),
        turn(1, "on", "▶️"),
        Button(scopes[other_scope], request._replace(scope=other_scope, page=0).tap("scope")) if scopes else None,
        *(
            Button(game.face.title(), request._replace(game=game, page=0).tap("game"))
            for game in GAMES.values()
            if game is not request.game
        ),
    )

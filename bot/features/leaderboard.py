"""/leaderboard: a channel's or a server's standings as a picture, with pages."""

from enum import StrEnum
from functools import partial
from typing import TYPE_CHECKING, Any, NamedTuple

import discord
from discord import app_commands

from bugbox.bot.chat import limits
from bugbox.bot.chat.exchange import Exchange
from bugbox.bot.chat.screen import Button, Buttons, Picture, Screen, row
from bugbox.bot.chat.taps import Tap, UnknownTap, number_in, one_of
from bugbox.bot.chat.words import Notice, bold, dotted, small
from bugbox.bot.features.game_option import GAME_CHOICES, game_called, game_meant
from bugbox.bot.sessions import desk
from bugbox.bot.sessions.game import Game
from bugbox.data import settings, standings
from bugbox.data.records import WHOLE_SERVER
from bugbox.data.results import Period
from bugbox.language import _, speaking
from bugbox.render.leaderboard import Line, draw_leaderboard
from bugbox.render.names import Name

if TYPE_CHECKING:
    from bugbox.bot.client import Bugbox

TOPIC = "leaderboard"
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


@app_commands.command(description="Show the standings")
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
async def leaderboard(
    interaction: discord.Interaction,
    game: str | None = None,
    scope: str = Scope.CHANNEL,
    period: str = Period.ALL,
) -> None:
    async def handler(bot: "Bugbox", exchange: Exchange) -> None:
        key = game or await standings.latest_counted_game(bot.database, exchange.place)
        await _show(bot, exchange, Request(await game_meant(bot, exchange, key), Scope(scope), Period(period)))

    await desk.serve(interaction, handler, limits.PICTURES)


async def on_tap(bot: "Bugbox", exchange: Exchange, tap: Tap) -> None:
    if len(parts := tap.argument.split(".")) != len(Request._fields):
        raise UnknownTap
    game, scope, period, page = parts
    request = Request(game_called(game), one_of(Scope, scope), one_of(Period, period), number_in(range(10**6), page))
    bot.limits.spend(limits.PICTURES, exchange.user.user_id, exchange.place.guild_id)
    await _show(bot, exchange, request)


async def _show(bot: "Bugbox", exchange: Exchange, request: Request) -> None:
    if exchange.is_direct:
        raise Notice(_("Leaderboards belong to servers. Here, `/stats` shows your record against the computer."))
    place = exchange.place
    home_id = place.home_id if request.scope is Scope.CHANNEL else WHOLE_SERVER
    page = await standings.leaderboard(
        bot.database,
        standings.Listing(place.guild_id, request.game.key, home_id, request.period.key(bot.now())),
        exchange.user.user_id,
        rated=request.game.standings.is_rated,
        page=request.page,
        size=PAGE_SIZE,
    )
    with speaking((await settings.in_force(bot.database, place)).get("language", exchange.language)):
        screen = _screen(bot, request._replace(page=page.number), page, exchange.user.name)
        await (exchange.publish if exchange.is_command else exchange.replace)(screen)


def _screen(bot: "Bugbox", request: Request, page: standings.Page, asker: str) -> Screen:
    game, columns = request.game, request.game.standings.columns()

    def line(standing: standings.Standing) -> Line:
        cells = tuple(column.cell(standing.tally) for column in columns)
        return Line(standing.place, Name(standing.name, standing.username), cells, standing == page.own)

    periods = {Period.ALL: _("All time"), Period.MONTH: _("This month"), Period.WEEK: _("This week")}
    scopes = {Scope.CHANNEL: _("This channel"), Scope.SERVER: _("This server")}
    paging = _("Page {number} of {pages}").format(number=page.number + 1, pages=page.pages) if page.pages > 1 else ""
    subtitle = dotted(scopes[request.scope], periods[request.period], paging)
    shown = [line(standing) for standing in page.standings]
    own = line(page.own) if page.own and page.own not in page.standings else None
    headings = [column.heading for column in columns]
    draw = partial(draw_leaderboard, game.title(), subtitle, headings, shown, own, game.standings.footnote())
    rows = [f"{one.place}. {one.name.display}: {headings[0]} {one.cells[0]}." for one in filter(None, [*shown, own])]
    alt = " ".join([dotted(game.title(), subtitle) + ".", *(rows or [_("Nobody is listed yet.")])])
    if page.own:
        own_place = _("{name} is number {place}.").format(name=bold(asker), place=page.own.place)
    else:
        own_place = _("{name} isn't listed yet. Only games between two or more people count.").format(name=bold(asker))
    return Screen([Picture(draw, alt), small(own_place), _controls(bot, request, page.pages, scopes)])


def _controls(bot: "Bugbox", request: Request, pages: int, scopes: dict[Scope, str]) -> Buttons:
    def turn(step: int, verb: str, emoji: str) -> Button | None:
        number = request.page + step
        return Button("", request._replace(page=number).tap(verb), emoji=emoji) if number in range(pages) else None

    other_scope = Scope.SERVER if request.scope is Scope.CHANNEL else Scope.CHANNEL
    return row(
        turn(-1, "back", "◀️"),
        turn(1, "on", "▶️"),
        Button(scopes[other_scope], request._replace(scope=other_scope, page=0).tap("scope")),
        *(
            Button(game.title(), request._replace(game=game, page=0).tap("game"))
            for game in bot.games.values()
            if game is not request.game
        ),
    )

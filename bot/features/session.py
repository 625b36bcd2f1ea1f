"""/game: what can be done in whichever game this channel is playing."""

from typing import TYPE_CHECKING

import discord
from discord import app_commands

from bugbox.bot.chat import limits
from bugbox.bot.chat.exchange import Exchange
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.words import Notice
from bugbox.bot.features import replay
from bugbox.bot.sessions import desk
from bugbox.bot.sessions.opener import open_session
from bugbox.bot.sessions.table import REMATCH, STRANGER
from bugbox.data import boards, deadlines, sessions
from bugbox.data.records import Session
from bugbox.language import _

if TYPE_CHECKING:
    from bugbox.bot.client import Bugbox

TOPIC = REMATCH.topic
commands = app_commands.Group(name="game", description="The game that this channel is playing")


async def _tap(interaction: discord.Interaction, verb: str) -> None:
    await desk.play(interaction, None, lambda play: play.game.tap(play, play.tap(verb)))


@commands.command(description="Take a seat in this channel's game")
async def join(interaction: discord.Interaction) -> None:
    await _tap(interaction, "join")


@commands.command(description="Leave this channel's game")
async def leave(interaction: discord.Interaction) -> None:
    await _tap(interaction, "leave")


@commands.command(description="End this channel's game")
async def end(interaction: discord.Interaction) -> None:
    await _tap(interaction, "end")


@commands.command(description="Bring the board to the bottom of the chat")
async def show(interaction: discord.Interaction) -> None:
    await desk.serve(interaction, _show, limits.PICTURES)


@commands.command(description="Play this channel's last game again")
async def rematch(interaction: discord.Interaction) -> None:
    async def handler(bot: "Bugbox", exchange: Exchange) -> None:
        await _rematch(bot, exchange, (await replay.finished_here(bot, exchange))[0].session)

    await desk.serve(interaction, handler, limits.PICTURES)


@commands.command(name="replay", description="Watch or export a finished game of this channel")
async def replay_(interaction: discord.Interaction) -> None:
    await desk.serve(interaction, replay.offer)


async def on_tap(bot: "Bugbox", exchange: Exchange, tap: Tap) -> None:
    if tap.verb != REMATCH.verb:
        raise UnknownTap
    bot.limits.spend(limits.PICTURES, exchange.user.user_id, exchange.place.guild_id)
    await _rematch(bot, exchange, await replay.finished_session(bot, exchange, tap.session_id))


async def _rematch(bot: "Bugbox", exchange: Exchange, session: Session) -> None:
    table = await bot.dealer.table(session)
    seat = table.seat_of(exchange.user.user_id)
    if seat == STRANGER:
        raise Notice(_("Only its players can ask for a rematch. See `/help` for how to start a game of your own."))
    await open_session(bot, exchange, table.game, table.game.rematch(table, seat), session.clock)


async def _show(bot: "Bugbox", exchange: Exchange) -> None:
    await _bring_parked_game(bot, exchange)
    session = await desk.session_here(bot, exchange)
    table = await bot.dealer.table(session)
    if session.is_parked:
        await deadlines.resume(bot.database, session.id, bot.now())
    await bot.presenter.repost(session.id, exchange)
    await bot.dealer.wrap_up(exchange)
    if table.game.thought(table.state):
        await bot.thinker.take_turn(session.id, exchange)


async def _bring_parked_game(bot: "Bugbox", exchange: Exchange) -> None:
    """A player's game that lost its channel goes on in this one, if this one is free."""
    for session in await sessions.live_with(bot.database, exchange.user.user_id):
        if session.is_parked and session.place.guild_id == exchange.place.guild_id and session.place != exchange.place:
            await boards.move(bot.database, session.id, exchange.place)
            return

"""Where every interaction comes in. Whatever happens next, it gets an answer."""

import logging
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Any, cast

import discord

from bugbox.bot.chat import limits
from bugbox.bot.chat.exchange import Exchange
from bugbox.bot.chat.failures import Undelivered
from bugbox.bot.chat.words import Notice
from bugbox.bot.sessions import notices
from bugbox.bot.sessions.game import Opening
from bugbox.bot.sessions.opener import open_session
from bugbox.bot.sessions.table import PlayStep, Table
from bugbox.data import sessions
from bugbox.data.errors import StorageError
from bugbox.data.records import Clock, Session
from bugbox.language import _, speaking

if TYPE_CHECKING:
    from bugbox.bot.client import Bugbox

log = logging.getLogger(__name__)

Handler = Callable[["Bugbox", Exchange], Awaitable[None]]


def bot_of(interaction: discord.Interaction) -> "Bugbox":
    return cast("Bugbox", interaction.client)


async def serve(interaction: discord.Interaction, handler: Handler, allowance: limits.Allowance = limits.MOVES) -> None:
    bot = bot_of(interaction)
    if not bot.interactions_seen.first_time(interaction.id):
        return
    exchange = Exchange(interaction, bot.easel, bot.language_for(interaction))
    with speaking(exchange.language), bot.chores.in_flight():
        async with exchange.in_time():
            try:
                if bot.chores.is_draining:
                    raise Notice(_("I'm restarting. Your game is safe, so try again in a moment."))
                bot.limits.spend(allowance, exchange.user.user_id, exchange.place.guild_id)
                await handler(bot, exchange)
            except Notice as notice:
                await exchange.tell(str(notice))
            except StorageError as error:
                log.warning("The database failed %s: %s", _where(exchange), error)
                await exchange.tell(notices.storage_trouble(error))
            except Undelivered as error:
                log.warning("Discord did not take an answer %s: %s", _where(exchange), error)
                await exchange.tell(_("Discord didn't take my answer. Please try again."))
            except Exception:
                log.exception("An interaction failed %s", _where(exchange))
                await exchange.tell(
                    _("Something went wrong on my side. Your game is saved: `/game show` brings it back.")
                )


async def session_here(bot: "Bugbox", exchange: Exchange) -> Session:
    if session := await sessions.live_in(bot.database, exchange.place.channel_id):
        return session
    raise Notice(notices.no_game())


async def play(interaction: discord.Interaction, game_key: str | None, step: PlayStep[Any]) -> None:
    """A slash command's step in this channel's game. With no key, whichever game that is."""

    async def handler(bot: "Bugbox", exchange: Exchange) -> None:
        session = await session_here(bot, exchange)
        if game_key not in (None, session.game):
            title = (await bot.dealer.table(session)).game.title()
            raise Notice(_("This channel is playing {game}. `/game show` brings its board back.").format(game=title))
        await bot.dealer.play(exchange, session.id, step)

    await serve(interaction, handler)


async def start(
    interaction: discord.Interaction, game_key: str, opening: Callable[[], Opening], clock: Clock | None
) -> None:
    async def handler(bot: "Bugbox", exchange: Exchange) -> None:
        await open_session(bot, exchange, bot.games[game_key], opening(), clock)

    await serve(interaction, handler, limits.PICTURES)


async def suggest(
    interaction: discord.Interaction, game_key: str, options: Callable[[Table[Any]], dict[str, str]]
) -> list[discord.app_commands.Choice[str]]:
    """Autocomplete from this channel's game. `options` maps values to their labels."""
    bot = bot_of(interaction)
    with speaking(bot.language_for(interaction)):
        try:
            session = await sessions.live_in(bot.database, interaction.channel_id or 0)
            found = options(await bot.dealer.table(session)) if session and session.game == game_key else {}
        except (Notice, StorageError):
            found = {}
    fitting = [(label[:100], value) for value, label in found.items() if 0 < len(value) <= 100]
    return [discord.app_commands.Choice(name=label, value=value) for label, value in fitting[:25]]


def _where(exchange: Exchange) -> str:
    data = cast("dict[str, Any]", exchange.interaction.data or {})
    session = f"session {exchange.session_id}, " if exchange.session_id else ""
    return f"in {session}channel {exchange.place.channel_id}, on {data.get('custom_id') or data.get('name')!r}"

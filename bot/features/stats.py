"""/stats: one person's card."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING, Any

import discord
from discord import app_commands
from PIL.Image import Image

from bugbox.bot.chat import limits
from bugbox.bot.chat.exchange import Exchange, player_of
from bugbox.bot.chat.screen import Picture, Screen
from bugbox.bot.chat.words import Notice
from bugbox.bot.sessions import desk
from bugbox.bot.sessions.codec import Unreadable
from bugbox.bot.sessions.game import Game
from bugbox.bot.sessions.table import Table
from bugbox.data import sessions, settings, standings
from bugbox.data.records import Player
from bugbox.language import _, speaking
from bugbox.render.names import Name
from bugbox.render.stats_card import Panel, draw_stats

if TYPE_CHECKING:
    from bugbox.bot.client import Bugbox


@app_commands.command(description="Show a player's card: records, rating and head-to-head")
@app_commands.describe(player="Whose card. Yours, if left out")
async def stats(interaction: discord.Interaction, player: discord.User | None = None) -> None:
    async def handler(bot: "Bugbox", exchange: Exchange) -> None:
        if player and player.bot:
            raise Notice(_("Bots have no card. Your record against the computer is on your own."))
        person = player_of(player) if player else exchange.user
        with speaking((await settings.in_force(bot.database, exchange.place)).get("language", exchange.language)):
            panels = [await _panel(bot, exchange, game, person) for game in bot.games.values()]
            mascot = await _mascot(bot, exchange, person)

            def draw() -> bytes:
                return draw_stats(Name(person.name, person.username), mascot(), panels)

            facts = (f"{panel.title}: {', '.join(' '.join(fact).strip() for fact in panel.facts)}." for panel in panels)
            await exchange.publish(Screen([Picture(draw, " ".join([f"{person.name}.", *facts]))]))

    await desk.serve(interaction, handler, limits.PICTURES)


async def _mascot(bot: "Bugbox", exchange: Exchange, person: Player) -> Callable[[], Image]:
    game, draw = next((game, game.mascot) for game in bot.games.values() if game.mascot)
    latest = await sessions.latest_with(bot.database, exchange.place.guild_id, game.key, person.user_id)
    table = None
    with suppress(Unreadable):
        table = Table.read(game, latest) if latest else None
    return partial(draw, person.user_id, table)


async def _panel(bot: "Bugbox", exchange: Exchange, game: Game[Any], person: Player) -> Panel:
    where = (bot.database, exchange.place.guild_id, game.key)
    profile = await standings.profile(*where, person.user_id)
    asker = exchange.user.user_id
    score = None if asker == person.user_id else await standings.head_to_head(*where, person.user_id, asker)
    facts = list(game.standings.facts(profile))
    if score and any(score):
        facts.append(
            (
                _("Against {name}").format(name=Name(exchange.user.name, exchange.user.username).legible()),
                f"{score.wins}–{score.losses}",
            )
        )
    return Panel(game.title(), tuple(facts or [(_("No games that count yet"), "")]), profile.ratings)

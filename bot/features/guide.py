"""/rules and /help, for the asker's eyes only."""

from typing import TYPE_CHECKING, Any

import discord
from discord import app_commands

from bugbox.bot.chat import limits
from bugbox.bot.chat.exchange import Exchange
from bugbox.bot.chat.screen import Button, Buttons, Menu, Option, Screen
from bugbox.bot.chat.taps import Tap, number_in
from bugbox.bot.chat.words import lines, small
from bugbox.bot.features.forget import privacy_notice
from bugbox.bot.features.game_option import GAME_CHOICES, game_called, game_meant
from bugbox.bot.sessions import desk
from bugbox.bot.sessions.game import Game
from bugbox.bot.sessions.table import RULES
from bugbox.language import _

if TYPE_CHECKING:
    from bugbox.bot.client import Bugbox

TOPIC = RULES.topic


@app_commands.command(description="Learn a game, with pictures")
@app_commands.describe(game="Which game")
@app_commands.choices(game=GAME_CHOICES)
async def rules(interaction: discord.Interaction, game: str | None = None) -> None:
    async def handler(bot: "Bugbox", exchange: Exchange) -> None:
        await exchange.whisper(_chapter(bot, await game_meant(bot, exchange, game), 0))

    await desk.serve(interaction, handler, limits.PICTURES)


@app_commands.command(name="help", description="What Bugbox does, and how to start")
async def help_(interaction: discord.Interaction) -> None:
    async def handler(bot: "Bugbox", exchange: Exchange) -> None:
        commands = _(
            "`/game show` brings the board back, and `/game replay` shows a finished game.\n"
            "`/game join`, `/game leave` and `/game end` do what they say.\n"
            "`/leaderboard` and `/stats` keep the score. `/settings` sets a channel's language, clock and pings."
        )
        pitches = (lines(f"### {game.title()}", game.pitch()) for game in bot.games.values())
        await exchange.whisper(Screen([*pitches, commands, small(privacy_notice()), _other_games(bot, None)]))

    await desk.serve(interaction, handler)


async def on_tap(bot: "Bugbox", exchange: Exchange, tap: Tap) -> None:
    key, _dot, number = tap.argument.partition(".")
    game = game_called(key)
    chapter = number_in(range(len(game.chapters())), tap.values[0] if tap.values else number or "0")
    bot.limits.spend(limits.PICTURES, exchange.user.user_id, exchange.place.guild_id)
    await exchange.show_privately(_chapter(bot, game, chapter))


def _chapter(bot: "Bugbox", game: Game[Any], number: int) -> Screen:
    chapters = game.chapters()
    title, text, picture = chapters[number]
    options = [Option(chapter.title, str(index), is_chosen=index == number) for index, chapter in enumerate(chapters)]
    onward = [
        Button(following.title, RULES._replace(argument=f"{game.key}.{number + 1}"), emoji="▶️")
        for following in chapters[number + 1 : number + 2]
    ]
    return Screen(
        [
            "### " + ": ".join(dict.fromkeys((game.title(), title))),
            picture,
            text,
            Menu(game.title(), Tap(TOPIC, "turn", game.key), options),
            Buttons([*onward, *_other_games(bot, game).buttons]),
        ]
    )


def _other_games(bot: "Bugbox", shown: Game[Any] | None) -> Buttons:
    return Buttons(
        [
            Button(_("Rules: {game}").format(game=game.title()), RULES._replace(argument=game.key), emoji="📖")
            for game in bot.games.values()
            if game is not shown
        ]
    )

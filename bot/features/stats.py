"""/stats: one person's card."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

import discord
from discord import app_commands
from PIL.Image import Image

from bugbox.bot.chat import limits
from bugbox.bot.chat.origin import player_of
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import Button, Picture, Screen, menu_button, row
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.words import Notice, isolated
from bugbox.bot.faces.doors import CARD, opened_from
from bugbox.bot.faces.names import name_of, told_apart
from bugbox.bot.features import family
from bugbox.bot.game import Game
from bugbox.bot.interactions.answering import Answering
from bugbox.bot.interactions.feature import Command, Feature, command
from bugbox.bot.registry import GAMES
from bugbox.data import preferences, sessions, settings, standings
from bugbox.data.database import Database
from bugbox.data.records import Player
from bugbox.language import _, speaking
from bugbox.render.names import Name
from bugbox.render.stats_card import FactPanel, draw_stats
from bugbox.sessions.codec import Unreadable

OPEN = CARD


class Stats(Feature):
    topic = OPEN.topic

    def __init__(self, answering: Answering, database: Database) -> None:
        self._answering, self._database = answering, database

    def commands(self) -> Sequence[Command]:
        return [command("stats", "Show a player's card: records, rating and head-to-head", self._stats)]

    @app_commands.describe(player="Whose card. Yours, if left out")
    async def _stats(self, interaction: discord.Interaction, player: discord.User | None = None) -> None:
        async def handler(responder: Responder) -> None:
            if player and player.bot:
                raise Notice(_("Bots have no card. Your record against the computer is on your own."))
            if player and player.id != responder.user.user_id and not responder.place.has_company:
                raise Notice(_("What people play in direct messages is private. Ask for their card in a server."))
            await self._show(responder, player_of(player) if player else responder.user)

        await self._answering.serve(interaction, handler, limits.PICTURES)

    async def on_tap(self, responder: Responder, tap: Tap) -> None:
        if tap != OPEN:
            raise UnknownTap
        self._answering.spend(responder, limits.PICTURES)
        await self._show(responder, responder.user)

    async def _show(self, responder: Responder, person: Player) -> None:
        guild_id, asker = responder.place.scope_id, responder.user
        names = told_apart({one.user_id: name_of(one) for one in (person, asker)})
        with speaking((await settings.in_force(self._database, responder.place)).get("language", responder.language)):
            panels = [
                await self._panel(guild_id, game, person.user_id, asker.user_id, names[asker.user_id])
                for game in GAMES.values()
            ]
            name, mascot = names[person.user_id], await self._mascot(guild_id, person.user_id)
            facts = map(_read_out, panels)
            alt = " ".join([f"{isolated(name.display)}.", *facts])
            card = Picture(lambda: draw_stats(name, mascot(), panels), alt)
            if responder.is_command:
                is_private = responder.place.has_company and not responder.may_speak
                await responder.publish(Screen([card, row(menu_button()) if is_private else None]))
        tally = await family.tally_of(self._database, asker.user_id) if person.user_id == asker.user_id else None
        if not responder.is_command:
            guests = Button(_("My guests"), opened_from(CARD, family.OPEN), emoji="👤") if tally else None
            await responder.show_privately(Screen([card, row(guests, menu_button())]))
        elif tally:
            await responder.send_private(tally)

    async def _mascot(self, guild_id: int, user_id: int) -> Callable[[], Image]:
        game, draw = next((game, game.standings.mascot) for game in GAMES.values() if game.standings.mascot)
        latest, snapshot = await sessions.latest_with(self._database, guild_id, game.key, user_id), None
        with suppress(Unreadable):
            snapshot = game.rulebook.read(latest) if latest else None
        return partial(draw, user_id, await preferences.of(self._database, user_id), snapshot)

    async def _panel(self, guild_id: int, game: Game[Any], user_id: int, asker_id: int, asker: Name) -> FactPanel:
        where = (self._database, guild_id, game.key)
        profile = await standings.profile(*where, user_id)
        score = None if asker_id == user_id else await standings.head_to_head(*where, user_id, asker_id)
        facts = [(_("Titles"), str(profile.titles))] if profile.titles else []
        facts += [(_("Game night points"), str(profile.points))] if profile.points else []
        facts += game.standings.facts(profile)
        if score and any(score):
            facts.append((_("Against {name}").format(name=isolated(asker.legible())), f"{score.wins}–{score.losses}"))
        return FactPanel(game.face.title(), tuple(facts or [(_("No games that count yet"), "")]), profile.ratings)


def _read_out(panel: FactPanel) -> str:
    return f"{panel.title}: {', '.join(map(' '.join, panel.figures)) or panel.note}."

"""Opening a new session, in this channel or in a thread of its own."""

import logging
from dataclasses import replace
from datetime import timedelta
from typing import TYPE_CHECKING, Any

import discord

from bugbox.bot.chat.exchange import Exchange
from bugbox.bot.chat.failures import at_best
from bugbox.bot.chat.words import Notice
from bugbox.bot.sessions import notices
from bugbox.bot.sessions.codec import encode
from bugbox.bot.sessions.game import Game, Opening
from bugbox.bot.sessions.table import Play, Table
from bugbox.data import sessions, settings
from bugbox.data.errors import Outdated
from bugbox.data.records import Clock, Place, Session
from bugbox.games.common import Refused
from bugbox.language import _, speaking

if TYPE_CHECKING:
    from bugbox.bot.client import Bugbox

log = logging.getLogger(__name__)

HOLDS_ITS_CHANNEL = {Clock.LIVE: timedelta(hours=1), Clock.SLOW: timedelta(days=3)}


async def open_session(
    bot: "Bugbox", exchange: Exchange, game: Game[Any], opening: Opening, clock: Clock | None
) -> None:
    chosen = await settings.in_force(bot.database, exchange.place)
    clock = clock or Clock(chosen.get("clock", Clock.LIVE))
    blank = Session(0, game.key, exchange.place, exchange.language, clock, encode(opening.state), players={})
    play = Play(Table(game, blank, opening.state), exchange.user)
    try:
        opening.step(play)
    except Refused as refusal:
        raise Notice(game.explain(refusal, play)) from refusal
    if clock is Clock.SLOW and bot.has_clocks:
        with speaking(chosen.get("language", exchange.language)):
            blank = replace(blank, place=await _own_thread(exchange, game))
    await _clear_forgotten(bot, blank.place)
    try:
        session_id = await sessions.create(
            bot.database, blank, play.change(bot.now(), clocks=bot.has_clocks, repost=True)
        )
    except Outdated:
        running = await sessions.live_in(bot.database, blank.place.channel_id)
        if running:
            await bot.dealer.table(running)
        raise Notice(notices.channel_is_taken(running or blank)) from None
    log.info("Session %s of %s opened in channel %s", session_id, game.key, blank.place.channel_id)
    play.session = replace(blank, id=session_id)
    if blank.place == exchange.place:
        await bot.dealer.follow_up(play, exchange)
        return
    thread = f"<#{blank.place.channel_id}>"
    await exchange.tell(
        _("A slow game gets its own thread, so this channel stays free: {thread}").format(thread=thread)
    )
    await bot.dealer.follow_up(play)


async def _clear_forgotten(bot: "Bugbox", place: Place) -> None:
    """A parked game has no clock to end it, so it gives way when its channel is wanted."""
    running = await sessions.live_in(bot.database, place.channel_id)
    if (
        running
        and running.parked_at
        and bot.now() - running.parked_at > HOLDS_ITS_CHANNEL[running.clock].total_seconds()
    ):
        log.info("Session %s gives way to a new game", running.id)
        await sessions.drop(bot.database, running.id)


async def _own_thread(exchange: Exchange, game: Game[Any]) -> Place:
    """A new thread where the bot may open one, and otherwise the channel itself."""
    interaction = exchange.interaction
    channel, granted = interaction.channel, interaction.app_permissions
    may = granted.create_public_threads and granted.send_messages_in_threads and not exchange.missing_permissions
    if isinstance(channel, discord.TextChannel) and may:
        async with at_best("open a thread"):
            thread = await channel.create_thread(
                name=_("{game}, a slow game").format(game=game.title()),
                type=discord.ChannelType.public_thread,
                auto_archive_duration=10080,
            )
            async with at_best("add a player to a thread"):
                await thread.add_user(interaction.user)
            return exchange.place._replace(channel_id=thread.id)
    return exchange.place

"""Sending each tap, menu choice and form to what it belongs to."""

from collections.abc import Awaitable, Callable, Iterator
from typing import TYPE_CHECKING, Any, cast

import discord

from bugbox.bot.chat.exchange import Exchange
from bugbox.bot.chat.screen import CANCEL
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.words import Notice
from bugbox.bot.features import forget, guide, leaderboard, replay, session, settings
from bugbox.bot.sessions import desk, notices
from bugbox.bot.sessions.table import Play, Reply
from bugbox.language import _

if TYPE_CHECKING:
    from bugbox.bot.client import Bugbox

FEATURES: dict[str, Callable[["Bugbox", Exchange, Tap], Awaitable[None]]] = {
    forget.TOPIC: forget.on_tap,
    guide.TOPIC: guide.on_tap,
    leaderboard.TOPIC: leaderboard.on_tap,
    replay.TOPIC: replay.on_tap,
    session.TOPIC: session.on_tap,
    settings.TOPIC: settings.on_tap,
}


async def route(interaction: discord.Interaction) -> None:
    async def handler(bot: "Bugbox", exchange: Exchange) -> None:
        data = cast("dict[str, Any]", interaction.data or {})
        tap = Tap.parse(str(data.get("custom_id")), tuple(_values(data)))
        if tap == CANCEL:
            raise Notice(_("Nothing was changed."))
        if tap.topic in FEATURES:
            await FEATURES[tap.topic](bot, exchange, tap)
        elif tap.topic in bot.games and tap.session_id is not None:
            if interaction.message and not exchange.is_from_private_message:
                exchange.tapped_board = interaction.message.id
            await bot.dealer.play(exchange, tap.session_id, lambda play: _tap_in_game(play, tap))
        else:
            raise UnknownTap

    await desk.serve(interaction, handler)


def _tap_in_game(play: Play[Any], tap: Tap) -> Reply:
    if tap.topic != play.game.key:
        raise UnknownTap
    if tap.version not in (None, play.session.version):
        raise Notice(notices.board_has_changed())
    return play.game.tap(play, tap)


def _values(data: dict[str, Any]) -> Iterator[str]:
    """A menu's choices, or a form's texts in their order."""
    yield from map(str, data.get("values") or ())
    if "value" in data:
        yield str(data["value"])
    for child in (*data.get("components", ()), *filter(None, [data.get("component")])):
        yield from _values(child)

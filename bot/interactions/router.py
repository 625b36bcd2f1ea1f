"""Sending each tap, menu choice and form to what it belongs to."""

from collections.abc import Awaitable, Callable, Iterator, Mapping
from contextlib import suppress
from typing import Any, cast

import discord

from bugbox.bot.chat.limits import MOVES, Allowance
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.screen import CANCEL
from bugbox.bot.chat.taps import Tap, UnknownTap
from bugbox.bot.chat.words import Notice
from bugbox.bot.interactions.crowd_taps import CrowdTaps
from bugbox.bot.interactions.game_taps import GameTaps
from bugbox.bot.interactions.repeats import Repeats
from bugbox.language import _

TapHandler = Callable[[Responder, Tap], Awaitable[None]]


class Router:
    def __init__(
        self,
        features: Mapping[str, TapHandler],
        adds_up: Callable[[Tap], bool],
        game_taps: GameTaps,
        crowd_taps: CrowdTaps,
        repeats: Repeats,
    ) -> None:
        """`features` are keyed by their controls' topic. `adds_up` tells which of their taps are never repeats."""
        self._features, self._adds_up = features, adds_up
        self._game_taps, self._crowd_taps, self._repeats = game_taps, crowd_taps, repeats

    def allowance_for(self, interaction: discord.Interaction) -> Allowance | None:
        with suppress(UnknownTap):
            if self._crowd_taps.owns(Tap.parse(str(dict(interaction.data or {}).get("custom_id")))):
                return None
        return MOVES

    async def route(self, responder: Responder) -> None:
        data = cast("dict[str, Any]", responder.interaction.data or {})
        tap = Tap.parse(str(data.get("custom_id")), tuple(_values(data)))
        session_id = tap.session_id if self._game_taps.owns(tap) else None
        if session_id is not None and self._crowd_taps.owns(tap):
            if not await self._crowd_taps.take(responder, tap, session_id):
                await self._game_taps.on_tap(responder, tap, session_id)
            return
        if self._repeats.is_repeat(responder, tap) and not (self._game_taps.adds_up(tap) or self._adds_up(tap)):
            await responder.acknowledge()
            if session_id is not None:
                await self._game_taps.catch_up(responder, tap, session_id)
            return
        with self._repeats.in_hand(responder, tap):
            if session_id is not None:
                await self._game_taps.on_tap(responder, tap, session_id)
            elif tap.topic in self._features:
                await self._features[tap.topic](responder, tap)
            elif tap == CANCEL:
                raise Notice(_("Nothing was changed."))
            else:
                raise UnknownTap


def _values(data: dict[str, Any]) -> Iterator[str]:
    """A menu's choices, or a form's texts in their order."""
    yield from map(str, data.get("values") or ())
    if "value" in data:
        yield str(data["value"])
    for child in (*data.get("components", ()), *filter(None, [data.get("component")])):
        yield from _values(child)

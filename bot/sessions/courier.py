"""Getting one message into a channel: through the interaction at hand, or through the channel."""

from contextlib import suppress

import discord

from bugbox.bot.chat.exchange import Exchange
from bugbox.bot.chat.failures import Undelivered, calling_discord
from bugbox.bot.chat.layout import Drawn
from bugbox.data.records import Place


class Courier:
    def __init__(self, client: discord.Client, place: Place, exchange: Exchange | None) -> None:
        self._channel = client.get_partial_messageable(place.channel_id, guild_id=place.guild_id or None)
        self._exchange = exchange if exchange and exchange.place.channel_id == place.channel_id else None
        # Calls that are sure to be forbidden count toward Discord's ban, so they are not made.
        self._may_use_channel = not (self._exchange and self._exchange.missing_permissions)

    async def edit(self, message_id: int, drawn: Drawn) -> bool:
        """False if the message must be given up."""
        try:
            if self._exchange and self._exchange.reaches(message_id):
                await self._exchange.edit(message_id, drawn)
                return True
        except Undelivered as error:
            # An edit that timed out could still land, on top of a later one.
            if not error.was_refused:
                return False
        if self._may_use_channel:
            with suppress(Undelivered):
                async with calling_discord():
                    await self._channel.get_partial_message(message_id).edit(**drawn.editing())
                return True
        return False

    async def post(self, drawn: Drawn) -> int:
        """Send a new message and return its id, or raise `Undelivered`."""
        exchange = self._exchange
        if exchange is None:
            return await self._send(drawn)
        # A tap's answer would be shown as a reply to the old board, which is about to go.
        if not self._may_use_channel or (exchange.is_command and not exchange.interaction.response.is_done()):
            with suppress(Undelivered):
                return await exchange.post(drawn)
            return await self._send(drawn)
        try:
            return await self._send(drawn)
        except Undelivered as error:
            with suppress(Undelivered):
                return await exchange.post(drawn)
            raise error from error.__cause__

    async def delete(self, message_id: int) -> None:
        """A board that stays behind does no harm: its buttons are judged like any others."""
        exchange = self._exchange
        if exchange and not (exchange.is_command or exchange.is_from_private_message):
            await exchange.acknowledge()
        with suppress(Undelivered):
            if exchange and not self._may_use_channel and exchange.reaches(message_id):
                await exchange.delete(message_id)
            else:
                async with calling_discord():
                    await self._channel.get_partial_message(message_id).delete()

    async def _send(self, drawn: Drawn) -> int:
        async with calling_discord():
            return (await self._channel.send(**drawn.sending())).id

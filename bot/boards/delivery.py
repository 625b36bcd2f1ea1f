"""Reaching a message that a session has posted: through its newest usable interaction, or through the channel."""

from contextlib import suppress

from bugbox.bot.boards.responders import Responders
from bugbox.bot.chat.channels import Channels
from bugbox.bot.chat.failures import Undelivered
from bugbox.bot.chat.layout import Drawn
from bugbox.data.records import Session


class Delivery:
    def __init__(self, channels: Channels, responders: Responders) -> None:
        self._channels, self._responders = channels, responders

    async def edit(self, session: Session, message_id: int, drawn: Drawn) -> bool:
        """False if the message must be given up."""
        try:
            if responder := self._responders.reaching(session, message_id):
                await responder.edit(message_id, drawn)
                return True
        except Undelivered as error:
            # An edit that timed out could still land, on top of a later one.
            if not error.was_refused:
                return False
        if self._responders.can_post(session):
            with suppress(Undelivered):
                await self._channels.edit(session.place.channel_id, message_id, drawn)
                return True
        return False

    async def delete(self, session: Session, message_id: int) -> None:
        if responder := self._responders.reaching(session, message_id):
            with suppress(Undelivered):
                await responder.delete(message_id)
                return
        is_in_sight = all(newest.bot_sees_channel for newest in self._responders.of(session)[:1])
        if is_in_sight and self._responders.has_bot(session):
            await self._channels.delete(session.place.channel_id, message_id)

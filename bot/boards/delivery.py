"""Getting one of a session's messages to Discord: through its newest usable interaction, or through the channel."""

import hashlib
from contextlib import suppress

from bugbox.bot.boards.responders import Responders
from bugbox.bot.chat.channels import Channels
from bugbox.bot.chat.failures import Undelivered
from bugbox.bot.chat.layout import Drawn, Text
from bugbox.bot.chat.responder import Responder
from bugbox.data.records import Session

_NONCE_LENGTH = 24
_UNKNOWN_MESSAGE = 10008


class Delivery:
    def __init__(self, channels: Channels, responders: Responders) -> None:
        self._channels, self._responders = channels, responders

    async def edit(self, session: Session, message_id: int, drawn: Drawn) -> bool:
        """False if the message must be given up."""
        try:
            if responder := self._reaching(session, message_id):
                await responder.edit(message_id, drawn)
                return True
        except Undelivered as error:
            # An edit that timed out could still land, on top of a later one.
            if not error.was_refused:
                return False
        if self._can_post(session):
            with suppress(Undelivered):
                await self._channels.edit(session.place.channel_id, message_id, drawn)
                return True
        return False

    async def post(self, session: Session, message: Drawn | Text, purpose: str, *, as_reply: bool = False) -> int:
        """Send a new message and return its id, or raise `Undelivered`.

        A tap's answer shows as a reply to the tapped message, so it is preferred only with `as_reply`.
        """
        responders = self._responders.of(session)
        command = next((one for one in responders if one.is_command and not one.is_acknowledged), None)
        responder = command or next(iter(responders), None)
        if responder and (command or as_reply or not self._can_post(session)):
            with suppress(Undelivered):
                return await self._post_through(responder, session, message)
            responder = None
        try:
            return await self._post_in_channel(session, message, purpose)
        except Undelivered as error:
            # After any other failure the message may be there, and a second one would notify again.
            if responder and error.was_refused:
                with suppress(Undelivered):
                    return await self._post_through(responder, session, message)
            raise

    async def delete(self, session: Session, message_id: int) -> None:
        if responder := self._reaching(session, message_id):
            with suppress(Undelivered):
                await responder.delete(message_id)
                return
        if all(newest.bot_sees_channel for newest in self._responders.of(session)[:1]):
            await self._channels.delete(session.place.channel_id, message_id)

    async def _post_through(self, responder: Responder, session: Session, message: Drawn | Text) -> int:
        message_id = await responder.post(message)
        self._responders.add(session.id, responder, message_id)
        return message_id

    async def _post_in_channel(self, session: Session, message: Drawn | Text, purpose: str) -> int:
        channel_id, nonce = session.place.channel_id, _nonce(session, purpose)
        try:
            return await self._channels.post(channel_id, message, nonce)
        except Undelivered as error:
            if error.code == _UNKNOWN_MESSAGE:
                # The first try did get through, and has been deleted since.
                return await self._channels.post(channel_id, message)
            if not error.was_cut_off:
                raise
        return await self._channels.post(channel_id, message, nonce)

    def _reaching(self, session: Session, message_id: int) -> Responder | None:
        return next((one for one in self._responders.of(session) if one.reaches(message_id)), None)

    def _can_post(self, session: Session) -> bool:
        """Calls that are sure to be forbidden count toward Discord's ban, so they are not made."""
        return not any(newest.missing_permissions for newest in self._responders.of(session)[:1])


def _nonce(session: Session, purpose: str) -> str:
    """The same for every try at one new message, also after a crash and later moves, so that it is posted once."""
    board = session.board
    occasion = board.repost_revision if board.must_repost else board.revision
    identity = (session.id, session.place.channel_id, board.message_id, occasion, purpose)
    return hashlib.sha256(repr(identity).encode()).hexdigest()[:_NONCE_LENGTH]

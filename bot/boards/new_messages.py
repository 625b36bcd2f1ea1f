"""Posting a session's new messages so that none is doubled, even if the bot dies before it has heard the answer."""

import hashlib
import secrets
from contextlib import suppress

from bugbox.bot.boards.responders import Responders
from bugbox.bot.boards.shown import ShownRecord
from bugbox.bot.chat.channels import Channels
from bugbox.bot.chat.failures import Undelivered
from bugbox.bot.chat.layout import Drawn, Text
from bugbox.bot.chat.responder import Responder
from bugbox.data.records import Attempt, Session

_NONCE_BYTES = 12


class NewMessages:
    """Each returns the message's id, or raises `Undelivered`.

    A command's answer can be found again by its token, and a post in the channel by its nonce. A follow-up can't,
    so it is the last resort.
    """

    def __init__(self, channels: Channels, responders: Responders, record: ShownRecord) -> None:
        self._channels, self._responders, self._record = channels, responders, record

    async def board(self, session: Session, drawn: Drawn) -> int:
        revision = session.board.revision
        if command := self._responders.waiting_command(session):
            await self._record.note_attempt(session.id, Attempt(revision, token=command.interaction.token))
            with suppress(Undelivered):
                if message_id := await command.answer_publicly(drawn):
                    self._responders.add(session.id, command, message_id)
                    return message_id
        if self._responders.can_post(session):
            nonce = secrets.token_hex(_NONCE_BYTES)
            await self._record.note_attempt(session.id, Attempt(revision, nonce=nonce))
            if message_id := await self._in_channel(session, drawn, nonce):
                return message_id
        # Its controls come once its id is stored, so that a message that is lost has none.
        responder, message_id = await self._follow_up(session, drawn.without_controls())
        await self._record.note_attempt(session.id, Attempt(revision, None, responder.interaction.token, message_id))
        await responder.edit(message_id, drawn)
        return message_id

    async def recover(self, session: Session, drawn: Drawn) -> int | None:
        """Make the message of an unfinished attempt show this. None if a new attempt must be made."""
        try:
            match session.board.attempt:
                case Attempt(token=str(token), message_id=message_id):
                    return await self._channels.edit_answer(session.place.channel_id, token, message_id, drawn)
                case Attempt(nonce=str(nonce)) if self._responders.can_post(session):
                    return await self._channels.post(session.place.channel_id, drawn, nonce)
        except Undelivered as error:
            if not (error.was_refused or self._responders.waiting_command(session)):
                raise
        return None

    async def ping(self, session: Session, ping: Text) -> int:
        occasion = (session.id, session.place.channel_id, session.board.notify_revision)
        return await self._post(session, ping, hashlib.sha256(repr(occasion).encode()).digest()[:_NONCE_BYTES].hex())

    async def replay(self, session: Session, drawn: Drawn) -> int:
        return await self._post(session, drawn, secrets.token_hex(_NONCE_BYTES))

    async def _post(self, session: Session, message: Drawn | Text, nonce: str) -> int:
        if self._responders.can_post(session) and (message_id := await self._in_channel(session, message, nonce)):
            return message_id
        return (await self._follow_up(session, message))[1]

    async def _in_channel(self, session: Session, message: Drawn | Text, nonce: str) -> int | None:
        """None if the channel has refused it, and an interaction may yet take it."""
        try:
            return await self._channels.post(session.place.channel_id, message, nonce)
        except Undelivered as error:
            if error.was_refused and self._responders.of(session):
                return None
            raise

    async def _follow_up(self, session: Session, message: Drawn | Text) -> tuple[Responder, int]:
        if (responder := self._responders.able_to_post(session)) is None:
            raise Undelivered("no interaction is left to post through")
        if message.mentions:
            # Beforehand, since nothing could tell afterwards whether they have been notified.
            await self._record.note_notified(session)
        message_id = await responder.follow_up(message)
        self._responders.add(session.id, responder, message_id)
        return responder, message_id

"""The two ways to a session's messages: with the bot in the chat, and by answers to interactions alone."""

import secrets
from abc import ABC, abstractmethod
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta

import discord
from cachetools import LRUCache

from bugbox.bot.boards.locations import Locations
from bugbox.bot.boards.tokens import Tokens
from bugbox.bot.chat.channels import NONCE_BYTES, Channels, nonce_for
from bugbox.bot.chat.failures import Undelivered
from bugbox.bot.chat.layout import Drawn, Text
from bugbox.bot.chat.responder import Responder
from bugbox.bot.chat.words import small
from bugbox.data import boards
from bugbox.data.database import Database
from bugbox.data.errors import StorageError
from bugbox.data.records import PendingPost, Session, Shards

STAYS_PUT = timedelta(minutes=5)
"""Without the bot the chat can't be seen, so a board is taken to be in sight for this long."""
_ARROW = Drawn([small("⬇️")])


@dataclass(frozen=True)
class Routes:
    database: Database
    channels: Channels
    tokens: Tokens
    locations: Locations
    own_shards: Callable[[], Shards]
    replied_to: LRUCache[int | None, None] = field(default_factory=lambda: LRUCache(5000))
    """Old boards that Discord quotes above a newer one, as it does above every follow-up."""

    def of(self, session: Session) -> "Route":
        return (_WithBot if session.place.has_bot else _ByAnswers)(session, self)


class Route(ABC):
    """Whatever posts returns the new message's id, or raises `Undelivered`."""

    can_try_later: bool
    """Whether the chat can be reached while nobody taps."""
    pings_by_board: bool
    """Whether a board's own mentions can notify, which takes a new message at every turn."""

    def __init__(self, session: Session, routes: Routes) -> None:
        self._session, self._routes, self._channel_id = session, routes, session.place.channel_id

    @abstractmethod
    def should_send(self, *, is_due: bool) -> bool:
        """Whether this process is to draw the board and put it up now."""

    @abstractmethod
    def board_id(self) -> int | None: ...

    @abstractmethod
    def moves_down(self, session: Session, old: int, drawn: Drawn) -> bool:
        """Whether the board is to leave its old message for a new one."""

    @abstractmethod
    async def post_board(self, drawn: Drawn) -> int: ...

    @abstractmethod
    async def ping(self, ping: Text) -> int | None: ...

    @abstractmethod
    async def delete(self, message_id: int) -> None: ...

    async def recover(self, _pending: PendingPost | None, _drawn: Drawn) -> int | None:
        """Make the message of a post that was cut off show this. None if there is no such message."""
        return None

    async def post(self, message: Drawn | Text, _nonce: str | None = None) -> int:
        """For what is no board."""
        return (await self._follow_up(message))[1]

    async def edit(self, message_id: int, drawn: Drawn) -> bool:
        """False if the message must be given up."""
        try:
            if responder := self._reaching(message_id):
                await responder.edit(message_id, drawn)
                return True
        except Undelivered as error:
            # An edit that timed out could still land, on top of a later one.
            if not error.was_refused:
                return False
        if self._can_use_channel():
            with suppress(Undelivered):
                await self._routes.channels.edit(self._channel_id, message_id, drawn)
                return True
        return False

    def responders(self) -> list[Responder]:
        return self._routes.tokens.of(self._session)

    def strays(self) -> set[int]:
        """Messages with this session's controls that the bot has lost track of, as after a crash while posting."""
        session = self._session
        others = (one for one in self.responders() if one.tapped_id != session.board.message_id)
        tapped = {one.tapped_id for one in others if one.tapped_id and one.is_from_board_of(session.id)}
        return self._routes.locations.strays(session, tapped)

    def _can_use_channel(self) -> bool:
        """Calls that are sure to be forbidden count toward Discord's ban, so none is made."""
        return self.can_try_later and all(newest.bot_can_post for newest in self.responders()[:1])

    def _reaching(self, message_id: int) -> Responder | None:
        return next((one for one in self.responders() if one.reaches(message_id)), None)

    def _able_to_post(self) -> Responder | None:
        return next((one for one in self.responders() if one.can_follow_up), None)

    def _waiting_command(self) -> Responder | None:
        return next((one for one in self.responders() if one.is_command and not one.is_acknowledged), None)

    async def _answer(self, command: Responder, drawn: Drawn) -> int | None:
        with suppress(Undelivered):
            if message_id := await command.answer_publicly(drawn):
                self._routes.tokens.add(self._session.id, command, message_id)
                return message_id
        return None

    async def _follow_up(self, message: Drawn | Text) -> tuple[Responder, int]:
        if (responder := self._able_to_post()) is None:
            raise Undelivered("no interaction is left to post through")
        if message.mentions and self.can_try_later:
            # Noted first, so that a later try can't notify them twice.
            with suppress(StorageError):
                await boards.mark_notified(self._routes.database, self._session)
        message_id = await responder.follow_up(message)
        self._routes.tokens.add(self._session.id, responder, message_id)
        return responder, message_id


class _WithBot(Route):
    """No message is doubled, even if the bot dies before it has heard Discord's answer.

    A command's answer can be found again by its token, and a post in the channel by its nonce. A follow-up can't,
    so it is the last resort.
    """

    can_try_later = pings_by_board = True

    def should_send(self, *, is_due: bool) -> bool:
        # Before a stray is deleted, sending the real board again proves that it is still there.
        return self._routes.own_shards().serves(self._session.place.guild_id) and (is_due or bool(self.strays()))

    def board_id(self) -> int | None:
        return self._session.board.message_id

    def moves_down(self, session: Session, _old: int, _drawn: Drawn) -> bool:
        return bool(session.board.must_repost or session.board.pending or self._routes.locations.is_buried(session))

    async def post_board(self, drawn: Drawn) -> int:
        if command := self._waiting_command():
            await self._note_pending(token=command.interaction.token)
            if message_id := await self._answer(command, drawn):
                return message_id
        if self._can_use_channel():
            await self._note_pending(nonce=(nonce := secrets.token_hex(NONCE_BYTES)))
            if message_id := await self._in_channel(drawn, nonce):
                return message_id
        # Its controls come once its id is stored, so that a message that is lost has none.
        responder, message_id = await self._follow_up(drawn.without_controls())
        await self._note_pending(token=responder.interaction.token, message_id=message_id)
        await responder.edit(message_id, drawn)
        return message_id

    async def recover(self, pending: PendingPost | None, drawn: Drawn) -> int | None:
        try:
            match pending:
                case PendingPost(token=str(token), message_id=message_id):
                    return await self._routes.channels.edit_answer(self._channel_id, token, message_id, drawn)
                case PendingPost(nonce=str(nonce)) if self._can_use_channel():
                    return await self._routes.channels.post(self._channel_id, drawn, nonce)
        except Undelivered as error:
            if not (error.was_refused or self._waiting_command()):
                raise
        return None

    async def ping(self, ping: Text) -> int | None:
        """Every try at one ping has the same nonce.

        On a busy bot it is a follow-up instead, which is outside Discord's limit, so that no board waits behind it.
        """
        board = self._session.board
        if self._routes.channels.are_busy and self._able_to_post() and not (board.pending or board.failures):
            return await super().post(ping)
        return await self.post(ping, nonce_for(self._session.id, self._channel_id, self._session.board.notify_revision))

    async def post(self, message: Drawn | Text, nonce: str | None = None) -> int:
        nonce = nonce or secrets.token_hex(NONCE_BYTES)
        return (self._can_use_channel() and await self._in_channel(message, nonce)) or await super().post(message)

    async def delete(self, message_id: int) -> None:
        if responder := self._reaching(message_id):
            with suppress(Undelivered):
                await responder.delete(message_id)
                return
        if all(newest.bot_sees_channel for newest in self.responders()[:1]):
            await self._routes.channels.delete(self._channel_id, message_id)

    async def _in_channel(self, message: Drawn | Text, nonce: str) -> int | None:
        """None if the channel has refused it, and an interaction may yet take it."""
        try:
            return await self._routes.channels.post(self._channel_id, message, nonce)
        except Undelivered as error:
            if error.was_refused and self.responders():
                return None
            raise

    async def _note_pending(
        self, *, nonce: str | None = None, token: str | None = None, message_id: int | None = None
    ) -> None:
        pending = PendingPost(self._session.board.revision, nonce, token, message_id)
        with suppress(StorageError):
            await boards.mark_pending(self._routes.database, self._session.id, pending)


class _ByAnswers(Route):
    """An old board that no token reaches stays until someone taps it."""

    can_try_later = pings_by_board = False

    def should_send(self, *, is_due: bool) -> bool:
        """Whichever process got the tap does it, since only that one has a token."""
        return is_due and bool(self.responders())

    def board_id(self) -> int | None:
        """A stray that is newer than the stored board was posted just before a crash, and takes over."""
        return max({*self.strays(), self._session.board.message_id or 0}) or None

    def moves_down(self, session: Session, old: int, drawn: Drawn) -> bool:
        """Not at every turn, since each move leaves an arrow in the chat."""
        if not session.board.must_repost or (responder := self._able_to_post()) is None:
            return False
        age = discord.utils.utcnow() - discord.utils.snowflake_time(old)
        return old != responder.replies_to or bool(drawn.mentions) or age > STAYS_PUT

    async def post_board(self, drawn: Drawn) -> int:
        if (command := self._waiting_command()) and (message_id := await self._answer(command, drawn)):
            return message_id
        responder, message_id = await self._follow_up(drawn)
        self._routes.replied_to[responder.replies_to] = None
        return message_id

    async def ping(self, ping: Text) -> int | None:
        return await self.post(ping) if self._session.place.has_company and self._able_to_post() else None

    async def delete(self, message_id: int) -> None:
        """One that the new board quotes shrinks to an arrow, or Discord would head that board with "deleted"."""
        if responder := self._reaching(message_id):
            is_quoted = message_id in self._routes.replied_to
            await (responder.edit(message_id, _ARROW) if is_quoted else responder.delete(message_id))
            self._routes.locations.know(message_id)

"""Putting up a board where there is no bot: through the latest interactions, and never through the channel."""

from contextlib import suppress
from datetime import timedelta

import discord
from cachetools import LRUCache

from bugbox.bot.boards.delivery import Delivery
from bugbox.bot.boards.drawing import Messages
from bugbox.bot.boards.leftovers import Leftovers
from bugbox.bot.boards.responders import Responders
from bugbox.bot.boards.shown import ShownRecord, as_shown
from bugbox.bot.chat.failures import Undelivered, best_effort
from bugbox.bot.chat.layout import Drawn, Text
from bugbox.bot.chat.words import small
from bugbox.bot.faces import notices
from bugbox.data.boards import Shown
from bugbox.data.records import Session, Status

STAYS_PUT = timedelta(minutes=5)
"""A board is taken to be in sight for this long, since the chat can't be seen."""
_SIGNPOST = Drawn([small("⬇️")])


class PostingByAnswers:
    """Nothing is tried again by itself. An old board that no token reaches stays until someone taps it.

    A follow-up is always shown as a reply, so the board that a new one answers shrinks to an arrow, and is not deleted.
    """

    def __init__(self, delivery: Delivery, responders: Responders, record: ShownRecord, leftovers: Leftovers) -> None:
        self._delivery, self._responders, self._record, self._leftovers = delivery, responders, record, leftovers
        self._answered: LRUCache[int | None, None] = LRUCache(5000)

    async def put_up(self, session: Session, messages: Messages) -> None:
        """Raises `Undelivered` if the board, or its call for the next player, could not be shown."""
        # One that was tapped is the newer if the bot died before noting it.
        old = max({*self._tapped(session), session.board.message_id or 0}) or None
        if messages.archived:
            session, old = await self._archive(session, old, messages.archived), None
        board = session.board
        must_be_new = board.must_repost and self._moves_down(session, old, messages.board)
        shown = await self._edit_or_post(session, None if must_be_new else old, messages.board)
        noted = Shown(board.shown_revision, shown, board.ping_id, is_new=shown != board.message_id)
        try:
            if messages.ping and session.place.has_company and self._responders.able_to_post(session):
                noted = noted._replace(ping_id=await self._ping(session, messages.ping, shown))
            elif noted.is_new or board.must_repost or session.status is not Status.LIVE:
                noted = noted._replace(ping_id=None)
            noted = noted._replace(revision=board.revision)
        finally:
            await self._record.note(session.id, noted)
            await self.retire(as_shown(session, noted), board.message_id, board.ping_id)

    async def retire(self, session: Session, *replaced: int | None) -> None:
        """Delete these messages, and the old boards that have been tapped, as far as a token reaches them."""
        for message_id in {*self._tapped(session), *replaced} - {session.board.message_id, session.board.ping_id}:
            if message_id and (responder := self._responders.reaching(session, message_id)):
                async with best_effort("delete an old board"):
                    is_answered = message_id in self._answered
                    await (responder.edit(message_id, _SIGNPOST) if is_answered else responder.delete(message_id))
                    self._leftovers.know(message_id)

    def _moves_down(self, session: Session, old: int | None, drawn: Drawn) -> bool:
        """Not at every turn, which would fill the chat with arrows."""
        if (responder := self._responders.able_to_post(session)) is None:
            return False
        if old is None or old != responder.replies_to or drawn.mentions:
            return True
        return discord.utils.utcnow() - discord.utils.snowflake_time(old) > STAYS_PUT

    def _tapped(self, session: Session) -> set[int]:
        tapped = (one.tapped_id for one in self._responders.of(session) if one.is_from_board_of(session.id))
        return {message_id for message_id in tapped if message_id and not self._leftovers.knows(message_id)}

    async def _archive(self, session: Session, old: int | None, archived: Drawn) -> Session:
        board = session.board
        self._leftovers.know(kept := await self._edit_or_post(session, old, archived))
        noted = Shown(board.shown_revision, None, board.ping_id, board.archived, is_new=True)
        await self._record.note(session.id, noted)
        if kept != board.message_id:
            await self.retire(as_shown(session, noted), board.message_id)
        return as_shown(session, noted)

    async def _edit_or_post(self, session: Session, old: int | None, drawn: Drawn) -> int:
        if old and await self._delivery.edit(session, old, drawn):
            return old
        if command := self._responders.waiting_command(session):
            with suppress(Undelivered):
                if message_id := await command.answer_publicly(drawn):
                    self._responders.add(session.id, command, message_id)
                    return message_id
        return await self._follow_up(session, drawn)

    async def _ping(self, session: Session, ping: Text, board_id: int) -> int | None:
        """One that is blocked would be so every time, and must not hold up the clock."""
        try:
            return await self._follow_up(session, ping._replace(link=notices.link(session.place, board_id)))
        except Undelivered as error:
            if not error.was_blocked:
                raise
        return None

    async def _follow_up(self, session: Session, message: Drawn | Text) -> int:
        if (responder := self._responders.able_to_post(session)) is None:
            raise Undelivered("no interaction is left to post through")
        message_id = await responder.follow_up(message)
        self._responders.add(session.id, responder, message_id)
        if isinstance(message, Drawn):
            self._answered[responder.replies_to] = None
        return message_id

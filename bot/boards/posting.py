"""Putting a drawn board in the chat: in its old message, or in a new one that replaces it."""

from bugbox.bot.boards.delivery import Delivery
from bugbox.bot.boards.drawing import Messages
from bugbox.bot.boards.leftovers import Leftovers
from bugbox.bot.boards.locations import Locations
from bugbox.bot.boards.new_messages import NewMessages
from bugbox.bot.boards.shown import ShownRecord, as_shown
from bugbox.bot.chat.failures import Undelivered
from bugbox.bot.chat.layout import Drawn, Text
from bugbox.bot.faces import notices
from bugbox.data.boards import Shown
from bugbox.data.records import Attempt, Session, Status


class Posting:
    def __init__(
        self, delivery: Delivery, new: NewMessages, record: ShownRecord, locations: Locations, leftovers: Leftovers
    ) -> None:
        self._delivery, self._new, self._record = delivery, new, record
        self._locations, self._leftovers = locations, leftovers

    async def put_up(self, session: Session, messages: Messages) -> None:
        """Raises `Undelivered` if the board could not be shown."""
        if messages.archived:
            session = await self._archive(session, messages.archived)
        if attempt := session.board.attempt:
            await self._take_up(session, attempt, messages)
        else:
            await self._finish(session, await self._edit_or_post(session, messages.board), messages.ping)

    async def _edit_or_post(self, session: Session, drawn: Drawn) -> int:
        old = session.board.message_id
        stays = not (session.board.must_repost or self._locations.is_buried(session))
        if old is not None and stays and await self._delivery.edit(session, old, drawn):
            return old
        return await self._new.board(session, drawn)

    async def _take_up(self, session: Session, attempt: Attempt, messages: Messages) -> None:
        """Go on from a post that may have got through. Whoever it was to notify is notified by it alone."""
        board, silent = session.board, messages.board._replace(mentions=())
        is_its_call = board.notify_revision <= attempt.revision
        shown = await self._new.recover(session, messages.board if is_its_call else silent)
        if shown is None:
            shown = await self._new.board(session, messages.board)
        elif board.repost_revision > attempt.revision:
            # Yet another message has been asked for since.
            self._leftovers.know(shown)
            self._locations.shown(session, shown)
            noted = Shown(board.shown_revision if messages.ping else attempt.revision, shown, board.ping_id)
            await self._note(session, noted, {board.message_id} - {shown})
            session = as_shown(session, noted)
            shown = await self._new.board(session, silent if is_its_call else messages.board)
        await self._finish(session, shown, messages.ping)

    async def _finish(self, session: Session, shown: int, ping: Text | None) -> None:
        board = session.board
        self._leftovers.know(shown)
        self._locations.shown(session, shown)
        replaced = {*self._leftovers.strays(session), board.message_id} - {shown}
        # Until its ping has gone too, the board counts as behind, and would be tried again.
        noted = Shown(board.shown_revision, shown, board.ping_id)
        try:
            if ping:
                noted = noted._replace(ping_id=await self._ping(session, ping, shown))
            elif shown != board.message_id or session.status is not Status.LIVE:
                noted = noted._replace(ping_id=None)
            noted = noted._replace(revision=board.revision)
        finally:
            await self._note(session, noted, replaced | ({board.ping_id} - {noted.ping_id}))

    async def _archive(self, session: Session, archived: Drawn) -> Session:
        board, old = session.board, session.board.message_id
        if (kept := await self._new.recover(session, archived)) is None:
            is_edited = old is not None and await self._delivery.edit(session, old, archived)
            kept = old if old and is_edited else await self._new.board(session, archived)
        self._leftovers.know(kept)
        self._locations.remove(session)
        noted = Shown(board.shown_revision, None, board.ping_id, board.archived)
        await self._note(session, noted, {old} - {kept})
        return as_shown(session, noted)

    async def _ping(self, session: Session, ping: Text, board_id: int) -> int | None:
        try:
            return await self._new.ping(session, ping._replace(link=notices.link(session.place, board_id)))
        except Undelivered as error:
            if not (error.is_lasting or error.was_blocked):
                raise
        return None

    async def _note(self, session: Session, shown: Shown, replaced: set[int | None]) -> None:
        """Before deleting, so that a crash can't leave a message that nothing remembers."""
        leftovers, is_new = frozenset(filter(None, replaced)), shown.message_id != session.board.message_id
        await self._record.note(session.id, shown._replace(replaced=leftovers, is_new=is_new))
        self._leftovers.delete(session, leftovers)

"""Putting a drawn board in the chat: in its old message, or in a new one that replaces it."""

from cachetools import LRUCache

from bugbox.bot.boards.delivery import Delivery
from bugbox.bot.boards.drawing import Messages
from bugbox.bot.boards.leftovers import Leftovers
from bugbox.bot.boards.positions import Positions
from bugbox.bot.boards.shown import ShownRecord
from bugbox.bot.chat.failures import best_effort
from bugbox.bot.chat.layout import Drawn, Text
from bugbox.bot.faces import notices
from bugbox.data.boards import Shown
from bugbox.data.records import Session


class Posting:
    def __init__(self, delivery: Delivery, record: ShownRecord, positions: Positions, leftovers: Leftovers) -> None:
        self._delivery, self._record, self._positions, self._leftovers = delivery, record, positions, leftovers
        self._calls: LRUCache[int, int] = LRUCache(10_000)
        """Each slow game's latest call, which goes with the board that it links to."""

    async def put_up(self, session: Session, messages: Messages) -> None:
        """Raises `Undelivered` if the board could not be shown."""
        board, old = session.board, session.board.message_id
        if messages.archived:
            await self._archive(session, messages.archived)
            old = None
        stays = not (board.must_repost or self._positions.is_buried(session))
        if old is not None and stays and await self._delivery.edit(session, old, messages.board):
            shown = old
        else:
            # As a reply to the archived board, it stays within that tap's reach until taps on itself come in.
            shown = await self._delivery.post(session, messages.board, "board", as_reply=bool(messages.archived))
        self._leftovers.know(shown)
        self._positions.shown(session, shown)
        replaced = set() if shown == old else {old, self._calls.pop(session.id, None)}
        if messages.call:
            await self._call(session, messages.call, shown)
        await self._note(session, board.revision, shown, {*replaced, *self._leftovers.strays(session)})

    async def _archive(self, session: Session, archived: Drawn) -> None:
        old = session.board.message_id
        if old is not None and await self._delivery.edit(session, old, archived):
            self._leftovers.know(old)
            old = None
        else:
            await self._delivery.post(session, archived, "archived")
        self._positions.remove(session)
        await self._note(session, session.board.shown_revision, None, {old})

    async def _note(self, session: Session, revision: int, shown: int | None, replaced: set[int | None]) -> None:
        """First, so that a crash can't leave a message that nothing remembers."""
        leftovers = frozenset(filter(None, replaced))
        await self._record.note(session.id, Shown(revision, shown, session.board.archived, leftovers))
        self._leftovers.delete(session, leftovers)

    async def _call(self, session: Session, call: Text, board_id: int) -> None:
        linked = call._replace(text=f"{call.text} {notices.link(session.place, board_id)}")
        async with best_effort("call a player"):
            self._calls[session.id] = await self._delivery.post(session, linked, "call")

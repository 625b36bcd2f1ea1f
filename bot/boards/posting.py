"""Putting a drawn board in the chat: in its old message, or in a new one that replaces it."""

from bugbox.bot.boards.delivery import Delivery
from bugbox.bot.boards.drawing import Messages
from bugbox.bot.boards.leftovers import Leftovers
from bugbox.bot.boards.locations import Locations
from bugbox.bot.boards.shown import ShownRecord
from bugbox.bot.chat.failures import Undelivered
from bugbox.bot.chat.layout import Drawn, Text
from bugbox.bot.faces import notices
from bugbox.data.boards import Shown
from bugbox.data.records import Session


class Posting:
    def __init__(self, delivery: Delivery, record: ShownRecord, locations: Locations, leftovers: Leftovers) -> None:
        self._delivery, self._record, self._locations, self._leftovers = delivery, record, locations, leftovers

    async def put_up(self, session: Session, messages: Messages) -> None:
        """Raises `Undelivered` if the board could not be shown."""
        board, old = session.board, session.board.message_id
        if messages.archived:
            await self._archive(session, messages.archived)
            old = None
        stays = not (board.must_repost or self._locations.is_buried(session))
        if old is not None and stays and await self._delivery.edit(session, old, messages.board):
            shown = old
        else:
            # As a reply to the archived board, it stays within that tap's reach until taps on itself come in.
            shown = await self._delivery.post(session, messages.board, "board", as_reply=bool(messages.archived))
        self._leftovers.know(shown)
        self._locations.shown(session, shown)
        replaced = {*self._leftovers.strays(session), None if shown == old else old}
        # Until its ping has gone too, the board counts as behind, and would be tried again.
        noted = Shown(board.shown_revision, shown, board.ping_id, board.archived)
        try:
            if messages.ping:
                noted = noted._replace(ping_id=await self._ping(session, messages.ping, shown))
            elif shown != old:
                noted = noted._replace(ping_id=None)
            noted = noted._replace(revision=board.revision)
        finally:
            await self._note(session, noted, replaced | ({board.ping_id} - {noted.ping_id}))

    async def _archive(self, session: Session, archived: Drawn) -> None:
        old = session.board.message_id
        if old is not None and await self._delivery.edit(session, old, archived):
            self._leftovers.know(old)
            old = None
        else:
            await self._delivery.post(session, archived, "archived")
        self._locations.remove(session)
        board = session.board
        await self._note(session, Shown(board.shown_revision, None, board.ping_id, board.archived), {old})

    async def _ping(self, session: Session, ping: Text, board_id: int) -> int | None:
        linked = ping._replace(text=f"{ping.text} {notices.link(session.place, board_id)}")
        try:
            return await self._delivery.post(session, linked, f"ping {board_id}")
        except Undelivered as error:
            if not error.is_lasting:
                raise
        return None

    async def _note(self, session: Session, shown: Shown, replaced: set[int | None]) -> None:
        """First, so that a crash can't leave a message that nothing remembers."""
        leftovers = frozenset(filter(None, replaced))
        await self._record.note(session.id, shown._replace(replaced=leftovers))
        self._leftovers.delete(session, leftovers)

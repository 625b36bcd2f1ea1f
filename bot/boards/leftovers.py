"""Deleting a session's messages that have been replaced, so that it has one live board."""

import asyncio
from collections.abc import Iterable
from typing import NamedTuple

from cachetools import LRUCache

from bugbox.bot.boards.delivery import Delivery
from bugbox.bot.chat.failures import Undelivered
from bugbox.data.records import Session
from bugbox.sessions.tasks import Tasks

MOST_TRIES = 6
_REMEMBERED = 5000


class _Deletion(NamedTuple):
    session: Session
    message_id: int
    tries: int = 0


class Leftovers:
    """A message that stays behind does no harm: its buttons are judged like any others."""

    def __init__(self, delivery: Delivery, tasks: Tasks) -> None:
        self._delivery, self._tasks = delivery, tasks
        self._known: LRUCache[int, None] = LRUCache(_REMEMBERED)
        self._strays: LRUCache[tuple[int, int], set[int]] = LRUCache(_REMEMBERED)
        self._deleting: dict[asyncio.Task[None], int] = {}
        self._failed: list[_Deletion] = []

    def know(self, message_id: int) -> None:
        """This message is a board, or an archived one, and no stray."""
        self._known[message_id] = None

    def sighted(self, session_id: int, channel_id: int, message_id: int) -> bool:
        """A message has this session's controls. True if it may be a stray, as after a post whose answer was lost."""
        if is_new := message_id not in self._known:
            self._strays.setdefault((session_id, channel_id), set()).add(message_id)
        return is_new

    def strays(self, session: Session) -> set[int]:
        sighted = self._strays.pop((session.id, session.place.channel_id), set())
        strays = {one for one in sighted if one != session.board.message_id and one not in self._known}
        if strays:
            self._strays[session.id, session.place.channel_id] = strays
        return strays

    def delete(self, session: Session, message_ids: Iterable[int | None]) -> None:
        for message_id in filter(None, message_ids):
            self.know(message_id)
            self._start(_Deletion(session, message_id))

    async def deleted(self, session_id: int) -> None:
        if under_way := [task for task, owner in self._deleting.items() if owner == session_id]:
            await asyncio.wait(under_way)

    async def tick(self) -> None:
        failed, self._failed = self._failed, []
        for deletion in failed:
            self._start(deletion)

    def _start(self, deletion: _Deletion) -> None:
        task = self._tasks.start(self._delete(deletion))
        self._deleting[task] = deletion.session.id
        task.add_done_callback(self._deleting.pop)

    async def _delete(self, deletion: _Deletion) -> None:
        try:
            await self._delivery.delete(deletion.session, deletion.message_id)
        except Undelivered as error:
            if not error.is_lasting and deletion.tries + 1 < MOST_TRIES:
                self._failed.append(deletion._replace(tries=deletion.tries + 1))

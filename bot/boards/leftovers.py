"""Deleting a session's messages that have been replaced, so that it has one live board."""

import asyncio
from collections import Counter
from collections.abc import Callable, Iterable, Mapping

from cachetools import LRUCache

from bugbox.bot.boards.delivery import Delivery
from bugbox.bot.chat.failures import Undelivered
from bugbox.data import boards, sessions
from bugbox.data.database import Database
from bugbox.data.records import Session, Shards
from bugbox.sessions.tasks import Tasks

MOST_TRIES = 10
_REMEMBERED = 5000


class Leftovers:
    """A message that stays behind does no harm: its buttons are judged like any others."""

    def __init__(self, database: Database, own_shards: Callable[[], Shards], delivery: Delivery, tasks: Tasks) -> None:
        self._database, self._own_shards, self._delivery, self._tasks = database, own_shards, delivery, tasks
        self._known: LRUCache[int, None] = LRUCache(_REMEMBERED)
        self._strays: LRUCache[tuple[int, int], set[int]] = LRUCache(_REMEMBERED)
        self._deleting: dict[int, asyncio.Task[None]] = {}
        self._failures: Counter[int] = Counter()
        self._done: set[int] = set()
        """Deleted or given up, and not yet crossed off in the database."""

    def know(self, message_id: int) -> None:
        """This message is a board, or an archived one, and no stray."""
        self._known[message_id] = None

    def knows(self, message_id: int) -> bool:
        return message_id in self._known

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

    def delete(self, session: Session, message_ids: Iterable[int]) -> None:
        for message_id in message_ids:
            self.know(message_id)
            if message_id not in self._deleting and message_id not in self._done:
                self._deleting[message_id] = self._tasks.start(self._delete(session, message_id))

    async def clear_channel(self, channel_id: int) -> bool:
        """Wait for one try at each that is there, an earlier game's too. False if any is still to be deleted."""
        stored = await boards.leftovers_in(self._database, channel_id)
        await self._delete_stored(stored)
        if under_way := [self._deleting[message_id] for message_id in stored if message_id in self._deleting]:
            await asyncio.wait(under_way)
        return self._failures.keys().isdisjoint(stored)

    async def tick(self) -> None:
        """Try again where a deletion failed, or was cut off by a crash."""
        if done := set(self._done):
            await boards.clear_leftovers(self._database, done)
            self._done -= done
        await self._delete_stored(await boards.leftovers(self._database, self._own_shards()))

    async def _delete_stored(self, stored: Mapping[int, int]) -> None:
        for message_id, session_id in stored.items():
            if message_id not in self._deleting and (session := await sessions.load(self._database, session_id)):
                self.delete(session, [message_id])

    async def _delete(self, session: Session, message_id: int) -> None:
        try:
            await self._delivery.delete(session, message_id)
        except Undelivered as error:
            self._failures[message_id] += 1
            if not error.is_lasting and self._failures[message_id] < MOST_TRIES:
                return
        finally:
            del self._deleting[message_id]
        del self._failures[message_id]
        self._done.add(message_id)

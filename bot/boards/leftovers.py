"""Deleting a session's messages that have been replaced, so that it has one live board."""

import asyncio
from collections import Counter
from collections.abc import Iterable, Mapping

from bugbox.bot.boards.routes import Routes
from bugbox.bot.chat.failures import Undelivered
from bugbox.data import boards, sessions
from bugbox.data.database import Database
from bugbox.data.records import Session
from bugbox.sessions.tasks import Tasks

MOST_TRIES = 10


class Leftovers:
    """A message that stays behind does no harm: its buttons are judged like any others."""

    def __init__(self, database: Database, routes: Routes, tasks: Tasks) -> None:
        self._database, self._routes, self._tasks = database, routes, tasks
        self._deleting: dict[int, asyncio.Task[None]] = {}
        self._failures: Counter[int] = Counter()
        self._done: set[int] = set()
        """Deleted or given up, and not yet crossed off in the database."""

    def delete(self, session: Session, message_ids: Iterable[int]) -> None:
        for message_id in message_ids:
            self._routes.locations.know(message_id)
            if message_id not in self._deleting and message_id not in self._done:
                self._deleting[message_id] = self._tasks.start(self._delete(session, message_id))

    async def clear_channel(self, channel_id: int) -> bool:
        """Try once to delete each leftover in the channel, whichever session's it is. False if any is still there."""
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
        await self._delete_stored(await boards.leftovers(self._database, self._routes.own_shards()))

    async def _delete_stored(self, stored: Mapping[int, int]) -> None:
        for message_id, session_id in stored.items():
            if message_id not in self._deleting and (session := await sessions.load(self._database, session_id)):
                self.delete(session, [message_id])

    async def _delete(self, session: Session, message_id: int) -> None:
        try:
            await self._routes.of(session).delete(message_id)
        except Undelivered as error:
            self._failures[message_id] += 1
            if not error.is_lasting and self._failures[message_id] < MOST_TRIES:
                return
        finally:
            del self._deleting[message_id]
        del self._failures[message_id]
        self._done.add(message_id)

"""Whether a person's new game has room in their channel."""

from contextlib import suppress
from typing import Any, NamedTuple

from bugbox.bot.boards.threads import may_open_thread
from bugbox.bot.chat.origin import Origin
from bugbox.data import sessions
from bugbox.data.database import Database
from bugbox.data.records import Place
from bugbox.sessions.errors import Damaged
from bugbox.sessions.service import SessionService
from bugbox.sessions.update import Snapshot


class Here(NamedTuple):
    place: Place
    running: Snapshot[Any] | None
    is_free: bool
    may_open_thread: bool

    @property
    def can_start(self) -> bool:
        return self.is_free or self.may_open_thread


async def here_for(database: Database, service: SessionService, origin: Origin) -> Here:
    running = None
    if session := await sessions.live_in(database, origin.place.channel_id):
        with suppress(Damaged):
            running = await service.read(session)
    is_free = running is None or service.gives_way(running, origin.user.user_id)
    return Here(origin.place, running, is_free, may_open_thread(origin))

"""Computer players' turns. They think in another process, outside the session's lock."""

import asyncio
import logging
import multiprocessing
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import TYPE_CHECKING, Any

from bugbox.bot.chat.exchange import Exchange
from bugbox.bot.sessions.game import Thought
from bugbox.bot.sessions.notices import GameOver
from bugbox.bot.sessions.table import Play, Table
from bugbox.data import sessions
from bugbox.data.records import Status
from bugbox.sessions.worker import serve_parent

if TYPE_CHECKING:
    from bugbox.bot.client import Bugbox

log = logging.getLogger(__name__)

WORKERS = 2


class Thinker:
    def __init__(self, bot: "Bugbox") -> None:
        self._bot = bot
        self._pool: ProcessPoolExecutor | None = None
        self._thinking: set[int] = set()

    async def take_turn(self, session_id: int, exchange: Exchange | None) -> None:
        """Play the computer's next actions. The turn is stored as a deadline, so a restart resumes it."""
        if session_id in self._thinking:
            return
        self._thinking.add(session_id)
        try:
            play = await self._think_and_play(session_id)
        finally:
            self._thinking.discard(session_id)
        if play:
            await self._bot.dealer.follow_up(play, exchange)

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None

    async def _think_and_play(self, session_id: int) -> Play[Any] | None:
        session = await sessions.load(self._bot.database, session_id)
        if session is None or session.status is not Status.LIVE:
            return None
        table: Table[Any] = await self._bot.dealer.table(session)
        if (thought := table.game.thought(table.state)) is None:
            return None
        actions = await self._think(thought)

        def act(play: Play[Any]) -> None:
            if play.state == table.state:
                for action in actions:
                    play.act_for(thought.seat, action)

        try:
            return (await self._bot.dealer.change(session_id, act))[0]
        except GameOver:
            return None

    async def _think(self, thought: Thought) -> Sequence[object]:
        try:
            return await self._in_worker(thought)
        except BrokenProcessPool:
            log.warning("A computer player's process died, and is started again")
            return await self._in_worker(thought)

    async def _in_worker(self, thought: Thought) -> Sequence[object]:
        if self._pool is None:
            self._pool = ProcessPoolExecutor(WORKERS, multiprocessing.get_context("spawn"), serve_parent)
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, thought.think)
        except BrokenProcessPool:
            if self._pool is pool:
                self.close()
            raise
